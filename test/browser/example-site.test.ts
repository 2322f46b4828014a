import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveBoard } from '../../examples/board/server.ts';
import { DAY } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import { jobPage, startSite } from '../support/sites.ts';
import { barriers, follow, openTab, press, sees } from './browser.ts';

const NO_SCRIPTS = { javaScriptEnabled: false };
const PDF = { name: 'cv.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7 Ada') };

/** The site in front of a real server, with 14 cooks in Leeds and two engineers, one of them aggregated. */
async function startBoard() {
  const site = await startSite(() => undefined);
  const employer = await startSite(() => jobPage('Data engineer'));
  const { app, url, admin } = await startApp({
    JOB_PAGE_URL: `${site.url}/jobs/{id}`,
    TRUSTED_PROXIES: '127.0.0.1/32',
  });
  const accountId = (await admin.run('mutation { createAccount(input: { name: "Site" }) { id } }')).createAccount.id;
  const { createRepository, createStaffToken } = await admin.run(
    `mutation ($accountId: ID!) {
      createRepository(input: { accountId: $accountId, namespace: "site", name: "cvs" }) { id }
      createStaffToken(name: "Site", scopes: [SUBMIT, UPLOAD]) { secret }
    }`,
    { accountId },
  );
  const settings = { accountId, repositoryId: createRepository.id, token: createStaffToken.secret };
  site.server.on('request', serveBoard({ ...settings, apiUrl: url, siteUrl: site.url }));

  const post = async (input: object): Promise<string> => {
    const operation = 'mutation ($input: CreateJobInput!) { createJob(input: $input) { id } }';
    return (await admin.run(operation, { input: { accountId, ...input } })).createJob.id;
  };
  for (let count = 1; count <= 14; count++) {
    await post({ title: `Cook ${count}`, company: 'Fernhill', location: 'Leeds, UK', workplaceType: 'ON_SITE' });
  }
  const quillon = { company: 'Quillon A/S', location: 'Lisbon, Portugal', description: '<p>Build <b>robots</b>.</p>' };
  const direct = await post({
    ...quillon,
    title: 'Senior data engineer',
    workplaceType: 'HYBRID',
    salaryMin: 60_000,
    salaryMax: 72_000,
    salaryCurrency: 'EUR',
    salaryPeriod: 'YEAR',
  });
  const sourceUrl = `${employer.url}/jobs/1`;
  const gathered = await post({
    ...quillon,
    title: 'Data engineer',
    workplaceType: 'REMOTE',
    originType: 'aggregated',
    sourceUrl,
  });
  await admin.run('mutation ($id: ID!) { recheckJob(id: $id) { __typename } }', { id: gathered });

  const open = async (path: string, options: BrowserContextOptions = NO_SCRIPTS) => openTab(site.url + path, options);
  return { app, url: site.url, apiUrl: url, admin, post, open, direct, gathered, sourceUrl };
}

const titles = (page: Page) => page.getByRole('heading', { level: 3 }).allInnerTexts();
const filters = async (page: Page) =>
  (await page.getByLabel('Filters').getByRole('link').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));

