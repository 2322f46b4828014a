import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { ADMIN_TOKEN, startApp } from '../support/app.ts';
import { html, startSite } from '../support/sites.ts';
import { answer, enterToken, follow, openConsole, openTab, press, rows, sees } from './browser.ts';

test('a posting is written, found and edited, and an edit leaves the other fields alone', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount('Fernhill');
  const expiresAt = new Date(Date.now() + 9 * DAY).toISOString();
  const { id } = await admin.createJob(accountId, { title: 'Welder', expiresAt, location: 'Leeds', salaryMin: 17.5 });
  const page = await openConsole(url, '/postings/new');
  await page.getByRole('combobox', { name: 'Account' }).fill('fern');
  await page.getByRole('option', { name: 'Fernhill' }).click();
  await page.getByLabel('Title').fill('Baker');
  await page.getByLabel('Apply at').fill('javascript:alert(1)');
  await press(page, 'Publish');
  await sees(page, /^"javascript.* is not an http or https URL/);
  await page.getByLabel('Apply at').clear();
  await press(page, 'Publish');
  await sees(page, 'No closing date');

  await follow(page, 'Postings');
  await page.getByRole('searchbox').fill('welder');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Welder')]);
  await follow(page, 'Welder');
  await follow(page, 'Edit');
  await page.getByLabel('Title').fill('Senior welder');
  await page.getByLabel('Location').clear();
  await press(page, 'Save');
  await sees(page, 'From 17.50');
  const { job } = await admin.run(`{ job(id: "${id}") { title location expiresAt } }`);
  expect(job).toEqual({ title: 'Senior welder', location: null, expiresAt });
});

test('the overview leads to a posting that lacks a country, and its places are set by hand', async () => {
  const { url, admin } = await startApp();
  await admin.createJob(await admin.createAccount(), {
    title: 'Porter',
    company: 'Fernhill',
    description: 'Lifting',
    location: 'Cambridge',
  });
  const page = await openConsole(url);
  await follow(page, '1 posting without a country');
  await follow(page, 'Porter');
  await sees(page, 'Lacks a country');
  await follow(page, 'Edit');
  await page.getByLabel('Places').fill('Cambridge, MA, US\n, Ontario, Canada');
  await press(page, 'Save');
  await sees(page, 'Cambridge, MA, United States');
  await sees(page, 'ON, Canada');
  await sees(page, 'Has all that is required');
});

test('an unproven posting is counted, found and opened, with why and until when', async () => {
  const { url, admin } = await startApp();
  const site = await startSite((request) =>
    request.url === '/shown' ? html('<h1>Baker</h1><a href="/apply">Apply</a>') : 403,
  );
  const accountId = await admin.createAccount();
  for (const [title, path] of [
    ['Baker', 'shown'],
    ['Welder', 'walled'],
  ]) {
    const { id } = await admin.createAggregated(accountId, `${site.url}/${path}`, { title });
    await admin.run(`mutation { recheckJob(id: "${id}") { outcome } }`);
  }
  const page = await openConsole(url, '/');
  await sees(page, '50%');
  await page.getByRole('link', { name: /^Unproven/ }).click();
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^Welder .*Unproven Began .*, ends in 30 days/)]);
  await follow(page, 'Welder');
  await sees(page, /GET 403/);
});

test('a recheck removes a closed job, the log says why, and it can be relisted', async () => {
  const { url, admin } = await startApp();
  let isOpen = true;
  const site = await startSite(() => (isOpen ? html('<h1>Baker</h1>') : 410));
  const { id } = await admin.createAggregated(await admin.createAccount(), `${site.url}/jobs/1`, { title: 'Baker' });
  const page = await openConsole(url, `/postings/${id}`);
  await sees(page, /Proven open/);
  isOpen = false;
  await press(page, 'Recheck');
  await sees(page, 'Why it vanished');

  await follow(page, 'Removal log');
  await page.getByRole('searchbox').fill(`${site.url}/jobs/2`);
  await sees(page, 'No removal matches');
  await page.getByRole('searchbox').fill(`${site.url}/jobs/1`);
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^Baker .* Closed at source .*410/)]);
  isOpen = true;
  await answer(page, 'Relist');
  await sees(page, 'Relisted');
  expect((await admin.job(id)).data.job?.id).toBe(id);
});

