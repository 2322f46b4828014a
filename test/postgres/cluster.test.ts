import { expect, test } from 'vitest';
import type { App } from '../../src/app.ts';
import { addMs, HOUR } from '../../src/clock.ts';
import { newInstall, startApp } from '../support/app.ts';
import { ShiftableClock } from '../support/clocks.ts';
import * as ops from '../support/generated/graphql.ts';
import { runSql } from '../support/postgres.ts';
import { spawnServer } from '../support/process.ts';
import { entriesOf, freezeAtUnlink, plantFiles } from '../support/stores.ts';

const newCluster = (settings = {}) => newInstall({ QUEUE_DRIVER: 'bullmq', ...settings });

test('two servers that start together on an empty database share its rows, tokens, gates and deletions', async () => {
  const env = await newCluster();
  const [a, b] = await Promise.all([spawnServer(env), spawnServer(env)]);
  const accountId = await a.admin.createAccount();
  const ownerOnB = b.admin.as((await a.admin.asAccount(accountId)).token);
  const { id } = await a.admin.createJob(accountId);
  const titlesOnB = async () => (await b.visitor.jobs()).nodes.map(({ title }) => title);
  for (let read = 0; read < 3; read++) expect(await titlesOnB()).toEqual(['Data engineer']);
  const { seen, ended } = await ownerOnB.subscribeToDeletions();

  await a.admin.run(ops.UpdateJobDocument, { id, input: { title: 'Edited' } });
  await expect.poll(titlesOnB).toEqual(['Edited']);
  await a.admin.run(ops.DeleteJobDocument, { id });
  await expect.poll(() => seen).toEqual([{ jobDeleted: { jobId: id, reason: 'DELETED' } }]);
  expect([await titlesOnB(), (await b.visitor.job(id)).data.job]).toEqual([[], null]);

  await a.admin.run(ops.SuspendDocument, { accountId });
  expect((await b.admin.send(ops.CreateJobDocument, { input: { accountId, title: 'A' } })).code).toBe('ACCOUNT_LOCKED');
  expect(await ended).toMatchObject([{ extensions: { code: 'ACCOUNT_LOCKED' } }]);
});

test('an ad that was scheduled on a server that has stopped is published by another, once', async () => {
  const env = await newCluster();
  const [a, b, c] = [await startApp(env), await startApp(env), await startApp(env)];
  const publishAt = new Date(Date.now() + 1500).toISOString();
  const { id } = await a.admin.createJob(await a.admin.createAccount(), { publishAt });
  await a.app.stop();
  await expect.poll(async () => (await b.visitor.jobs()).nodes.length, { timeout: 10_000 }).toBe(1);
  expect(await c.db.read.event.count({ where: { subjectId: id, type: 'job.created' } })).toBe(1);
});

test('purges asked of either server run one at a time, in order, and either can follow them', async () => {
  const env = await newCluster();
  const servers = await Promise.all([spawnServer(env), spawnServer(env)]);
  const accounts = [];
  for (let index = 0; index < 6; index++) {
    accounts.push(await servers[0].admin.createAccount());
    plantFiles(`${env.DATA_DIR}/accounts/${accounts[index]}/orphan`, index === 0 ? 20_000 : 500);
  }
  const lanes = await Promise.all(
    servers.map(({ admin }) =>
      admin.subscribeAndWait('subscription { laneProgress(lane: PURGE) { id state startedAt finishedAt } }'),
    ),
  );
  const ids: string[] = [];
  for (const [index, account] of accounts.entries()) {
    const [first, second] = await Promise.all(servers.map(({ admin }) => admin.startPurge(account)));
    if (index > 0) expect(second).toBe(first);
    ids.push(first);
  }
  for (const [index, id] of ids.entries()) {
    expect(await servers[index % 2].admin.finished(id)).toMatchObject({
      state: 'DONE',
      purgeReport: { reclaimed: { orphans: 1 } },
    });
  }
  for (const { seen } of lanes) {
    const done = () => seen.map(({ laneProgress }) => laneProgress).filter(({ state }) => state === 'DONE');
    await expect.poll(() => done().length).toBe(ids.length);
    const times = ids
      .map((id) => done().find((job) => job.id === id))
      .flatMap(({ startedAt, finishedAt }) => [startedAt, finishedAt]);
    expect(times).toEqual(times.toSorted());
  }
});

/** A server that is in the middle of a purge, and stopped with SIGSTOP, so that the next one to start is the bystander. */
async function stoppedInMidPurge(settings = {}) {
  const env = await newCluster(settings);
  const worker = await spawnServer(env);
  const account = await worker.admin.createAccount();
  await worker.admin.createJob(account);
  const store = `${env.DATA_DIR}/accounts/${account}/${await worker.admin.createRepository(account)}`;
  plantFiles(store, 40_000);
  const id = await worker.admin.startPurge(account);
  const { seen } = worker.admin.subscribe(ops.JobProgressDocument, { id });
  await expect.poll(() => seen.at(-1)?.jobProgress.progress.done, { interval: 1 }).toBeGreaterThan(0);
  worker.child.kill('SIGSTOP');
  expect(entriesOf(store).length).toBeGreaterThan(0);
  return { env, worker, account, id, store };
}