test('without scripts, a visitor pages, searches, narrows, and reaches a job, its company and its employer', async () => {
  const { open, sourceUrl } = await startBoard();
  const { page } = await open('/');
  await sees(page, '16 open jobs');
  await follow(page, 'Next page');
  await expect.poll(() => titles(page)).toEqual(['Cook 4', 'Cook 3', 'Cook 2', 'Cook 1']);

  await page.getByLabel('What').fill('enginer');
  await press(page, 'Search');
  await sees(page, '2 open jobs for “engineer”');
  await page.getByLabel('What').fill('data');
  await press(page, 'Search');
  await follow(page, 'Remote 1');
  await sees(page, '1 open job');
  expect(await filters(page)).toEqual(['Hybrid 1', 'Remote 1', 'Portugal 1']);
  expect(await page.locator('.suggestions a').allInnerTexts()).toContain('Data engineer');
  const rss = await fetch(`${await page.getByRole('link', { name: 'RSS' }).getAttribute('href')}`);
  expect((await rss.text()).match(/<item>/g)).toHaveLength(1);

  await page.getByRole('heading', { name: 'Data engineer' }).getByRole('link').click();
  await sees(page, /Last seen open/);
  const markup = JSON.parse(`${await page.locator('script[type="application/ld+json"]').textContent()}`);
  expect(markup).toMatchObject({ '@type': 'JobPosting', title: 'Data engineer' });
  expect(await titles(page)).toEqual(['Senior data engineer']);
  await sees(page, '€60,000 – €72,000 / year');
  const apply = await page.getByRole('link', { name: /^Apply/ }).getAttribute('href');
  expect((await fetch(`${apply}`, { redirect: 'manual' })).headers.get('location')).toBe(sourceUrl);

  await follow(page, 'Quillon A/S');
  await sees(page, '2 open jobs');
  await follow(page, 'Companies');
  await sees(page, '14 open jobs');
});

test('without scripts, a visitor sends a CV and a report', async () => {
  const { open, admin, direct, apiUrl } = await startBoard();
  const { page, faults } = await open(`/jobs/${direct}`);
  const send = async (file: typeof PDF) => {
    await page.getByLabel('Your email address').fill('Ada@Example.com');
    await press(page, 'Apply with your CV');
    await page.getByLabel('A PDF').setInputFiles(file);
    await press(page, 'Send');
  };
  await send({ ...PDF, name: 'cv.txt', mimeType: 'text/plain' });
  await sees(page, 'Your CV was not sent');
  await follow(page, 'Try again');
  await send(PDF);
  await sees(page, 'Your CV has been sent');
  const upload = expect.stringContaining(`Asked ${apiUrl}/links/`);
  expect(faults.splice(0)).toEqual([upload, upload]);
  const { subjectFiles } = await admin.run('{ subjectFiles(subject: "ada@example.com") { nodes { path } } }');
  expect(subjectFiles.nodes).toEqual([{ path: expect.stringContaining(`${direct}/`) }]);

  await page.goto(new URL(`/jobs/${direct}`, page.url()).href);
  await follow(page, 'Report this job');
  await page.getByLabel('What is wrong?').selectOption('It is a scam');
  await page.getByLabel('Details').fill('They want a fee.');
  await press(page, 'Send report');
  await sees(page, 'Thank you');
  const { reports } = await admin.run('{ reports { nodes { reason message } } }');
  expect(reports.nodes).toEqual([{ reason: 'SCAM', message: 'They want a fee.' }]);
});

test('an ad survives a refusal, waits for review, and is then shown as the text that was typed', async () => {
  const { open, admin, url } = await startBoard();
  const text = `"'></title></script></textarea><img src=x> &amp; <b>Chef</b>`;
  const { page } = await open('/post');
  for (const label of ['Job title', 'Company', 'Location', 'Description']) await page.getByLabel(label).fill(text);
  await page.getByLabel('Link to apply').fill('javascript:alert(1)');
  await press(page, 'Send for review');
  expect(await page.getByRole('alert').innerText()).toContain('applyUrl');
  for (const label of ['Job title', 'Description']) expect(await page.getByLabel(label).inputValue()).toBe(text);
  await page.getByLabel('Link to apply').clear();
  await press(page, 'Send for review');
  await sees(page, 'Your ad is waiting for review');

  const [{ id }] = (await admin.run('{ submissions { nodes { id } } }')).submissions.nodes;
  expect((await fetch(`${url}/jobs/${id}`)).status).toBe(404);
  await admin.run('mutation ($id: ID!) { approveJob(id: $id) { id } }', { id });
  const typed = encodeURIComponent(text);
  for (const path of ['/', '/companies', `/companies/${typed}`, `/?text=${typed}&country=${typed}`, `/jobs/${id}`]) {
    await page.goto(url + path);
    if (!path.includes('?')) expect(await page.locator('main').innerText(), path).toContain(text);
    expect(await page.locator('img, b').count(), path).toBe(0);
  }
  expect(await page.locator('article p').innerText()).toBe(text);
});