test('a posting that expires as it is opened is explained, and can be renewed', async () => {
  const { url, admin } = await startApp();
  const page = await openConsole(url);
  const { id } = await admin.createJob(await admin.createAccount(), { expiresAt: '2020-01-01' });
  await page.goto(`${url}/console/postings/${id}`);
  await sees(page, 'Its closing date was 1 January 2020 (UTC)');
  await answer(page, 'Renew', { 'New closing date': '2099-01-01' });
  await sees(page, 'Closes 1 January 2099');
});

test("a site's removals are paused and resumed, a URL is tried, and a report is handled", async () => {
  const { url, admin, visitor } = await startApp();
  const site = await startSite(({ url }) => (url === '/open' ? html('<h1>Baker</h1>') : 404));
  const { id } = await admin.createAggregated(await admin.createAccount(), `${site.url}/open`);
  await visitor.job(id);
  await visitor.run(`mutation { reportJob(input: { jobId: "${id}", reason: SPAM }) { id } }`);
  const page = await openConsole(url, '/sites');
  const pausedAt = async () =>
    (await admin.run(`{ sourceSite(site: "${site.url}") { pausedAt } }`)).sourceSite.pausedAt;
  await press(page, 'Pause removals');
  await expect.poll(pausedAt).not.toBeNull();
  await press(page, 'Resume removals');
  await expect.poll(pausedAt).toBeNull();
  await page.getByLabel('Job URL').fill(`${site.url}/closed`);
  await press(page, 'Check');
  await sees(page, 'The job is gone');

  await follow(page, 'Overview');
  await follow(page, '1 report to handle');
  await press(page, 'Mark handled');
  await sees(page, 'No reports to handle');
  await page.getByLabel('Show').selectOption('Handled');
  await press(page, 'Reopen');
  await sees(page, 'No handled reports');
});

test("a posting's text runs no script, even if it got past the sanitiser", async () => {
  const { url, admin, db } = await startApp();
  const markup = '<img src="/missing" onerror="window.hasRun = true"><b>Bold</b>';
  const { id } = await admin.createJob(await admin.createAccount(markup), { title: markup, description: markup });
  const { page, faults } = await openTab(`${url}/console/postings/${id}`);
  await enterToken(page, ADMIN_TOKEN);
  await sees(page, 'Bold');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(markup);
  expect(await page.locator('main img').count()).toBe(0);

  await db.write((tx) => tx.jobPosting.update({ where: { id }, data: { description: markup } }));
  await page.reload();
  await expect.poll(() => faults).toEqual([expect.stringContaining("script-src 'self'")]);
  expect(await page.evaluate('window.hasRun')).toBeUndefined();
  faults.length = 0;
});

test('the list counts, corrects a typo and filters by facets, and a featured posting leads it', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount();
  await admin.createJob(accountId, { title: 'Pipe welder', company: 'Oxbow', location: 'Leeds, UK' });
  await admin.createJob(accountId, { title: 'Ship welder', company: 'Nordwerft', location: 'Kiel, Germany' });
  const page = await openConsole(url, '/postings');
  await page.getByRole('searchbox').fill('wleder');
  await sees(page, '2 open postings for “welder”');
  await page.getByLabel('Country').selectOption('United Kingdom (1)');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Pipe welder')]);
  await follow(page, 'Pipe welder');
  await answer(page, 'Feature', { 'Last day': '2090-01-01' });
  await sees(page, 'Featured until');
  await page.goto(`${url}/console/postings`);
  await expect.poll(async () => (await rows(page))[0]).toMatch(/Pipe welder.*Featured/s);
});
