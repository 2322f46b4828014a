import { type Clock, HOUR } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { RemovalCount } from '../db/models.ts';
import { badField } from '../errors.ts';
import type { RemovalCause } from '../postings/remover.ts';

export const MAX_HOURS = 31 * 24;

/** Counts removals as they happen, because one purge can put a million entries in the removal log. */
export class RemovalCounts {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  add(tx: Transaction, removals: readonly RemovalCause[]): void {
    const counts = new Map<string, number>();
    for (const { reason } of removals) counts.set(reason, (counts.get(reason) ?? 0) + 1);
    const hour = this.startOfHour(0);
    // Every removal wants the same rows. By now it holds the event log's lock, so it cannot deadlock over them.
    this.db.beforeCommit(tx, async () => {
      for (const [reason, count] of counts) {
        await tx.$executeRaw`INSERT INTO "RemovalCount" ("hour", "reason", "count") VALUES (${hour}, ${reason}, ${count})
          ON CONFLICT ("hour", "reason") DO UPDATE SET "count" = "RemovalCount"."count" + excluded."count"`;
      }
    });
  }

  /** The counts of the last `hours` hours, this one included, oldest first. */
  since(hours: number): Promise<RemovalCount[]> {
    if (hours < 1 || hours > MAX_HOURS) throw badField('hours', `must be from 1 to ${MAX_HOURS}.`);
    return this.db.read.removalCount.findMany({
      where: { hour: { gte: this.startOfHour(hours - 1) } },
      orderBy: [{ hour: 'asc' }, { reason: 'asc' }],
    });
  }

  private startOfHour(hoursAgo: number): Date {
    return new Date((Math.floor(this.clock.now().getTime() / HOUR) - hoursAgo) * HOUR);
  }
}
