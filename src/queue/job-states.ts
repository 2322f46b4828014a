import { type Clock, MINUTE } from '../clock.ts';
import { isFinished, type QueueJob } from './job.ts';

export const FINISHED_RETENTION = 10 * MINUTE;
export const FINISHED_KEPT = 16;

/** The latest known state of a queue's live and recently finished jobs, and who is listening for changes. */
export class JobStates {
  private readonly live = new Map<string, QueueJob>();
  /** Oldest first. */
  private readonly finished = new Map<string, QueueJob>();
  private readonly listeners = new Set<(job: QueueJob) => void>();

  constructor(private readonly clock: Clock) {}

  get listenerCount(): number {
    return this.listeners.size;
  }

  get(id: string): QueueJob | undefined {
    this.forgetOld();
    return this.live.get(id) ?? this.finished.get(id);
  }

  liveJobs(): QueueJob[] {
    return [...this.live.values()];
  }

  /** Newest first. */
  finishedJobs(): QueueJob[] {
    this.forgetOld();
    return [...this.finished.values()].reverse();
  }

  /** Messages from different servers can overtake each other, so a job never moves backwards. */
  update(job: QueueJob): void {
    if (this.finished.has(job.id) || (job.state === 'QUEUED' && this.live.has(job.id))) return;
    if (isFinished(job)) {
      this.live.delete(job.id);
      this.finished.set(job.id, job);
      this.forgetOld();
    } else {
      this.live.set(job.id, job);
    }
    for (const listener of this.listeners) listener(job);
  }

  onChange(listener: (job: QueueJob) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private forgetOld(): void {
    const cutoff = this.clock.now().getTime() - FINISHED_RETENTION;
    for (const { id, finishedAt } of this.finished.values()) {
      if (this.finished.size <= FINISHED_KEPT || (finishedAt ?? 0) > cutoff) return;
      this.finished.delete(id);
    }
  }
}
