import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

test('a file is previewed with its row errors, and stored only when the operator agrees', async () => {
  const { url, admin } = await startApp();
  const page = await openConsole(url, `/import?account=${await admin.createAccount()}`);
  const buffer = Buffer.from('Was,company\nBaker,Fernhill\n,Fernhill\nWelder,Quillon\n');
  await page.getByLabel('File').setInputFiles({ name: 'jobs.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Preview');
  await page.getByLabel('Read Was as').selectOption('Title');
  await expect.poll(() => rows(page, 'The first rows')).toEqual(['Baker Fernhill New', 'Welder Quillon New']);
  expect(await rows(page, 'Rows with errors')).toEqual([expect.stringMatching(/^Row 3 .*title/i)]);
  expect(await barriers(page)).toEqual([]);
  expect((await admin.jobs()).nodes).toEqual([]);

  await press(page, 'Import 2 postings');
  await sees(page, 'Imported 2 postings');
  expect((await admin.jobs()).nodes).toHaveLength(2);
});

test('a file is mapped by its real headers, with its encoding and date order chosen where they are in doubt', async () => {
  const { url, admin } = await startApp({ TIME_ZONE: 'America/Panama' });
  const path = `/import?account=${await admin.createAccount()}`;
  const page = await openConsole(url, path, undefined, {
    timezoneId: 'Asia/Tokyo',
    viewport: { width: 390, height: 800 },
  });
  const text =
    'Our jobs\n\ntitle;company;location;Geld;deadline\nBäcker;Fernhill;Room 4;2.100 EUR pro Monat;03/04/2099\n';
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
  await press(page, 'Preview');
  await page.getByLabel('How is its text encoded?').selectOption('windows-1252');
  await page.getByLabel('How are its dates written?').selectOption('Day first');
  await page.getByLabel('Read Geld as').selectOption('Pay');
  await page.getByLabel('Read location as').selectOption('Not read');
  await expect.poll(() => rows(page, 'The first rows')).toEqual(['Bäcker Fernhill 2,100 EUR a month 3 Apr 2099 New']);
  expect(await barriers(page)).toEqual([]);

  await press(page, 'Import 1 posting');
  await sees(page, 'Imported 1 posting');
  expect((await admin.run('{ jobs { nodes { title location salaryMin expiresAt } } }')).jobs.nodes).toEqual([
    { title: 'Bäcker', location: null, salaryMin: 2100, expiresAt: '2099-04-04T04:59:59.999Z' },
  ]);
});

test('a preview that arrives after the choices have changed is dropped', async () => {
  const { url, admin } = await startApp();
  const page = await openConsole(url, `/import?account=${await admin.createAccount()}`);
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('title\nCook') });
  await page.route('**/imports?*', async (route) => {
    await page.getByText('More options').click();
    await page.getByLabel('Default company').fill('Quillon');
    await route.continue();
  });
  await Promise.all([
    page.waitForEvent('requestfinished', (request) => request.url().includes('/imports')),
    press(page, 'Preview'),
  ]);
  await expect.poll(() => page.getByRole('button', { name: 'Preview' }).isEnabled()).toBe(true);
  expect(await page.getByText('This is a preview').count()).toBe(0);
});

test('feeds come from a list, show their postings and what left, and can move to another URL', async () => {
  const { url, admin } = await startApp();
  const site = await startSite(() => ({ status: 200, body: 'id,title\n1,Baker\n2,Senior welder\n' }));
  const page = await openConsole(url, `/feeds?account=${await admin.createAccount()}`);
  await press(page, 'Add a list');
  const buffer = Buffer.from(`company,url\nFernhill,${site.url}/a.csv\nQuillon,none\n`);
  await page.getByLabel('Or take them from').setInputFiles({ name: 'feeds.csv', mimeType: 'text/csv', buffer });
  await expect.poll(() => page.getByRole('dialog').getByLabel('Feeds').inputValue()).toContain('Quillon');
  await press(page, 'Add feeds');
  await sees(page, 'Set up 1 feed. Refused 1 line. Line 3: it needs exactly one URL.');
  await press(page, 'Back');
  await follow(page, `127.0.0.1:${site.port}/a.csv`);
  await press(page, 'Sync now');
  await sees(page, '2 postings stored');

  await press(page, 'Settings');
  await page.getByLabel('URL').fill(`${site.url}/b.csv`);
  await page.getByText('More options').click();
  await page.getByLabel('Keywords').fill('-senior');
  await press(page, 'Save');
  await sees(page, `127.0.0.1:${site.port}/b.csv`);
  await expect.poll(() => rows(page, 'What left')).toEqual([expect.stringMatching(/^Senior welder/)]);
  await expect.poll(() => rows(page, 'Its postings')).toEqual([expect.stringMatching(/^Baker Fernhill/)]);
  expect(await barriers(page)).toEqual([]);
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
  expect(page.url()).toContain('/feeds?account=');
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
  await expect
    .poll(() => rows(page))
    .toEqual([expect.stringMatching(/^Data engineer job.created .* Delivered HTTP 200/)]);
  await press(page, 'Replay');
  await expect.poll(() => receiver.requests).toEqual(['POST /hook', 'POST /hook']);
});

