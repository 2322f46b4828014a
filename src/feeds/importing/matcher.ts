import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';
import type { Departure, JobPosting } from '../../db/models.ts';
import { groupBy } from '../../group-by.ts';
import type { PostingContent } from '../../postings/content.ts';
import { unedited } from '../../postings/edits.ts';
import type { UrlKeys } from '../../postings/job-urls.ts';
import type { Submissions } from '../../postings/publication/submissions.ts';
import { listingFeedOf } from '../../postings/row.ts';
import type { PostingStore } from '../../postings/store/posting-store.ts';
import type { Departures } from './departures.ts';
import { hasKey, type KeyColumn } from './key-lookup.ts';

/** A row on its way into the database. */
export interface Incoming extends UrlKeys {
  row: number;
  /** The id that its file gives it. */
  id?: string;
  /** Its place as its file spells it. */
  placeName?: string;
  content: PostingContent;
  originType: string;
  importKey: string;
  contentHash: string;
}

const STORED_COLUMNS = [
  'id',
  'originType',
  'feedId',
  'importKey',
  'sourceUrl',
  'sourceKey',
  'applyKey',
  'twinKey',
  'contentHash',
  'title',
  'location',
  'overridden',
  'feedMissedReads',
  'createdAt',
] as const;
export type Stored = Pick<JobPosting, (typeof STORED_COLUMNS)[number]>;

/** A row with the posting that it is, or else the one that it was, or neither. */
export interface Match {
  incoming: Incoming;
  /** The key under which it is stored. */
  importKey: string;
  stored?: Stored;
  departure?: Departure;
  /**
   * What a row that was not found by its key is to the posting. `author`: it made it, with fewer of its columns.
   * `copy`: it only points to it. `original`: it is nearer to the employer than the row that brought it.
   */
  role?: 'author' | 'copy' | 'original';
  /** The departure is that of the job to which the row's apply URL leads. */
  isBehindApplyUrl?: boolean;
  /** Further copies of an original, which become its twins. */
  copies?: Stored[];
}

/** Sees to it that no posting stands for two rows of one file. */
export class Claims {
  private readonly here = new Set<string | undefined>();

  constructor(
    readonly matches: readonly Match[],
    /** The postings that rows of earlier batches stand for. */
    private readonly earlier: ReadonlySet<string>,
  ) {
    for (const match of matches) this.give(match, {});
  }

  /** The rows that are matched with nothing so far. */
  open(): Match[] {
    return this.matches.filter(({ stored, departure, role }) => !stored && !departure && !role);
  }

  isFree(postingId: string): boolean {
    return !this.here.has(postingId) && !this.earlier.has(postingId);
  }

  give(match: Match, found: Partial<Match>): void {
    Object.assign(match, found);
    if (match.role !== 'copy') this.here.add(match.stored?.id ?? match.departure?.postingId);
  }
}

/** A row is compared with what the posting's own row said, and a posting that its feed has dropped is no feed's. */
export function asStored(posting: Stored): Stored {
  return { ...unedited(posting), originType: posting.originType, feedId: listingFeedOf(posting) };
}

/** Finds what an account already knows of a row by its key. */
export class Matcher {
  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    private readonly submissions: Submissions,
    private readonly departures: Departures,
  ) {}

  async byKey(
    accountId: string,
    rows: readonly Incoming[],
    keyOf: (row: Incoming) => string = ({ importKey }) => importKey,
  ): Promise<Match[]> {
    const keys = rows.map(keyOf);
    const stored = groupBy(await this.find(accountId, 'importKey', keys), ({ importKey }) => importKey);
    const unknown = keys.filter((key) => !stored.has(key));
    const departed = groupBy(await this.departures.find(accountId, 'importKey', unknown), ({ importKey }) => importKey);
    return rows.map((incoming, index) => {
      const importKey = keys[index] as string;
      return { incoming, importKey, stored: stored.get(importKey)?.[0], departure: departed.get(importKey)?.at(-1) };
    });
  }

  /** What an import brought and is not published yet counts as stored, or each import would send it in again. */
  async find(accountId: string, column: KeyColumn, keys: readonly string[]): Promise<Stored[]> {
    if (keys.length === 0) return [];
    const where = sql`WHERE ${hasKey(this.db, accountId, column, keys)}`;
    // Read first, so that an ad which is being published at this moment is found in one table or the other.
    const submitted =
      column === 'applyKey' ? [] : await this.submissions.select(sql`${where} AND "importKey" IS NOT NULL`);
    const live = await this.store.selectColumns(STORED_COLUMNS, where);
    if (submitted.length === 0) return live.map(asStored);
    const found = new Map(live.map((posting) => [posting.id, posting]));
    for (const { id, posting, changed } of submitted) {
      const published = found.get(id);
      if (!published || changed?.includes('contentHash'))
        found.set(id, { ...(published ?? posting), contentHash: posting.contentHash });
    }
    return [...found.values()].map(asStored);
  }
}
