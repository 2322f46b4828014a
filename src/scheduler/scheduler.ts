import { type Clock, SECOND } from '../clock.ts';
import type { Logger } from '../logger.ts';
import { localTickLedger, type TickLedger } from './tick-ledger.ts';
import { type ScheduleStatus, type TickListener, TickLoop } from './tick-loop.ts';

export interface ScheduledJob {
  readonly name: string;
  /** `signal` aborts at shutdown. A job that must not repeat after a restart keeps its due time in its own rows. */
  run(signal: AbortSignal): Promise<void> | void;
}

export interface ScheduleHandle {
  readonly name: string;
  /** Aborts the running tick, waits for it, and starts no other. */
  stop(): Promise<void>;
}

export const NEVER_STARTED_WARNING_MS = 30 * SECOND;
const LONGEST_INTERVAL_MS = 2 ** 31 - 1;

/** Repeats upkeep at intervals. It knows nothing of its jobs, and never retries or backs off for them. */
export class Scheduler {
  private readonly loops = new Map<string, TickLoop>();
  private readonly listeners: TickListener[] = [];
  private readonly cancelWarning: () => void;
  private isStarted = false;

  constructor(
    private readonly clock: Clock,
    private readonly logger: Logger,
    private readonly ledger: TickLedger = localTickLedger(() => clock.now()),
  ) {
    this.cancelWarning = clock.after(NEVER_STARTED_WARNING_MS, () =>
      logger.warn({ jobs: [...this.loops.keys()] }, 'The scheduler was built and never started'),
    );
  }

  register(job: ScheduledJob, intervalMs: number): void {
    if (this.isStarted) throw new Error(`"${job.name}" was registered after the scheduler had started.`);
    if (this.loops.has(job.name)) throw new Error(`A scheduled job named "${job.name}" is already registered.`);
    if (!(intervalMs >= 1 && intervalMs <= LONGEST_INTERVAL_MS)) {
      throw new Error(`The interval of "${job.name}" must be between 1 ms and 24 days.`);
    }
    const { clock, logger, ledger, listeners } = this;
    this.loops.set(job.name, new TickLoop(job, intervalMs, { clock, logger, ledger, listeners }));
  }

  /** Each job ticks at once, and then in a loop of its own. */
  start(): ScheduleHandle[] {
    if (this.isStarted) throw new Error('The scheduler has already started.');
    this.isStarted = true;
    this.cancelWarning();
    const loops = [...this.loops.values()];
    for (const loop of loops) loop.start();
    return loops;
  }

  async stop(): Promise<void> {
    this.cancelWarning();
    await Promise.all([...this.loops.values()].map((loop) => loop.stop()));
  }

  /** Adds a tick, now or after the running one, without moving the schedule. Undefined if there is no such job. */
  runNow(name: string): Promise<ScheduleStatus> | undefined {
    const loop = this.loops.get(name);
    loop?.runNow();
    return loop?.status();
  }

  statuses(): Promise<ScheduleStatus[]> {
    return Promise.all([...this.loops.values()].map((loop) => loop.status()));
  }

  /** Calls `listener` after each tick that this server runs. */
  onTick(listener: TickListener): void {
    this.listeners.push(listener);
  }
}
