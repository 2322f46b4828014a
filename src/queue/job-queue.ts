import { LRUCache } from 'lru-cache';
import { type Clock, SECOND, sleep, within } from '../clock.ts';
import type { Topic } from '../db/bus.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger.ts';
import type { QueueDriver, WorkResult } from './driver.ts';
import {
  type Ending,
  isFinished,
  JobInterrupted,
  type JobKind,
  type JobOutcome,
  jobOf,
  type Order,
  type QueueJob,
} from './job.ts';
import { ABORT_GRACE, JobRun } from './job-run.ts';
import { FINISHED_KEPT, JobStates } from './job-states.ts';

const SETTLE_LIMIT = 30 * SECOND;
const CANCEL_PATIENCE = ABORT_GRACE + 3 * SECOND;
const PROGRESS_GAP_MS = 50;
const PROGRESS_GAP_PER_LISTENER_MS = 0.3;
const REFRESH_INTERVAL = 5 * SECOND;

export type LaneMessage = { job: QueueJob } | { cancel: string; reason: string };

export interface QueueParts {
  driver: QueueDriver;
  /** Reaches this queue on every server, this one included. */
  channel: Pick<Topic<LaneMessage>, 'publish' | 'subscribe'>;
  clock: Clock;
  logger: Logger;
}

/**
 * A lane: one worker, first in first out, one live job for each subject. The driver keeps the line and the kind does
 * the work. Whatever the kind throws, and however long it hangs, the lane goes on.
 */
export class JobQueue<Report> {
  protected readonly driver: QueueDriver;
  protected readonly clock: Clock;
  protected readonly logger: Logger;
  protected readonly stopping = new AbortController();
  protected current: JobRun<Report> | undefined;
  private readonly channel: QueueParts['channel'];
  private readonly states: JobStates;
  private readonly settleListeners: ((job: QueueJob) => void)[] = [];
  private places: Promise<Map<string, number>> | undefined;
  /** A cancel can arrive before its job starts here, or while the server that ran it is dead. */
  private readonly cancelReasons = new LRUCache<string, string>({ max: 1000 });

  constructor(
    private readonly kind: JobKind<Report>,
    { driver, channel, clock, logger }: QueueParts,
  ) {
    this.driver = driver;
    this.channel = channel;
    this.clock = clock;
    this.logger = logger.child({ lane: kind.name });
    this.states = new JobStates(clock);
    channel.subscribe((message) => this.receive(message));
  }

  get name(): string {
    return this.kind.name;
  }

  nextJobId(): string {
    return newId();
  }

  async start(): Promise<void> {
    await this.driver.start((order) => this.work(order));
    void this.repeat(REFRESH_INTERVAL, async () => this.states.liveJobs().length > 0 && this.liveJobs());
  }

  /** A shutdown is not an ending: the running job is aborted and left unsettled. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const stopped = this.driver.stop();
    this.current?.abort(new JobInterrupted('The server is shutting down.'));
    await stopped;
  }

  /** Queues a job for `subject`, or returns the one that is live. */
  async enqueue(
    subject: string,
    id: string = this.nextJobId(),
    queuedAt: number = this.clock.now().getTime(),
  ): Promise<QueueJob> {
    const queued = jobOf(this.name, await this.driver.add({ id, subject, queuedAt }), 'QUEUED');
    if (!this.states.get(queued.id)) this.channel.publish({ job: queued });
    return this.states.get(queued.id) ?? queued;
  }

  holds(id: string): boolean {
    return this.states.get(id) !== undefined;
  }

  async get(id: string): Promise<QueueJob | undefined> {
    const known = this.states.get(id);
    if (known && (isFinished(known) || this.current?.job.id === id)) return known;
    await this.liveJobs();
    return this.states.get(id) ?? (await this.kind.recall?.(id));
  }

  /** The running job, then those that wait, in turn. Also makes up for any message that another server lost. */
  async liveJobs(): Promise<QueueJob[]> {
    const heardOf = this.states.liveJobs();
    const line = await this.driver.line();
    for (const { order, isRunning } of line) {
      if (!this.states.get(order.id)) this.states.update(jobOf(this.name, order, isRunning ? 'RUNNING' : 'QUEUED'));
    }
    const inLine = new Set(line.map(({ order }) => order.id));
    for (const { id } of heardOf.filter(({ id }) => !inLine.has(id))) {
      const stored = await this.kind.recall?.(id);
      if (stored && isFinished(stored)) this.states.update({ ...stored, ...progressSoFar(this.states.get(id)) });
    }
    return line.flatMap(({ order }) => this.states.get(order.id) ?? []).filter((job) => !isFinished(job));
  }

  /** 1 for the job that runs next. Null for one that is not waiting. */
  async placeInLine(job: QueueJob): Promise<number | null> {
    if (job.state !== 'QUEUED') return null;
    // A list of jobs asks for each one's place at once, and one reading of the line answers them all.
    this.places ??= this.driver
      .line()
      .then(
        (line) => new Map(line.filter(({ isRunning }) => !isRunning).map(({ order }, index) => [order.id, index + 1])),
      )
      .finally(() => {
        this.places = undefined;
      });
    return (await this.places).get(job.id) ?? null;
  }

