import { expect, test } from 'vitest';
import { createApp } from '../../src/app.ts';
import { isPostgres, newInstall, startApp, temporaryDirectory } from '../support/app.ts';
import { latch } from '../support/signals.ts';

test('a read never sees an open transaction, and a write beside one that rolls back is not lost', async () => {
  const { db } = await startApp();
  const [written, rollBack] = [latch(), latch()];
  const doomed = db.write(async (tx) => {
    await tx.knownSite.create({ data: { key: 'rolled back' } });
    written.open();
    await rollBack.opened;
    throw new Error('Rolled back');
  });
  await written.opened;
  const acknowledged = db.write((tx) => tx.knownSite.create({ data: { key: 'acknowledged' } }));
  expect(await db.read.knownSite.count({ where: { key: 'rolled back' } })).toBe(0);
  rollBack.open();
  await expect(doomed).rejects.toThrow('Rolled back');
  await acknowledged;
  expect(await db.read.knownSite.findMany()).toEqual([{ key: 'acknowledged' }]);
});

test('the reader cannot write', async () => {
  const { db } = await startApp();
  await expect(db.read.knownSite.create({ data: { key: 'a' } })).rejects.toThrow(/read.?only/);
});

test.skipIf(isPostgres)(
  'SQLite syncs each commit, zeroes what it deletes and enforces keys, after a restart too',
  async () => {
    const first = await startApp();
    await first.app.stop();
    const { db } = await startApp(first.env);
    const pragma = async (name: string) =>
      Number(Object.values((await db.write((tx) => tx.$queryRawUnsafe<object[]>(`PRAGMA ${name}`)))[0])[0]);
    expect([await pragma('synchronous'), await pragma('secure_delete'), await pragma('foreign_keys')]).toEqual([
      2, 1, 1,
    ]);
  },
);

test('a database that a newer program has migrated is refused', async () => {
  const { app, db, env } = await startApp();
  await db.write((tx) => tx.$executeRaw`INSERT INTO "_Migration" VALUES ('9999_future')`);
  await app.stop();
  await expect(createApp({ env })).rejects.toThrow(
    'The database is newer than this program: it has migration 9999_future',
  );
});

test.runIf(isPostgres)('a lone server and any other on its database refuse each other', async () => {
  const env = await newInstall();
  const elsewhere = (QUEUE_DRIVER: string) => ({ ...env, DATA_DIR: temporaryDirectory(), QUEUE_DRIVER });
  const lone = await startApp(env);
  for (const driver of ['memory', 'bullmq'])
    await expect(createApp({ env: elsewhere(driver) })).rejects.toThrow('already using this database');
  await lone.app.stop();
  await startApp(elsewhere('bullmq'));
  await expect(createApp({ env: elsewhere('memory') })).rejects.toThrow('already using this database');
});
