import { ClientError } from '../../errors.ts';
import type { PostingContent } from '../../postings/content.ts';
import { toContent } from './content.ts';
import { type Draft, NAMING_FIELDS, RowError } from './draft.ts';
import type { Entry } from './format.ts';
import { brandMark, defaultCountryMark, fingerprintOf, placeNameOf, RowIdentities, readId } from './identity.ts';
import { keywordMatcher } from './keywords.ts';
import { checkFieldLengths, MAX_ROWS, overLimit } from './limits.ts';
import type { ReadContext } from './options.ts';
import type { Columns } from './records/columns.ts';
import { listOf, type Remarks } from './remarks.ts';
import { orderShownBy } from './values/dates.ts';
import { resolveLink } from './values/links.ts';
import { oneLine } from './values/words.ts';

/** The first rows are looked at together before any is given out. */
const FIRST_ROWS = 200;
const FIRST_ROWS_LENGTH = 2_000_000;
const LINKS = ['sourceUrl', 'applyUrl'] as const;

export interface JobRow {
  kind: 'posting';
  row: number;
  /** The same for this job in the next version of the file. */
  key: string;
  /** The id that the file gives it. */
  id?: string;
  /** Its place as the file spells it. */
  placeName?: string;
  content: PostingContent;
  /** The origin that an export gives it. */
  originType?: string;
  /** Changes when the content does. */
  fingerprint: string;
}

export type FeedRow =
  | JobRow
  /** `key` is that of the job which the row stands for, if that much can be read. */
  | { kind: 'rejected'; row: number; reason: string; key?: string }
  /** `repeated`: the same job as an earlier row. `skipped`: not open, or without any of the keywords. */
  | { kind: 'repeated' | 'skipped'; row: number };

interface Drafted {
  row: number;
  draft: Draft | RowError;
}

function orProblem<T>(work: () => T): T | RowError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RowError) return error;
    throw error;
  }
}

/** Turns the entries of one file into its rows. */
export class RowReader {
  private readonly identities = new RowIdentities();
  private readonly isWanted: (title: string) => boolean;
  private readonly context: ReadContext;

  constructor(
    private readonly given: ReadContext,
    private readonly columns: Columns,
    private readonly remarks: Remarks,
    private readonly ignoresPostedAt: boolean,
  ) {
    this.isWanted = keywordMatcher(given.keywords);
    this.context = { ...given };
  }

  async *rows(entries: AsyncIterable<Entry>): AsyncGenerator<FeedRow> {
    let first: Drafted[] | undefined = [];
    let length = 0;
    let count = 0;
    for await (const entry of entries) {
      if (++count > MAX_ROWS) throw overLimit('The file', MAX_ROWS, 'rows');
      const drafted = { row: entry.row, draft: orProblem(() => entry.draft()) };
      if (!first) {
        yield this.read(drafted);
        continue;
      }
      length += JSON.stringify(drafted).length;
      if (first.push(drafted) < FIRST_ROWS && length < FIRST_ROWS_LENGTH) continue;
      yield* this.readFirst(first);
      first = undefined;
    }
    if (first) yield* this.readFirst(first);
    if (count === 0) this.remarks.warn('The file lists no jobs.');
    this.remarks.finish(this.columns);
  }

  private readFirst(first: readonly Drafted[]): FeedRow[] {
    const drafts = first.flatMap(({ draft }) => (draft instanceof RowError ? [] : [draft]));
    this.checkForTitle();
    const orders = new Set(
      drafts.flatMap(({ postedAt, expiresAt }) => [orderShownBy(postedAt), orderShownBy(expiresAt)]),
    );
    if (!this.given.dateOrder && orders.has('either') && orders.has('DMY') !== orders.has('MDY')) {
      this.context.dateOrder = orders.has('DMY') ? 'DMY' : 'MDY';
      this.remarks.warn(`Dates were read as ${this.context.dateOrder}, since some can be read in no other order.`);
    }
    return first.map((drafted) => this.read(drafted));
  }

  /** A dry run goes on without a title, so that the operator gets to see the fields and can name one. */
  private checkForTitle(): void {
    const { fields, hasTitle, missing } = this.columns;
    if (hasTitle || fields.length === 0) return;
    const names = listOf(fields.map(({ name }) => name));
    const message = `${missing ?? 'The file has no title column.'} It has: ${names}. Name one with the columns option.`;
    if (!this.given.dryRun) throw new ClientError('BAD_USER_INPUT', message, { fields });
    this.remarks.warn(message);
  }

  private read({ row, draft }: Drafted): FeedRow {
    if (draft instanceof RowError) return { kind: 'rejected', row, reason: draft.message };
    const result = orProblem(() => this.readDraft(row, checkFieldLengths(draft)));
    if (!(result instanceof RowError)) return result;
    // A feed still lists a job whose row has gained a bad date, so that must not count as dropping it.
    const key = orProblem(() => this.identities.keyOfRejected(this.namingOf(draft), this.context));
    return { kind: 'rejected', row, reason: result.message, key: key instanceof RowError ? undefined : key };
  }

  private readDraft(row: number, draft: Draft): FeedRow {
    const { context, remarks } = this;
    const isPreface = draft.isPreface && this.columns.hasTitle;
    if (draft.unlisted || isPreface || !this.isWanted(oneLine(draft.title) ?? '')) return { kind: 'skipped', row };
    if (!this.given.dateOrder && [draft.postedAt, draft.expiresAt].some((date) => orderShownBy(date) === 'either')) {
      remarks.doubtDateOrder();
    }
    for (const links of context.url ? [draft, draft.naming ?? {}] : []) {
      for (const field of LINKS)
        if (links[field]?.startsWith('/')) links[field] = resolveLink(links[field], context.url);
    }
    const lose = (what: string, cause: string): void => remarks.noteLoss(what, row, cause);
    const content = toContent(draft, context, lose);
    const naming = this.namingOf(draft);
    const key = this.identities.keyOf(naming, content, context, lose);
    if (!key) return { kind: 'repeated', row };
    const fingerprint =
      fingerprintOf(this.ignoresPostedAt ? { ...content, postedAt: null } : content) +
      defaultCountryMark(content, context) +
      brandMark(content);
    const { originType } = draft;
    return {
      kind: 'posting',
      row,
      key,
      id: readId(naming),
      placeName: placeNameOf(naming),
      content,
      originType,
      fingerprint,
    };
  }

  /** What the operator has mapped or left out counts for a row's identity too. */
  private namingOf(draft: Draft): Draft {
    const { naming } = draft;
    if (!naming) return draft;
    for (const field of NAMING_FIELDS) {
      if (this.columns.isMapped(field) || (this.given.ignore?.length && !draft[field])) naming[field] = draft[field];
    }
    return naming;
  }
}
