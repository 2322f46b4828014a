import { expect, test } from 'vitest';
import { csv } from '../feeds/board.ts';
import { startFeedBoard } from '../feeds/feed-board.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

test("an account's import is found in the history, leads to its postings, and is undone", async () => {
  const { url, upload, titles, admin, accountId } = await startFeedBoard();
  await upload(csv('id,title', '1,Baker', '2,Nurse'));
  await upload(csv('id,title', '1,Head baker', '3,Cook'), 'fileName=march.csv');
  const page = await openConsole(url, '/import', (await admin.asAccount(accountId)).token);
  await expect
    .poll(() => rows(page))
    .toEqual([
      expect.stringMatching(/^march.csv 1 new · 1 changed Done/),
      expect.stringMatching(/^Unnamed upload 2 new/),
    ]);
  expect(await barriers(page)).toEqual([]);

  await follow(page, 'march.csv');
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^Cook/), expect.stringMatching(/^Head baker/)]);
  await page.getByRole('combobox', { name: 'Import' }).selectOption({ label: 'Any import' });
  await expect.poll(() => rows(page)).toHaveLength(3);

  await follow(page, 'Import');
  await page.getByRole('row', { name: 'march.csv' }).getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await sees(page, 'Undone');
  expect(await titles()).toEqual(['Baker', 'Nurse']);
});

test("a feed's posting is found by its feed, edited, and handed back", async () => {
  const { url, addFeed, upload, stored } = await startFeedBoard();
  await upload(csv('title', 'Nurse'));
  const feed = await addFeed();
  await feed.read({ id: 1, title: 'Baker' });
  const page = await openConsole(url, '/postings');
  await page.getByRole('combobox', { name: 'Feed' }).selectOption({ label: 'feeds.example/jobs' });
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/^Baker/)]);
  await follow(page, 'Baker');
  await follow(page, 'Edit');
  await page.getByLabel('Title').fill('Cook');
  await press(page, 'Save');
  await expect.poll(() => rows(page)).toEqual(['Title Hand back']);
  expect(await barriers(page)).toEqual([]);

  await feed.read({ id: 1, title: 'Night baker' });
  await answer(page, 'Hand back');
  await sees(page, 'Night baker');
  expect((await stored())[1].overridden).toBeNull();
});

test('twins are shown with a posting, parted and folded again', async () => {
  const { url, upload, titles } = await startFeedBoard();
  await upload(csv('title,company,url', 'Baker,Oxbow,http://a.example/1', 'BAKER,Oxbow,http://b.example/1'));
  const page = await openConsole(url, '/postings');
  await follow(page, 'Baker');
  await expect.poll(() => rows(page)).toEqual(['BAKER b.example/1 Folded']);
  expect(await barriers(page)).toEqual([]);
  await follow(page, 'BAKER');
  await sees(page, /one of them in its place/);
  await press(page, 'Part from them');
  await expect.poll(titles).toEqual(['BAKER', 'Baker']);
  await press(page, 'Fold again');
  await expect.poll(() => rows(page)).toEqual(['Baker a.example/1 Shown']);
});
