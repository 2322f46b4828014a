import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
