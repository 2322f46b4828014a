import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockDataDir } from '../../src/db/data-dir-lock.ts';
import { newId } from '../../src/ids.ts';
import { backUp } from '../../src/maintenance/backup.ts';
import { startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { runCommand } from '../support/process.ts';
import { entriesOf } from '../support/stores.ts';

const onSqlite = { DATABASE_URL: undefined };

test('a backup taken amid overwrites and gcs restores with every file that it lists', async () => {
  const { admin, env } = await startApp({ ...onSqlite, GC_GRACE_MINUTES: '0' });
  const account = await admin.createAccount();
  const owner = await admin.asAccount(account);
  const posting = await admin.createJob(account, { title: 'Beekeeper' });
  const [busy, empty] = [await admin.createRepository(account), await admin.createRepository(account)];
  const names = ['a', 'b', 'c'];
  let round = 0;
  const overwrite = async () => {
    for (const name of names) await admin.put(busy, name, `${name} ${round}`);
    await admin.gc(account);
  };
  await overwrite();

  const copy = join(temporaryDirectory(), 'copy');
  let result: unknown;
  void runCommand(['backup', copy], env).then((ended) => {
    result = ended;
  });
  for (round = 1; !result; round++) await overwrite();
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('3 contents of 2 repositories') });

  const restored = await startApp({ ...env, DATA_DIR: copy });
  const client = restored.admin.as(owner.token);
  for (const name of names)
    expect(await (await client.download(busy, name)).text()).toMatch(new RegExp(`^${name} \\d+$`));
  expect(entriesOf(restored.storePath(account, busy))).toHaveLength(3);
  expect((await client.jobs({ filter: { text: 'beekeeper' } })).nodes).toMatchObject([{ id: posting.id }]);
  expect((await client.put(empty, 'new', 'x')).status).toBe(201);
});

test('a backup is refused, leaving nothing, if it would overwrite, lie in DATA_DIR, lack a file or cannot be written', async () => {
  const { admin, env, storePath } = await startApp(onSqlite);
  const account = await admin.createAccount();
  const repository = await admin.createRepository(account);
  const { sha256 } = (await (await admin.put(repository, 'cv', 'lost')).json()) as { sha256: string };
  rmSync(storePath(account, repository, sha256));
  const directory = temporaryDirectory();
  writeFileSync(join(directory, 'precious'), '');
  const refusals = {
    [directory]: 'not empty',
    [join(env.DATA_DIR, 'copy')]: 'outside DATA_DIR',
    [join(directory, 'copy')]: sha256,
    [join(directory, 'precious', 'copy')]: 'stillopen: The backup failed: ENOTDIR',
  };
  for (const [destination, cause] of Object.entries(refusals)) {
    expect(await runCommand(['backup', destination], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(entriesOf(directory)).toEqual(['precious']);
});

test('erasures since a backup are applied again after its restore, once, and earlier ones are not', async () => {
  const { admin, env } = await startApp(onSqlite);
  const [returned, erased] = [await admin.createAccount('Came back'), await admin.createAccount('Left')];
  await admin.purge(returned);
  const kept = await admin.createJob(returned);
  await admin.createJob(erased);
  const directory = temporaryDirectory();
  const [copy, list] = [join(directory, 'copy'), join(directory, 'erasures.txt')];
  await runCommand(['backup', copy], env);
  await admin.purge(erased);
  await admin.purge(await admin.createAccount('Joined later'));
  const { stdout } = await runCommand(['purges', 'export'], env);
  expect(stdout).toMatch(/^([\da-f-]{36} [\da-f-]{36}\n){3}$/);
  writeFileSync(list, `\ufeff${stdout.replaceAll('\n', '\r\n')}\r\n`);

  expect((await runCommand(['purges', 'apply', list], { ...env, DATA_DIR: copy })).stdout).toContain(
    'Requested 1 of 3',
  );
  const restored = await startApp({ ...env, DATA_DIR: copy });
  await expect.poll(() => restored.admin.gates(erased)).toEqual([]);
  expect((await restored.visitor.jobs()).nodes).toMatchObject([{ id: kept.id }]);
  // As Windows PowerShell redirects it.
  writeFileSync(list, `\ufeff${stdout}`, 'utf16le');
  expect((await runCommand(['purges', 'apply', list, '--url', restored.url], env)).stdout).toContain(
    'Requested 0 of 3',
  );
});

test('the export lists finished purges on this database, and a damaged list purges nothing', async () => {
  const { admin, env, url } = await startApp();
  const [accountId, other] = [await admin.createAccount(), await admin.createAccount()];
  const { id } = await admin.purge(accountId);
  expect((await runCommand(['purges', 'export'], env)).stdout).toBe(`${id} ${accountId}\n`);
  await admin.createJob(other);
  const list = join(temporaryDirectory(), 'list');
  writeFileSync(list, `${id} ${other}\n${id}\n`);
  expect(await runCommand(['purges', 'apply', list, '--url', url], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Line 2'),
  });
  expect((await admin.run(ops.PurgePreviewDocument, { accountId: other })).purgePreview.postings).toBe(1);
});

test('a backup clears what killed ones left beside it, and not a running one or anything else', async () => {
  const { services } = await startApp(onSqlite);
  const directory = temporaryDirectory();
  const [killed, running, other] = [`monday.unfinished-${newId()}`, `hourly.unfinished-${newId()}`, 'a.unfinished-b'];
  for (const name of [killed, running, other]) mkdirSync(join(directory, name, 'accounts'), { recursive: true });
  onTestFinished(lockDataDir(join(directory, running)));
  await backUp(services.config, join(directory, 'tuesday'));
  expect(entriesOf(directory).sort()).toEqual([other, running, 'tuesday']);
});
