import { addMs, type Clock, SECOND, sleep } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { FinishTick, Tick, TickLedger } from './tick-ledger.ts';

const HEARTBEAT_MS = 5 * SECOND;
const PRESUMED_DEAD_MS = 4 * HEARTBEAT_MS;

/** Every server of a cluster tries each tick, and the one whose statement updates the job's row runs it. */
export class SharedTickLedger implements TickLedger {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async claim(name: string, minGapMs: number): Promise<FinishTick | undefined> {
    const startedAt = await this.db.write(async (tx) => {
      const now = await this.db.now(tx);
      const claimed = await tx.$executeRaw`
        INSERT INTO "ScheduleTick" AS tick ("name", "startedAt", "aliveAt") VALUES (${name}, ${now}, ${now})
        ON CONFLICT ("name") DO UPDATE SET "startedAt" = ${now}, "aliveAt" = ${now}, "finishedAt" = NULL, "error" = NULL
        WHERE tick."startedAt" <= ${addMs(now, -minGapMs)}
          AND (tick."finishedAt" IS NOT NULL OR tick."aliveAt" < ${addMs(now, -PRESUMED_DEAD_MS)})`;
      return claimed ? now : undefined;
    });
    if (!startedAt) return undefined;

    const ended = new AbortController();
    void this.keepAlive(name, startedAt, ended.signal);
    return (error) => {
      ended.abort();
      return this.update(name, startedAt, (now) => ({ finishedAt: now, error }));
    };
  }

  latest(name: string): Promise<Tick | null> {
    return this.db.read.scheduleTick.findUnique({ where: { name } });
  }

  private async keepAlive(name: string, startedAt: Date, ended: AbortSignal): Promise<void> {
    for (;;) {
      await sleep(this.clock, HEARTBEAT_MS, ended);
      if (ended.aborted) return;
      // A missed beat needs no handling: the next one makes up for it, and the tick's own failure is logged.
      await this.update(name, startedAt, (now) => ({ aliveAt: now })).catch(() => {});
    }
  }

  private async update(
    name: string,
    startedAt: Date,
    change: (now: Date) => Partial<Tick> & { aliveAt?: Date },
  ): Promise<void> {
    await this.db.write(async (tx) =>
      tx.scheduleTick.updateMany({ where: { name, startedAt }, data: change(await this.db.now(tx)) }),
    );
  }
}
