import { type Clock, sleep } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { type Logger, withLogFields } from '../logger.ts';
import { inSpan } from '../spans.ts';
import type { ScheduledJob, ScheduleHandle } from './scheduler.ts';
import type { Tick, TickLedger } from './tick-ledger.ts';

export interface ScheduleStatus {
  name: string;
  intervalMs: number;
  lastTick: Tick | null;
  nextTickAt: Date | null;
}

export type TickListener = (tick: { name: string; durationMs: number; error: string | null }) => void;

interface LoopParts {
  clock: Clock;
  logger: Logger;
  ledger: TickLedger;
  listeners: readonly TickListener[];
}

/** Timers are not exact, so a tick that comes a little early still counts as the next one. */
const EARLY_TOLERANCE = 0.9;

/** One job's ticks: never two at once, on a fixed grid, with missed ones skipped. */
export class TickLoop implements ScheduleHandle {
  private readonly stopping = new AbortController();
  private waking = new AbortController();
  private gridStart: number | undefined;
  private loop: Promise<void> | undefined;

  constructor(
    private readonly job: ScheduledJob,
    private readonly intervalMs: number,
    private readonly parts: LoopParts,
  ) {}

  get name(): string {
    return this.job.name;
  }

  start(): void {
    this.gridStart = this.now();
    this.loop = this.repeat(this.gridStart);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.waking.abort();
    await this.loop;
  }

  runNow(): void {
    this.waking.abort();
  }

  async status(): Promise<ScheduleStatus> {
    const { name, intervalMs, gridStart } = this;
    const isActive = gridStart !== undefined && !this.stopping.signal.aborted;
    const nextTickAt = isActive ? new Date(this.gridPointAfter(gridStart, this.now())) : null;
    return { name, intervalMs, lastTick: await this.parts.ledger.latest(name), nextTickAt };
  }

  private async repeat(gridStart: number): Promise<void> {
    let due = gridStart;
    while (!this.stopping.signal.aborted) {
      const isExtra = this.waking.signal.aborted;
      this.waking = new AbortController();
      await withLogFields({ scheduledJob: this.name }, () =>
        this.tick(isExtra ? 0 : this.intervalMs * EARLY_TOLERANCE),
      );
      // A timer can fire a millisecond early, which must not count as another turn.
      due = this.gridPointAfter(gridStart, isExtra ? this.now() : Math.max(due, this.now()));
      await sleep(this.parts.clock, Math.min(due - this.now(), this.intervalMs + 1), this.waking.signal);
    }
  }

  private async tick(minGapMs: number): Promise<void> {
    try {
      const finish = await this.parts.ledger.claim(this.name, minGapMs);
      if (!finish) return;
      const startedAt = this.now();
      const error = await this.run();
      await finish(error);
      for (const listener of this.parts.listeners)
        listener({ name: this.name, durationMs: this.now() - startedAt, error });
    } catch (error) {
      this.parts.logger.warn({ err: error }, 'A tick could not be recorded');
    }
  }

  private async run(): Promise<string | null> {
    const { signal } = this.stopping;
    try {
      await inSpan('scheduler_tick', { 'job.name': this.name }, () => this.job.run(signal));
      return null;
    } catch (error) {
      if (signal.aborted && error === signal.reason) return null;
      this.parts.logger.warn({ err: error }, 'A scheduled job failed');
      return messageOf(error);
    }
  }

  private gridPointAfter(gridStart: number, time: number): number {
    return gridStart + (Math.floor((time - gridStart) / this.intervalMs) + 1) * this.intervalMs;
  }

  private now(): number {
    return this.parts.clock.now().getTime();
  }
}