test('when a server is killed in mid-purge, another finishes the purge', async () => {
  const { env, worker, account, id, store } = await stoppedInMidPurge();
  await worker.kill('SIGKILL');
  const { admin } = await spawnServer(env);
  expect(await admin.finished(id)).toMatchObject({
    state: 'DONE',
    purgeReport: { found: { postings: 1, repositories: 1 } },
  });
  expect([await admin.gates(account), entriesOf(store)]).toEqual([[], []]);
});

test('a server that is shut down in mid-purge hands the purge on, and that is no crash', async () => {
  const { env, worker, id } = await stoppedInMidPurge();
  const exited = worker.kill('SIGTERM');
  worker.child.kill('SIGCONT');
  expect(await exited).toEqual({ code: 0, signal: null });
  expect(await (await spawnServer(env)).admin.finished(id)).toMatchObject({ state: 'DONE' });
  expect(await runSql(env.DATABASE_URL as string, 'SELECT attempt, shutdowns FROM "PurgeRecord"')).toEqual([
    { attempt: 2, shutdowns: 1 },
  ]);
});

test('a server that was frozen past its lease deletes nothing written since, and does not undo the ending', async () => {
  const { env, worker, account, id } = await stoppedInMidPurge({ PURGE_LEASE_SECONDS: '2' });
  const { admin } = await spawnServer(env);
  expect(await admin.finished(id)).toMatchObject({ state: 'DONE' });
  const [posting, repository] = [await admin.createJob(account), await admin.createRepository(account)];
  await admin.put(repository, 'new', 'written since');

  worker.child.kill('SIGCONT');
  await expect.poll(() => worker.logs.some(({ jobId }) => jobId === id)).toBe(true);
  expect((await worker.visitor.jobs()).nodes).toMatchObject([{ id: posting.id }]);
  expect(await (await worker.admin.download(repository, 'new')).text()).toBe('written since');
  expect(await worker.admin.finished(id)).toMatchObject({ state: 'DONE' });
});

test('a server that starts, with its clock an hour ahead, leaves a live lease standing, and can cancel its purge', async () => {
  const env = await newCluster();
  const worker = await startApp(env);
  const accountId = await worker.admin.createAccount();
  await worker.admin.createRepository(accountId);
  const freeze = freezeAtUnlink(worker.services);
  const id = await worker.admin.startPurge(accountId);
  await freeze.reached;

  const clock = new ShiftableClock();
  clock.advance(HOUR);
  const { admin } = await startApp(env, { clock });
  const [gate] = (await admin.gates(accountId)) ?? [];
  expect(gate.heldBy).toBe(id);
  expect(new Date(gate.deadline ?? '') < addMs(new Date(), HOUR / 2)).toBe(true);
  expect((await admin.send(ops.CreateJobDocument, { input: { accountId, title: 'A' } })).code).toBe('ACCOUNT_LOCKED');
  expect((await admin.run(ops.PurgeStatusDocument, { id })).purgeStatus?.state).toBe('RUNNING');
  expect(await admin.gc(accountId)).toMatchObject({ state: 'DONE' });

  await admin.run(ops.CancelQueueJobDocument, { id });
  expect(await admin.finished(id)).toMatchObject({ state: 'FAILED', error: 'No longer wanted' });
  expect(await admin.gates(accountId)).toEqual([]);
});

test('a scheduled job ticks once in an interval for the whole cluster, and never on two servers at once', async () => {
  const env = await newCluster();
  let [hourly, running, slowTicks, overlaps] = [0, 0, 0, 0];
  const prepare = (app: App) => {
    app.registerScheduledJob({ name: 'hourly', run: () => void hourly++ }, HOUR);
    const run = async () => {
      if (running++ > 0) overlaps++;
      await app.services.db.read.$executeRaw`SELECT pg_sleep(0.05)`;
      running--;
      slowTicks++;
    };
    app.registerScheduledJob({ name: 'slow', run }, 10);
  };
  const servers = await Promise.all([1, 2, 3].map(() => startApp(env, { prepare })));
  const ticksBefore = slowTicks;
  await expect.poll(() => slowTicks).toBeGreaterThan(ticksBefore + 10);
  expect({ hourly, overlaps }).toEqual({ hourly: 1, overlaps: 0 });
  for (const { services } of servers) {
    expect(await services.scheduler.statuses()).toContainEqual(
      expect.objectContaining({ name: 'hourly', lastTick: expect.objectContaining({ error: null }) }),
    );
  }
});