test('postings go to the account that is shown, though it was changed while the preview loaded', async () => {
  const { url, admin } = await startApp();
  const [fernhill, quillon] = [await admin.createAccount('Fernhill'), await admin.createAccount('Quillon')];
  const page = await openConsole(url, `/import?account=${fernhill}`);
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('title\nCook') });
  const changeAccount = async (route: Route) => {
    await page.getByRole('combobox', { name: 'Account' }).click();
    await page.getByRole('option', { name: 'Quillon' }).click();
    await route.continue();
  };
  await page.route('**/imports?*', changeAccount, { times: 1 });
  await Promise.all([page.waitForResponse('**/imports?*'), press(page, 'Preview')]);
  await expect.poll(() => page.getByRole('button', { name: 'Preview' }).isEnabled()).toBe(true);
  expect(await page.getByRole('button', { name: 'Import 1 posting' }).count()).toBe(0);

  await press(page, 'Preview');
  await press(page, 'Import 1 posting');
  await sees(page, 'Imported 1 posting');
  expect((await admin.run('{ jobs { nodes { accountId } } }')).jobs.nodes).toEqual([{ accountId: quillon }]);
});

test('a file that has changed on disk since its preview is asked for again, and keeps its mapping', async () => {
  const { url, admin } = await startApp();
  await admin.createAccount();
  const path = join(temporaryDirectory(), 'jobs.csv');
  writeFileSync(path, 'Was\nBaker\n');
  const page = await openConsole(url, '/import');
  await page.getByLabel('File').setInputFiles(path);
  await press(page, 'Preview');
  await page.getByLabel('Read Was as').selectOption('Title');
  await page.getByRole('button', { name: 'Import 1 posting' }).waitFor();
  writeFileSync(path, 'Was\nBaker\nWelder\n');
  utimesSync(path, 1, 1);
  await press(page, 'Import 1 posting');
  await sees(page, 'The file was changed, moved or deleted after it was chosen. Choose it again.');

  await page.getByLabel('File').setInputFiles(path);
  await press(page, 'Preview');
  await press(page, 'Import 2 postings');
  await sees(page, 'Imported 2 postings');
});

test("what is wrong with an option or a row is said in the form's words", async () => {
  const { url, admin } = await startApp();
  await admin.createAccount();
  const page = await openConsole(url, '/import');
  const buffer = Buffer.from('title,deadline\nBaker,03/04/2099\nCook,\n');
  await page.getByLabel('File').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByText('More options').click();
  await page.getByLabel('Encoding').fill('nonsense');
  await press(page, 'Preview');
  await sees(page, 'Must name an encoding such as windows-1252.');
  expect(await page.getByLabel('Encoding').getAttribute('aria-invalid')).toBe('true');
  await page.getByLabel('Encoding').clear();
  await press(page, 'Preview');
  await sees(page, 'Closing date: "03/04/2099" is ambiguous. Set the “Dates” option to “Day first” or “Month first”');
});

test('a sync that a suspension or saved settings have stopped is not called a success', async () => {
  const { url, admin } = await startApp();
  let isHeld = false;
  const held: (() => void)[] = [];
  const site = await startSite(async () => {
    if (!isHeld) return { status: 200, body: 'title\nBaker\n' };
    await new Promise<void>((resolve) => held.push(resolve));
    return 500;
  });
  const accountId = await admin.createAccount();
  const page = await openConsole(url, `/feeds?account=${accountId}`);
  await answer(page, 'New feed', { URL: `${site.url}/jobs.csv` });
  await sees(page, 'In sync');
  isHeld = true;
  await press(page, 'Sync now');
  await expect.poll(() => held).toHaveLength(1);
  await admin.run(ops.SuspendDocument, { accountId });
  held.pop()?.();
  await expect.poll(() => page.getByRole('alert').allInnerTexts()).toEqual([expect.stringMatching(/locked/)]);
  await admin.run(`mutation { liftSuspension(accountId: "${accountId}") { id } }`);

  await press(page, 'Sync now');
  await expect.poll(() => held).toHaveLength(1);
  await answer(page, 'Settings', { 'Minutes between syncs': '0' });
  await sees(page, 'Must be at least 1.');
  await page.getByLabel('Minutes between syncs').fill('5');
  await page.getByLabel('Paused').check();
  await press(page, 'Save');
  await sees(page, '5 minutes');
  held[0]();
  await sees(page, 'The sync was stopped before its end, because the feed was changed.');
  expect(await page.getByText('The feed is in sync').count()).toBe(0);
});

test('rows that wait for a moderator are not called imported', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount();
  await admin.run(`mutation { setAccountRules(accountId: "${accountId}", input: { needsApproval: true }) { id } }`);
  const page = await openConsole(url, '/import', (await admin.asAccount(accountId)).token);
  const buffer = Buffer.from('title\nCook');
  await page.getByLabel('File').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Preview');
  await press(page, 'Import 1 posting');
  await sees(page, 'Sent 1 posting for review');
  await follow(page, 'See the ads');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Cook')]);
});
