import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pathsIn, serverWithRepository, uploadLink } from '../repositories/people.ts';
import { newInstall, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { runCommand } from '../support/process.ts';

test('migrate-to-postgres moves a whole install, leaves the source as it was, and refuses to do harm', async () => {
  const old = await startApp({ DATABASE_URL: undefined });
  const [accountId, purged] = [await old.admin.createAccount(), await old.admin.createAccount('Oakmere')];
  const { token } = await old.admin.asAccount(accountId);
  const posting = await old.admin.createJob(accountId, {
    title: 'Bücher 📚 keeper',
    tags: ['a'],
    metadata: { n: 1.5, at: '2027-01-01' },
    salaryMin: 0.1,
    expiresAt: '2099-01-01',
  });
  const expired = await old.admin.createJob(accountId, { expiresAt: '2026-12-01' });
  await old.visitor.job(expired.id);
  const repository = await old.admin.createRepository(accountId, { isPublic: true });
  await old.admin.put(repository, 'logo', 'bytes');
  const proof = await old.admin.purge(purged);
  await old.admin.run(ops.SuspendDocument, { accountId: purged });
  // A table whose key is a counter by another name than `seq`.
  await old.db.write((tx) => tx.eventHorizon.create({ data: { id: 1, clearedSeq: 0 } }));
  const lastEvent = await old.services.events.lastSeq();

  const env = await newInstall({ DATA_DIR: old.env.DATA_DIR });
  const move = () => runCommand(['migrate-to-postgres'], env);
  expect(await move()).toMatchObject({ code: 1, stderr: expect.stringContaining('already using DATA_DIR') });
  await old.app.stop();
  const source = readFileSync(`${env.DATA_DIR}/stillopen.db`);
  expect(await move()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ 2 {2}Account\n.* 1 {2}JobPosting\n/s),
  });
  expect(await move()).toMatchObject({ code: 1, stderr: expect.stringContaining('not empty') });
  expect(readFileSync(`${env.DATA_DIR}/stillopen.db`).equals(source)).toBe(true);

  const { admin, visitor, db, services } = await startApp(env);
  const owner = admin.as(token);
  expect(db.provider).toBe('postgresql');
  expect((await owner.job(posting.id)).data.job).toEqual(posting);
  expect((await visitor.jobs({ filter: { text: 'bucher' } })).nodes).toMatchObject([{ id: posting.id }]);
  expect(await (await visitor.download(repository, 'logo')).text()).toBe('bytes');
  expect((await admin.run(ops.PurgeStatusDocument, { id: proof.id })).purgeStatus?.state).toBe('DONE');
  expect(await admin.gates(purged)).toMatchObject([{ heldBy: 'suspension' }]);
  expect((await owner.run(ops.RelistJobDocument, { id: expired.id, expiresAt: null })).relistJob.id).toBe(expired.id);
  expect(await services.events.lastSeq()).toBe(lastEvent + 1);
});

test('after a move, links and subjects work, and no erasure succeeds until the SQLite copy is deleted', async () => {
  const { admin: old, account, id, app, env: oldEnv } = await serverWithRepository({ DATABASE_URL: undefined });
  const [purged, empty] = [await old.createAccount('Purged'), await old.createAccount('Empty')];
  await old.put(id, 'cv?subject=jane', 'cv');
  const link = new URL(await uploadLink(old, { repositoryId: id, path: 'letter', subject: 'jane' })).pathname;
  await app.stop();
  const env = await newInstall({ DATA_DIR: oldEnv.DATA_DIR });
  await runCommand(['migrate-to-postgres'], env);

  const { admin, visitor } = await startApp(env);
  expect((await visitor.fetch(link, { method: 'PUT', body: 'letter' })).status).toBe(201);
  const erasures = [
    'eraseSubject(subject: "jane")',
    `eraseFiles(repositoryId: "${id}", folder: "a")`,
    `deleteAccount(accountId: "${empty}")`,
  ];
  const messages = () =>
    Promise.all(erasures.map(async (call) => (await admin.send(`mutation { ${call} { id } }`)).message));
  const failed = await admin.purge(purged);
  expect([...(await messages()), failed.error]).toEqual(Array(4).fill(expect.stringContaining('Delete stillopen.db*')));
  expect(await pathsIn(admin, id)).toEqual([]);
  expect((await admin.run('{ erasures(subject: "jane") { nodes { files errorCode } } }')).erasures.nodes).toEqual([
    { files: 2, errorCode: 'CONFLICT' },
  ]);
  expect((await runCommand(['purges', 'export'], env)).stdout).toContain(`${failed.id} ${purged}`);

  for (const name of readdirSync(env.DATA_DIR)) if (name.startsWith('stillopen.db')) rmSync(`${env.DATA_DIR}/${name}`);
  expect([...(await messages()), (await admin.purge(account)).state]).toEqual([
    undefined,
    undefined,
    undefined,
    'DONE',
  ]);
});
