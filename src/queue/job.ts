export const JOB_STATES = ['QUEUED', 'RUNNING', 'DONE', 'FAILED'] as const;
export type JobState = (typeof JOB_STATES)[number];

// Orders and jobs travel between servers as JSON, so their times are epoch milliseconds.

export interface Order {
  id: string;
  /** What the job works on. A subject has at most one live job in a queue. */
  subject: string;
  queuedAt: number;
}

export interface JobProgress {
  phase: string;
  done: number;
  total: number;
}

/** A job as it was at one moment. */
export interface QueueJob extends Order {
  kind: string;
  state: JobState;
  progress: JobProgress;
  error: string | null;
  /** When it came to be as it is here. */
  updatedAt: number;
  startedAt: number | null;
  finishedAt: number | null;
}

/** A running job's way to say how far it is, and that it is alive. Cheap enough to call for every item. */
export interface Progress {
  report(phase: string, done: number, total: number): void;
}

export type Ending = { state: 'DONE' } | { state: 'FAILED'; error: string };
export type JobOutcome<Report> = { state: 'DONE'; report: Report } | { state: 'FAILED'; error: string };

export interface JobKind<Report> {
  name: string;
  run(order: Order, progress: Progress, signal: AbortSignal): Promise<Report>;
  /** Runs however the job ends. It may return another ending, which then stands. */
  settle(order: Order, outcome: JobOutcome<Report>): Promise<Ending | undefined>;
  /** The stored record of a job that the queue does not hold. */
  recall?(id: string): Promise<QueueJob | undefined>;
  /** The stored records of the latest `count` jobs that have ended, of one subject or of all. */
  recallFinished?(count: number, subject?: string): Promise<QueueJob[]>;
}

/** The job is not over, but this worker is done with it: it is neither settled nor shown as ended. */
export class JobInterrupted extends Error {}

export function isFinished(job: { state: JobState }): boolean {
  return job.state === 'DONE' || job.state === 'FAILED';
}

/** What is known of a job from its order and state alone. */
export function jobOf(kind: string, { id, subject, queuedAt }: Order, state: JobState): QueueJob {
  const progress = { phase: state.toLowerCase(), done: 0, total: 0 };
  return {
    id,
    subject,
    queuedAt,
    kind,
    state,
    progress,
    error: null,
    updatedAt: queuedAt,
    startedAt: null,
    finishedAt: null,
  };
}

export interface JobRecord {
  id: string;
  accountId: string;
  state: string;
  error: string | null;
  requestedAt: Date;
  finishedAt: Date | null;
}

export function jobOfRecord(kind: string, record: JobRecord): QueueJob {
  const order = { id: record.id, subject: record.accountId, queuedAt: record.requestedAt.getTime() };
  return {
    ...jobOf(kind, order, record.state as JobState),
    error: record.error,
    updatedAt: (record.finishedAt ?? record.requestedAt).getTime(),
    finishedAt: record.finishedAt?.getTime() ?? null,
  };
}
