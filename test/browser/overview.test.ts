import type { Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { ADMIN_TOKEN, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';
import { addReceiver } from '../webhooks/harness.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

const attention = (page: Page) => page.getByRole('region', { name: 'Needs attention' });
const entries = (page: Page) => attention(page).getByRole('link').allInnerTexts();

test('the first steps stay, ticked off, until they are done or put away', async () => {
  const { url, admin } = await startApp();
  const page = await openConsole(url);
  const steps = page.getByRole('region', { name: 'First steps' });
  const done = () => steps.getByText('Done', { exact: true }).count();
  await press(page, 'Put away');
  await page.reload();
  await press(page, 'Show the first steps');
  await answer(page, 'New account', { Name: 'Fernhill' });
  await expect.poll(done).toBe(1);
  await admin.createJob((await admin.run('{ accounts { nodes { id } } }')).accounts.nodes[0].id);
  await page.reload();
  await expect.poll(done).toBe(2);
  expect(await barriers(page)).toEqual([]);
  await follow(page, 'Try the API');
  await sees(page, 'All three are done.');
  await page.reload();
  await sees(page, 'Open postings');
  expect(await steps.count()).toBe(0);

  const later = await openConsole(url);
  await sees(later, 'Open postings');
  expect(await later.getByText('First steps').count()).toBe(0);
});

test('an unfinished purge needs attention until someone who may erase keeps what is left', async () => {
  const { url, admin, services } = await startApp();
  const accountId = await admin.createAccount('Fernhill');
  await admin.createRepository(accountId);
  vi.spyOn(services.disk.files, 'removeStore').mockRejectedValueOnce(new Error('EIO'));
  await admin.purge(accountId);
  const { createStaffToken } = await admin.run('mutation { createStaffToken(name: "Mo", scopes: [READ]) { secret } }');
  const reader = await openConsole(url, '/', createStaffToken.secret);
  await sees(reader, 'The purge of Fernhill did not finish');
  expect(await attention(reader).getByRole('button').count()).toBe(0);

  const page = await openConsole(url);
  await press(page, 'Dismiss');
  await sees(page, 'The account is not erased');
  await expect.poll(() => page.getByRole('dialog').locator('dt').count()).toBeGreaterThan(0);
  await press(page, 'Keep it and dismiss');
  await sees(page, 'All is well');
});

test('a paused feed, a disabled endpoint and advice that is put away leave Needs attention, which a phone shows first', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount();
  const endpoint = await addReceiver(admin, () => 500);
  await admin.createJob(accountId, { company: 'Fernhill', location: 'Berlin, Germany', description: null });
  const site = await startSite(() => 500);
  const { id } = (await admin.run(ops.AddTestFeedDocument, { input: { accountId, url: site.url } })).addFeed;
  await admin.run(ops.SyncTestFeedDocument, { id });
  const page = await openConsole(url, '/', ADMIN_TOKEN, { viewport: { width: 360, height: 740 } });
  await expect.poll(() => entries(page)).toHaveLength(3);
  expect((await attention(page).boundingBox())?.y).toBeLessThan(200);

  await page.setViewportSize({ width: 1280, height: 800 });
  const chart = page.getByRole('region', { name: 'Removals', exact: true });
  await expect.poll(async () => (await attention(page).boundingBox())?.y === (await chart.boundingBox())?.y).toBe(true);

  await admin.run(ops.UpdateTestFeedDocument, { id, input: { isPaused: true } });
  await admin.run(ops.ChangeEndpointDocument, { id: endpoint.id, input: { enabled: false } });
  await press(page, 'Put away');
  await page.reload();
  await sees(page, 'Nothing else');
  await press(page, 'Show 1 put away');
  expect(await entries(page)).toEqual([expect.stringMatching(/^1 posting without/)]);
});

test('Queues shows what ran before a restart', async () => {
  const before = await startApp();
  await before.admin.purge(await before.admin.createAccount('Fernhill'));
  await before.app.stop();
  const page = await openConsole((await startApp(before.env)).url, '/queues');
  await expect.poll(() => rows(page, 'Purges')).toEqual([expect.stringMatching(/^Fernhill Erased .* Done/)]);
  await sees(page, 'No gc has run in the last 30 days');
});
