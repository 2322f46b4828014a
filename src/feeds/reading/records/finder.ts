import { type Field, isWrapper, nameKey, RANKS } from '../field-names.ts';
import { Columns, type DialectNames, fieldOf } from './columns.ts';
import type { RecordNode } from './node.ts';

const JOB_NAME =
  /^(all|open)?(job|(job)?(posting|opening|position|offer|listing|ad|advert)|vacanc(y|ie)|opportunit(y|ie)|requisition|stellen?|offre|vacature)s?(list|info)?$/;
const LIST_NAME = /^(|data|content|list|(item|result|record|row|hit|doc|edge|node|searchresultitem)s?|entry|entries)$/;
const NEVER_JOBS = /similar|related|facet|filter|^(channel|image|author|meta)$/;
const TELLING_FIELDS: readonly Field[] = [
  'company',
  'location',
  'city',
  'description',
  'sourceUrl',
  'postedAt',
  'salary',
];
const DEEPEST_RECORD = 8;
const MAX_CANDIDATES = 500;
/** Stands for every key of an object whose keys are data, such as the jobs' ids. */
export const ANY_KEY = '*';

/** What the file has at one path. */
interface Candidate {
  path: readonly string[];
  count: number;
  isListed: boolean;
  names: Set<string>;
  /** The best rank under which it has each field. */
  fields: Map<Field, number>;
}

export interface Found {
  path: readonly string[];
  hasTitle: boolean;
  /** The paths of other lists that look like jobs. */
  rivals: string[];
}

function hasSureTitle({ fields }: Candidate): boolean {
  return (fields.get('title') ?? Infinity) < RANKS.vague;
}

/** Finds the record that a file repeats, from its first part: the group of values that looks most like a job. */
export class RecordFinder {
  private readonly candidates = new Map<string, Candidate>();
  private readonly columns: Columns;

  constructor(options: Columns['options'], dialect?: DialectNames) {
    // A mapped path starts at the record, which is not known yet.
    const title = options.columns?.title?.split('.')[0];
    this.columns = new Columns({ columns: title ? { title } : {} }, dialect);
  }

  add(path: readonly string[], node: RecordNode): void {
    const { children = [], isListed = false } = node;
    if (node.value !== undefined && children.length === 0) return;
    if ((!node.children && !isListed) || path.length > DEEPEST_RECORD) return;
    const key = path.join('\0');
    if (!this.candidates.has(key) && this.candidates.size === MAX_CANDIDATES) return;
    const candidate = this.candidates.get(key) ?? { path, count: 0, isListed, names: new Set(), fields: new Map() };
    this.candidates.set(key, candidate);
    candidate.count++;
    candidate.isListed ||= isListed;
    const isKeyed = this.isKeyedByData(children);
    for (const child of children) {
      const { role, rank } = this.columns.within(this.columns.root, child.name);
      const isGroup = role === 'title' && child.children && child.value === undefined;
      if (role && !isGroup)
        candidate.fields.set(fieldOf(role), Math.min(rank, candidate.fields.get(fieldOf(role)) ?? rank));
      if (child.value !== undefined) candidate.names.add(child.name);
      this.add([...path, isKeyed ? ANY_KEY : child.name], child);
    }
  }

  best(): Found | undefined {
    const ranked = [...this.candidates.values()]
      .map((candidate) => ({ ...candidate, score: this.scoreOf(candidate) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    const [best] = ranked;
    if (!best) return undefined;
    const isApart = ({ path }: Candidate): boolean => path.some((name, at) => name !== (best.path[at] ?? name));
    const rivals = ranked.filter(
      (other) => other.isListed && hasSureTitle(other) && other.fields.size > 2 && isApart(other),
    );
    return { path: best.path, hasTitle: best.fields.has('title'), rivals: rivals.map(({ path }) => path.join('.')) };
  }

  /** The path without any last steps into a mere wrapper, whose neighbours belong to the job too. */
  withoutWrappers(path: readonly string[]): readonly string[] {
    const isWrapped = isWrapper(path.at(-1) ?? '') && !this.candidates.get(path.join('\0'))?.isListed;
    return isWrapped ? this.withoutWrappers(path.slice(0, -1)) : path;
  }

  private isKeyedByData(children: readonly RecordNode[]): boolean {
    const isJob = ({ name, children: fields = [] }: RecordNode): boolean => {
      const columns = fields.map((field) => this.columns.within(this.columns.root, field.name));
      return (
        !JOB_NAME.test(nameKey(name.slice(0, 50))) &&
        columns.some(({ role, rank }) => role === 'title' && rank < RANKS.vague) &&
        columns.some(({ role }) => TELLING_FIELDS.includes(role as Field))
      );
    };
    const filled = children.filter((child) => child.children || !child.isListed);
    return new Set(filled.map(({ name }) => name)).size > 1 && filled.every(isJob);
  }

  private scoreOf(candidate: Candidate): number {
    const { path, count, isListed, names, fields } = candidate;
    const keys = path.map((name) => nameKey(name.slice(0, 50)));
    const last = keys.at(-1) ?? '';
    const forName = JOB_NAME.test(last) ? 12 : LIST_NAME.test(last) ? 6 : 0;
    const isPartOfOne = path.some((name) => this.isPart(name));
    if (NEVER_JOBS.test(last) || keys.some((key) => /similar|related/.test(key))) return 0;
    if (isPartOfOne && !JOB_NAME.test(last)) return 0;
    const forTitle = hasSureTitle(candidate) ? 6 : fields.has('title') ? 2 : 0;
    const score = Math.min(fields.size, 10) + forTitle + Math.min(names.size, 20) / 20;
    const telling = TELLING_FIELDS.filter((field) => fields.has(field)).length;
    // Without a telling name or field, a list may as well be the sections of one job.
    if (isListed || count > 1) return forName || telling ? score + forName + 3 : score / 2;
    if (forTitle && JOB_NAME.test(last)) return score + forName;
    // A group that stands alone may as well be an error or the head of a feed.
    if (forTitle && telling >= (hasSureTitle(candidate) ? 1 : 2)) return score;
    return path.length > 0 && names.size > 1 ? 0.1 : 0;
  }

  /** A list of places or departments has names and ids too. */
  private isPart(name: string): boolean {
    const { role } = this.columns.within(this.columns.root, name);
    const key = nameKey(name.slice(0, 50));
    return role !== undefined && !JOB_NAME.test(key) && !LIST_NAME.test(key);
  }
}

/** The nodes at a path below `node`. */
export function nodesAt(node: RecordNode, path: readonly string[]): readonly RecordNode[] {
  return path.reduce<readonly RecordNode[]>(
    (nodes, step) =>
      nodes.flatMap(({ children = [] }) =>
        children.filter(({ name }) => step === ANY_KEY || name.toLowerCase() === step.toLowerCase()),
      ),
    [node],
  );
}
