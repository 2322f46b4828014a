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
