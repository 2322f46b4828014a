import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/app.ts';
import { MissingFiles } from '../../src/maintenance/missing-files.ts';
import { isPostgres, newInstall, startApp, temporaryDirectory } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { createVolume } from '../support/volume.ts';

async function readiness(client: Client) {
  const response = await client.fetch('/readyz');
  return `${response.status} ${(await response.json()).reason ?? 'ready'}`;
}

async function boardWithFile() {
  const server = await startApp();
  const accountId = await server.admin.createAccount();
  const posting = await server.admin.createJob(accountId);
  const repositoryId = await server.admin.createRepository(accountId);
  await server.admin.put(repositoryId, 'cv', 'A CV');
  return { ...server, accountId, posting, repositoryId };
}

function newRepository(admin: Client, accountId: string) {
  return admin.send(ops.CreateRepositoryDocument, { input: { accountId, namespace: 'hiring', name: 'new' } });
}

test('while DATA_DIR is gone or replaced, no write that would be lost is taken, and all is well once it is back', async () => {
  const { admin, visitor, env, accountId, posting, repositoryId } = await boardWithFile();
  const moved = join(temporaryDirectory(), 'moved');
  renameSync(env.DATA_DIR, moved);
  for (const isReplaced of [false, true]) {
    if (isReplaced) cpSync(moved, env.DATA_DIR, { recursive: true });
    expect(await readiness(visitor)).toMatch(/^503 DATA_DIR.* removed or replaced/);
    // PostgreSQL's rows are safe.
    const { code } = await admin.send(ops.CreateAccountDocument, { name: 'New' });
    expect(code).toBe(isPostgres ? undefined : 'STORAGE_UNAVAILABLE');
    expect((await newRepository(admin, accountId)).code).toBe('STORAGE_UNAVAILABLE');
    expect((await admin.put(repositoryId, 'other', 'x')).status).toBe(503);
    expect((await visitor.job(posting.id)).data.job?.id).toBe(posting.id);
    expect((await visitor.jobs({ filter: { text: 'engineer' } })).nodes).toMatchObject([{ id: posting.id }]);
    expect(existsSync(env.DATA_DIR)).toBe(isReplaced);
  }
  rmSync(env.DATA_DIR, { recursive: true });
  renameSync(moved, env.DATA_DIR);
  expect(await readiness(visitor)).toBe('200 ready');
  expect((await admin.put(repositoryId, 'other', 'x')).status).toBe(201);
});

test.skipIf(isPostgres).each(['stillopen.db', 'stillopen.db-wal'])('writes stop when %s is removed', async (name) => {
  const { admin, env } = await startApp();
  rmSync(join(env.DATA_DIR, name));
  expect(await admin.send(ops.CreateAccountDocument, { name: 'New' })).toMatchObject({
    code: 'STORAGE_UNAVAILABLE',
    message: expect.stringContaining(`${name} in it`),
  });
});

test('without accounts/, postings are served, files are refused, and nothing is said to be erased', async () => {
  const { admin, visitor, logs, storePath, accountId, posting, repositoryId } = await boardWithFile();
  const moved = join(temporaryDirectory(), 'moved');
  renameSync(storePath(), moved);
  // What a mount point looks like without its volume.
  mkdirSync(storePath());

  expect(await readiness(visitor)).toMatch(/^503 The stored files are missing/);
  expect((await admin.download(repositoryId, 'cv')).status).toBe(503);
  expect((await admin.put(repositoryId, 'other', 'x')).status).toBe(503);
  expect((await newRepository(admin, accountId)).code).toBe('STORAGE_UNAVAILABLE');
  expect((await admin.send(ops.EraseFilesDocument, { repositoryId, paths: ['cv'] })).code).toBe('STORAGE_UNAVAILABLE');
  for (const ended of [await admin.gc(accountId), await admin.purge(accountId)])
    expect(ended).toMatchObject({ state: 'FAILED', error: expect.stringContaining('files are missing') });
  expect((await visitor.job(posting.id)).data.job?.id).toBe(posting.id);
  await admin.createJob(accountId);
  expect(logs.filter(({ msg }) => msg.startsWith('The stored files are missing'))).toHaveLength(1);

  renameSync(moved, storePath());
  expect(await readiness(visitor)).toBe('200 ready');
  expect(await (await admin.download(repositoryId, 'cv')).text()).toBe('A CV');
});

test('a start without the files says so, and once they are forgotten uploads and purges work', async () => {
  const { app, env, storePath, accountId, repositoryId } = await boardWithFile();
  await app.stop();
  rmSync(storePath(), { recursive: true });
  const { admin, logs, services } = await startApp(env);
  expect(logs).toContainEqual(expect.objectContaining({ msg: expect.stringContaining('files forget-missing') }));

  for (const isForgetting of [false, true]) {
    expect(await readiness(admin)).toMatch(/^503/);
    const paths = [];
    for await (const { path } of new MissingFiles(services.disk).walk(isForgetting)) paths.push(path);
    expect(paths).toEqual(['cv']);
  }
  // Its rows now name no file, like those of an install that has never had one.
  expect(await readiness(admin)).toBe('200 ready');
  expect((await admin.download(repositoryId, 'cv')).status).toBe(404);
  expect((await admin.put(repositoryId, 'new', 'x')).status).toBe(201);
  expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
});

test('one lost store is refused by itself, and forgetting it spares the others', async () => {
  const { admin, services, storePath, accountId, repositoryId } = await boardWithFile();
  const kept = await admin.createRepository(accountId);
  await admin.put(kept, 'logo', 'A logo');
  rmSync(storePath(accountId, repositoryId), { recursive: true });
  expect(await readiness(admin)).toBe('200 ready');
  for (const response of [await admin.download(repositoryId, 'cv'), await admin.put(repositoryId, 'other', 'x')])
    expect(await response.json()).toMatchObject({ error: { code: 'STORAGE_UNAVAILABLE' } });

  for await (const file of new MissingFiles(services.disk).walk(true)) expect(file.path).toBe('cv');
  expect(await services.repositories.usedBytes(accountId)).toBe('A logo'.length);
  expect(await (await admin.download(kept, 'logo')).text()).toBe('A logo');
});

test('a DATA_DIR that cannot be written to, or holds no database, is refused in one line', async (context) => {
  const damaged = await newInstall({ DATABASE_URL: undefined });
  writeFileSync(join(damaged.DATA_DIR, 'stillopen.db'), 'Something else. '.repeat(100));
  await expect(createApp({ env: damaged })).rejects.toThrow(/^Cannot open .*: file is not a database\.$/);

  const volume = createVolume(1);
  onTestFinished(volume.destroy);
  if (volume.isMounted) execFileSync('mount', ['-o', 'remount,ro', volume.path]);
  else if (process.getuid?.() === 0) context.skip('Permissions do not bind root');
  else chmodSync(volume.path, 0o500);
  for (const DATA_DIR of [volume.path, join(volume.path, 'data')])
    await expect(createApp({ env: { DATA_DIR } })).rejects.toThrow(/^Cannot write to DATA_DIR: .* gives E[A-Z]+\..*$/);
});
