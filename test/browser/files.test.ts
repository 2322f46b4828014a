import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { pathsIn, serverWithRepository, unzipped, uploadLink } from '../repositories/people.ts';
import * as ops from '../support/generated/graphql.ts';
import { answer, barriers, follow, openConsole, openTab, press, rows, sees } from './browser.ts';

const cv = (content: string) => ({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: Buffer.from(content) });

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return unzipped(new Response(readFileSync(await download.path())));
}

test('a page on another origin sends a CV by a plain form and by script', async () => {
  const { admin, id, url } = await serverWithRepository();
  let action = '';
  const board = createServer((_request, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<form method="post" enctype="multipart/form-data" action="${action}">
      <input name="note" value="Hello"><input type="file" name="cv"><input type="file" name="letter"><button>Send</button></form>`),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void board.close());
  await once(board, 'listening');
  const origin = `http://127.0.0.1:${(board.address() as AddressInfo).port}`;
  const { page, faults } = await openTab(origin);
  const submit = async (terms: object) => {
    action = await uploadLink(admin, { repositoryId: id, ...terms });
    await page.goto(origin);
    await page.locator('[name=cv]').setInputFiles(cv('by a form'));
    await press(page, 'Send');
  };
  await submit({ path: 'plain' });
  await sees(page, 'Your file has been received.');
  await submit({ path: 'refused', maxBytes: 3 });
  await sees(page, 'This link takes a file of at most 3 bytes.');
  await submit({ path: 'form', redirectUrl: `${origin}/done` });
  await page.waitForURL(`${origin}/done?upload=OK`);

  const links = [
    await uploadLink(admin, { repositoryId: id, path: 'put' }),
    await uploadLink(admin, { repositoryId: id, path: 'post' }),
  ];
  const statuses = await page.evaluate(
    async ([put, post, direct, token]) => {
      const file = new File(['by script'], 'cv.pdf', { type: 'application/pdf' });
      const form = new FormData();
      form.append('cv', file);
      return [
        await fetch(put, { method: 'PUT', body: file }),
        await fetch(put, { method: 'PUT', body: file }),
        await fetch(post, { method: 'POST', body: form }),
        await fetch(direct, { method: 'PUT', body: form, headers: { authorization: `Bearer ${token}` } }),
      ].map(({ status }) => status);
    },
    [...links, `${url}/repositories/${id}/files/direct`, admin.token ?? ''],
  );
  expect(statuses).toEqual([201, 403, 201, 201]);
  const stored = await Promise.all(
    ['form', 'put', 'post', 'direct'].map(async (path) => (await admin.download(id, path)).text()),
  );
  expect(stored).toEqual(['by a form', 'by script', 'by script', 'by script']);
  // The server is another host to this page, which is the point here.
  expect(faults.splice(0).filter((fault) => !fault.startsWith(`Asked ${url}/`))).toEqual([]);
});

test('an upload asks before it replaces, and a typed folder loses its stray spaces', async () => {
  const { admin, id, url } = await serverWithRepository();
  const page = await openConsole(url, `/repositories/${id}`);
  await answer(page, 'Go to folder', { Folder: ' applicants / 4417 /' });
  await sees(page, 'No files in applicants/4417/');
  await page.locator('[type=file]').setInputFiles([cv('Jane'), cv('Bob'), cv('Carol')]);
  await press(page, 'Keep both');
  await expect.poll(() => rows(page)).toHaveLength(2);
  await press(page, 'Skip');
  await sees(page, '2 files added, 1 file skipped.');
  expect(await pathsIn(admin, id)).toEqual(['applicants/4417/cv (2).pdf', 'applicants/4417/cv.pdf']);
  expect(await (await admin.download(id, 'applicants/4417/cv.pdf')).text()).toBe('Jane');
});

test('a deleted repository is browsed by folder, and loses a folder and a selection', async () => {
  const { admin, id, url, account } = await serverWithRepository();
  for (const path of ['a/1/cv', 'a/1/deep/letter', 'a/1%20/cv', 'a/2/cv', 'a/kept', 'a/note'])
    await admin.put(id, path, path);
  await admin.run(ops.DeleteRepositoryDocument, { id });
  const page = await openConsole(url, `/repositories/${id}`);
  await follow(page, 'a');
  await follow(page, '1');
  await answer(page, 'Erase folder');
  await sees(page, 'Erased 2 files.');
  await follow(page, 'a');
  for (const name of ['1␣', 'note']) await page.getByLabel(`Select ${name}`).check();
  expect(await barriers(page)).toEqual([]);
  await answer(page, 'Erase 2 selected');
  await expect.poll(() => pathsIn(admin, id)).toEqual(['a/2/cv', 'a/kept']);

  await follow(page, 'Fernhill');
  await press(page, 'Purge');
  expect(Object.keys(await downloaded(page, 'Download export'))).toContain('postings.json');
  await page.goto(`${url}/console/queues/${(await admin.gc(account)).id}`);
  await expect.poll(() => rows(page, 'Waiting')).toEqual([expect.stringMatching(/^Deleted repositories 1 12 B/)]);
});

test('a person’s files are assigned, found, exported and erased, with a proof', async () => {
  const { admin, id, url } = await serverWithRepository();
  await admin.put(id, 'cv', 'A life');
  const page = await openConsole(url, `/repositories/${id}`);
  await answer(page, 'Retention', { 'Days after upload': '180' });
  await sees(page, /erased after 180 days/);
  await page.getByLabel('Select all on this page').check();
  await answer(page, 'Assign to a person', { Person: 'jane' });
  await sees(page, 'Personal');
  await follow(page, 'People');
  await page.getByLabel('Person').fill('jane');
  await press(page, 'Find');
  await expect.poll(() => rows(page, 'Their files')).toEqual([expect.stringContaining('cv Fernhill hiring / cvs 6 B')]);
  expect(await downloaded(page, 'Export')).toMatchObject({ 'files/Fernhill/cvs/cv': 'A life' });
  await answer(page, 'Erase this person');
  await sees(page, 'No file has this subject');
  await expect.poll(() => rows(page, 'Their erasures')).toEqual([expect.stringContaining('A person Done 1 6 B')]);
});
