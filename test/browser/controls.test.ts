import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { LEAST_ALLOWANCE } from '../../src/postings/validity/removal-guard.ts';
import { startBoard, startJobSite } from '../postings/validity/board.ts';
import { ADMIN_TOKEN, filesHolding, startApp } from '../support/app.ts';
import { addReceiver, tick } from '../webhooks/harness.ts';
import { answer, follow, openConsole, press, rows, sees } from './browser.ts';

test('held postings go only once the brake is released and the pause of all removals is over', async () => {
  const { url, admin, clock, addMany, readAll, siteState } = await startBoard();
  const site = await startJobSite();
  const ids = await addMany(site.url, LEAST_ALLOWANCE + 5);
  const servedLater = () => {
    clock.advance(6 * HOUR);
    return readAll(ids);
  };
  const pausedAt = async () => (await admin.run('{ removalsPausedAt }')).removalsPausedAt;
  await readAll(ids);
  site.answer = 404;
  expect(await servedLater()).toBe(5);

  const page = await openConsole(url, '/sites');
  await answer(page, 'Pause all removals');
  await sees(page, 'Removals are paused for all sites');
  expect(await pausedAt()).not.toBeNull();
  await answer(page, 'Release brake');
  await expect.poll(() => rows(page)).toEqual([expect.not.stringContaining('Braked')]);
  expect((await siteState(site.url)).brake).toBeNull();
  expect(await servedLater()).toBe(5);

  await press(page, 'Resume all');
  await expect.poll(pausedAt).toBeNull();
  expect(await servedLater()).toBe(0);
});

test('an account is deleted only after its last posting is', async () => {
  const { url, admin } = await startApp();
  const accountId = await admin.createAccount('Fernhill');
  await admin.createAccount('Quillon');
  const { id } = await admin.createJob(accountId);
  const erasure = `/accounts/${accountId}/erasure`;
  const page = await openConsole(url, erasure);
  await answer(page, 'Delete account');
  await sees(page, /The account still has postings/);
  await press(page, 'Back');

  await follow(page, 'Postings');
  await follow(page, 'Data engineer');
  await answer(page, 'Delete');
  await sees(page, 'The posting is deleted.');
  expect(page.url()).toBe(`${url}/console/postings`);
  expect((await admin.job(id)).data.job).toBeNull();

  await page.goto(`${url}/console${erasure}`);
  await answer(page, 'Delete account');
  await sees(page, 'Fernhill is deleted.');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Quillon')]);
  expect((await admin.run('{ accounts { nodes { name } } }')).accounts.nodes).toEqual([{ name: 'Quillon' }]);
});

test('a repository is made public and private again, and an erased file leaves the disk', async () => {
  const { url, env, admin, visitor } = await startApp();
  const id = await admin.createRepository(await admin.createAccount());
  await admin.put(id, 'cv.txt', 'A life in baking');
  const isPublic = async () => (await visitor.download(id, 'cv.txt')).ok;
  expect(await isPublic()).toBe(false);
  const page = await openConsole(url, `/repositories/${id}`);
  await answer(page, 'Make public');
  await expect.poll(isPublic).toBe(true);
  await press(page, 'Make private');
  await expect.poll(isPublic).toBe(false);

  expect(filesHolding(env.DATA_DIR, 'A life in baking')).toHaveLength(1);
  await answer(page, 'Erase');
  await sees(page, 'Erased cv.txt.');
  await sees(page, 'No files yet');
  expect((await admin.download(id, 'cv.txt')).status).toBe(404);
  expect(filesHolding(env.DATA_DIR, 'A life in baking')).toEqual([]);
});

test("the theme button overrides the system's choice, and is remembered", async () => {
  const { url } = await startApp();
  const page = await openConsole(url, '/accounts', ADMIN_TOKEN, { colorScheme: 'dark' });
  const scheme = () => page.evaluate('getComputedStyle(document.documentElement).colorScheme');
  expect(await scheme()).toBe('dark');
  await press(page, 'Light theme');
  await expect.poll(scheme).toBe('light');
  await page.reload();
  await sees(page, 'Live');
  expect(await scheme()).toBe('light');
  await press(page, 'Dark theme');
  await expect.poll(scheme).toBe('dark');
});

test('an endpoint gets a new secret, has its failures replayed, is changed and is deleted', async () => {
  const { url, admin, clock, services } = await startApp();
  let status = 500;
  const { id, site, received, health, log } = await addReceiver(admin, () => status, { eventTypes: ['job.created'] });
  await admin.createJob(await admin.createAccount());
  await expect
    .poll(async () => {
      clock.advance(HOUR);
      await tick(services, 'deliver-webhooks');
      return (await health())?.failedCount;
    })
    .toBe(1);

  const page = await openConsole(url, `/webhooks/${id}`);
  await answer(page, 'Rotate secret');
  const secret = await page.getByRole('textbox', { name: 'Signing secret' }).inputValue();
  await press(page, 'Done');
  status = 204;
  received.length = 0;
  await press(page, 'Replay all failed');
  await expect.poll(log).toMatchObject([{ state: 'DELIVERED' }]);
  await sees(page, '0 pending · 0 failed');
  const { headers = {}, body = '' } = received[0] ?? {};
  const sentAt = new Date(Number(headers['webhook-timestamp']) * 1000);
  expect(headers['webhook-signature']).toContain(new Webhook(secret).sign(`${headers['webhook-id']}`, sentAt, body));

  const settings = async () =>
    (await admin.run(`{ webhookEndpoint(id: "${id}") { url description eventTypes enabled } }`)).webhookEndpoint;
  const moved = `${site.url}/moved`;
  await answer(page, 'Settings', { URL: moved, 'What it is for': 'Search', Events: 'job.updated, job.deleted' });
  await sees(page, /^Search · /);
  const eventTypes = ['job.updated', 'job.deleted'];
  expect(await settings()).toEqual({ url: moved, description: 'Search', eventTypes, enabled: true });
  await press(page, 'Settings');
  // Clearing presses a key, which must not come while the dialog is still moving the focus.
  await page.locator('[name=url]:focus').waitFor();
  await page.getByLabel('What it is for').clear();
  await page.getByRole('checkbox', { name: 'Enabled' }).uncheck();
  await press(page, 'Save');
  await sees(page, 'Disabled');
  expect(await settings()).toEqual({ url: moved, description: null, eventTypes, enabled: false });

  await answer(page, 'Delete');
  await page.waitForURL(`${url}/console/webhooks`);
  expect(await settings()).toBeNull();
});
