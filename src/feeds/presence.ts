import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../access/gates.ts';
import { addMs, DAY } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Feed } from '../db/models.ts';
import { AGGREGATED, type SourceState } from '../postings/row.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';

const POSTINGS_AT_ONCE = 200;

type PassedCheck = Omit<SourceState, 'sourcePageReadAt'>;
type FeedRef = Pick<Feed, 'id' | 'accountId'>;

export function passedCheck(at: Date): PassedCheck {
  return {
    sourceLastCheckedAt: at,
    sourceLastStatus: 200,
    sourceClearedAt: at,
    sourceSilentMs: null,
    sourceCheckDueAt: addMs(at, DAY),
    lastProvenOpenAt: at,
  };
}

/** What being listed in a feed, or no longer, means for a posting. None of it is an edit, so it writes no event. */
export class Presence {
  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly store: PostingStore,
  ) {}

  /** The postings that the feed listed when it was last read. */
  async listedBy(feedId: string): Promise<string[]> {
    const rows = await this.db.select(sql`SELECT "id" FROM "JobPosting" WHERE "feedId" = ${feedId}`);
    return rows.map(({ id }) => id as string);
  }

  async adopt(
    tx: Transaction,
    feedId: string | null,
    rows: readonly { id: string; importKey: string }[],
  ): Promise<void> {
    if (rows.length === 0) return;
    this.store.announce(
      tx,
      rows.map(({ id }) => id),
    );
    await tx.$executeRaw`UPDATE "JobPosting" SET "feedId" = ${feedId}, "importKey" = incoming."importKey"
      FROM ${this.db.rowSet({ id: 'text', importKey: 'text' }, rows)} WHERE "JobPosting"."id" = incoming."id"`;
  }

  /** A board's own list, asked for at `at`, counts as a passed check unless a later one has been made. */
  confirm({ accountId }: FeedRef, ids: readonly string[], at: Date): Promise<void> {
    const notCheckedSince = [{ sourceLastCheckedAt: null }, { sourceLastCheckedAt: { lt: at } }];
    return this.inBatches(accountId, ids, (tx, batch) =>
      tx.jobPosting.updateMany({
        where: { id: { in: batch }, originType: AGGREGATED, OR: notCheckedSince },
        data: passedCheck(at),
      }),
    );
  }

  /** Absence deletes nothing. It makes a check due, for the sweep and for the next reader, and frees the posting. */
  markAbsent(feed: FeedRef, ids: readonly string[], now: Date): Promise<void> {
    // An outage's clock runs from the last check, so that time stays. The check is to read the page too.
    const makeDue = sql`, "sourceCheckDueAt" = CASE WHEN "originType" = ${AGGREGATED} THEN ${now} ELSE "sourceCheckDueAt" END,
      "sourcePageReadAt" = NULL, "sourceLastCheckedAt" = CASE WHEN "sourceSilentMs" IS NOT NULL THEN "sourceLastCheckedAt" END`;
    return this.release(feed, ids, makeDue);
  }

  /** The postings stay as they are, for any other feed that lists them to take over. */
  release(feed: FeedRef, ids: readonly string[], alsoSet: Sql = sql``): Promise<void> {
    return this.inBatches(
      feed.accountId,
      ids,
      (tx, batch) => tx.$executeRaw`UPDATE "JobPosting" SET "feedId" = NULL ${alsoSet}
        WHERE ${this.db.isOneOf('id', batch)} AND "feedId" = ${feed.id}`,
    );
  }

  private async inBatches(
    accountId: string,
    ids: readonly string[],
    work: (tx: Transaction, batch: string[]) => Promise<unknown>,
  ): Promise<void> {
    for (let at = 0; at < ids.length; at += POSTINGS_AT_ONCE) {
      const batch = ids.slice(at, at + POSTINGS_AT_ONCE);
      await this.gates.writeLocked(accountId, 'shared', (tx) => {
        this.store.announce(tx, batch);
        return work(tx, batch);
      });
    }
  }
}
