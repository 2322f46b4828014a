import { setImmediate } from 'node:timers/promises';
import { trace } from '@opentelemetry/api';
import { expect, onTestFinished, test } from 'vitest';
import { sleep } from '../../src/clock.ts';
import { NEVER_STARTED_WARNING_MS, Scheduler } from '../../src/scheduler/scheduler.ts';
import { VirtualClock } from '../support/clocks.ts';
import { recordingLogger } from '../support/signals.ts';

function setUp() {
  const clock = new VirtualClock();
  const { logger, lines } = recordingLogger();
  const scheduler = new Scheduler(clock, logger);
  const start = clock.now().getTime();
  onTestFinished(() => scheduler.stop());
  /** Registers a job and returns the times at which it starts. */
  const add = (name: string, intervalMs: number, run: (signal: AbortSignal) => unknown = () => {}) => {
    const starts: number[] = [];
    const noteAndRun = async (signal: AbortSignal) => {
      starts.push(clock.now().getTime() - start);
      await run(signal);
    };
    scheduler.register({ name, run: noteAndRun }, intervalMs);
    return starts;
  };
  return { clock, logger, lines, scheduler, add, start };
}

test('a name cannot be registered twice, nor an interval that a timer cannot hold', () => {
  const { add } = setUp();
  add('janitor', 100);
  expect(() => add('janitor', 200)).toThrow('"janitor" is already registered');
  for (const interval of [0, -1, Number.NaN, 2 ** 31]) expect(() => add('other', interval)).toThrow('interval');
});

test('the first tick is immediate and the rest stay on the grid, however long a run takes', async () => {
  const { clock, scheduler, add } = setUp();
  const starts = add('job', 100, (signal) => sleep(clock, 30, signal));
  scheduler.start();
  await clock.advance(350);
  expect(starts).toEqual([0, 100, 200, 300]);
});

test('a slow job skips the ticks that it missed, never overlaps itself and delays no other', async () => {
  const { clock, scheduler, add } = setUp();
  const slow = add('slow', 100, (signal) => sleep(clock, 250, signal));
  const quick = add('quick', 200);
  scheduler.start();
  await clock.advance(650);
  expect({ slow, quick }).toEqual({ slow: [0, 300, 600], quick: [0, 200, 400, 600] });
});

test('a run that throws gives a warning and keeps its schedule, with no retry', async () => {
  const { clock, scheduler, add, lines, start } = setUp();
  const starts = add('broken', 100, () => Promise.reject(new Error('no luck')));
  scheduler.start();
  await clock.advance(250);
  expect(starts).toEqual([0, 100, 200]);
  expect(lines.map(({ level, scheduledJob, err }) => [level, scheduledJob, err.message])).toEqual(
    Array(3).fill(['warn', 'broken', 'no luck']),
  );
  expect(await scheduler.statuses()).toMatchObject([
    { lastTick: { startedAt: new Date(start + 200), error: 'no luck' }, nextTickAt: new Date(start + 300) },
  ]);
});

test('log lines keep their own job’s name across await', async () => {
  const { clock, scheduler, add, lines, logger } = setUp();
  for (const [name, ms] of Object.entries({ long: 20, short: 10 })) {
    add(name, 100, async (signal) => {
      await sleep(clock, ms, signal);
      await setImmediate();
      logger.info(name);
    });
  }
  scheduler.start();
  await clock.advance(50);
  logger.info('outside');
  expect(lines.map(({ msg, scheduledJob }) => [msg, scheduledJob])).toEqual([
    ['short', 'short'],
    ['long', 'long'],
    ['outside', undefined],
  ]);
});

test('each tick runs in a scheduler_tick span that names the job', async () => {
  const ended: unknown[] = [];
  const startActiveSpan = (name: string, options: object, run: (span: object) => unknown) =>
    run({ end: () => ended.push({ name, ...options }) });
  trace.setGlobalTracerProvider({ getTracer: () => ({ startActiveSpan }) as never });
  onTestFinished(() => trace.disable());
  const { clock, scheduler, add } = setUp();
  add('janitor', 100);
  scheduler.start();
  await clock.advance(100);
  expect(ended).toEqual(Array(2).fill({ name: 'scheduler_tick', attributes: { 'job.name': 'janitor' } }));
});

test('a handle aborts its job, waits for it, and leaves the others running', async () => {
  const { clock, scheduler, add } = setUp();
  let hasWoundDown = false;
  const stopped = add('stopped', 100, async (signal) => {
    await sleep(clock, 1000, signal);
    await setImmediate();
    hasWoundDown = true;
  });
  const other = add('other', 1000);
  const [handle] = scheduler.start();
  await clock.advance(10);
  await handle.stop();
  expect(hasWoundDown).toBe(true);
  await clock.advance(2000);
  expect({ stopped, other }).toEqual({ stopped: [0], other: [0, 1000, 2000] });
});

test('runNow adds a tick, after the running one if need be, without moving the grid', async () => {
  const { clock, scheduler, add } = setUp();
  const starts = add('job', 100, (signal) => sleep(clock, 10, signal));
  scheduler.start();
  await clock.advance(40);
  await scheduler.runNow('job');
  await clock.advance(5);
  await scheduler.runNow('job');
  await clock.advance(160);
  expect(starts).toEqual([0, 40, 50, 100, 200]);
});

test('a scheduler that was never started says so, and one that was does not', async () => {
  const [forgotten, started] = [setUp(), setUp()];
  started.scheduler.start();
  for (const { clock } of [forgotten, started]) await clock.advance(NEVER_STARTED_WARNING_MS);
  expect(forgotten.lines).toMatchObject([{ level: 'warn', msg: 'The scheduler was built and never started' }]);
  expect(started.lines).toEqual([]);
});
