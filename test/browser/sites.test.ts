import { expect, test } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { LEAST_ALLOWANCE } from '../../src/postings/validity/removal-guard.ts';
import { startBoard, startJobSite } from '../postings/validity/board.ts';
import * as ops from '../support/generated/graphql.ts';
import { answer, barriers, openConsole, press, rows, sees } from './browser.ts';

test('a verdict is shown only under the URL that it is about, however late it comes', async () => {
  const { url } = await startBoard();
  const site = await startJobSite(410);
  const page = await openConsole(url, '/sites');
  const field = page.getByLabel('Job URL');
  const verdicts = () => page.getByText('The job is gone').count();
  await field.fill(site.job);
  await press(page, 'Check');
  await sees(page, 'The job is gone');
  await field.fill(`${site.url}/jobs/2`);
  expect(await verdicts()).toBe(0);

  site.answer = () => field.fill(`${site.url}/jobs/3`).then(() => 410);
  await press(page, 'Check');
  await expect.poll(() => field.inputValue()).toContain('/jobs/3');
  await expect.poll(() => page.getByRole('button', { name: 'Check' }).isEnabled()).toBe(true);
  expect(await verdicts()).toBe(0);
});

test('a site whose jobs are gone says so, and its held postings go as soon as nothing holds them', async () => {
  const { url, clock, addMany, readAll, count } = await startBoard({}, { sweeps: true });
  const site = await startJobSite();
  const ids = await addMany(site.url, LEAST_ALLOWANCE + 5);
  await readAll(ids);
  site.answer = 410;
  clock.advance(6 * HOUR);
  await readAll(ids);
  const page = await openConsole(url, '/sites');
  await press(page, 'Pause removals');
  await sees(page, 'Paused');
  await answer(page, 'Release brake');
  await sees(page, 'The brake is released, but a pause still holds the removals.');
  await sees(page, 'Says its jobs are gone');
  expect(await count()).toBe(5);
  await press(page, 'Resume removals');
  await expect.poll(count).toBe(0);
});

test('a paused site is found and resumed without its postings, and after a purge without its name', async () => {
  const { url, admin, addMany, accountId } = await startBoard();
  const [id] = await addMany('https://jobs.fernhill.example', 1);
  await addMany('https://jobs.quillon.example', 1);
  for (const name of ['fernhill', 'quillon'])
    await admin.run(`mutation { pauseRemovals(site: "jobs.${name}.example") { id } }`);
  await admin.run(ops.DeleteJobDocument, { id });
  const page = await openConsole(url, '/sites');
  await page.getByRole('searchbox').fill('Fern');
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^jobs.fernhill.example .*Paused 0 /)]);
  await press(page, 'Resume removals');
  await sees(page, 'No site matches');

  await admin.purge(accountId);
  await sees(page, 'Paused sites without a name');
  expect(await barriers(page)).toEqual([]);
  await press(page, 'Resume removals');
  await expect.poll(() => admin.run('{ unnamedPauses { id } }')).toEqual({ unnamedPauses: [] });
});