test('a page is one request without the token, and each failure has its status', async () => {
  const { app, url, apiUrl, post, direct } = await startBoard();
  const expired = await post({ title: 'Baker', expiresAt: new Date(Date.now() - DAY).toISOString() });
  const status = async (path: string, init?: RequestInit) => (await fetch(url + path, init)).status;
  // The first read removes it, and the second finds the record of that.
  expect([await status(`/jobs/${expired}`), await status(`/jobs/${expired}`)]).toEqual([410, 410]);

  const requests = vi.spyOn(globalThis, 'fetch');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => void vi.restoreAllMocks());
  for (const path of ['/', '/?text=cook&sort=NEWEST', '/companies', '/companies/Fernhill', `/jobs/${direct}`]) {
    requests.mockClear();
    expect(await status(path)).toBe(200);
    const sent = requests.mock.calls.filter(([target]) => `${target}`.startsWith(apiUrl));
    expect(sent.map(([, init]) => new Headers(init?.headers).has('authorization'))).toEqual([false]);
  }

  const statuses = {
    '/jobs/unknown': 404,
    '/jobs/%E0%A4%A': 404,
    '/companies/Nobody': 404,
    '/nowhere': 404,
    '/?workplace=constructor&sort=x': 200,
    '/?after=nonsense': 400,
    [`/?text=${'a'.repeat(501)}`]: 400,
    '/robots.txt': 200,
  };
  for (const [path, expected] of Object.entries(statuses)) expect(await status(path), path).toBe(expected);
  expect(await status('/post', { method: 'POST', body: 'a'.repeat(300_000) })).toBe(413);

  const report = (visitor: string) =>
    status(`/jobs/${direct}/report`, { method: 'POST', body: 'reason=SPAM', headers: { 'x-forwarded-for': visitor } });
  for (let count = 0; count < 10; count++) await report('192.0.2.1');
  expect([await report('192.0.2.1'), await report('192.0.2.2')]).toEqual([429, 200]);

  expect(logged).not.toHaveBeenCalled();
  await app.stop();
  expect(await status('/')).toBe(503);
  const ad = await fetch(`${url}/post`, { method: 'POST', body: 'title=Pastry+chef' });
  expect([ad.status, await ad.text()]).toEqual([503, expect.stringContaining('Pastry chef')]);
});

test('every page fits and has no serious barrier in light, dark and on a phone, and typing suggests', async () => {
  const { url, open, post, direct, gathered } = await startBoard();
  const long = await post({ title: 'Ab'.repeat(100), company: 'Cd'.repeat(100), location: 'Ef'.repeat(100) });
  const { page } = await open('/', {});
  await page.getByLabel('What').fill('senior d');
  await expect.poll(() => page.locator('datalist option').allTextContents()).toContain('Senior data engineer');

  const jobs = [direct, gathered, long, `${direct}/report`, 'unknown'].map((path) => `/jobs/${path}`);
  const paths = ['/', '/?text=data&workplace=REMOTE', '/?text=zzz', '/companies', '/companies/Fernhill', '/post'];
  const faults: string[] = [];
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 1280],
    ['light', 320],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    const inspect = async () => {
      const found = await barriers(page);
      if (await page.evaluate('document.documentElement.scrollWidth > innerWidth')) found.push('It scrolls sideways');
      faults.push(...found.map((fault) => `${colorScheme} ${width} ${page.url()}: ${fault}`));
    };
    for (const path of [...paths, ...jobs]) {
      await page.goto(url + path);
      await inspect();
    }
    await page.goto(`${url}/jobs/${direct}`);
    await page.getByLabel('Your email address').fill('ada@example.com');
    await press(page, 'Apply with your CV');
    await sees(page, 'Send your CV');
    await inspect();
  }
  expect(faults).toEqual([]);
}, 300_000);
