import { expect, test } from 'vitest';
import { ADMIN_TOKEN, startApp } from '../support/app.ts';
import { barriers, enterToken, follow, openConsole, openTab, press, rows, sees } from './browser.ts';

test('a wrong token is refused, and the right one leads to the view that was asked for', async () => {
  const { url } = await startApp();
  const { page } = await openTab(`${url}/console/schedules`);
  await enterToken(page, 'wrong');
  await sees(page, /does not know that token/);
  expect(await barriers(page)).toEqual([]);

  await enterToken(page, ` Bearer ${ADMIN_TOKEN} `);
  await sees(page, 'janitor');
  await page.reload();
  await sees(page, 'janitor');
  await press(page, 'Sign out');
  await page.reload();
  await sees(page, 'Sign in to StillOpen');
});

test('an empty console says what to do first, and the keyboard alone can do it', async () => {
  const { url } = await startApp();
  const page = await openConsole(url);
  await sees(page, 'First steps');
  const tabTo = async (name: string) => {
    for (let tabs = 0; tabs < 30 && (await page.evaluate('document.activeElement.innerText')) !== name; tabs++) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await tabTo('Skip to content');
  await tabTo('New account');
  await page.locator('input:focus').waitFor();
  await page.keyboard.type('Fernhill\n');
  await sees(page, 'Write a posting');
  await tabTo('Write a posting');
  await expect.poll(() => page.getByRole('combobox', { name: 'Account' }).inputValue()).toBe('Fernhill');
  expect(await page.title()).toBe('New posting · StillOpen');
});

test("an account's token sees its own account, less behind a gate, and nothing once it is revoked", async () => {
  const { url, admin } = await startApp();
  const [accountId, otherId] = [await admin.createAccount('Fernhill'), await admin.createAccount('Quillon')];
  await admin.createJob(accountId, { title: 'Baker' });
  await admin.createJob(otherId, { title: 'Welder' });
  const { createToken } = await admin.run(
    `mutation { createToken(accountId: "${accountId}") { secret token { id } } }`,
  );
  const page = await openConsole(url, '/', createToken.secret);
  const menu = () => page.locator('.nav-link').allInnerTexts();
  expect(await menu()).toEqual([
    'Account',
    'People',
    'Queues',
    'Postings',
    'Unpublished',
    'Removal log',
    'Import',
    'Audit log',
    'API explorer',
  ]);
  await follow(page, 'Postings');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Baker')]);
  await page.goto(`${url}/console/feeds`);
  await sees(page, 'This needs a staff token with the scope READ or SOURCES.');

  await follow(page, 'Account');
  await admin.run(`mutation { suspendAccount(accountId: "${accountId}", reason: "Unpaid") { id } }`);
  await sees(page, 'Locked by a suspension');
  await expect.poll(menu).toEqual(['Account', 'Queues', 'API explorer']);

  await admin.run(`mutation { revokeToken(id: "${createToken.token.id}") { id } }`);
  await sees(page, /has been revoked/);
});

test('it keeps what it shows while the server is away, and is pushed to again once it is back', async () => {
  const { url, app, env, admin } = await startApp();
  await admin.createAccount('Fernhill');
  // With the page's timers held, only a push can make it read again.
  const { page } = await openTab(`${url}/console/accounts`);
  await page.evaluate('window.setInterval = () => 0');
  await enterToken(page, ADMIN_TOKEN);
  await sees(page, 'Fernhill');

  const failedRead = page.waitForEvent('requestfailed');
  await app.stop();
  await sees(page, 'Reconnecting to the server');
  await failedRead;
  expect(await rows(page)).toEqual([expect.stringContaining('Fernhill')]);

  const restarted = await startApp({ ...env, PORT: new URL(url).port });
  await sees(page, 'Live');
  for (const [index, name] of ['Quillon', 'Tidewrack'].entries()) {
    await restarted.admin.createJob(await restarted.admin.createAccount(name));
    await expect.poll(() => rows(page)).toHaveLength(2 + index);
  }
});

test('a long list is paged and filtered, and each page has a URL', async () => {
  const { url, admin } = await startApp();
  for (let number = 1; number <= 45; number++) await admin.createAccount(`Employer ${number}`);
  const page = await openConsole(url, '/accounts');
  await press(page, 'Next');
  await sees(page, 'Employer 25');
  await press(page, 'Next');
  await page.reload();
  await sees(page, 'Employer 5');
  await press(page, 'Previous');
  await sees(page, 'Employer 25');
  await page.getByRole('searchbox').fill('employer 44');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Employer 44')]);
  expect(new URL(page.url()).search).toBe('?q=employer+44');
});

test('a view whose code an upgrade has taken away offers a reload, and the others still work', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount('Fernhill');
  const page = await openConsole(url);
  await page.route('**/assets/removal-chart-*', (route) => route.fulfill({ status: 404 }));
  await admin.createJob(accountId);
  await admin.purge(accountId);
  await sees(page, 'This view could not be shown');
  await follow(page, 'Accounts');
  await sees(page, 'Fernhill');
});

test('after a token has ended, its user goes on where they were, and anyone else starts afresh', async () => {
  const { url, admin } = await startApp();
  await admin.createAccount('Fernhill');
  const issue = (name: string) => admin.asStaff(['READ', 'POSTINGS'], name);
  const [first, second, other] = [await issue('Maya'), await issue('Maya'), await issue('Noor')];
  const page = await openConsole(url, '/postings/new', first.token);
  const replace = async (old: typeof first, next: typeof first) => {
    await admin.run(
      `mutation { revokeToken(id: "${(await old.run('{ viewer { tokenId } }')).viewer.tokenId}") { id } }`,
    );
    await sees(page, /has been revoked/);
    await enterToken(page, next.token ?? '');
    await sees(page, 'Live');
  };
  await page.getByLabel('Title').fill('Baker');
  await replace(first, second);
  expect(await page.getByLabel('Title').inputValue()).toBe('Baker');

  await replace(second, other);
  expect(page.url()).toBe(`${url}/console/`);
  await page.goto(`${url}/console/postings/new`);
  expect(await page.getByLabel('Title').inputValue()).toBe('');
});
