import { ClientError } from '../errors.ts';
import { Inbox } from './inbox.ts';
import { isFinished, type QueueJob } from './job.ts';
import type { JobQueue } from './job-queue.ts';

/** Jobs whose latest state one subscriber may leave unread. */
export const MAX_UNREAD_JOBS = 5000;

type Watchable = Pick<JobQueue<unknown>, 'get' | 'liveJobs' | 'onChange'>;

/** A job's current state, then its changes, ending with its last. A slow consumer gets only the latest. */
export async function* watchJob(queue: Watchable, id: string, signal: AbortSignal): AsyncGenerator<QueueJob> {
  const inbox = new Inbox<QueueJob>(signal);
  let latest: QueueJob | undefined;
  const stop = queue.onChange((job) => {
    if (job.id === id) latest = job;
    // When another job ends, one that waits has moved up in line.
    if (latest && (job.id === id || (latest.state === 'QUEUED' && isFinished(job)))) inbox.put(id, latest);
  });
  try {
    const current = await queue.get(id);
    if (!latest && current) inbox.put(id, current);
    latest ??= current;
    for (let job = latest && (await inbox.take()); job; job = await inbox.take()) {
      yield job;
      if (isFinished(job)) return;
    }
  } finally {
    stop();
  }
}

/** A lane's live jobs, then every change to a job that `isWanted`. A slow consumer gets each job's latest state. */
export async function* watchLane(
  queue: Watchable,
  isWanted: (job: QueueJob) => boolean,
  signal: AbortSignal,
): AsyncGenerator<QueueJob> {
  const inbox = new Inbox<QueueJob>(signal);
  let hasOverflowed = false;
  const offer = (job: QueueJob): void => {
    if (hasOverflowed || !isWanted(job)) return;
    inbox.put(job.id, job);
    hasOverflowed = inbox.size > MAX_UNREAD_JOBS;
  };
  const stop = queue.onChange(offer);
  try {
    for (const job of await queue.liveJobs()) offer(job);
    for (let job = await inbox.take(); job; job = await inbox.take()) {
      yield job;
      if (hasOverflowed && inbox.size === 0) {
        throw new ClientError(
          'RATE_LIMITED',
          `This subscriber fell more than ${MAX_UNREAD_JOBS} jobs behind. Subscribe again.`,
        );
      }
    }
  } finally {
    stop();
  }
}
