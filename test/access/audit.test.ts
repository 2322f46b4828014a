import { expect, test } from 'vitest';
import { MINUTE } from '../../src/clock.ts';
import { filesHolding, isPostgres, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';

/** Oldest first, each as its parts that are not null. */
async function story(caller: Client, filter = '') {
  const { auditLog } = await caller.run(
    `{ auditLog(first: 100, ${filter}) { nodes { actorName action subjectName filePath detail } } }`,
  );
  return auditLog.nodes.map((entry: object) => Object.values(entry).filter(Boolean).join(' | ')).reverse();
}

async function startWithOwner() {
  const server = await startApp();
  const accountId = await server.admin.createAccount();
  return { ...server, accountId, owner: await server.admin.asAccount(accountId, undefined, 'Quillon') };
}

async function linkOf(caller: Client, field: string, repositoryId: string, path: string) {
  const query = `mutation { link: ${field}(input: { repositoryId: "${repositoryId}", path: "${path}" }) { url } }`;
  return new URL((await caller.run(query)).link.url, caller.url).pathname;
}

test('it says who wrote, approved, imported and deleted which ad, and records no refusal', async () => {
  const { admin, accountId, owner } = await startWithOwner();
  const [maya, site] = [await admin.asStaff(['MODERATE']), await admin.asStaff(['SUBMIT', 'UPLOAD'], 'Website')];
  const { id } = await site.createJob(accountId, { title: 'Baker' });
  await maya.run(`mutation { approveJob(id: "${id}") { id } }`);
  for (let round = 0; round < 2; round++)
    await owner.run(ops.UpdateJobDocument, { id, input: { title: 'Cook', tags: ['a'] } });
  await owner.send(ops.UpdateJobDocument, { id, input: { title: '' } });
  await maya.run(`mutation { deleteJobs(ids: ["${id}"]) { doneCount } }`);
  for (const query of ['dryRun', 'fileName=jobs.csv'])
    await owner.fetch(`/accounts/${accountId}/imports?${query}`, { method: 'POST', body: 'title\nPorter' });

  const ofTheAd = [
    'Website | job.created | Baker',
    'Maya | job.approved | Baker',
    'Quillon | job.updated | Cook | title, tags',
    'Maya | job.deleted | Cook',
  ];
  expect(await story(owner)).toEqual([
    'admin | account.created',
    'admin | token.created | Quillon | READ SUBMIT POSTINGS UPLOAD FILES ERASE TOKENS',
    ...ofTheAd,
    'Quillon | import.started | jobs.csv',
  ]);
  const { viewer } = await maya.run('{ viewer { tokenId } }');
  expect(await story(admin, `subjectId: "${id}"`)).toEqual(ofTheAd);
  expect(await story(admin, 'action: "job"')).toEqual(ofTheAd);
  expect(await story(admin, `actor: "staff:${viewer.tokenId}", action: "job.deleted"`)).toEqual(ofTheAd.slice(-1));
});

test('a public site’s token cannot date an ad in the future, as other staff can', async () => {
  const { admin, accountId } = await startWithOwner();
  const input = { accountId, title: 'A', postedAt: '2099-01-01' };
  const create = async (scope: ops.Scope) =>
    (await (await admin.asStaff([scope])).send(ops.CreateJobDocument, { input })).code;
  expect([await create('SUBMIT'), await create('POSTINGS')]).toEqual(['BAD_USER_INPUT', undefined]);
});

test('it says who downloaded a private file, and names the file only while that exists', async () => {
  const { admin, visitor, accountId, owner, clock, env } = await startWithOwner();
  const id = await owner.createRepository(accountId, { name: 'cvs' });
  await visitor.fetch(await linkOf(owner, 'createUploadLink', id, 'zelda-cv.txt'), { method: 'PUT', body: 'private' });
  const url = `/repositories/${id}/files/zelda-cv.txt`;
  await admin.fetch(url, { method: 'HEAD' });
  await Promise.all(['0-1', '2-3'].map((range) => owner.fetch(url, { headers: { range: `bytes=${range}` } })));
  clock.advance(MINUTE);
  await owner.fetch(url);
  await visitor.fetch(await linkOf(admin, 'createDownloadLink', id, 'zelda-cv.txt'));
  await owner.run(`mutation { setRepositoryPublic(id: "${id}", isPublic: true) { id } }`);
  await visitor.fetch(url);
  const told = [
    'Quillon | repository.created | cvs',
    'Quillon | files.uploadLinked',
    'Quillon | files.downloaded | zelda-cv.txt',
    'Quillon | files.downloaded | zelda-cv.txt',
    'admin | files.linked | zelda-cv.txt',
    'admin | files.downloadedByLink | zelda-cv.txt',
    'Quillon | repository.madePublic | cvs',
  ];
  const nameless = told.map((line) => line.replace(' | zelda-cv.txt', ''));
  expect(await story(owner, `subjectId: "${id}"`)).toEqual(told);
  expect(await story(await admin.asAccount(accountId, ['READ']), `subjectId: "${id}"`)).toEqual(nameless);

  await owner.run(`mutation { eraseFiles(repositoryId: "${id}", paths: ["zelda-cv.txt"]) { files } }`);
  await owner.run(ops.DeleteRepositoryDocument, { id });
  expect(await story(owner, `subjectId: "${id}"`)).toEqual([
    ...nameless,
    'Quillon | files.erased',
    'Quillon | repository.deleted | cvs',
  ]);
  if (!isPostgres) await expect.poll(() => filesHolding(env.DATA_DIR, 'zelda')).toEqual([]);
});

test('a purge clears the account’s names and text but not staff’s, and a deleted account keeps its id', async () => {
  const { admin, accountId, owner } = await startWithOwner();
  const neighbour = await admin.createAccount();
  await (await admin.asAccount(neighbour, ['POSTINGS'], 'Oakmere')).createJob(neighbour, { title: 'Welder' });
  await owner.createJob(accountId, { title: 'Baker' });
  const maya = await admin.asStaff(['ACCOUNTS', 'ERASE']);
  await maya.run(ops.SuspendDocument, { accountId });
  const { id } = (await maya.run(ops.PurgeAccountDocument, { accountId })).purgeAccount;
  await maya.finished(id);
  await maya.run(`mutation { deleteAccount(accountId: "${accountId}") { id } }`);
  expect(await story(admin, `accountId: "${accountId}"`)).toEqual([
    'admin | account.created',
    'admin | token.created',
    'job.created',
    'Maya | account.suspended',
    'Maya | account.purged',
    'Maya | account.deleted',
  ]);
  expect(await story(admin, `accountId: "${neighbour}"`)).toContain('Oakmere | job.created | Welder');
});
