import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, withBackend } from 'bullmq';
import { Logger, run } from 'graphile-worker';
import { withServices } from './board.ts';
import { type Bench, msOf, percentile, type Reply, report, type Server } from './harness.ts';
import { seedStores } from './stores.ts';

const JOBS_PER_ROUND = 200;
/** Lets a worker go back to waiting, so that each job finds it idle. */
const IDLE_MS = 15;
const SUBSCRIBERS = 1000;

/** The median time from `add` until `starts` emits "started". Each job has "ended" before the next is added. */
function addToStart(starts: EventEmitter, add: () => Promise<unknown>): () => Promise<number> {
  return async () => {
    const times = [];
    for (let job = 0; job < JOBS_PER_ROUND; job++) {
      const [started, ended] = [once(starts, 'started'), once(starts, 'ended')];
      const time = msOf(() => started);
      await Promise.all([add(), ended]);
      times.push(await time);
      await sleep(IDLE_MS);
    }
    return percentile(times, 50);
  };
}

/** Resolves once the server is listening for the subscriber. */
async function watchLane(bench: Bench, server: Server, lane: string, onJob: (job: Reply) => void): Promise<void> {
  const socket = server.socket();
  const query = `subscription { laneProgress(lane: ${lane}) { state updatedAt progress { phase done total } } }`;
  const fail = (error: unknown): never => assert.fail(`The subscription failed: ${JSON.stringify(error)}`);
  bench.defer(
    socket.subscribe({ query }, { next: ({ data }) => onJob(data?.laneProgress), error: fail, complete: () => {} }),
  );
  await socket.iterate({ query: '{ lanes { live { id } } }' }).next();
}

async function ours(bench: Bench, QUEUE_DRIVER: string): Promise<() => Promise<number>> {
  const server = await bench.stillOpen({ ...(await bench.install('PostgreSQL')), QUEUE_DRIVER });
  const accountId = await server.createAccount();
  const starts = new EventEmitter();
  await watchLane(bench, server, 'GC', ({ state }) => {
    if (state !== 'QUEUED') starts.emit('started');
    if (state === 'DONE') starts.emit('ended');
  });
  return addToStart(starts, () => server.startJob('runGc', accountId));
}

async function bareBullMq(bench: Bench): Promise<() => Promise<number>> {
  const { Queue, Worker } = withBackend(createPostgresBackend);
  const connection = { connectionString: await bench.database(), migrate: true };
  const starts = new EventEmitter();
  const queue = new Queue('bench', { connection });
  const worker = new Worker('bench', async () => starts.emit('started'), { connection }).on('completed', () =>
    starts.emit('ended'),
  );
  bench.defer(() => Promise.all([worker.close(), queue.close()]));
  return addToStart(starts, () => queue.add('job', {}));
}

async function graphileWorker(bench: Bench): Promise<() => Promise<number>> {
  const starts = new EventEmitter();
  const taskList = { job: () => void starts.emit('started') };
  const runner = await run({
    connectionString: await bench.database(),
    taskList,
    noHandleSignals: true,
    logger: new Logger(() => () => {}),
  });
  runner.events.on('job:complete', () => starts.emit('ended'));
  bench.defer(() => runner.stop());
  return addToStart(starts, () => runner.addJob('job', {}));
}

export async function queueLatency(bench: Bench): Promise<void> {
  const contenders = {
    'runGc to first progress': await ours(bench, 'memory'),
    'the same with QUEUE_DRIVER=bullmq': await ours(bench, 'bullmq'),
    'BullMQ, add to start': await bareBullMq(bench),
    'graphile-worker, add to start': await graphileWorker(bench),
  };
  // To warm up.
  for (const round of Object.values(contenders)) await round();
  const [us, , ...peers] = Object.keys(contenders);
  report(
    'Queue latency on PostgreSQL, ms',
    await bench.alternate(contenders),
    peers.map((peer) => [peer, us]),
  );
}

export async function fanOut(bench: Bench): Promise<void> {
  const settings = await bench.install('PostgreSQL');
  const accountIds: string[] = [];
  await withServices(settings, async (services) => {
    for (let round = 0; round < bench.options.rounds; round++) {
      accountIds.push((await services.accounts.create({ kind: 'admin' }, { name: 'Leaving' })).id);
      await seedStores(services, accountIds[round], bench.options.postings / 2);
    }
  });
  const server = await bench.stillOpen(settings);
  const delays: number[] = [];
  const endings = new EventEmitter();
  let ended = 0;
  for (let subscriber = 0; subscriber < SUBSCRIBERS; subscriber++) {
    await watchLane(bench, server, 'PURGE', ({ state, updatedAt }) => {
      delays.push(Date.now() - Date.parse(updatedAt));
      if (state === 'DONE' && ++ended % SUBSCRIBERS === 0) endings.emit('all');
    });
  }
  for (const accountId of accountIds) {
    await Promise.all([
      once(endings, 'all', { signal: AbortSignal.timeout(120_000) }),
      server.startJob('purgeAccount', accountId),
    ]);
  }
  report(`A purge's progress to ${SUBSCRIBERS} sockets, each of which got the final state`, {
    'median, ms': percentile(delays, 50),
    'p99, ms': percentile(delays, 99),
    'updates to each in a purge': delays.length / ended,
  });
}
