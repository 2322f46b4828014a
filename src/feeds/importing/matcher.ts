import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';
import type { Departure, JobPosting } from '../../db/models.ts';
import { groupBy } from '../../group-by.ts';
import type { PostingContent } from '../../postings/content.ts';
import { unedited } from '../../postings/edits.ts';
import { listingFeedOf } from '../../postings/row.ts';
import type { PostingStore } from '../../postings/store/posting-store.ts';
import type { TextTerms } from '../../search/ranks.ts';
import type { Departures } from './departures.ts';
import { hasKey, type KeyColumn } from './key-lookup.ts';

/** A row on its way into the database. */
export interface Incoming {
  row: number;
  /** The id that its file gives it. */
  id?: string;
  content: PostingContent;
  originType: string;
  importKey: string;
  sourceKey: string | null;
  contentHash: string;
  terms?: TextTerms;
}

const STORED_COLUMNS = [
  'id',
  'originType',
  'feedId',
  'importKey',
  'sourceKey',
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
  /** For a row that was not found by its key. `author`: it made the posting, with fewer of its columns. */
  role?: 'author';
}

/** Sees to it that no posting stands for two rows of one file. */
export class Claims {
  private readonly here = new Set<string | undefined>();

  constructor(
    private readonly matches: readonly Match[],
    /** The postings that rows of earlier batches stand for. */
    private readonly earlier: ReadonlySet<string>,
  ) {
    for (const match of matches) this.give(match, {});
  }

  /** The rows that are matched with nothing so far. */
  open(): Match[] {
    return this.matches.filter(({ stored, departure }) => !stored && !departure);
  }

  isFree(postingId: string): boolean {
    return !this.here.has(postingId) && !this.earlier.has(postingId);
  }

  give(match: Match, found: Partial<Match>): void {
    Object.assign(match, found);
    this.here.add(match.stored?.id ?? match.departure?.postingId);
  }
}

/** A row is compared with what the posting's own row said, and a posting that its feed has dropped is no feed's. */
export function asStored(posting: Stored): Stored {
  return { ...unedited(posting), originType: posting.originType, feedId: listingFeedOf(posting) };
}

function isHomePage({ sourceUrl }: PostingContent): boolean {
  return /^https?:\/\/[^/]+\/$/.test(sourceUrl ?? '');
}

/** Finds what an account already knows of a row. */
export class Matcher {
  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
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

  async byUrl(accountId: string, feedId: string | null, claims: Claims): Promise<void> {
    const keys = claims.open().flatMap(({ incoming }) => incoming.sourceKey ?? []);
    const storedAt = groupBy(await this.find(accountId, 'sourceKey', keys), (posting) => posting.sourceKey);
    const departedAt = groupBy(await this.departures.find(accountId, 'sourceKey', keys), (one) => one.sourceKey);
    for (const match of claims.open()) {
      const { sourceKey, content } = match.incoming;
      const atUrl = storedAt.get(sourceKey);
      if (atUrl) {
        // A shared URL alone makes two rows one job, unless several jobs have it or the same feed gave it a new id.
        const isTelling = atUrl.length === 1 && !isHomePage(content) && !(feedId && atUrl[0]?.feedId === feedId);
        const stored = atUrl.find(
          ({ id, title, location }) =>
            claims.isFree(id) &&
            (isTelling || (title === content.title && (location ?? content.location) === content.location)),
        );
        claims.give(match, { stored });
      } else if (!isHomePage(content)) {
        claims.give(match, {
          departure: departedAt.get(sourceKey)?.findLast(({ postingId }) => claims.isFree(postingId)),
        });
      }
    }
  }

  async find(accountId: string, column: KeyColumn, keys: readonly string[]): Promise<Stored[]> {
    if (keys.length === 0) return [];
    const where = sql`WHERE ${hasKey(this.db, accountId, column, keys)}`;
    return (await this.store.selectColumns(STORED_COLUMNS, where)).map(asStored);
  }
}
