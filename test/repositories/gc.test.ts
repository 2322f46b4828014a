import { mkdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { entriesOf } from '../support/stores.ts';

async function setUp(settings = {}) {
  const server = await startApp(settings);
  const account = await server.admin.createAccount();
  const id = await server.admin.createRepository(account);
  const path = (name = '') => server.storePath(account, id, name);
  const read = async (name: string) => (await server.admin.download(id, name)).text();
  return { ...server, account, id, path, read, gc: async () => (await server.admin.gc(account)).gcReport };
}

test('unreferenced content is kept for the grace and then reclaimed, unless another path shares it', async () => {
  const { admin, clock, id, gc, read, path } = await setUp();
  for (const [name, text] of [
    ['a', 'old'],
    ['a', 'new'],
    ['b', 'shared'],
    ['c', 'shared'],
    ['b', 'new'],
  ])
    await admin.put(id, name, text);
  clock.advance(59 * MINUTE);
  expect(await gc()).toMatchObject({ contentsRemoved: 0 });
  clock.advance(MINUTE);
  expect(await gc()).toMatchObject({ contentsRemoved: 1, bytesReclaimed: 3 });
  expect([await read('a'), await read('c'), entriesOf(path()).length]).toEqual(['new', 'shared', 2]);
  expect((await admin.run(ops.RepositoryDocument, { id })).repository?.usedBytes).toBe(9);
});

test('what a crash left in a store goes once it is older than the grace', async () => {
  const { gc, path } = await setUp();
  const longAgo = new Date(Date.now() - 2 * HOUR);
  for (const name of ['upload-old', 'a'.repeat(64), 'upload-new', 'b'.repeat(64)]) writeFileSync(path(name), '12345');
  for (const name of ['upload-old', 'a'.repeat(64)]) utimesSync(path(name), longAgo, longAgo);
  expect(await gc()).toMatchObject({ uploadsRemoved: 1, contentsRemoved: 1, bytesReclaimed: 10 });
  expect(entriesOf(path()).sort()).toEqual(['b'.repeat(64), 'upload-new']);
});

test('a tombstone is kept for its restore window and then removed, and an orphan is reported and left', async () => {
  const { admin, clock, account, id, gc, storePath, db } = await setUp();
  await admin.put(id, 'cv', 'bytes');
  await admin.run(ops.DeleteRepositoryDocument, { id });
  mkdirSync(storePath(account, 'orphan'));
  clock.advance(29 * DAY);
  expect(await gc()).toMatchObject({ tombstonesRemoved: 0, orphanStores: ['orphan'] });
  clock.advance(DAY);
  expect(await gc()).toMatchObject({ tombstonesRemoved: 1, bytesReclaimed: 5, orphanStores: ['orphan'] });
  expect([entriesOf(storePath(account)), await db.read.file.count()]).toEqual([['orphan'], 0]);
  expect((await admin.send(ops.RestoreRepositoryDocument, { id })).code).toBe('NOT_FOUND');
});

test('content is put back when the transaction that was reclaiming it does not commit', async () => {
  const { admin, services, account, id, path } = await setUp({ GC_GRACE_MINUTES: '0' });
  await admin.put(id, 'cv', 'old');
  await admin.put(id, 'cv', 'new');
  const before = entriesOf(path());
  const writeLocked = services.gates.writeLocked.bind(services.gates);
  vi.spyOn(services.gates, 'writeLocked').mockImplementationOnce((accountId, mode, work) =>
    writeLocked(accountId, mode, (tx) => work(tx).then(() => Promise.reject(new Error('The lock was lost')))),
  );
  expect(await admin.gc(account)).toMatchObject({ state: 'FAILED', error: 'The lock was lost' });
  expect(entriesOf(path())).toEqual(before);
});

test('referenced content that a crash left set aside is put back', async () => {
  const { admin, id, gc, path, read } = await setUp();
  const { sha256 } = (await (await admin.put(id, 'cv', 'precious')).json()) as { sha256: string };
  renameSync(path(sha256), path(`${sha256}.crashed.aside`));
  await gc();
  expect([await read('cv'), entriesOf(path())]).toEqual(['precious', [sha256]]);
});

test('the scheduler queues a gc for an account whose garbage is due, and for no other, across a restart', async () => {
  const { admin, app, env, clock, account, id, path } = await setUp();
  await admin.put(await admin.createRepository(await admin.createAccount('Oakmere')), 'cv', 'no garbage here');
  await admin.put(id, 'cv', 'old');
  await admin.put(id, 'cv', 'new');
  await app.stop();
  clock.advance(HOUR);
  const { db } = await startApp(env, { clock });
  await expect.poll(() => db.read.gcRecord.findMany()).toMatchObject([{ accountId: account, state: 'DONE' }]);
  expect(entriesOf(path())).toHaveLength(1);
  expect(await db.read.account.count({ where: { gcDueAt: { lte: new Date(clock.now().getTime() + DAY) } } })).toBe(0);
});
