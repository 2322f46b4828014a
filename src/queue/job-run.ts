import { type Clock, SECOND, within } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { inSpan } from '../spans.ts';
import {
  JobInterrupted,
  type JobKind,
  type JobOutcome,
  jobOf,
  type Order,
  type Progress,
  type QueueJob,
} from './job.ts';

export const STALL_LIMIT = 60 * SECOND;
/** How long an aborted job gets to reach a safe point before the lane goes on without it. */
export const ABORT_GRACE = 2 * SECOND;

/** One attempt at a job: runs it, thins out its progress, and aborts it when that stops. */
export class JobRun<Report> implements Progress {
  job: QueueJob;
  lastProgressAt: number;
  private readonly controller = new AbortController();
  private cancelWatchdog: () => void = () => {};
  private cancelPublishGap: (() => void) | undefined;
  private hasUnpublished = false;
  private isOver = false;

  constructor(
    private readonly kind: JobKind<Report>,
    order: Order,
    private readonly clock: Clock,
    /** Returns how long to wait before the next report of the same phase. */
    private readonly publish: (job: QueueJob) => number,
  ) {
    this.lastProgressAt = clock.now().getTime();
    this.job = {
      ...jobOf(kind.name, order, 'RUNNING'),
      startedAt: this.lastProgressAt,
      updatedAt: this.lastProgressAt,
    };
  }

  async execute(): Promise<JobOutcome<Report> | JobInterrupted> {
    const { signal } = this.controller;
    this.publish(this.job);
    this.watchForStall();
    const running = inSpan('queue_job', { lane: this.kind.name, 'job.id': this.job.id }, async () => {
      signal.throwIfAborted();
      return { report: await this.kind.run(this.job, this, signal) };
    });
    try {
      const result =
        (await Promise.race([running, aborted(signal)])) ?? (await within(this.clock, ABORT_GRACE, running));
      if (!result) throw signal.reason;
      return { state: 'DONE', report: result.report };
    } catch (thrown) {
      const cause: unknown = signal.aborted ? signal.reason : thrown;
      return cause instanceof JobInterrupted ? cause : { state: 'FAILED', error: messageOf(cause) };
    } finally {
      this.isOver = true;
      this.cancelWatchdog();
      this.cancelPublishGap?.();
    }
  }

  abort(reason: Error): void {
    this.controller.abort(reason);
  }

  report(phase: string, done: number, total: number): void {
    if (this.isOver) return;
    const isNewPhase = phase !== this.job.progress.phase;
    this.lastProgressAt = this.clock.now().getTime();
    this.job = { ...this.job, updatedAt: this.lastProgressAt, progress: { phase, done, total: Math.max(done, total) } };
    this.hasUnpublished = true;
    if (isNewPhase || !this.cancelPublishGap) this.publishLatest();
  }

  private publishLatest(): void {
    this.cancelPublishGap?.();
    this.cancelPublishGap = undefined;
    if (!this.hasUnpublished) return;
    this.hasUnpublished = false;
    this.cancelPublishGap = this.clock.after(this.publish(this.job), () => this.publishLatest());
  }

  private watchForStall(): void {
    const left = this.lastProgressAt + STALL_LIMIT - this.clock.now().getTime();
    if (left > 0) this.cancelWatchdog = this.clock.after(left, () => this.watchForStall());
    else this.abort(new Error(`The job reported no progress for ${STALL_LIMIT / SECOND} s.`));
  }
}

function aborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined), { once: true }));
}
