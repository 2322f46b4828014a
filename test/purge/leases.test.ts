import { expect, test, vi } from 'vitest';
import { ADMIN } from '../../src/access/actor.ts';
import { newId } from '../../src/ids.ts';
import { newInstall, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { spawnServer } from '../support/process.ts';
import { entriesOf, freezeAtUnlink, plantFiles } from '../support/stores.ts';

async function frozenPurge(settings = {}) {
  const server = await startApp({ PURGE_LEASE_SECONDS: '1.5', ...settings });
  const { admin, services } = server;
  const account = await admin.createAccount();
  await admin.createRepository(account);
  const old = await admin.createJob(account);
  const freeze = freezeAtUnlink(services);
  const id = await admin.startPurge(account);
  await freeze.reached;
  return { ...server, account, old, freeze, id };
}

test('a purge that waits longer than a lease stays locked, while the one that hangs ahead of it is unlocked', async () => {
  const { admin, db, account, freeze } = await frozenPurge();
  const waiting = await admin.createAccount('Oakmere');
  const id = await admin.startPurge(waiting);
  const firstDeadline = Date.parse((await admin.gates(waiting))?.[0].deadline ?? '');
  await expect.poll(async () => (await db.now()).getTime()).toBeGreaterThan(firstDeadline + 1000);
  expect(await admin.gates(waiting)).toMatchObject([{ heldBy: id }]);
  expect((await admin.send(ops.CreateJobDocument, { input: { accountId: waiting, title: 'Late' } })).code).toBe(
    'ACCOUNT_LOCKED',
  );
  await expect.poll(() => admin.gates(account)).toEqual([]);
  freeze.resume();
  expect(await admin.finished(id)).toMatchObject({ state: 'DONE' });
});

test('a purge that wakes after its lease was passed by a write fails, and deletes nothing more', async () => {
  const { admin, visitor, account, old, freeze, id } = await frozenPurge();
  await expect.poll(() => admin.gates(account)).toEqual([]);
  const fresh = await admin.createJob(account);
  const repository = await admin.createRepository(account);
  await admin.put(repository, 'new.txt', 'written since');
  freeze.resume();
  expect(await admin.finished(id)).toMatchObject({ state: 'FAILED', error: expect.stringContaining('lost its lease') });
  expect((await visitor.jobs()).nodes.map((job) => job.id)).toEqual([fresh.id, old.id]);
  expect(await (await admin.download(repository, 'new.txt')).text()).toBe('written since');
});

test('a purge whose lease lapsed with nothing written takes it up again and finishes', async () => {
  const { admin, visitor, account, freeze, id } = await frozenPurge();
  await expect.poll(() => admin.gates(account)).toEqual([]);
  freeze.resume();
  expect(await admin.finished(id)).toMatchObject({ state: 'DONE' });
  expect((await visitor.jobs()).nodes).toEqual([]);
});

test('gc, validity updates and the admin’s deletions leave a lapsed lease alone', async () => {
  const { admin, db, account, old } = await frozenPurge();
  await expect.poll(() => admin.gates(account)).toEqual([]);
  await admin.gc(account);
  await admin.run(ops.DeleteJobDocument, { id: old.id });
  expect(await db.read.gate.count()).toBe(1);
});

test('a purge whose gate committed but which never reached the queue is picked up', async () => {
  const { admin, services } = await startApp();
  const account = await admin.createAccount();
  await admin.createJob(account);
  vi.spyOn(services.purges.queue, 'enqueue').mockRejectedValueOnce(new Error('The queue is down'));
  const { id, state } = await services.purges.purgeAccount(ADMIN, account);
  expect(state).toBe('QUEUED');
  expect(await admin.finished(id)).toMatchObject({ state: 'DONE', purgeReport: { reclaimed: { postings: 1 } } });
});

/** Starts a server on what a dead one left: a purge's record, its lease, or both. */
async function restartOn({ record, hasLease }: { record?: object; hasLease: boolean }) {
  const { app, admin, db, env } = await startApp();
  const [accountId, id, past] = [await admin.createAccount(), newId(), new Date(0)];
  await admin.createJob(accountId);
  await app.services.purges.stop();
  await db.write(async (tx) => {
    if (record)
      await tx.purgeRecord.create({ data: { id, accountId, state: 'RUNNING', requestedAt: past, ...record } });
    const deadline = record ? past : new Date('2100-01-01');
    if (hasLease) await tx.gate.create({ data: { accountId, heldBy: id, reason: 'Purge', deadline, createdAt: past } });
  });
  await app.stop();
  return { ...(await startApp(env)), accountId, id };
}

test('at start-up a lease with no purge is deleted before the port opens', async () => {
  const { admin, accountId } = await restartOn({ hasLease: true });
  expect(await admin.gates(accountId)).toEqual([]);
});

test.each([
  ['whose lease survived is resumed', { attempt: 2 }, true, { state: 'DONE' }, 0],
  [
    'whose lease is gone fails',
    { attempt: 1 },
    false,
    { state: 'FAILED', error: expect.stringContaining('lost its lease') },
    1,
  ],
  [
    'that crashed three times fails',
    { attempt: 3 },
    true,
    { state: 'FAILED', error: expect.stringContaining('crashed 3 times') },
    1,
  ],
  ['that was shut down five times is resumed', { attempt: 5, shutdowns: 5 }, true, { state: 'DONE' }, 0],
])('at start-up a purge %s', async (_title, record, hasLease, ending, postingsLeft) => {
  const { admin, accountId, id } = await restartOn({ record, hasLease });
  expect(await admin.finished(id)).toMatchObject(ending);
  expect(await admin.gates(accountId)).toEqual([]);
  expect((await admin.jobs()).nodes).toHaveLength(postingsLeft);
});

test.each([
  ['SIGKILL', { code: null, signal: 'SIGKILL' }, 0],
  ['SIGTERM', { code: 0, signal: null }, 1],
] as const)(
  'after %s in mid-purge the next start finishes it, and the one waiting behind it',
  async (signal, exit, shutdowns) => {
    const env = await newInstall();
    const server = await spawnServer(env);
    const [account, other] = [await server.admin.createAccount(), await server.admin.createAccount('Oakmere')];
    await server.admin.createJob(account);
    await server.admin.createJob(other);
    const store = `${env.DATA_DIR}/accounts/${account}/${await server.admin.createRepository(account)}`;
    plantFiles(store, 15_000);
    const [id, waiting] = [await server.admin.startPurge(account), await server.admin.startPurge(other)];
    const { seen } = server.admin.subscribe(ops.JobProgressDocument, { id });
    await expect.poll(() => seen.at(-1)?.jobProgress.progress.done, { interval: 1 }).toBeGreaterThan(0);

    expect(await server.kill(signal)).toEqual(exit);
    expect(entriesOf(store).length).toBeGreaterThan(0);

    const { admin, db } = await startApp(env);
    expect(await admin.gates(other)).toMatchObject([{ heldBy: waiting }]);
    expect(await admin.finished(id)).toMatchObject({
      state: 'DONE',
      purgeReport: { found: { postings: 1, repositories: 1 }, gateReleased: true },
    });
    expect(await admin.finished(waiting)).toMatchObject({ state: 'DONE' });
    expect(entriesOf(`${env.DATA_DIR}/accounts/${account}`)).toEqual([]);
    expect([await admin.gates(account), (await admin.jobs()).nodes]).toEqual([[], []]);
    expect(await db.read.purgeRecord.findUnique({ where: { id } })).toMatchObject({ attempt: 2, shutdowns });
  },
);
