import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { startSite } from '../support/sites.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

test('a file is previewed with its row errors, and stored only when the operator agrees', async () => {
  const { url, admin } = await startApp();
  const page = await openConsole(url, `/import?account=${await admin.createAccount()}`);
  const buffer = Buffer.from('Was,company\nBaker,Fernhill\n,Fernhill\nWelder,Quillon\n');
  await page.getByLabel('File').setInputFiles({ name: 'jobs.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Preview');
  await sees(page, /The file has no title column/);
  await page.getByText('More options').click();
  await page.getByLabel('CSV columns').fill('title = Was');
  await press(page, 'Preview');
  await expect
    .poll(() => rows(page))
    .toEqual([expect.stringMatching(/^Row 3 .*title/), 'Baker Fernhill New', 'Welder Quillon New']);
  expect(await barriers(page)).toEqual([]);
  expect((await admin.jobs()).nodes).toEqual([]);

  await press(page, 'Import 2 postings');
  await sees(page, 'Imported 2 postings');
  expect((await admin.jobs()).nodes).toHaveLength(2);
});

test('a feed is added, synced, paused and removed, and a failure is shown', async () => {
  const { url, admin } = await startApp();
  let status = 500;
  const site = await startSite(() => ({ status, body: 'title,company\nBaker,Fernhill\n' }));
  const page = await openConsole(url, `/feeds?account=${await admin.createAccount()}`);
  await answer(page, 'New feed', { URL: `${site.url}/jobs.csv` });
  await press(page, 'Sync now');
  await sees(page, 'Failing');
  status = 200;
  await press(page, 'Sync now');
  await sees(page, 'In sync');
  expect((await admin.jobs()).nodes).toHaveLength(1);

  await press(page, 'Settings');
  await page.getByLabel('Paused').check();
  await press(page, 'Save');
  await expect
    .poll(() => admin.run('{ feeds { nodes { isPaused } } }'))
    .toEqual({ feeds: { nodes: [{ isPaused: true }] } });
  await answer(page, 'Remove');
  await sees(page, 'No feeds yet');
});

test('a webhook is added with its secret, and a delivery is shown and replayed', async () => {
  const { url, admin } = await startApp();
  const receiver = await startSite();
  const page = await openConsole(url, '/webhooks');
  await answer(page, 'New endpoint', { URL: `${receiver.url}/hook`, Events: 'job.created' });
  expect(await page.getByRole('textbox', { name: 'Signing secret' }).inputValue()).toMatch(/^whsec_/);
  await press(page, 'Done');
  await follow(page, `127.0.0.1:${receiver.port}/hook`);
  await admin.createJob(await admin.createAccount());
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^job.created .* Delivered HTTP 200/)]);
  await press(page, 'Replay');
  await expect.poll(() => receiver.requests).toEqual(['POST /hook', 'POST /hook']);
});
