import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../../access/gates.ts';
import { addMs, DAY } from '../../clock.ts';
import type { Feed } from '../../db/models.ts';
import { AGGREGATED, type SourceState } from '../../postings/row.ts';
import type { Patch, PostingStore } from '../../postings/store/posting-store.ts';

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

/** Which feed lists a posting, and what it means for the posting to be listed or dropped. */
export class FeedMembership {
  constructor(
    private readonly gates: AccountGates,
    private readonly store: PostingStore,
  ) {}

  /** The postings that the feed listed when it was last read. */
  async listedBy(feedId: string): Promise<string[]> {
    return (await this.store.selectColumns(['id'], sql`WHERE "feedId" = ${feedId}`)).map(({ id }) => id);
  }

  /** A board's own list, asked for at `at`, counts as a passed check unless a later one has been made. */
  confirm(feed: FeedRef, ids: readonly string[], at: Date): Promise<void> {
    const checkedAt = this.store.column('sourceLastCheckedAt');
    const isUncheckedSince = sql`"originType" = ${AGGREGATED} AND (${checkedAt} IS NULL OR ${checkedAt} < ${at})`;
    return this.patchAll(feed, ids, passedCheck(at), isUncheckedSince);
  }

  /** Being dropped deletes nothing. It makes a check of the page due, and frees the posting for other feeds. */
  async markDropped(feed: FeedRef, ids: readonly string[], now: Date): Promise<void> {
    const isOurs = sql`"feedId" = ${feed.id} AND "originType" = ${AGGREGATED}`;
    await this.patchAll(feed, ids, { sourceCheckDueAt: now, sourcePageReadAt: null }, isOurs);
    // An outage is timed from the last check, so during one that time has to stay.
    await this.patchAll(feed, ids, { sourceLastCheckedAt: null }, sql`${isOurs} AND "sourceSilentMs" IS NULL`);
    await this.release(feed, ids);
  }

  /** The postings stay as they are, for any other feed that lists them to take over. */
  release(feed: FeedRef, ids: readonly string[]): Promise<void> {
    return this.patchAll(feed, ids, { feedId: null }, sql`${this.store.column('feedId')} = ${feed.id}`);
  }

  private async patchAll(feed: FeedRef, ids: readonly string[], values: Omit<Patch, 'id'>, onlyIf: Sql): Promise<void> {
    for (let at = 0; at < ids.length; at += POSTINGS_AT_ONCE) {
      const patches = ids.slice(at, at + POSTINGS_AT_ONCE).map((id) => ({ id, ...values }));
      await this.gates.writeLocked(feed.accountId, 'shared', (tx) => this.store.patch(tx, patches, onlyIf));
    }
  }
}
