import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { filesHolding } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { eraseSubject, PROOF, pathsIn, serverWithRepository, unzipped, uploadLink } from './people.ts';

const JANE = 'jane.wombat@example.org';
const asJane = `?subject=${JANE}`;

async function twoEmployers() {
  const server = await serverWithRepository();
  const { admin, id } = server;
  const other = await admin.createAccount('Oak/mere');
  const [deleted, former] = [await admin.createRepository(other, { name: 'old' }), await admin.createRepository(other)];
  await fetch(await uploadLink(admin, { repositoryId: id, path: 'wombat/cv', subject: JANE }), {
    method: 'PUT',
    body: 'wombat draft',
  });
  await admin.put(id, 'wombat/cv', 'wombat final');
  await admin.put(id, `wombat/form${asJane}`, 'a blank form');
  await admin.put(id, 'bob/form?subject=bob', 'a blank form');
  await admin.put(deleted, `cv${asJane}`, 'wombat in a tombstone');
  await admin.run(ops.DeleteRepositoryDocument, { id: deleted });
  await admin.put(former, `cv${asJane}`, 'wombat, replaced by another');
  await admin.put(former, 'cv?subject=bob', 'Bob');
  return { ...server, other, deleted, former };
}

test('eraseSubject erases a person in every account, with tombstones and earlier versions, and keeps a proof', async () => {
  const { admin, id, other, former, env } = await twoEmployers();
  await admin.run(ops.SuspendDocument, { accountId: other });
  expect(filesHolding(env.DATA_DIR, JANE)).toEqual([]);
  const proof = await eraseSubject(admin, ` ${JANE} `);
  expect(proof).toMatchObject({
    kind: 'SUBJECT',
    accountId: null,
    files: 3,
    sharedFiles: 1,
    bytes: 72,
    errorCode: null,
  });
  expect(filesHolding(env.DATA_DIR, 'wombat')).toEqual([]);
  expect([await pathsIn(admin, id), await pathsIn(admin, former)]).toEqual([['bob/form'], ['cv']]);
  await eraseSubject(admin, 'nobody');
  expect((await admin.run(`{ erasures(subject: "${JANE}") { nodes ${PROOF} } }`)).erasures.nodes).toEqual([proof]);
});

test('an account’s token finds, exports and erases a person in its own account alone', async () => {
  const { admin, account, deleted } = await twoEmployers();
  const owner = await admin.asAccount(account);
  const found = async (client = owner) =>
    (await client.run(`{ subjectFiles(subject: "${JANE}") { nodes { path size } } }`)).subjectFiles.nodes;
  expect(await found()).toEqual([
    { path: 'wombat/cv', size: 12 },
    { path: 'wombat/form', size: 12 },
  ]);
  expect(Object.keys(await unzipped(await owner.fetch(`/subjects/${JANE}/export`)))).toHaveLength(3);
  expect(await eraseSubject(owner, JANE)).toMatchObject({ accountId: account, files: 2 });
  expect([await found(admin), await pathsIn(admin, deleted)]).toEqual([[{ path: 'cv', size: 21 }], ['cv']]);
  await eraseSubject(admin, JANE);
  expect((await owner.run('{ erasures { nodes { files } } }')).erasures.nodes).toEqual([{ files: 2 }]);
  expect((await admin.send('mutation { eraseSubject(subject: "a", accountId: "slip") { files } }')).code).toBe(
    'NOT_FOUND',
  );
});

test('a person’s export has their files from every employer, by a link that ends with their erasure', async () => {
  const { admin, deleted } = await twoEmployers();
  const { url } = (await admin.run(`mutation { createSubjectExportLink(subject: "${JANE}") { url } }`))
    .createSubjectExportLink;
  const { 'files.json': list, ...files } = await unzipped(await fetch(url));
  expect(files).toEqual({
    'files/Fernhill/cvs/wombat/cv': 'wombat final',
    'files/Fernhill/cvs/wombat/form': 'a blank form',
    [`files/Oak_mere/old (deleted ${deleted.slice(-8)})/cv`]: 'wombat in a tombstone',
  });
  expect(JSON.parse(list)).toMatchObject([{ path: 'wombat/cv', size: 12 }, {}, { account: 'Oak/mere' }]);
  await eraseSubject(admin, JANE);
  expect((await fetch(url)).status).toBe(403);
});

test('stored files can be given a subject, and a misspelt one stores nothing', async () => {
  const { admin, id } = await serverWithRepository();
  for (const path of ['4417/cv', '4417/letter', '4418/cv']) await admin.put(id, path, path);
  expect((await admin.put(id, 'cv?subjcet=jane', 'x')).status).toBe(400);
  expect(
    await admin.run(`mutation { setFileSubject(repositoryId: "${id}", folder: "4417", subject: "jane") }`),
  ).toEqual({ setFileSubject: 2 });
  await eraseSubject(admin, 'jane');
  expect(await pathsIn(admin, id)).toEqual(['4418/cv']);
});

test('the scheduler erases files that are older than their repository keeps them, behind a gate too', async () => {
  const { admin, account, id, clock, env, db } = await serverWithRepository();
  const [deleted, unlimited] = [
    await admin.createRepository(account, { retentionDays: 2 }),
    await admin.createRepository(account),
  ];
  const keep = (days: number) =>
    admin.send(`mutation { setRepositoryRetention(id: "${id}", days: ${days}) { retentionDays } }`);
  expect([(await keep(0)).code, (await keep(2)).code]).toEqual(['BAD_USER_INPUT', undefined]);
  for (const repository of [id, deleted]) await admin.put(repository, `wombat${asJane}`, 'wombat cv');
  for (const repository of [id, unlimited]) await admin.put(repository, 'renewed', 'old');
  await admin.run(ops.DeleteRepositoryDocument, { id: deleted });
  clock.advance(DAY);
  await admin.put(id, 'renewed', 'new');
  await admin.run(ops.SuspendDocument, { accountId: account });
  clock.advance(DAY);

  await admin.run('mutation { runScheduledJob(name: "erase-old-files") { name } }');
  const proofs = async () => (await admin.run(`{ erasures { nodes ${PROOF} } }`)).erasures.nodes;
  await expect
    .poll(proofs)
    .toMatchObject(Array(2).fill({ kind: 'RETENTION', files: 1, finishedAt: expect.any(String) }));
  expect([await pathsIn(admin, id), await pathsIn(admin, unlimited)]).toEqual([['renewed'], ['renewed']]);
  await expect.poll(() => filesHolding(env.DATA_DIR, 'wombat')).toEqual([]);
  expect(await db.read.formerFile.count()).toBe(0);
});

test('a gc says what is waiting, and until when', async () => {
  const { admin, account, id, clock } = await serverWithRepository();
  const deleted = await admin.createRepository(account);
  clock.set('2031-03-01T10:00:00Z');
  for (const content of ['one', 'three', 'last']) await admin.put(id, 'cv', content);
  await admin.put(deleted, 'cv', 'kept');
  await admin.run(ops.DeleteRepositoryDocument, { id: deleted });
  const { gcStatus } = await admin.run(
    'query ($id: ID!) { gcStatus(id: $id) { report { waiting { kind count bytes until } } } }',
    await admin.gc(account),
  );
  expect(gcStatus.report.waiting).toEqual([
    { kind: 'CONTENTS', count: 2, bytes: 8, until: expect.stringContaining('2031-03-01T11:00') },
    { kind: 'TOMBSTONES', count: 1, bytes: 4, until: expect.stringContaining('2031-03-31T10:00') },
  ]);
});
