import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/clock.ts';
import { type JobKind, type JobState, jobOf } from '../../src/queue/job.ts';
import { JobQueue } from '../../src/queue/job-queue.ts';
import { ABORT_GRACE, STALL_LIMIT } from '../../src/queue/job-run.ts';
import { FINISHED_KEPT, FINISHED_RETENTION } from '../../src/queue/job-states.ts';
import { MemoryDriver } from '../../src/queue/memory-driver.ts';
import { laneParts } from '../queue/lanes.ts';
import { VirtualClock } from '../support/clocks.ts';

/** This subject's runner ignores its abort signal, and this one's `settle` throws. */
const [DEAF, UNSETTLED] = ['deaf', 'unsettled'];

interface Job {
  id: string;
  subject: string;
  state: JobState;
  finishedAt?: number;
}

/** The lane as its rules describe it. */
class Model {
  now = 0;
  readonly jobs: Job[] = [];
  readonly started: string[] = [];
  readonly ended: Job[] = [];
  /** When the running job is given up, unless it reports progress first. */
  stallsAt = 0;

  get line() {
    return this.jobs.filter(({ finishedAt }) => finishedAt === undefined);
  }

  add(id: string, subject: string) {
    const job = this.line.find((live) => live.subject === subject) ?? { id, subject, state: 'QUEUED' };
    if (job.id === id) this.jobs.push(job);
    this.startNext();
    return job.id;
  }

  end(job: Job, state: JobState) {
    this.ended.push(Object.assign(job, { state, finishedAt: this.now }));
    this.startNext();
  }

  pass(ms: number) {
    const until = this.now + ms;
    for (let [job] = this.line; job && this.stallsAt + graceOf(job) <= until; [job] = this.line) {
      this.now = this.stallsAt + graceOf(job);
      this.end(job, 'FAILED');
    }
    this.now = until;
  }

  isReadable(job: Job) {
    const isRecent = (job.finishedAt ?? this.now) > this.now - FINISHED_RETENTION;
    return isRecent || this.ended.slice(-FINISHED_KEPT).includes(job);
  }

  private startNext() {
    const [next] = this.line;
    if (next?.state !== 'QUEUED') return;
    next.state = 'RUNNING';
    this.started.push(next.id);
    this.stallsAt = this.now + STALL_LIMIT;
  }
}

const graceOf = ({ subject }: Job) => (subject === DEAF ? ABORT_GRACE : 0);

/** The real lane, with runners that do what the commands tell them. */
class Lane {
  readonly clock = new VirtualClock();
  readonly started: string[] = [];
  readonly settled: { id: string; state: JobState }[] = [];
  readonly announced: string[] = [];
  readonly runners = new Map<string, { succeed(): void; fail(): void; report(): void }>();
  private readonly kind: JobKind<void> = {
    name: 'model',
    run: ({ id, subject }, progress, signal) =>
      new Promise((succeed, fail) => {
        this.started.push(id);
        this.runners.set(id, { succeed, fail, report: () => progress.report('working', 1, 2) });
        if (subject !== DEAF) signal.addEventListener('abort', fail);
      }),
    settle: async ({ id, subject }, { state }) => {
      this.settled.push({ id, state });
      if (subject === UNSETTLED) throw new Error('It could not be settled');
      return undefined;
    },
  };
  readonly queue = new JobQueue(this.kind, laneParts(new MemoryDriver(), this.clock));
}

async function expectAgreement(model: Model, { queue, clock, started, settled, announced }: Lane) {
  await clock.advance(0);
  const summary = ({ id, state }: Job | { id: string; state: JobState }) => ({ id, state });
  const live = await queue.liveJobs();
  expect(live.map(summary)).toEqual(model.line.map(summary));
  expect(await Promise.all(live.map((job) => queue.placeInLine(job)))).toEqual(live.map((_job, at) => at || null));
  expect(started).toEqual(model.started);
  expect(settled).toEqual(model.ended.map(summary));
  expect(announced).toEqual(model.ended.map(({ id }) => id));
  expect(await Promise.all(model.jobs.map(async ({ id }) => (await queue.get(id))?.state))).toEqual(
    model.jobs.map((job) => (model.isReadable(job) ? job.state : undefined)),
  );
}

function command(label: string, act: (model: Model, lane: Lane) => unknown): fc.AsyncCommand<Model, Lane> {
  return {
    check: () => true,
    toString: () => label,
    async run(model, lane) {
      await act(model, lane);
      await expectAgreement(model, lane);
    },
  };
}

const enqueue = fc.constantFrom('a', 'b', 'c', DEAF, UNSETTLED).map((subject) =>
  command(`enqueue ${subject}`, async (model, { queue }) => {
    const id = queue.nextJobId();
    expect((await queue.enqueue(subject, id)).id).toBe(model.add(id, subject));
  }),
);

// Any runner that ever started may act, also one that the lane has long given up.
const runnerActs = fc.tuple(fc.constantFrom('succeed', 'fail', 'report'), fc.nat(2)).map(([action, age]) =>
  command(`runner -${age}: ${action}`, (model, { runners }) => {
    const id = model.started.at(-1 - age);
    const [running] = model.line;
    if (id) runners.get(id)?.[action]();
    if (!running || running.id !== id) return;
    if (action !== 'report') model.end(running, action === 'succeed' ? 'DONE' : 'FAILED');
    else if (model.now < model.stallsAt) model.stallsAt = model.now + STALL_LIMIT;
  }),
);

const cancel = fc.nat(3).map((place) =>
  command(`cancel ${place}`, async (model, { queue, clock }) => {
    const job = model.line[place];
    if (!job) return;
    const cancelled = queue.cancel(jobOf('model', { ...job, queuedAt: 0 }, job.state), 'Cancelled');
    const waitMs = place === 0 ? Math.min(graceOf(job), model.stallsAt + graceOf(job) - model.now) : 0;
    await clock.advance(waitMs);
    model.now += waitMs;
    model.end(job, 'FAILED');
    expect((await cancelled).state).toBe('FAILED');
  }),
);

const wait = fc.constantFrom(SECOND, 30 * SECOND, 59 * SECOND, MINUTE, 10 * MINUTE).map((ms) =>
  command(`wait ${ms} ms`, (model, { clock }) => {
    model.pass(ms);
    return clock.advance(ms);
  }),
);

test('under any order of requests, endings, cancels and stalls, a lane does what its rules say', async () => {
  const commands = fc.commands([enqueue, enqueue, runnerActs, cancel, wait], { maxCommands: 120, size: 'max' });
  await fc.assert(
    fc.asyncProperty(commands, async (steps) => {
      const lane = new Lane();
      lane.queue.onChange(({ id, finishedAt }) => finishedAt && lane.announced.push(id));
      await lane.queue.start();
      await fc.asyncModelRun(() => ({ model: new Model(), real: lane }), steps);
    }),
    { seed: 7, numRuns: 80 },
  );
});