  /** Those that this server remembers and the latest that are stored, of one subject or of all. Newest first. */
  async finishedJobs(subject?: string): Promise<QueueJob[]> {
    const stored = (await this.kind.recallFinished?.(FINISHED_KEPT, subject)) ?? [];
    const remembered = this.states.finishedJobs().filter((job) => subject === undefined || job.subject === subject);
    // A job's record is written before its end is announced, and until then it counts as live.
    const jobs = [...remembered, ...stored.filter(({ id }) => !this.holds(id))];
    return jobs.sort((a, b) => (b.finishedAt ?? 0) - (a.finishedAt ?? 0));
  }

  /** Listeners hear of jobs on every server. Returns the function that stops it. */
  onChange(listener: (job: QueueJob) => void): () => void {
    return this.states.onChange(listener);
  }

  /** Unlike `onChange`, this hears only of jobs that end on this server, so each is heard of once in a cluster. */
  onSettled(listener: (job: QueueJob) => void): void {
    this.settleListeners.push(listener);
  }

  /** Ends a live job as `FAILED`, waits a moment for that, and returns the job as it then is. */
  async cancel(job: QueueJob, reason: string): Promise<QueueJob> {
    if (isFinished(job)) return job;
    if (await this.driver.withdraw(job.id)) {
      await this.fail(job, reason);
    } else {
      let stopListening = (): void => {};
      const ended = new Promise<void>((resolve) => {
        stopListening = this.onChange((changed) => changed.id === job.id && isFinished(changed) && resolve());
      });
      this.channel.publish({ cancel: job.id, reason });
      if (!isFinished(this.states.get(job.id) ?? job)) await within(this.clock, CANCEL_PATIENCE, ended);
      stopListening();
    }
    return this.states.get(job.id) ?? job;
  }

  /** Settles and announces, as `FAILED`, a job that is not in line. */
  async fail(job: QueueJob, error: string): Promise<void> {
    const result = await this.settle(job, { state: 'FAILED', error });
    if (result.isOver) result.announce();
  }

  /** Does `upkeep` at intervals until the queue stops. */
  protected async repeat(intervalMs: number, upkeep: () => Promise<unknown>): Promise<void> {
    const { signal } = this.stopping;
    for (await sleep(this.clock, intervalMs, signal); !signal.aborted; await sleep(this.clock, intervalMs, signal)) {
      await upkeep().catch(
        (error: unknown) => signal.aborted || this.logger.warn({ err: error }, 'Lane upkeep failed'),
      );
    }
  }

  private receive(message: LaneMessage): void {
    if ('job' in message) {
      this.states.update(message.job);
      return;
    }
    this.cancelReasons.set(message.cancel, message.reason);
    if (this.current?.job.id === message.cancel) this.current.abort(new Error(message.reason));
  }

  /** With many subscribers progress comes less often, so that sending it leaves time for the job and for readers. */
  private publishProgress(job: QueueJob): number {
    this.channel.publish({ job });
    return Math.max(PROGRESS_GAP_MS, this.states.listenerCount * PROGRESS_GAP_PER_LISTENER_MS);
  }

  private async work(order: Order): Promise<WorkResult> {
    if (this.stopping.signal.aborted) return { isOver: false };
    const run = new JobRun(this.kind, order, this.clock, (job) => this.publishProgress(job));
    const cancelReason = this.cancelReasons.get(order.id);
    if (cancelReason !== undefined) run.abort(new Error(cancelReason));
    this.current = run;
    try {
      const outcome = await run.execute();
      return outcome instanceof JobInterrupted ? this.leave(order, outcome) : await this.settle(run.job, outcome);
    } finally {
      this.current = undefined;
    }
  }

  private async settle(job: QueueJob, outcome: JobOutcome<Report>): Promise<WorkResult> {
    let ending: Ending = outcome;
    try {
      ending = (await within(this.clock, SETTLE_LIMIT, this.kind.settle(job, outcome))) ?? outcome;
    } catch (error) {
      if (error instanceof JobInterrupted) return this.leave(job, error);
      this.logger.error({ err: error, jobId: job.id }, 'A job could not be settled');
    }
    // The bus carries short messages only. The stored record has the whole text.
    const error = ending.state === 'FAILED' ? ending.error.slice(0, 1000) : null;
    const finishedAt = this.clock.now().getTime();
    const finished = { ...job, state: ending.state, error, finishedAt, updatedAt: finishedAt };
    this.logger[error ? 'warn' : 'info'](
      { jobId: job.id, subject: job.subject, state: ending.state, error },
      'A job ended',
    );
    for (const listener of this.settleListeners) listener(finished);
    return { isOver: true, announce: () => this.channel.publish({ job: finished }) };
  }

  private leave(order: Order, reason: JobInterrupted): WorkResult {
    this.logger.info({ jobId: order.id, reason: reason.message }, 'A job was interrupted');
    return { isOver: false };
  }
}

function progressSoFar(job: QueueJob | undefined): Partial<QueueJob> {
  return job ? { progress: job.progress, startedAt: job.startedAt } : {};
}
