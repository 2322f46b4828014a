import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { EntryNames, folderName } from '../../src/exports/entry-names.ts';
import { EXPORTS_AT_ONCE } from '../../src/exports/export-service.ts';
import { writeZip } from '../../src/exports/zip.ts';
import { serverWithRepository, unzipped } from '../repositories/people.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';

const CONTENT = `title company location workplaceType employmentType salaryMin salaryMax salaryCurrency salaryPeriod description
  applyUrl sourceUrl postedAt expiresAt tags metadata originType places { city country }`;

async function postingsOf(admin: Client, accountId: string) {
  const { nodes } = (await admin.run(`{ jobs(filter: { accountId: "${accountId}" }) { nodes { ${CONTENT} } } }`)).jobs;
  return nodes.sort((a: { title: string }, b: { title: string }) => a.title.localeCompare(b.title));
}

test('an account’s export has its postings, reports and files, and nobody else’s', async () => {
  const { admin, visitor, account, id } = await serverWithRepository();
  const other = await admin.createAccount('Oakmere');
  const posting = await admin.createJob(account, { externalId: 'ours-1' });
  await admin.createJob(account, { title: 'Not yet', isDraft: true });
  await admin.createJob(other);
  await admin.put(await admin.createRepository(other), 'theirs', 'theirs');
  await visitor.run(`mutation { reportJob(input: { jobId: "${posting.id}", reason: SPAM, message: "Odd" }) { id } }`);
  await admin.put(id, 'a/M%C3%BCller.txt', 'cv');
  await admin.put(id, 'empty', '');
  await admin.run(ops.SuspendDocument, { accountId: account });

  const { url } = (await admin.run(`mutation { createAccountExportLink(accountId: "${account}") { url } }`))
    .createAccountExportLink;
  const response = await fetch(url);
  expect(response.headers.get('content-disposition')).toMatch(/fernhill-[\d-]+\.zip/);
  const entries = await unzipped(response);
  expect(Object.keys(entries)).toEqual([
    'postings.json',
    'unpublished.json',
    'reports.json',
    'files/hiring/cvs/a/Müller.txt',
    'files/hiring/cvs/empty',
    'files.json',
    'account.json',
  ]);
  expect(JSON.parse(entries['postings.json']).stillopenPostings).toMatchObject([
    { id: posting.id, externalId: 'ours-1' },
  ]);
  expect(JSON.parse(entries['unpublished.json'])).toMatchObject([{ title: 'Not yet', state: 'DRAFT' }]);
  expect(JSON.parse(entries['reports.json'])).toMatchObject([{ message: 'Odd' }]);
  expect(JSON.parse(entries['account.json'])).toMatchObject({ name: 'Fernhill', repositories: [{ id, name: 'cvs' }] });
  await admin.purge(account);
  expect((await fetch(url)).status).toBe(403);
});

test('exported postings come back as they were, from the archive or from the file in it', async () => {
  const { admin, account } = await serverWithRepository();
  await admin.createJob(account, {
    title: 'Bücher 📚 keeper',
    company: 'Fernhill',
    location: 'Our barn',
    places: [{ city: 'Leeds', country: 'GB' }],
    workplaceType: 'HYBRID',
    employmentType: 'OTHER',
    salaryMin: 17.125,
    salaryCurrency: 'GBP',
    salaryPeriod: 'HOUR',
    description: 'Two\nlines about C:\\new &lt;b&gt;',
    // An employer's own ad that links to its page must not become an aggregated one.
    sourceUrl: 'https://fernhill.example/jobs/1',
    expiresAt: '2099-01-01',
    tags: ['a, b', 'n/a'],
    metadata: { deadline: 'soon', hostedUrl: 'x', status: 'closed' },
  });
  for (let twin = 0; twin < 2; twin++)
    await admin.createJob(account, { title: `Porter ${twin}`, location: 'Remote, Germany' });
  const before = await postingsOf(admin, account);
  const owner = await admin.asAccount(account);
  const archive = await (await owner.fetch(`/accounts/${account}/export`)).blob();
  await admin.purge(account);

  const send = async (body: Blob | string) =>
    (await owner.fetch(`/accounts/${account}/imports`, { method: 'POST', body })).json();
  expect(await send(archive)).toMatchObject({ format: 'stillopen', created: 3, rejected: [], warnings: [] });
  expect(await postingsOf(admin, account)).toEqual(before);
  expect(await send((await unzipped(new Response(archive)))['postings.json'])).toMatchObject({
    created: 0,
    unchanged: 3,
  });
});

test('an export that cannot be whole breaks off', async () => {
  const { admin, account, id, storePath } = await serverWithRepository();
  const exported = () => admin.fetch(`/accounts/${account}/export`);
  // More than the sockets hold, so that the export waits for its reader.
  await admin.put(id, 'a', randomBytes(30_000_000));
  const { sha256 } = (await (await admin.put(id, 'b', 'lost')).json()) as { sha256: string };
  rmSync(storePath(account, id, sha256));
  await expect((await exported()).arrayBuffer()).rejects.toThrow('terminated');

  await admin.put(id, 'b', 'lost');
  const begun = await exported();
  await admin.purge(account);
  await expect(begun.arrayBuffer()).rejects.toThrow('terminated');
});

test('files that could not lie side by side on a disk get other names', () => {
  const names = new EntryNames();
  const wanted = ['r/a', 'r/A', 'r/a/1.pdf', 'r/b/1', 'r/b/2', 'r/B', `r/${'x'.repeat(256)}`];
  expect(wanted.map((name) => names.nameFor(name))).toEqual([
    'r/a',
    'renamed/1',
    'renamed/2.pdf',
    'r/b/1',
    'r/b/2',
    'renamed/3',
    'renamed/4',
  ]);
  expect(['..', '../x', 'C:\\a'].map(folderName)).toEqual(['__', '_._x', 'C__a']);
});

test('a reader who leaves closes the file that was being read, and no other is opened', async () => {
  const opened: Readable[] = [];
  async function* entries() {
    for (const name of ['a', 'b']) {
      opened.push(new Readable({ read: () => opened[0].push(Buffer.alloc(1024)) }));
      yield { name, lastModified: new Date(), input: opened[0] };
    }
  }
  let taken = 0;
  const reader = new Writable({ write: (_chunk, _encoding, next) => (++taken < 9 ? next() : reader.destroy()) });
  await expect(writeZip(entries(), reader)).rejects.toThrow('Premature close');
  expect(opened.map(({ destroyed }) => destroyed)).toEqual([true]);
});

test('an account has only so many exports under way, and gets a place back when a reader leaves', async () => {
  const { admin, account, id } = await serverWithRepository();
  await admin.put(id, 'video', randomBytes(32 * 2 ** 20));
  const exportOf = (accountId: string, method = 'GET') => admin.fetch(`/accounts/${accountId}/export`, { method });
  const unread = await Promise.all(Array.from({ length: EXPORTS_AT_ONCE.each }, () => exportOf(account)));
  const refused = await exportOf(account);
  expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining('Too many exports')]);
  expect((await exportOf(await admin.createAccount('Oakmere'), 'HEAD')).status).toBe(200);
  await Promise.all(unread.map(({ body }) => body?.cancel()));
  await expect.poll(async () => (await exportOf(account, 'HEAD')).status).toBe(200);
});
