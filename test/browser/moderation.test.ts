import { expect, test } from 'vitest';
import { csv } from '../feeds/board.ts';
import { startAdBoard } from '../postings/publication/board.ts';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { html, startSite } from '../support/sites.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

const OPEN = html('<h1>Baker</h1><a href="/apply">Apply</a>');

test('a job that is still closed is not relisted, alone or among others, unless it is made direct', async () => {
  const { url, admin, visitor } = await startApp();
  const open = new Set();
  const site = await startSite(({ url }) => (open.has(url) ? OPEN : 410));
  const accountId = await admin.createAccount();
  for (const path of ['/1', '/2'])
    await visitor.job((await admin.createAggregated(accountId, site.url + path, { title: 'Baker' })).id);
  open.add('/1');
  const page = await openConsole(url, '/removals');
  await page.getByLabel('Select this page').check();
  await answer(page, 'Relist selected');
  await sees(page, /^1 posting relisted\. 1 could not be\..*its source says that the job is closed/);

  await expect.poll(() => page.getByRole('button', { name: 'Relist', exact: true }).count()).toBe(1);
  await answer(page, 'Relist');
  await sees(page, /stays off the board.*410.*relist it as a direct posting\.$/);
  await page.getByLabel('Relist it as a direct posting').check();
  await page.getByLabel('New closing date').fill('2099-01-01');
  await page.keyboard.press('Enter');
  await sees(page, 'Relisted Baker. It is on the board.');
  expect((await visitor.jobs()).nodes).toHaveLength(2);
});

test.each([404, 503])('a held posting whose last answer was %i is not called proven', async (status) => {
  const { url, admin } = await startApp();
  let reply: typeof OPEN | number = OPEN;
  const site = await startSite(() => reply);
  const { id } = await admin.createAggregated(await admin.createAccount(), `${site.url}/1`, { title: 'Baker' });
  const page = await openConsole(url, `/postings/${id}`);
  await sees(page, /^Proven open/);
  await admin.run('mutation { pauseRemovals { site } }');
  reply = status;
  await press(page, 'Recheck');
  await sees(page, 'In doubt');
  await follow(page, 'Postings');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining(`In doubt Last answer: HTTP ${status}`)]);
});

test('an empty list says why it is empty, and invites only those who can write', async () => {
  const { url, admin, accountId, employer, token } = await startAdBoard({ needsApproval: true });
  const moderator = await openConsole(url, '/postings', (await token(['MODERATE'], true)).client.token);
  await sees(moderator, 'No open postings');
  expect(await moderator.getByText('Write one').count()).toBe(0);
  const page = await openConsole(url, '/postings', employer.client.token);
  await sees(page, /^Write one/);
  await employer.create();
  await sees(page, 'Waiting for approval: 1 ad.');

  await admin.run(ops.SuspendDocument, { accountId });
  for (const path of ['postings', 'postings/new', 'review', 'removals']) {
    await page.goto(`${url}/console/${path}`);
    await sees(page, 'This account is suspended');
  }
  await sees(await openConsole(url, `/postings?account=${accountId}`), 'This account is suspended');
});

test('postings are found by id and by their account’s name, which visitors cannot search', async () => {
  const { url, admin, visitor, staff } = await startAdBoard();
  const { id } = await staff.create();
  const draft = await staff.create({ title: 'Cook', isDraft: true });
  const oxbow = await admin.createAccount('Oxbow Welders');
  await admin.createJob(oxbow, { title: 'Porter' });
  await staff.create({ title: 'Trainer of welders' });
  const page = await openConsole(url, '/postings');
  const finds = async (text: string, title: string) => {
    await page.getByRole('searchbox').fill(text);
    await expect.poll(() => rows(page)).toEqual([expect.stringContaining(title)]);
  };
  await finds(id, 'Baker');
  await finds('oxbow', 'Porter');
  await sees(page, '1 open posting of the account Oxbow Welders');
  await finds('welders', 'Trainer');
  await follow(page, 'Oxbow Welders');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Porter')]);
  await page.getByRole('searchbox').fill(draft.id);
  await follow(page, 'Look it up');
  await sees(page, 'This is a draft');
  expect((await visitor.jobs({ filter: { text: 'oxbow' } })).nodes).toEqual([]);
});

test('reports are handled on the posting’s page, or many at once with their postings', async () => {
  const { url, staff, token, listed } = await startAdBoard();
  for (const title of ['Baker', 'Get rich', 'Get richer', 'Get richest']) {
    const { id } = await staff.create({ title });
    await staff.mutate('reportJob', { input: { jobId: id, reason: 'SCAM', message: `About ${title}` } }, '{ id }');
  }
  const page = await openConsole(url, '/reports', (await token(['MODERATE'], true)).client.token);
  await follow(page, 'Baker');
  await sees(page, '“About Baker”');
  expect(await barriers(page)).toEqual([]);
  await press(page, 'Mark handled');
  await sees(page, 'Reopen');

  await follow(page, 'Reports');
  await follow(page, 'Get rich');
  await sees(page, '“About Get rich”');
  await answer(page, 'Delete');
  await page.waitForURL(`${url}/console/reports`);
  await expect.poll(() => rows(page)).toHaveLength(2);
  await page.getByLabel('Select this page').check();
  await answer(page, 'Delete their postings');
  await sees(page, '2 postings deleted. 2 reports handled.');
  expect(await listed()).toEqual(['Baker']);

  await page.getByLabel('Show').selectOption('Handled');
  await expect.poll(() => rows(page)).toHaveLength(4);
  await page.getByLabel('Select this page').check();
  await press(page, 'Reopen selected');
  await sees(page, '4 reports reopened.');
});

test('an edit, a deletion and a decision each lead back to the list as it was left', async () => {
  const { url, upload, employer, setRules, accountId } = await startAdBoard();
  await upload(csv('id,title', ...Array.from({ length: 23 }, (_, id) => `${id},Cook ${id}`)));
  const page = await openConsole(url, '/postings?q=cook');
  await press(page, 'Next');
  await expect.poll(() => rows(page)).toHaveLength(3);
  const secondPage = page.url();
  await page.locator('tbody a').first().click();
  await follow(page, 'Edit');
  await page.getByLabel('Company').fill('Oxbow');
  await press(page, 'Save');
  await sees(page, 'Saved.');
  await answer(page, 'Delete');
  await page.waitForURL(secondPage);
  await expect.poll(() => rows(page)).toHaveLength(2);

  await setRules({ needsApproval: true });
  await employer.create();
  const queue = `${url}/console/review?account=${accountId}`;
  await page.goto(queue);
  await follow(page, 'Baker');
  await sees(page, 'This ad waits for approval');
  await press(page, 'Approve');
  await page.waitForURL(queue);
});
