import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY } from '../clock.ts';
import { BATCH_SIZE, untilDone } from '../db/batches.ts';
import { type Row, rowDecoder } from '../db/columns.ts';
import type { Database } from '../db/database.ts';
import type { EventLog } from '../events/event-log.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import { postingEvent } from './posting-events.ts';
import { DIRECT, decodePosting } from './row.ts';

const NOTICE_MS = 3 * DAY;

interface Candidate {
  id: string;
  seq: number;
  expiresAt: Date;
  isOwed: number;
}

const decodeCandidate = rowDecoder<Candidate>({ id: 'text', seq: 'int', expiresAt: 'date', isOwed: 'int' });

/** Only a direct posting ends on its closing date. */
const IS_OWED = sql`"originType" = ${DIRECT} AND NOT EXISTS (SELECT 1 FROM "ExpiryNotice" AS notice
  WHERE notice."expiresAt" = "JobPosting"."expiresAt" AND notice."postingId" = "JobPosting"."id")`;

/** Writes `job.expiring` three days ahead, once for each posting and closing date. */
export class ExpiryNotices implements ScheduledJob {
  readonly name = 'announce-expiring-postings';
  private lastScan: { eventSeq: number; upTo: Date } | undefined;

  constructor(
    private readonly db: Database,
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
      const rows = await this.db.select(sql`
        SELECT "id", "seq", "expiresAt", CASE WHEN ${IS_OWED} THEN 1 ELSE 0 END AS "isOwed" FROM "JobPosting"
        WHERE ${after} AND "expiresAt" <= ${upTo} ORDER BY "expiresAt", "seq" LIMIT ${BATCH_SIZE}`);
      const candidates = rows.map(decodeCandidate);
      const last = candidates.at(-1);
      if (!last) break;
      const owed = candidates.filter(({ isOwed }) => isOwed).map(({ id }) => id);
      await (owed.length > 0 ? this.announce(owed, now, upTo) : yieldToEventLoop());
      after = sql`("expiresAt", "seq") > (${last.expiresAt}, ${last.seq})`;
    }
    this.lastScan = { eventSeq, upTo };
    await this.forgetPast(now, signal);
  }

  private announce(ids: readonly string[], now: Date, upTo: Date): Promise<void> {
    const { db } = this;
    return db.write(async (tx) => {
      // Held to the commit, so that the notice cannot follow the posting's deletion or outlast a purge.
      const rows = await tx.$queryRaw<Row[]>`
        SELECT * FROM "JobPosting" WHERE ${db.isOneOf('id', ids)} AND ${IS_OWED} ${db.holdingRows}`;
      const postings = rows
        .map(decodePosting)
        .filter(({ expiresAt }) => expiresAt && expiresAt > now && expiresAt <= upTo);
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
