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
] as const;
export type Stored = Pick<JobPosting, (typeof STORED_COLUMNS)[number]>;

/** A row with the posting that it is, or else the one that it was, or neither. */
export interface Match {
  incoming: Incoming;
  stored?: Stored;
  departure?: Departure;
}

export interface MatchScope {
  accountId: string;
  feedId: string | null;
  /** Postings that earlier rows of this file stand for. */
  taken: ReadonlySet<string>;
}

function isHomePage({ sourceUrl }: PostingContent): boolean {
  return /^https?:\/\/[^/]+\/$/.test(sourceUrl ?? '');
}

/** Finds what an account already knows of each row: by the row's own key first, and then by its URL. */
export class Matcher {
  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    private readonly departures: Departures,
  ) {}

  async match(rows: readonly Incoming[], scope: MatchScope): Promise<Match[]> {
    const { accountId } = scope;
    const matches: Match[] = rows.map((incoming) => ({ incoming }));
    const open = (): Match[] => matches.filter(({ stored, departure }) => !stored && !departure);
    const keys = (column: KeyColumn): string[] => open().flatMap(({ incoming }) => incoming[column] ?? []);

    const stored = groupBy(await this.find(accountId, 'importKey', keys('importKey')), (posting) => posting.importKey);
    for (const match of matches) match.stored = stored.get(match.incoming.importKey)?.[0];
    const departed = groupBy(
      await this.departures.find(accountId, 'importKey', keys('importKey')),
      (one) => one.importKey,
    );
    for (const match of open()) match.departure = departed.get(match.incoming.importKey)?.at(-1);

    const storedAt = groupBy(
      await this.find(accountId, 'sourceKey', keys('sourceKey')),
      (posting) => posting.sourceKey,
    );
    const departedAt = groupBy(
      await this.departures.find(accountId, 'sourceKey', keys('sourceKey')),
      (one) => one.sourceKey,
    );
    const takenHere = new Set(matches.map((match) => match.stored?.id ?? match.departure?.postingId));
    const isFree = (id: string): boolean => !takenHere.has(id) && !scope.taken.has(id);
    for (const match of open()) {
      const { sourceKey, content } = match.incoming;
      const atUrl = storedAt.get(sourceKey);
      if (atUrl) {
        // A shared URL alone makes two rows one job, unless several jobs have it or the same feed gave it a new id.
        const isTelling =
          atUrl.length === 1 && !isHomePage(content) && !(scope.feedId && atUrl[0]?.feedId === scope.feedId);
        match.stored = atUrl.find(
          ({ id, title, location }) =>
            isFree(id) && (isTelling || (title === content.title && location === content.location)),
        );
      } else if (!isHomePage(content)) {
        match.departure = departedAt.get(sourceKey)?.findLast(({ postingId }) => isFree(postingId));
      }
      takenHere.add(match.stored?.id ?? match.departure?.postingId);
    }
    return matches;
  }

  async find(accountId: string, column: KeyColumn, keys: readonly string[]): Promise<Stored[]> {
    if (keys.length === 0) return [];
    const found = await this.store.selectColumns(
      [...STORED_COLUMNS, 'feedMissedReads'],
      sql`WHERE ${hasKey(this.db, accountId, column, keys)}`,
    );
    // A posting that its feed has dropped is free for another to take over.
    return found.map((posting) => ({
      ...unedited(posting),
      originType: posting.originType,
      feedId: listingFeedOf(posting),
    }));
  }
}
