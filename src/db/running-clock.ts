import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Clock } from '../clock.ts';
import type { Database } from './database.ts';
import { unlessDiskFull } from './failures.ts';

/**
 * Counts the time for which the install has been running. A posting that is removed after some time is timed on this,
 * so that neither a stopped server nor a system clock that jumps brings its removal nearer.
 */
export class RunningClock {
  private constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly offsetMs: number,
  ) {}

  /** Goes on from the stored count. The servers of a cluster all count the same time, and the highest count is kept. */
  static async open(db: Database, clock: Clock): Promise<RunningClock> {
    const [row] = await db.select(sql`SELECT "ms" FROM "RunningTime"`);
    return new RunningClock(db, clock, Number(row?.ms ?? 0) - clock.elapsedMs());
  }

  nowMs(): number {
    return this.clock.elapsedMs() + this.offsetMs;
  }

  /** A crash loses the time since the last call, which only makes removals later. */
  async save(): Promise<void> {
    const ms = this.nowMs();
    await unlessDiskFull(
      this.db.write(
        (tx) => tx.$executeRaw`INSERT INTO "RunningTime" ("id", "ms") VALUES (1, ${ms})
          ON CONFLICT ("id") DO UPDATE SET "ms" = excluded."ms" WHERE "RunningTime"."ms" < excluded."ms"`,
      ),
    );
  }
}
