import type { Ending, JobOutcome, Order, Progress, QueueJob } from '../queue/job.ts';
import { JobQueue, type QueueParts } from '../queue/job-queue.ts';

/** The order's subject is the account, and its id is the holder of the account's gate. */
export type PurgeOrder = Order;
export type PurgeRunner<Report> = (order: PurgeOrder, progress: Progress, signal: AbortSignal) => Promise<Report>;
export type GateRelease<Report> = (order: PurgeOrder, outcome: JobOutcome<Report>) => Promise<Ending | undefined>;

export interface PurgeWork<Report> {
  run: PurgeRunner<Report>;
  release: GateRelease<Report>;
  renewLease(order: PurgeOrder): Promise<unknown>;
  /** Finds accepted purges that are not in line, and queues or fails them. */
  requeueStrays(): Promise<void>;
  recall(id: string): Promise<QueueJob | undefined>;
  recallFinished(count: number, accountId?: string): Promise<QueueJob[]>;
  leaseMs: number;
}

const RENEWALS_PER_LEASE = 3;
const STRAY_CHECK_MS = 2000;

/** The purge lane. It keeps leases alive while their purges are, and does not know what purging is. */
export class PurgeQueue<Report> extends JobQueue<Report> {
  private lastRenewalAt = 0;

  constructor(
    private readonly purging: PurgeWork<Report>,
    parts: QueueParts,
  ) {
    const { run, release, recall, recallFinished } = purging;
    super({ name: 'purge', run, settle: release, recall, recallFinished }, parts);
  }

  override async start(): Promise<void> {
    await super.start();
    void this.repeat(this.purging.leaseMs / RENEWALS_PER_LEASE, () => this.renewLeases());
    void this.repeat(STRAY_CHECK_MS, () => this.purging.requeueStrays());
  }

  /** A running purge that makes no progress is left out, so its account unlocks when the lease runs out. */
  private async renewLeases(): Promise<void> {
    const since = this.lastRenewalAt;
    this.lastRenewalAt = this.clock.now().getTime();
    const running = this.current && this.current.lastProgressAt >= since ? [this.current.job] : [];
    const waiting = (await this.driver.line()).filter(({ isRunning }) => !isRunning).map(({ order }) => order);
    await Promise.all([...running, ...waiting].map((order) => this.purging.renewLease(order)));
  }
}
