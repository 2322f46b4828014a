import { expect, test } from 'vitest';
import type { QueueDriver } from '../../src/queue/driver.ts';
import type { JobKind } from '../../src/queue/job.ts';
import { latch } from '../support/signals.ts';
import { ending, laneParts, startLane, untilAborted } from './lanes.ts';

/** What a lane promises, whichever driver keeps its line. */
export function queueConformance(newDriver: () => Promise<QueueDriver>) {
  const lane = async (kind: Partial<JobKind<string>> = {}) => startLane(laneParts(await newDriver()), kind);

  /** A lane whose job for the subject "first" runs until it is released or aborted. */
  async function busyLane() {
    const [started, release] = [latch(), latch()];
    const ran: string[] = [];
    const { queue, settled } = await lane({
      async run({ subject }, _progress, signal) {
        ran.push(subject);
        started.open();
        if (subject === 'first') await Promise.race([release.opened, untilAborted(signal)]);
        return 'report';
      },
    });
    const first = await queue.enqueue('first');
    await started.opened;
    return { queue, settled, ran, first, release: release.open };
  }

  test('a job that succeeds ends as DONE with its last progress, and is settled with its report', async () => {
    const { queue, settled } = await lane({
      async run(_order, progress) {
        for (let done = 1; done <= 1000; done++) progress.report('counting', done, 1000);
        return 'counted';
      },
    });
    const { id } = await queue.enqueue('a');
    expect(await ending(queue, id)).toMatchObject({
      state: 'DONE',
      error: null,
      progress: { phase: 'counting', done: 1000 },
    });
    expect(settled).toEqual([{ subject: 'a', state: 'DONE', report: 'counted' }]);
  });

  test.each([
    [new Error('disk on fire'), 'disk on fire'],
    ['a bare string', 'a bare string'],
    [{ code: 7 }, '{ code: 7 }'],
    [undefined, 'undefined'],
    [Object.create(null), '[Object: null prototype] {}'],
  ])('a runner that throws %o fails, is settled, and the next job runs', async (thrown, error) => {
    const { queue, settled } = await lane({
      run({ subject }) {
        if (subject === 'bad') throw thrown;
        return Promise.resolve('report');
      },
    });
    const [bad, good] = [await queue.enqueue('bad'), await queue.enqueue('good')];
    expect(await ending(queue, good.id)).toMatchObject({ state: 'DONE' });
    expect(await queue.get(bad.id)).toMatchObject({ state: 'FAILED', error });
    expect(settled[0]).toEqual({ subject: 'bad', state: 'FAILED', error });
  });

  test('the worker goes on after a settle that throws', async () => {
    const { queue } = await lane({ settle: () => Promise.reject(new Error('no database')) });
    await queue.enqueue('a');
    expect(await ending(queue, (await queue.enqueue('b')).id)).toMatchObject({ state: 'DONE' });
  });

  test('jobs run one at a time in order of arrival, and know their place in line', async () => {
    const { queue, ran, release } = await busyLane();
    const waiting = [await queue.enqueue('c'), await queue.enqueue('a'), await queue.enqueue('b')];
    const live = await queue.liveJobs();
    expect(live.map(({ subject, state }) => `${subject} ${state}`)).toEqual([
      'first RUNNING',
      'c QUEUED',
      'a QUEUED',
      'b QUEUED',
    ]);
    expect(await Promise.all(live.map((job) => queue.placeInLine(job)))).toEqual([null, 1, 2, 3]);
    expect(ran).toEqual(['first']);
    release();
    await ending(queue, waiting[2].id);
    expect(ran).toEqual(['first', 'c', 'a', 'b']);
  });

  test('asking again for a subject returns its live job, and a new one as soon as that has ended', async () => {
    const { queue, first, release } = await busyLane();
    const together = await Promise.all(Array.from({ length: 5 }, () => queue.enqueue('other')));
    expect(new Set(together.map(({ id }) => id)).size).toBe(1);
    expect(await queue.enqueue('first')).toMatchObject({ id: first.id, state: 'RUNNING' });
    release();
    await ending(queue, first.id);
    expect((await queue.enqueue('first')).id).not.toBe(first.id);
  });

  test('cancelling a running job aborts it, settles it and fails it with the reason', async () => {
    const { queue, settled, first } = await busyLane();
    expect(await queue.cancel(first, 'not wanted')).toMatchObject({ state: 'FAILED', error: 'not wanted' });
    expect(settled).toEqual([{ subject: 'first', state: 'FAILED', error: 'not wanted' }]);
  });

  test('cancelling a waiting job settles it without running it, and frees its subject', async () => {
    const { queue, settled, ran, release } = await busyLane();
    const waiting = await queue.enqueue('second');
    expect(await queue.cancel(waiting, 'not wanted')).toMatchObject({ state: 'FAILED', error: 'not wanted' });
    expect(settled).toEqual([{ subject: 'second', state: 'FAILED', error: 'not wanted' }]);
    const again = await queue.enqueue('second');
    expect(again.id).not.toBe(waiting.id);
    release();
    await ending(queue, again.id);
    expect(ran).toEqual(['first', 'second']);
  });

  test('a shutdown aborts the running job, settles nothing and starts no other', async () => {
    const { queue, settled, ran } = await busyLane();
    await queue.enqueue('second');
    await queue.stop();
    expect({ settled, ran }).toEqual({ settled: [], ran: ['first'] });
  });
}
