import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY } from '../clock.ts';
import { BATCH_SIZE, untilDone } from '../db/batches.ts';
import type { Database } from '../db/database.ts';
import type { EventLog } from '../events/event-log.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import { postingEvent } from './posting-events.ts';
import { DIRECT } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';

const NOTICE_MS = 3 * DAY;

/** Only a direct posting ends on its closing date. */
const IS_OWED = sql`"originType" = ${DIRECT} AND NOT EXISTS (SELECT 1 FROM "ExpiryNotice" AS notice
  WHERE notice."expiresAt" = posting."expiresAt" AND notice."postingId" = posting."id")`;

/** Writes `job.expiring` three days ahead, once for each posting and closing date. */
export class ExpiryNotices implements ScheduledJob {
  readonly name = 'announce-expiring-postings';
  private lastScan: { eventSeq: number; upTo: Date } | undefined;

  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    private readonly events: EventLog,
    private readonly clock: Clock,
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    const now = this.clock.now();
    const upTo = addMs(now, NOTICE_MS);
    const eventSeq = await this.events.lastSeq();
    // With no new event, no posting has changed, and only the dates that have since come into range need a look.
    const from = this.lastScan?.eventSeq === eventSeq && this.lastScan.upTo > now ? this.lastScan.upTo : now;
    let after = sql`"expiresAt" > ${from}`;
    for (;;) {
      signal.throwIfAborted();
      const candidates = await this.store.selectColumns(
        ['id', 'seq', 'expiresAt'],
        sql`WHERE ${after} AND "expiresAt" <= ${upTo} ORDER BY "expiresAt", "seq" LIMIT ${BATCH_SIZE}`,
      );
      const last = candidates.at(-1);
      if (!last) break;
      const ids = candidates.map(({ id }) => id);
      const isOwed = sql`${this.db.isOneOf('id', ids)} AND ${IS_OWED}`;
      const [any] = await this.store.selectColumns(['id'], sql`WHERE ${isOwed} LIMIT 1`);
      await (any ? this.announce(isOwed, now, upTo) : yieldToEventLoop());
      after = sql`("expiresAt", "seq") > (${last.expiresAt}, ${last.seq})`;
    }
    this.lastScan = { eventSeq, upTo };
    await this.forgetPast(now, signal);
  }

  private announce(isOwed: Sql, now: Date, upTo: Date): Promise<void> {
    const { db } = this;
    return db.write(async (tx) => {
      // Held to the commit, so that the notice cannot follow the posting's deletion or outlast a purge.
      const postings = (await this.store.lock(tx, isOwed)).filter(
        ({ expiresAt }) => expiresAt && expiresAt > now && expiresAt <= upTo,
      );
      const notices = postings.map(({ id, expiresAt }) => ({ postingId: id, expiresAt }));
      await db.insertMany(tx, 'ExpiryNotice', { postingId: 'text', expiresAt: 'date' }, notices);
      this.events.append(
        tx,
        postings.map((posting) => postingEvent('job.expiring', posting)),
      );
    });
  }

  private async forgetPast(now: Date, signal: AbortSignal): Promise<void> {
    const { db } = this;
    const isPast = sql`"expiresAt" < ${addMs(now, -DAY)}`;
    const [any] = await db.select(sql`SELECT 1 FROM "ExpiryNotice" WHERE ${isPast} LIMIT 1`);
    if (any) await untilDone(() => db.write((tx) => db.deleteSome(tx, 'ExpiryNotice', isPast)), signal);
  }
}
