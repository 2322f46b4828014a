import { onTestFinished } from 'vitest';
import { type Clock, systemClock } from '../../src/clock.ts';
import type { QueueDriver } from '../../src/queue/driver.ts';
import type { JobKind, JobOutcome, Order } from '../../src/queue/job.ts';
import { JobQueue, type LaneMessage, type QueueParts } from '../../src/queue/job-queue.ts';
import { watchJob } from '../../src/queue/watch.ts';
import { recordingLogger } from '../support/signals.ts';

export function laneParts(driver: QueueDriver, clock: Clock = systemClock): QueueParts {
  const listeners = new Set<(message: LaneMessage) => void>();
  const channel: QueueParts['channel'] = {
    publish(message) {
      for (const listener of listeners) listener(message);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return { driver, channel, clock, logger: recordingLogger().logger };
}

/** A started lane with no disk or database under its jobs. `settled` lists what `settle` was told. */
export async function startLane(parts: QueueParts, kind: Partial<JobKind<string>>) {
  const settled: (JobOutcome<string> & { subject: string })[] = [];
  const settle = async ({ subject }: Order, outcome: JobOutcome<string>) => void settled.push({ subject, ...outcome });
  const queue = new JobQueue<string>({ name: 'test', run: async () => 'report', settle, ...kind }, parts);
  onTestFinished(() => queue.stop());
  await queue.start();
  return { queue, settled };
}

export async function ending(queue: JobQueue<string>, id: string) {
  const states = [];
  for await (const job of watchJob(queue, id, new AbortController().signal)) states.push(job);
  return states.at(-1);
}

/** A runner that does nothing until it is aborted. */
export function untilAborted(signal: AbortSignal) {
  return new Promise<never>((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}
