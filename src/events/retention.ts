import { sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY } from '../clock.ts';
import { BATCH_SIZE, untilDone } from '../db/batches.ts';
import type { Database } from '../db/database.ts';
import type { Logger } from '../logger.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';

export const HISTORY_RETENTION_MS = 30 * DAY;

/** Clears events, removal-log entries with their copies, imports and gc reports once they are 30 days old. */
export class HistoryRetention implements ScheduledJob {
  readonly name = 'clear-old-events';

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    const { db } = this;
    const cutoff = addMs(this.clock.now(), -HISTORY_RETENTION_MS);
    const events = await untilDone(() => this.clearOldestEvents(cutoff), signal);
    const removals = await untilDone(
      () => db.write((tx) => db.deleteSome(tx, 'JobRemoval', sql`"removedAt" < ${cutoff}`)),
      signal,
    );
    const gcReports = await untilDone(
      () => db.write((tx) => db.deleteSome(tx, 'GcRecord', sql`"finishedAt" < ${cutoff}`)),
      signal,
    );
    const imports = await this.clearImports(cutoff, signal);
    if (events + removals + gcReports + imports > 0)
      this.logger.info({ events, removals, gcReports, imports }, 'Cleared old history');
  }

  /** An undo that is waiting for a gate to be lifted keeps what it needs. */
  private async clearImports(cutoff: Date, signal: AbortSignal): Promise<number> {
    const { db } = this;
    const isOld = sql`"startedAt" < ${cutoff} AND "state" <> 'UNDOING'`;
    const isOfOld = sql`"importId" IN (SELECT "id" FROM "ImportRecord" WHERE ${isOld})`;
    await untilDone(() => db.write((tx) => db.deleteSome(tx, 'ImportChange', isOfOld)), signal);
    return untilDone(() => db.write((tx) => db.deleteSome(tx, 'ImportRecord', isOld)), signal);
  }

  /** Events are in time order, so the old ones are found without an index on their time. */
  private clearOldestEvents(cutoff: Date): Promise<number> {
    return this.db.write(async (tx) => {
      const oldest = await tx.event.findMany({
        select: { seq: true, createdAt: true },
        orderBy: { seq: 'asc' },
        take: BATCH_SIZE,
      });
      // Only an unbroken run goes, even if a clock was once set back, so that one number says what is missing.
      const firstKept = oldest.findIndex(({ createdAt }) => createdAt >= cutoff);
      const clearedSeq = oldest[(firstKept === -1 ? oldest.length : firstKept) - 1]?.seq;
      if (clearedSeq === undefined) return 0;
      await tx.eventHorizon.upsert({ where: { id: 1 }, create: { id: 1, clearedSeq }, update: { clearedSeq } });
      return (await tx.event.deleteMany({ where: { seq: { lte: clearedSeq } } })).count;
    });
  }
}
