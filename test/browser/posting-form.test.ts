import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { csv } from '../feeds/board.ts';
import { startAdBoard } from '../postings/publication/board.ts';
import { ADMIN_TOKEN } from '../support/app.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

const editorOf = (page: Page) => page.getByRole('textbox', { name: 'Description' });

/** Presses a button whose `createJob` reaches the server, and whose reply does not come back. */
async function pressAndLoseReply(page: Page, button: string) {
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData()?.includes('createJob')) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await press(page, button);
  await sees(page, 'That did not work');
  await page.unrouteAll({ behavior: 'wait' });
}

async function paste(page: Page, type: string, data: string) {
  await editorOf(page).evaluate(
    (editor, [type, data]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(type, data);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [type, data],
  );
}

/** The text that a field's messages give to a screen reader. */
function saidOf(page: Page, label: string) {
  return page.getByLabel(label).evaluate((field) =>
    (field.getAttribute('aria-describedby') ?? '')
      .split(' ')
      .map((id) => document.getElementById(id)?.textContent ?? '')
      .join(' '),
  );
}

test('pressing again after a lost reply gives one ad, with whatever was changed in between', async () => {
  const { url, listed, staff, employer, setRules } = await startAdBoard();
  const page = await openConsole(url, '/postings/new', employer.client.token);
  await page.getByLabel('Title').fill('Baker');
  await pressAndLoseReply(page, 'Publish');
  await page.reload();
  await press(page, 'Publish');
  await sees(page, 'It is on the board.');
  expect(await listed()).toEqual(['Baker']);

  await setRules({ needsApproval: true });
  await page.goto(`${url}/console/postings/new`);
  await page.getByLabel('Title').fill('Cook');
  await pressAndLoseReply(page, 'Send for approval');
  await page.getByLabel('Title').fill('Head cook');
  await press(page, 'Send for approval');
  await sees(page, 'This ad waits for approval');
  expect(await staff.queue()).toMatchObject([{ job: { title: 'Head cook' } }]);
});

test('another job that is written over an old draft does not replace the ad that the draft made', async () => {
  const { url, listed, employer } = await startAdBoard();
  const page = await openConsole(url, '/postings/new', employer.client.token);
  await page.getByLabel('Title').fill('Baker');
  await pressAndLoseReply(page, 'Publish');
  await page.reload();
  await page.getByLabel('Title').fill('Welder');
  await press(page, 'Publish');
  await sees(page, /^An earlier press has stored “Baker” for Fernhill/);
  await press(page, 'Publish');
  await expect.poll(listed).toEqual(['Baker', 'Welder']);
});

test('a description is typed, formatted and pasted, and keeps its lines, addresses and links', async () => {
  const { url, stored } = await startAdBoard();
  const page = await openConsole(url, '/postings/new');
  await page.getByLabel('Title').fill('Baker');
  await editorOf(page).focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect.poll(() => editorOf(page).evaluate((editor) => editor === document.activeElement)).toBe(true);
  await page.keyboard.type('Early');
  await page.keyboard.press('Control+i');
  await page.keyboard.type(' starts: www.example.com \n');
  await paste(page, 'text/plain', 'Ask Jo\n<jo@example.com>\n\nR&amp;D');
  await page.keyboard.press('Enter');
  const fromWordProcessor = `<style>p { color: red }</style><b style="font-weight:normal"><p style="margin:0">
    <span style="font-weight:700">Pay</span> is fair<img src="http://tracker.example/a.png"></p></b>`;
  await paste(page, 'text/html', fromWordProcessor);
  await page.keyboard.press('Enter');
  await answer(page, 'Link', { Address: 'hr@example.com' });
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
  expect(await barriers(page)).toEqual([]);
  await press(page, 'Publish');
  await sees(page, 'No closing date');
  expect((await stored())[0].description.split(/(?=<p>)/)).toEqual([
    '<p><em>Early</em> starts: <a href="https://www.example.com">www.example.com</a> </p>',
    '<p>Ask Jo<br>&lt;<a href="mailto:jo@example.com">jo@example.com</a>&gt;</p>',
    '<p>R&amp;amp;D</p>',
    '<p><strong>Pay</strong> is fair</p>',
    '<p><a href="mailto:hr@example.com">hr@example.com</a></p>',
  ]);
});

test('a tool of the editor works as often as it is clicked, however fast', async () => {
  const { url } = await startAdBoard();
  const page = await openConsole(url, '/postings/new');
  await page.getByRole('button', { name: 'Rule', exact: true }).dblclick();
  await expect.poll(() => editorOf(page).locator('hr').count()).toBe(2);
});

test('an imported description is left alone unless it is changed, and a change loses none of its parts', async () => {
  const { url, upload, stored, admin } = await startAdBoard();
  const parts = [
    '<h4>Pay</h4><ul><li>Early<ol><li><u>very</u> <s>late</s></li></ol></li><li><h5>Warm</h5></li></ul><hr>',
    '<dl><dt>Hours</dt><dd>H<sub>2</sub>O m<sup>2</sup></dd></dl><blockquote><p>Nice</p></blockquote>',
    '<p><a href="/more"><code>oven</code></a></p><pre><code>a\n  <strong>b</strong></code></pre>',
    '<table><tbody><tr><th>Day</th></tr><tr><td>Monday</td></tr></tbody></table>',
  ].join('');
  const description = `<div><span>Hello</span></div>\n${parts}`;
  await upload(csv('id,title,description', `1,Baker,"${description.replaceAll('"', '""')}"`));
  const [{ id }] = await stored();
  const read = async () => (await admin.run(`{ job(id: "${id}") { description editedFields } }`)).job;
  const page = await openConsole(url, `/postings/${id}/edit`);
  await editorOf(page).getByText('Monday').click();
  await page.keyboard.type('x');
  await page.keyboard.press('Control+z');
  await editorOf(page).getByText('Warm').click();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('20');
  await press(page, 'Save');
  await sees(page, 'From 20');
  expect(await read()).toEqual({ description, editedFields: ['SALARY'] });

  await follow(page, 'Edit');
  await editorOf(page).focus();
  await page.keyboard.type('Oh. ');
  await press(page, 'Save');
  await expect.poll(read).toEqual({ description: `<p>Oh. Hello</p>${parts}`, editedFields: ['SALARY', 'DESCRIPTION'] });
});

test('a description can be written as HTML, also when the editor cannot be fetched', async () => {
  const { url, stored } = await startAdBoard();
  const page = await openConsole(url, '/postings/new');
  await press(page, 'Edit as HTML');
  await editorOf(page).fill('<h2 style="color: red">Pay</h2>');
  await press(page, 'Edit as rich text');
  expect(await editorOf(page).locator('h2').innerText()).toBe('Pay');

  await page.route('**/rich-text-*.js', (route) => route.abort());
  await page.reload();
  await page.getByLabel('Title').fill('Baker');
  await editorOf(page).fill('Ask Jo\n<jo@example.com>');
  await press(page, 'Publish');
  await expect.poll(stored).toMatchObject([{ description: '<p>Ask Jo<br>&lt;jo@example.com&gt;</p>' }]);
});

test('pay is read as it was meant, and errors stand beside their fields in the form’s words', async () => {
  const { url, stored } = await startAdBoard();
  const page = await openConsole(url, '/postings/new');
  await page.getByLabel('Title').fill('Baker');
  await page.getByLabel('Tags').fill('Bread');
  expect(await saidOf(page, 'Tags')).toContain('lower case');
  await page.getByLabel('Salary from').fill('45k');
  await sees(page, 'Read as 45 000');
  await page.getByLabel('Salary to').fill('50-55k');
  await press(page, 'Publish');
  await expect.poll(() => saidOf(page, 'Salary to')).toContain('Write one amount');
  await page.getByLabel('Salary to').fill('45.50');
  await press(page, 'Publish');
  await expect.poll(() => saidOf(page, 'Salary from')).toContain('Must not be above “Salary to”.');
  await page.getByLabel('Salary to').fill('55.000');
  await page.getByLabel('Apply at').fill('www.example.com/apply');
  await press(page, 'Publish');
  await sees(page, '45,000 to 55,000');
  expect(await stored()).toMatchObject([{ salaryMin: 45_000, applyUrl: 'https://www.example.com/apply' }]);
});

test('a half-written ad outlasts a visit elsewhere, until it is discarded', async () => {
  const { url } = await startAdBoard();
  const page = await openConsole(url, '/postings/new');
  await page.getByLabel('Title').fill('Baker');
  await editorOf(page).fill('Early starts');
  await page.getByLabel('Keep it as a draft').check();
  const values = async () => [
    await page.getByLabel('Title').inputValue(),
    (await editorOf(page).innerText()).trim(),
    await page.getByLabel('Keep it as a draft').isChecked(),
  ];
  await follow(page, 'Accounts');
  await page.goBack();
  expect(await values()).toEqual(['Baker', 'Early starts', true]);
  await press(page, 'Discard it');
  await expect.poll(values).toEqual(['', '', false]);
});

test.each([
  ['is still stored', false],
  ['has been removed', true],
])('an ad that expires while it is edited, and %s, is renewed with the edits', async (_how, isRemoved) => {
  const { url, employer, anyone, clock, inDays, listed } = await startAdBoard();
  const { id } = await employer.create({ expiresAt: inDays(1) });
  const page = await openConsole(url, `/postings/${id}/edit`, employer.client.token);
  await page.getByLabel('Title').fill('Head baker');
  clock.advance(2 * DAY);
  if (isRemoved) await anyone.read(id);
  else await page.getByLabel('Title').press('Enter');
  await sees(page, 'This ad has expired');
  await page.getByLabel('Closing date').fill('2099-01-01');
  await press(page, 'Save and renew');
  await expect.poll(listed).toEqual(['Head baker']);
});

test('closing days are shown and edited in the board’s zone, wherever the browser is', async () => {
  const { url, staff } = await startAdBoard({}, { TIME_ZONE: 'America/Los_Angeles' });
  const { id, expiresAt } = await staff.create({ expiresAt: '2091-03-31' });
  const page = await openConsole(url, '/postings', ADMIN_TOKEN, { timezoneId: 'Asia/Tokyo' });
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Closes 31 March 2091 America/Los_Angeles')]);
  await follow(page, 'Baker');
  await sees(page, '31 March 2091 (America/Los_Angeles)');
  await answer(page, 'Feature', { 'Last day': '2091-02-28' });
  await sees(page, '28 February 2091 (America/Los_Angeles)');
  await follow(page, 'Edit');
  expect(await page.getByLabel('Closing date').inputValue()).toBe('2091-03-31');
  expect(await saidOf(page, 'Closing date')).toContain('America/Los_Angeles');
  await page.getByLabel('Closing date').fill('2091-04-01');
  await press(page, 'Save');
  await sees(page, 'Closes 1 April 2091');
  expect(Date.parse((await staff.read(id)).expiresAt) - Date.parse(expiresAt)).toBe(DAY);
});
