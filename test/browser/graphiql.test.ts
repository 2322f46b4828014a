import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN, startApp } from '../support/app.ts';
import { openTab, press } from './browser.ts';

async function openGraphiQL(url: string) {
  return (await openTab(`${url}/graphql`, { permissions: ['clipboard-read', 'clipboard-write'] })).page;
}

/** Pastes, because the editor closes each bracket and quote that is typed. */
async function fillPane(page: Page, name: 'Headers' | 'Variables', content: object) {
  await press(page, name);
  await page.getByRole('region', { name }).locator('.view-lines:visible').click();
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(JSON.stringify(content))})`);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

async function run(page: Page, operation: string) {
  await page.getByRole('button', { name: 'Execute query' }).click();
  await page.getByRole('menuitem', { name: operation, exact: true }).click();
}

function result(page: Page) {
  return page.getByRole('region', { name: 'Result Window' }).innerText();
}

test('its examples run, and nothing is asked of another host', async () => {
  const { url, admin } = await startApp();
  const page = await openGraphiQL(url);
  await run(page, 'Jobs');
  await expect.poll(() => result(page)).toMatch(/"nodes":\s\[\]/);

  await fillPane(page, 'Headers', { Authorization: `Bearer ${ADMIN_TOKEN}` });
  await run(page, 'CreateAccount');
  await expect.poll(() => result(page)).toContain('createAccount');
  const [account] = (await admin.run('{ accounts { nodes { id } } }')).accounts.nodes;
  await fillPane(page, 'Variables', { accountId: account.id });
  await run(page, 'CreateJob');
  await expect.poll(() => result(page)).toContain('Baker');
  await run(page, 'RunGc');
  await expect.poll(() => result(page)).toMatch(/QUEUED|RUNNING|DONE/);
  await run(page, 'PreviewPurge');
  await expect.poll(() => result(page)).toMatch(/purgePreview.*"postings":\s1/s);
  await run(page, 'PurgeAccount');
  await expect.poll(() => run(page, 'PurgeReports').then(() => result(page))).toMatch(/"found".*"postings":\s1/s);

  await press(page, 'Show Documentation Explorer');
  await page.getByText('Root Types').waitFor();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(ADMIN_TOKEN);
});

test('it subscribes with the token from its Headers pane', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount();
  const page = await openGraphiQL(url);
  await run(page, 'WatchGc');
  await expect.poll(() => result(page)).toContain('UNAUTHENTICATED');

  await fillPane(page, 'Headers', { Authorization: `Bearer ${ADMIN_TOKEN}` });
  await run(page, 'WatchGc');
  // Nothing says when the subscription stands, so gcs are run until one is seen.
  await expect.poll(() => admin.gc(accountId).then(() => result(page))).toMatch(/laneProgress.*"DONE"/s);
});

test('the examples are there after a reload and in a second tab, and an edit lasts through a reload', async () => {
  const { url } = await startApp();
  const page = await openGraphiQL(url);
  const editor = (tab: Page) => tab.getByRole('region', { name: 'Operation Editor' }).locator('.view-lines').first();
  await run(page, 'Jobs');
  await expect.poll(() => page.evaluate('localStorage["graphiql:tabState"]')).toContain('Welcome');
  await page.reload();
  await expect.poll(() => editor(page).innerText()).toMatch(/Welcome\sto\sStillOpen/);
  expect(await page.getByRole('tab').count()).toBe(1);

  const second = await page.context().newPage();
  await second.goto(`${url}/graphql`);
  await expect.poll(() => editor(second).innerText()).toMatch(/Welcome\sto\sStillOpen/);
  await editor(second).click();
  await second.keyboard.press('ControlOrMeta+Home');
  await second.keyboard.type('#Mine\n');
  await second.waitForURL(/Mine/);
  await second.reload();
  await expect.poll(() => editor(second).innerText()).toContain('#Mine');
});
