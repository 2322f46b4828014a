import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ACCOUNT_SCOPES, SCOPES } from '../../src/access/scopes.ts';
import { startApp } from '../support/app.ts';
import { barriers, enterToken, follow, openConsole, press, rows, sees } from './browser.ts';

const menu = (page: Page) => page.locator('.nav-link:not([target])').allInnerTexts();
const buttons = (page: Page) => page.locator('main .mantine-Button-root').allInnerTexts();

test('a moderator gets a token, is shown only moderation, and is named in the audit log', async () => {
  const { url, admin } = await startApp();
  await admin.createJob(await admin.createAccount('Fernhill'), { title: 'Baker' });
  const page = await openConsole(url, '/staff');
  await press(page, 'New staff token');
  await page.getByLabel('Who or what it is for').fill('Maya');
  await page.getByRole('checkbox', { name: 'Moderate' }).check();
  await page.getByLabel('Last day').fill('2099-01-01');
  expect(await barriers(page)).toEqual([]);
  await press(page, 'Create token');
  const maya = await openConsole(url, '/', await page.getByRole('textbox', { name: 'Token' }).inputValue());
  await press(page, 'Done');

  expect(await menu(maya)).toEqual(expect.arrayContaining(['Accounts', 'Postings', 'Reports']));
  expect(await menu(maya)).not.toContain('Staff');
  expect(new URL(maya.url()).pathname).toBe('/console/review');
  await follow(maya, 'Accounts');
  await follow(maya, 'Fernhill');
  await maya.locator('.figure').waitFor();
  expect(await buttons(maya)).toEqual([]);
  await follow(maya, 'Postings');
  await follow(maya, 'Baker');
  await expect.poll(() => buttons(maya)).toContain('Delete');
  expect(await buttons(maya)).not.toContain('Edit');
  await press(maya, 'Delete');
  await maya.getByRole('dialog').locator('[type=submit]').click();

  await expect
    .poll(() => rows(page))
    .toEqual([expect.stringMatching(/^Maya \w+ Moderate Active Expires in .* (just now|ago)/)]);
  await follow(page, 'Maya');
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^Posting deleted Fernhill Baker Maya Staff/)]);
});

test('no view that the console offers to a scope asks for what that scope is refused', {
  timeout: 300_000,
}, async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount('Fernhill');
  await admin.createJob(accountId, { title: 'Baker' });
  await admin.put(await admin.createRepository(accountId, { name: 'cvs' }), 'cv.txt', 'private');
  const callers = [
    ...ACCOUNT_SCOPES.map((scope) => [`account ${scope}`, () => admin.asAccount(accountId, [scope])] as const),
    ...SCOPES.map((scope) => [`staff ${scope}`, () => admin.asStaff([scope])] as const),
  ];
  const page = await openConsole(url, '/token');
  const refusals = new Set<string>();
  let current = '';
  let pending = 0;
  await page.route('**/graphql', async (route) => {
    const caller = current;
    pending++;
    const response = await route.fetch();
    const { errors } = await response.json();
    if (errors) refusals.add(`${caller}: ${route.request().postDataJSON().operationName}: ${errors[0].message}`);
    await route.fulfill({ response }).finally(() => pending--);
  });
  const settled = async () => {
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
    await expect.poll(async () => pending + (await page.getByLabel('Loading').count()), { interval: 20 }).toBe(0);
  };
  /** Opens each tab of the view, then follows its first link of those that lead to the stocked records. */
  const explore = async (links: string[]) => {
    await settled();
    for (const tab of (await page.locator('main').getByRole('tab').all()).reverse()) await tab.click().then(settled);
    for (const name of links) {
      const link = page.locator('main tbody').getByRole('link', { name, exact: true }).first();
      if (await link.count()) return link.click().then((): unknown => explore(links.filter((other) => other !== name)));
    }
  };

  for (const [name, signIn] of callers) {
    await press(page, 'Sign out');
    current = name;
    await enterToken(page, (await signIn()).token ?? '');
    await sees(page, 'Live');
    for (const section of await menu(page)) {
      await follow(page, section);
      await explore(section === 'Audit log' ? [] : ['Baker', 'hiring / cvs', 'Fernhill']);
    }
    await page.getByTitle('What this token may do').click();
    await settled();
  }
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  expect([...refusals]).toEqual([]);
});
