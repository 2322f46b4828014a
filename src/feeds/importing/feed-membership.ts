import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../../access/gates.ts';
import type { Clock } from '../../clock.ts';
import { inBatches } from '../../db/batches.ts';
import type { Database } from '../../db/database.ts';
import type { Feed } from '../../db/models.ts';
import type { RunningClock } from '../../db/running-clock.ts';
import { lockImports } from '../../postings/import-lock.ts';
import type { Submissions } from '../../postings/publication/submissions.ts';
import { AGGREGATED, listedBy, UNLISTED } from '../../postings/row.ts';
import type { Patch, PostingStore } from '../../postings/store/posting-store.ts';
import { READS_TO_DROP, type Vouching } from '../../postings/validity/vouching.ts';

const POSTINGS_AT_ONCE = 200;
export const ON_BOARD_LIST = "Its board's own list has it";

type FeedRef = Pick<Feed, 'id' | 'accountId'>;

interface MembershipParts {
  db: Database;
  gates: AccountGates;
  store: PostingStore;
  submissions: Submissions;
  vouching: Vouching;
  clock: Clock;
  running: RunningClock;
}

/** Which feed lists a posting, and what it means for the posting to be listed or dropped. */
export class FeedMembership {
  constructor(private readonly parts: MembershipParts) {}

  /** The postings that the feed listed when it was last read. */
  listedBy(feedId: string): Promise<string[]> {
    return this.idsWhere(sql`"feedId" = ${feedId} AND "feedMissedReads" IS NULL`);
  }

  /** Being listed proves nothing, but keeps an unproven posting from ending. */
  async vouchFor(accountId: string, ids: readonly string[]): Promise<void> {
    const { db, vouching } = this.parts;
    const stale: string[] = [];
    for (const batch of inBatches(ids, POSTINGS_AT_ONCE)) {
      const isStale = sql`${db.isOneOf('id', batch)} AND "originType" = ${AGGREGATED} AND ${vouching.needsRenewal()}`;
      stale.push(...(await this.idsWhere(isStale)));
    }
    await this.patchAll(accountId, stale, vouching.vouchedNow());
  }

  /** A board's own list, asked for at `at`, shows its postings, unless a later check has been made. */
  async confirm({ accountId }: FeedRef, ids: readonly string[], at: Date): Promise<void> {
    const { store, vouching } = this.parts;
    const checkedAt = store.column('sourceLastCheckedAt');
    const isUncheckedSince = sql`"originType" = ${AGGREGATED} AND (${checkedAt} IS NULL OR ${checkedAt} < ${at})`;
    await this.patchAll(accountId, ids, { proofSince: at }, sql`${isUncheckedSince} AND "proofState" <> 'SHOWN'`);
    await this.patchAll(accountId, ids, { ...vouching.shownAt(at), proofEvidence: ON_BOARD_LIST }, isUncheckedSince);
  }

  /**
   * Notes a good read that no longer has the postings `absent`. That makes their checks due, and frees them for other
   * feeds. A complete feed also counts the read against them, and against those that it dropped before.
   */
  async noteRead(feed: FeedRef, absent: readonly string[], isComplete: boolean): Promise<void> {
    const { store, clock, running } = this.parts;
    const isOurs = sql`${store.column('feedId')} = ${feed.id}`;
    const isCounting = isComplete ? sql`"feedMissedReads" < ${READS_TO_DROP}` : sql`TRUE`;
    const stillAbsent = await this.idsWhere(sql`"feedId" = ${feed.id} AND "feedMissedReads" > 0 AND ${isCounting}`);
    if (isComplete) {
      const isStillDropped = sql`${isOurs} AND "feedDroppedAtMs" IS NOT NULL`;
      await this.patchAll(feed.accountId, stillAbsent, { feedMissedReads: READS_TO_DROP }, isStillDropped);
      await this.patchAll(feed.accountId, absent, { feedDroppedAtMs: running.nowMs(), feedMissedReads: 1 }, isOurs);
    }
    const all = [...absent, ...stillAbsent];
    const makeDue = { sourceCheckDueAt: clock.now(), sourcePageReadAt: null };
    await this.patchAll(feed.accountId, all, makeDue, sql`${isOurs} AND "originType" = ${AGGREGATED}`);
    if (!isComplete) await this.patchAll(feed.accountId, all, UNLISTED, isOurs);
  }

  /** Nobody is to approve a job that its feed no longer lists. Those that are `kept` stay. */
  async withdrawSubmissions({ id, accountId }: FeedRef, kept: ReadonlySet<string> = new Set()): Promise<void> {
    const { db, gates, submissions } = this.parts;
    const dropped = (await submissions.ids(sql`WHERE "feedId" = ${id} AND "changed" IS NULL`)).filter(
      (one) => !kept.has(one),
    );
    for (const batch of inBatches(dropped, POSTINGS_AT_ONCE)) {
      await gates.writeLocked(accountId, 'shared', async (tx) => {
        await lockImports(db, tx, accountId);
        await submissions.withdraw(tx, batch);
      });
    }
  }

  /** The feed's postings stay as they are, for any other feed that lists them to take over. */
  async releaseAll({ id, accountId }: FeedRef): Promise<void> {
    const isOurs = sql`${this.parts.store.column('feedId')} = ${id}`;
    await this.patchAll(accountId, await this.idsWhere(sql`"feedId" = ${id}`), listedBy(null), isOurs);
  }

  private async idsWhere(where: Sql): Promise<string[]> {
    return (await this.parts.store.selectColumns(['id'], sql`WHERE ${where}`)).map(({ id }) => id);
  }

  private async patchAll(
    accountId: string,
    ids: readonly string[],
    values: Omit<Patch, 'id'>,
    onlyIf?: Sql,
  ): Promise<void> {
    const { gates, store } = this.parts;
    for (const batch of inBatches(ids, POSTINGS_AT_ONCE)) {
      const patches = batch.map((id) => ({ id, ...values }));
      await gates.writeLocked(accountId, 'shared', (tx) => store.patch(tx, patches, onlyIf));
    }
  }
}
