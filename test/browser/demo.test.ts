import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Demo, startDemo } from '../../demo/demo.ts';
import { closeJob, collectGarbage } from '../../demo/story.ts';
import { Client } from '../support/client.ts';
import { barriers, openConsole, openTab, press, sees } from './browser.ts';

let demo: Demo;
let admin: Client;
let paths: string[];

beforeAll(async () => {
  demo = await startDemo();
  admin = new Client(demo.operator.url, demo.operator.token);
  const { employer, debtor, leaver, cvStore, feeds } = demo.board;
  await collectGarbage(demo);
  const purgeId = await admin.startPurge(leaver);
  const { jobs, removalLog, webhookEndpoints } = await admin.run(
    '{ jobs { nodes { id } } removalLog { nodes { jobId } } webhookEndpoints { nodes { id } } }',
  );
  paths = [
    ...'accounts people queues postings postings/new removals sites reports feeds import webhooks schedules audit'.split(
      ' ',
    ),
    'review',
    `accounts/${employer}`,
    `accounts/${employer}/rules`,
    `accounts/${employer}/tokens`,
    `accounts/${debtor}/erasure`,
    `repositories/${cvStore}`,
    `queues/${purgeId}`,
    `postings/${jobs.nodes[0].id}`,
    `postings/${removalLog.nodes[0].jobId}`,
    `feeds/${feeds[0]?.id}`,
    `webhooks/${webhookEndpoints.nodes[0].id}`,
    'nowhere',
  ];
});

afterAll(async () => {
  await demo.stop();
  expect(existsSync(demo.dataDir)).toBe(false);
});

test('in the demo, a job that closes on its site shows up as removed while the overview is open', async () => {
  const page = await openConsole(admin.url, '/', admin.token);
  await sees(page, 'The brake has tripped for jobs.brindle.example');
  for (const { site } of [...demo.board.feeds]) {
    await closeJob(demo);
    await expect.poll(() => page.getByRole('region', { name: 'Latest removals' }).innerText()).toContain(site.host);
  }
});

test("the demo's public site lists its jobs", async () => {
  const { page } = await openTab(`${demo.siteUrl}/companies/Fernhill Foods`);
  await sees(page, '14 open jobs');
});

test.for([
  ['light', { colorScheme: 'light' }],
  ['dark', { colorScheme: 'dark' }],
  ['phone', { viewport: { width: 360, height: 740 } }],
] as const)('every view loads, fits and has no serious barrier: %s', { timeout: 300_000 }, async ([, options]) => {
  const page = await openConsole(admin.url, '/', admin.token, options);
  const faults: string[] = [];
  for (const path of ['', ...paths]) {
    await page.evaluate(`history.pushState(null, '', '/console/${path}')`);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect.poll(() => page.getByLabel('Loading').count()).toBe(0);
    const found = [...(await page.getByRole('alert').allInnerTexts()), ...(await barriers(page))];
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth')) found.push('It scrolls sideways');
    faults.push(...found.map((fault) => `/${path}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

test('at phone width the menu opens, leads to a view and closes', async () => {
  const page = await openConsole(admin.url, '/', admin.token, { viewport: { width: 360, height: 740 } });
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Feeds', exact: true }).click();
  await sees(page, 'URLs whose jobs are imported at intervals.');
  expect(await page.getByRole('button', { name: 'Menu' }).getAttribute('aria-expanded')).toBe('false');
});
