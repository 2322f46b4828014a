import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { csv } from '../feeds/board.ts';
import { startAdBoard } from '../postings/publication/board.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

const manyRows = (count: number) => csv('id,title', ...Array.from({ length: count }, (_, id) => `${id},Cook ${id}`));

test('an employer’s draft is rejected, mended, approved and edited, under the rules that an operator set', async () => {
  const { url, employer, listed } = await startAdBoard();
  const staff = await openConsole(url, '/accounts');
  await press(staff, 'Default rules');
  await staff.getByLabel('Approval').selectOption('Ads wait for a moderator');
  await press(staff, 'Save');
  await follow(staff, 'Fernhill');
  await staff.getByRole('tab', { name: 'Rules' }).click();
  await answer(staff, 'Change rules', { 'Longest run': '30', 'Company name': 'Fernhill Ltd' });
  await sees(staff, '30 days');
  await sees(staff, 'Ads wait for a moderator');

  const page = await openConsole(url, '/postings/new', employer.client.token);
  await page.getByLabel('Title').fill('Baker');
  await page.getByLabel('Closing date').fill('2020-03-03');
  await page.getByLabel('Keep it as a draft').check();
  await press(page, 'Save draft');
  await sees(page, 'The closing date, 3 March 2020, has passed. Choose a later one.');
  await page.getByLabel('Closing date').clear();
  await press(page, 'Save draft');
  await press(page, 'Send in');
  await sees(page, 'This ad waits for approval');

  await follow(staff, 'Overview');
  await follow(staff, '1 ad to review');
  await expect.poll(() => rows(staff)).toEqual([expect.stringMatching(/^Baker Fernhill Ltd/)]);
  expect(await barriers(staff)).toEqual([]);
  await answer(staff, 'Reject', { Reason: 'No pay is given' });
  await sees(page, '“No pay is given”');
  await follow(page, 'Edit');
  await page.getByLabel('Salary from').fill('30000');
  await press(page, 'Send for approval');
  await sees(page, 'This ad waits for approval');
  await press(staff, 'Approve');
  await sees(page, /^Closes \d+ \w+ \d{4}$/);

  await follow(page, 'Edit');
  await page.getByLabel('Title').fill('Head baker');
  await press(page, 'Send for approval');
  await follow(staff, 'Head baker');
  await expect.poll(() => rows(staff, 'What the edit changes')).toEqual(['Title Baker Head baker']);
  expect([await listed(), await barriers(staff)]).toEqual([['Baker'], []]);
  await press(staff, 'Approve');
  await expect.poll(listed).toEqual(['Head baker']);
});

test('an employer reads their expired ad and renews it', async () => {
  const { url, employer, listed } = await startAdBoard({ maxDays: 30 });
  const { id } = await employer.create({ expiresAt: '2020-01-01', description: '<p>Early starts</p>' });
  const page = await openConsole(url, `/postings/${id}`, employer.client.token);
  await sees(page, 'Early starts');
  await answer(page, 'Renew');
  await expect.poll(listed).toEqual(['Baker']);
});

test('many ads are approved, taken down, brought back, relisted, tagged and deleted', async () => {
  const { url, accountId, staff, employer, upload, stored, clock, inDays } = await startAdBoard({
    needsApproval: true,
  });
  const count = async () => (await stored()).length;
  await upload(manyRows(25), '', employer.client);
  const page = await openConsole(url, '/review');
  await page.getByLabel('Select Cook 3', { exact: true }).check();
  await answer(page, 'Approve selected');
  await sees(page, '1 posting approved.');
  await press(page, 'Select all that match');
  await sees(page, 'All 24 that match selected');
  await answer(page, 'Approve selected');
  await expect.poll(count).toBe(25);

  await staff.create({ expiresAt: inDays(1) });
  await page.goto(`${url}/console/accounts/${accountId}`);
  await answer(page, 'Suspend', { Reason: 'Unpaid' });
  await answer(page, 'Take down');
  await expect.poll(count).toBe(0);
  clock.advance(2 * DAY);
  await press(page, 'Lift suspension');
  await sees(page, 'Bring back the 26 postings that it took down');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect.poll(count).toBe(25);
  await follow(page, 'Removal log');
  await page.getByRole('searchbox').fill('baker');
  await expect.poll(() => rows(page)).toHaveLength(1);
  await page.getByLabel('Select this page').check();
  await answer(page, 'Relist selected', { 'New closing date': '2099-01-01' });
  await expect.poll(count).toBe(26);

  await follow(page, 'Postings');
  await page.getByLabel('Select Baker').check();
  await answer(page, 'Tag', { 'Tags to add': 'Bread' });
  await sees(page, '1 posting tagged.');
  await page.getByRole('searchbox').fill('cook');
  await page.waitForURL(/q=cook/);
  await press(page, 'Select all that match');
  await answer(page, 'Delete');
  await expect.poll(async () => (await stored()).map(({ tags }) => tags)).toEqual([['bread']]);
});
