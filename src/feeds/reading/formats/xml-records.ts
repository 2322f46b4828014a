import { LRUCache } from 'lru-cache';
import { type Draft, NAMING_FIELDS, RowError } from '../draft.ts';
import { locateFirstNames, type Role } from '../field-names.ts';
import type { Entry, Source } from '../format.ts';
import { cellsOf } from '../records/cells.ts';
import { draftOf } from '../records/drafts.ts';
import { RecordFinder } from '../records/finder.ts';
import { startOfXml, type XmlElement, xmlElements } from '../syntax/xml.ts';
import { joinParts } from '../values/words.ts';

// A feed's jobs have few different lists of elements, and matching names is the costly part of reading one.
const layouts = new LRUCache<string, Map<Role, number>>({
  maxSize: 100_000,
  sizeCalculation: (_layout, names) => names.length + 1,
  memoMethod: (names) => locateFirstNames(names.split(' ')),
});

/** What tells a job from the others: its own elements under their first names, if its title is among them. */
function namingOf(job: XmlElement): Draft | undefined {
  const elements = job.children.filter((child) => !child.isBlank);
  const layout = layouts.memo(elements.map((element) => element.name).join(' '));
  if (!layout.has('title')) return undefined;
  const naming: Draft = {};
  for (const field of NAMING_FIELDS) {
    const element = elements[layout.get(field) ?? -1];
    const parts = field === 'location' ? (element?.children ?? []).map((child) => child.text) : [];
    const named = field === 'company' ? element?.first('name') : undefined;
    naming[field] = parts.length > 0 ? joinParts(parts, ', ') : (named ?? element)?.text;
  }
  return naming;
}

/** Which elements are the jobs: those with the usual name wherever they are, or else those at one path. */
function findRecords(usualName: string, { head, context }: Source): { name: string; depth?: number } {
  if (context.records) return { name: context.records.toLowerCase().split('.').at(-1) ?? '' };
  if (new RegExp(`<${usualName}(\\s|>\\s*<[^!])`, 'i').test(head)) return { name: usualName };
  const finder = new RecordFinder(context);
  for (const child of startOfXml(head)?.children ?? []) finder.add([child.name], child.asNode());
  const path = finder.best()?.path ?? [];
  const name = path.at(-1);
  return name ? { name, depth: path.length + 1 } : { name: usualName };
}

/** The jobs of any XML. `refine` adds what a dialect does not say by names alone. */
export async function* xmlRecords(
  source: Source,
  usualName: string,
  refine: (draft: Draft, job: XmlElement) => Draft,
): AsyncGenerator<Entry> {
  const { name, depth } = findRecords(usualName, source);
  const toDraft = (job: XmlElement): Draft => {
    const unclosed = [...job.children, job].find((element) => element.unclosed);
    if (unclosed) throw new RowError(`<${unclosed.name.slice(0, 80)}> is not closed`);
    const draft = draftOf(cellsOf(job.asGroup(), source.columns));
    draft.naming = name === usualName ? namingOf(job) : undefined;
    return refine(draft, job);
  };
  let row = 0;
  for await (const job of xmlElements(source.text, (each) => each === name || name === '*', depth)) {
    yield { row: ++row, draft: () => toDraft(job) };
  }
}
