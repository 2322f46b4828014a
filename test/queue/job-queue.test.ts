import { expect, test } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { PurgeQueue } from '../../src/purge/purge-queue.ts';
import type { JobKind, Progress } from '../../src/queue/job.ts';
import { ABORT_GRACE, STALL_LIMIT } from '../../src/queue/job-run.ts';
import { FINISHED_KEPT, FINISHED_RETENTION } from '../../src/queue/job-states.ts';
import { MemoryDriver } from '../../src/queue/memory-driver.ts';
import { MAX_UNREAD_JOBS, watchJob, watchLane } from '../../src/queue/watch.ts';
import { VirtualClock } from '../support/clocks.ts';
import { latch } from '../support/signals.ts';
import { ending, laneParts, startLane, untilAborted } from './lanes.ts';

const never = () => new Promise<never>(() => {});
const { signal } = new AbortController();

async function virtualLane(kind: Partial<JobKind<string>> = {}) {
  const clock = new VirtualClock();
  return { clock, ...(await startLane(laneParts(new MemoryDriver(), clock), kind)) };
}

/** A lane with one running job, whose progress the test reports. */
async function steeredJob() {
  const [handle, finish] = [latch<Progress>(), latch<string>()];
  const lane = await virtualLane({
    run(_order, progress, signal) {
      handle.open(progress);
      return Promise.race([finish.opened, untilAborted(signal)]);
    },
  });
  const { id } = await lane.queue.enqueue('a');
  return { ...lane, id, progress: await handle.opened, finish: finish.open };
}

test('a job that hangs and ignores its signal fails after 60 s, and the lane moves on', async () => {
  const { queue, clock, settled } = await virtualLane({
    run: async ({ subject }) => (subject === 'hung' ? never() : 'report'),
  });
  const [hung, next] = [await queue.enqueue('hung'), await queue.enqueue('next')];
  await clock.advance(STALL_LIMIT - 1);
  expect(await queue.get(hung.id)).toMatchObject({ state: 'RUNNING' });
  await clock.advance(1 + ABORT_GRACE);
  expect(await queue.get(hung.id)).toMatchObject({ state: 'FAILED', error: 'The job reported no progress for 60 s.' });
  expect(await queue.get(next.id)).toMatchObject({ state: 'DONE' });
  expect(settled).toHaveLength(2);
});

test('a slow job that keeps reporting is left alone', async () => {
  const { queue, clock, id, progress } = await steeredJob();
  for (let step = 0; step < 5; step++) {
    await clock.advance(STALL_LIMIT - SECOND);
    progress.report('crawling', step, 5);
  }
  expect(await queue.get(id)).toMatchObject({ state: 'RUNNING' });
});

test('a settle that hangs does not hold the lane', async () => {
  const { queue, clock } = await virtualLane({
    settle: async ({ subject }) => (subject === 'a' ? never() : undefined),
  });
  await queue.enqueue('a');
  const { id } = await queue.enqueue('b');
  await clock.advance(STALL_LIMIT);
  expect(await queue.get(id)).toMatchObject({ state: 'DONE' });
});

test('finished jobs stay for ten minutes, and the newest 16 for longer', async () => {
  const { queue, clock } = await virtualLane();
  const jobs = await Promise.all(Array.from({ length: 20 }, (_, index) => queue.enqueue(`subject ${index}`)));
  await clock.advance(FINISHED_RETENTION - 1);
  expect(await queue.finishedJobs()).toHaveLength(20);
  await clock.advance(100 * FINISHED_RETENTION);
  expect((await queue.finishedJobs()).map(({ id }) => id)).toEqual(
    jobs
      .slice(-FINISHED_KEPT)
      .map(({ id }) => id)
      .reverse(),
  );
  expect(await queue.get(jobs[0].id)).toBeUndefined();
});

test('a late watcher gets the current state, and a slow one only the latest and the last', async () => {
  const { queue, clock, id, progress, finish } = await steeredJob();
  progress.report('counting', 1, 100);
  const watcher = watchJob(queue, id, signal);
  expect((await watcher.next()).value).toMatchObject({ state: 'RUNNING', progress: { done: 1 } });
  for (let done = 2; done <= 100; done++) {
    progress.report('counting', done, 100);
    await clock.advance(SECOND);
  }
  expect((await watcher.next()).value).toMatchObject({ state: 'RUNNING', progress: { done: 100 } });
  progress.report('tidying', 0, 1);
  finish('report');
  await clock.advance(0);
  expect((await watcher.next()).value).toMatchObject({ state: 'DONE' });
  expect((await watcher.next()).done).toBe(true);
});

test('a lane watcher that reads nothing holds a bounded backlog, and is then told so', async () => {
  const { queue } = await virtualLane();
  await queue.enqueue('seen');
  const watcher = watchLane(queue, () => true, signal);
  await watcher.next();
  const jobs = await Promise.all(
    Array.from({ length: MAX_UNREAD_JOBS + 500 }, (_, index) => queue.enqueue(`${index}`)),
  );
  await ending(queue, jobs[jobs.length - 1].id);
  let read = 0;
  await expect(async () => {
    for await (const _job of watcher) read++;
  }).rejects.toThrow(/fell more than 5000 jobs behind/);
  expect(read).toBe(MAX_UNREAD_JOBS + 1);
});

test('the purge lane renews waiting leases, and the running one only while it makes progress', async () => {
  const clock = new VirtualClock();
  const handle = latch<Progress>();
  const renewed: string[] = [];
  const queue = new PurgeQueue(
    {
      run(_order, progress, signal) {
        handle.open(progress);
        return untilAborted(signal);
      },
      release: async () => undefined,
      renewLease: async ({ subject }) => renewed.push(subject),
      requeueStrays: async () => {},
      recall: async () => undefined,
      leaseMs: 15 * SECOND,
    },
    laneParts(new MemoryDriver(), clock),
  );
  await queue.start();
  await queue.enqueue('running');
  await queue.enqueue('waiting');
  const progress = await handle.opened;
  const renewedWithin = async (ms: number) => {
    await clock.advance(ms);
    return renewed.splice(0);
  };

  expect(await renewedWithin(5 * SECOND)).toEqual(['running', 'waiting']);
  expect(await renewedWithin(10 * SECOND)).toEqual(['waiting', 'waiting']);
  progress.report('stores', 1, 2);
  expect(await renewedWithin(5 * SECOND)).toEqual(['running', 'waiting']);
  await queue.stop();
  expect(await renewedWithin(60 * SECOND)).toEqual([]);
});
