import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createApp } from '../../src/app.ts';
import { MAX_STATEMENTS } from '../../src/db/postgres/statement-names.ts';
import { postingContent } from '../../src/postings/content.ts';
import { editedPosting, newPosting } from '../../src/postings/row.ts';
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

test('bulk inserts and updates store every kind of value as it was given', async () => {
  const { db, admin, services } = await startApp();
  const accountId = await admin.createAccount();
  const text = fc
    .string({ unit: 'binary', minLength: 1, maxLength: 30 })
    .map((text) => `a${text.replaceAll('\0', '\\')}z`);
  const content = fc.record({
    title: text,
    company: fc.option(text),
    salaryMin: fc.option(fc.integer({ min: 0, max: 1e9 }).map((cents) => cents / 100)),
    postedAt: fc.date({ min: new Date('1000-01-01'), max: new Date('9999-12-31T23:59:59.999Z'), noInvalidDate: true }),
    metadata: fc.option(fc.record({ note: text })),
  });
  const contents = fc
    .sample(content, { seed: 3, numRuns: 200 })
    .map((input) => postingContent.parse({ ...input, places: [{ city: input.company, country: 'AQ' }] }));
  const stored = () => services.store.select(sql`ORDER BY "seq"`);
  const rows = contents.map((content) => newPosting(content, { accountId, originType: 'direct' }, new Date()));
  await db.write((tx) => services.store.insert(tx, rows));
  const withGaps = (row) => ({ ...row, gapBits: expect.any(Number) });
  expect(await stored()).toMatchObject(rows.map(withGaps));

  const edited = rows.map((row, index) => editedPosting(row, contents.at(-1 - index), 'direct', new Date()));
  await db.write((tx) =>
    services.store.edit(
      tx,
      rows.map(({ id }) => id),
      ({ id }) => edited.find((row) => row.id === id),
    ),
  );
  expect(await stored()).toMatchObject(edited.map((row) => ({ ...withGaps(row), rewrites: 1 })));
});

test('a bulk insert is undone with its transaction, and refused once that has ended', async () => {
  const { db } = await startApp();
  const insert = (tx, key) => db.insertMany(tx, 'KnownSite', { key: 'text' }, [{ key }]);
  const results = await Promise.allSettled(
    ['kept', 'undone', 'kept too'].map((key) =>
      db.write(async (tx) => {
        await insert(tx, key);
        if (key === 'undone') throw new Error('Rolled back');
        return { tx };
      }),
    ),
  );
  await expect(insert(results[0].value.tx, 'late')).rejects.toThrow(/transaction/i);
  expect(await db.read.knownSite.findMany({ orderBy: { key: 'asc' } })).toEqual([{ key: 'kept' }, { key: 'kept too' }]);
});

test.each([
  ['a row that the database refuses', { key: 'key0' }, /unique/i],
  ['a value that cannot be sent', { key: Symbol('unsendable') }, /./],
])('a bulk insert with %s among many fails whole, and the next one works', async (_, bad, message) => {
  const { db } = await startApp();
  const rows = Array.from({ length: 30_000 }, (_, index) => ({ key: `key${index}` }));
  const insert = (rows) => db.write((tx) => db.insertMany(tx, 'KnownSite', { key: 'text' }, rows));
  await expect(insert(rows.toSpliced(12_000, 0, bad))).rejects.toThrow(message);
  await insert(rows);
  expect(await db.read.knownSite.count()).toBe(rows.length);
});

test.runIf(isPostgres)('very many statements cost neither a connection nor its prepared statements', async () => {
  const { db, services } = await startApp();
  await services.scheduler.stop();
  const prepared = () => db.select(sql`SELECT pg_backend_pid() AS pid, count(*)::int FROM pg_prepared_statements`);
  const [{ pid }] = await prepared();
  for (let index = 0; index < 2.5 * MAX_STATEMENTS; index++) await db.select(raw(`SELECT ${index}`));
  const [{ count }] = await prepared();
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThanOrEqual(MAX_STATEMENTS);
  expect(await db.select(sql`SELECT 1 FROM pg_stat_activity WHERE pid = ${pid}`)).toHaveLength(1);
});
