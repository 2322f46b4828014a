import { hash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/app.ts';
import { filesHolding, newInstall, startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startPostgres } from '../support/postgres.ts';
import { runCommand } from '../support/process.ts';
import { keysIn } from '../support/s3.ts';
import { bucketHolds, sharedS3 } from './server.ts';

const s3 = sharedS3();

test('servers on PostgreSQL and a bucket share their files, and never touch DATA_DIR', async () => {
  const postgres = await startPostgres({ fsync: 'off' });
  onTestFinished(() => postgres.destroy());
  const { bucket, settings } = await s3.createBucket();
  const DATA_DIR = join(temporaryDirectory(), 'never-made');
  const env = await newInstall({ ...settings, DATA_DIR, DATABASE_URL: postgres.url, QUEUE_DRIVER: 'bullmq' });
  await expect(createApp({ env: { ...env, ADMIN_TOKEN: undefined } })).rejects.toThrow('Set ADMIN_TOKEN');
  const [first, second] = [await startApp(env), await startApp(env)];
  const account = await first.admin.createAccount();
  const id = await first.admin.createRepository(account);
  await first.admin.put(id, 'cv', 'A CV');
  expect(await (await second.admin.download(id, 'cv')).text()).toBe('A CV');
  expect(await second.admin.run('{ overview { storage { files freeBytes isLow } } }')).toEqual({
    overview: { storage: { files: 1, freeBytes: null, isLow: false } },
  });
  await Promise.all([first.app.stop(), second.app.stop()]);

  const { admin } = await startApp({ ...env, QUEUE_DRIVER: 'memory' });
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE', purgeReport: { reclaimed: { files: 1 } } });
  expect([await keysIn(bucket), existsSync(DATA_DIR)]).toEqual([[], false]);
});

test('migrate-to-s3 removes nothing until all is checked, can be run again, and leaves no copy for a purge to miss', async () => {
  const made = await s3.createBucket({ isVersioned: true });
  const { admin, app, env, storePath } = await startApp();
  const moved = { ...env, ...made.settings };
  const move = () => runCommand(['migrate-to-s3'], moved);
  const account = await admin.createAccount();
  const [id, tombstone] = [await admin.createRepository(account), await admin.createRepository(account)];
  const large = randomBytes(6 * 2 ** 20);
  await admin.put(id, 'large', large);
  await admin.put(id, 'cv', 'quokka 1');
  await admin.put(tombstone, 'cv', 'quokka 2');
  await admin.run(ops.DeleteRepositoryDocument, { id: tombstone });
  mkdirSync(storePath(account, 'orphan'));
  writeFileSync(storePath(account, 'orphan', 'a b+c.txt'), 'quokka 3');
  writeFileSync(storePath(account, id, 'upload-crashed'), 'quokka 4');
  expect(await move()).toMatchObject({ code: 1, stderr: expect.stringContaining('already using DATA_DIR') });
  await app.stop();

  const cv = storePath(account, id, hash('sha256', 'quokka 1'));
  writeFileSync(cv, 'quokka ?');
  symlinkSync(temporaryDirectory(), storePath(account, 'link'));
  const failed = await move();
  expect(failed).toMatchObject({ code: 1, stdout: expect.stringContaining('read back: 3') });
  expect(failed.stderr).toMatch(/is damaged.*link is not a plain file.*nothing was removed/s);
  // With files in two places, neither kind of server may call an erasure done.
  for (const settings of [env, moved]) {
    const server = await startApp(settings);
    expect(await server.admin.purge(account)).toMatchObject({
      state: 'FAILED',
      error: expect.stringContaining('migrate-to-s3'),
    });
    await server.app.stop();
  }
  expect(await runCommand(['files', 'forget-missing', '--yes'], moved)).toMatchObject({ code: 1 });

  writeFileSync(cv, 'quokka 1');
  rmSync(storePath(account, 'link'));
  expect(await move()).toMatchObject({ code: 0, stdout: expect.stringMatching(/read back: 1 .*Already there: 3/) });
  expect(await move()).toMatchObject({ code: 0, stdout: expect.stringContaining('has all 3 contents') });
  expect([filesHolding(env.DATA_DIR, 'quokka'), (await keysIn(made.bucket)).length]).toEqual([[], 4]);

  const after = (await startApp(moved)).admin;
  expect(Buffer.from(await (await after.download(id, 'large')).arrayBuffer()).equals(large)).toBe(true);
  await after.put(id, 'copy', 'quokka 1');
  expect(await keysIn(made.bucket)).toHaveLength(4);
  expect(await after.purge(account)).toMatchObject({ state: 'DONE', purgeReport: { reclaimed: { orphans: 1 } } });
  expect(bucketHolds(s3, made, 'quokka')).toBe(false);
});

test('a backup holds the bucket’s contents, and works from the disk or moved to a bucket again', async () => {
  const { admin, env } = await startApp((await s3.createBucket()).settings);
  const account = await admin.createAccount();
  const id = await admin.createRepository(account);
  await admin.put(id, 'cv', 'A CV');
  const DATA_DIR = join(temporaryDirectory(), 'backup');
  expect(await runCommand(['backup', DATA_DIR], env)).toMatchObject({ code: 0 });

  const onDisk = await startApp({ DATA_DIR, GC_GRACE_MINUTES: '0' });
  await onDisk.admin.put(id, 'copy', 'A CV');
  expect((await onDisk.admin.gc(account)).gcReport).toMatchObject({ contentsRemoved: 0 });
  expect([await (await onDisk.admin.download(id, 'cv')).text(), filesHolding(DATA_DIR, 'A CV').length]).toEqual([
    'A CV',
    1,
  ]);
  await onDisk.app.stop();
  const moved = { ...env, DATA_DIR, ...(await s3.createBucket()).settings };
  expect(await runCommand(['migrate-to-s3'], moved)).toMatchObject({ code: 0 });
  expect(await (await (await startApp(moved)).admin.download(id, 'copy')).text()).toBe('A CV');
});

test('forget-missing forgets the files whose objects are gone, and no others', async () => {
  const { bucket, settings } = await s3.createBucket();
  const { admin, app, env } = await startApp(settings);
  const id = await admin.createRepository(await admin.createAccount());
  await admin.put(id, 'lost', 'A CV');
  await bucket.delete((await keysIn(bucket)).map((key) => ({ key })));
  await admin.put(id, 'kept', 'A logo');
  await app.stop();
  expect(await runCommand(['migrate-to-s3'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is missing from the bucket'),
  });
  expect(await runCommand(['files', 'forget-missing', '--yes'], env)).toMatchObject({ stdout: `${id} lost\n` });
  const after = (await startApp(env)).admin;
  expect([(await after.download(id, 'lost')).status, (await after.download(id, 'kept')).status]).toEqual([404, 200]);
});
