import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PAGE_BYTES } from '../../../src/sources/notices/notice-reader.ts';
import { outlinePage } from '../../../src/sources/notices/outline.ts';
import { findOwnNotices } from '../../../src/sources/notices/own-notice.ts';
import { html, type SiteReply, startSite } from '../../support/sites.ts';
import { startVerifier, verifyScripted } from '../harness.ts';
import { above, answerFor, PAGE_URL, page } from './pages.ts';

const GERMAN = 'Diese Stelle ist nicht mehr verfügbar';
const latin1 = (text: string) => Buffer.from(text, 'latin1');

test.each<[string, Record<string, string>, Buffer]>([
  ['the charset of its header', { 'content-type': 'text/html; charset=ISO-8859-1' }, latin1(GERMAN)],
  ['the charset of its meta tag', { 'content-type': 'text/html' }, latin1(`<meta charset="windows-1252">${GERMAN}`)],
  ['no content type', {}, Buffer.from(GERMAN)],
  ['gzip', { 'content-type': 'text/html', 'content-encoding': 'gzip' }, gzipSync(GERMAN)],
])('a page with %s is read, and its notice is quoted', async (_, headers, body) => {
  expect(await verifyScripted(PAGE_URL, [{ url: PAGE_URL, status: 200, headers, body }])).toMatchObject({
    answer: 'gone',
    pageRead: true,
    evidence: `GET 200 (the page says "${GERMAN}")`,
  });
});

test('a file that is not HTML is not read', async () => {
  const pdf = { url: PAGE_URL, status: 200, headers: { 'content-type': 'application/pdf' }, body: GERMAN };
  expect((await verifyScripted(PAGE_URL, [pdf])).answer).toBe('open');
});

test('a page without end is read up to the cap, and one that breaks off closes nothing', async () => {
  const site = await startSite(({ url }, response) => {
    response
      .writeHead(200, html('').headers)
      .write(`<h1>${GERMAN}</h1>`, () => url === '/cut' && response.socket?.end());
    if (url === '/endless') response.write(' '.repeat(MAX_PAGE_BYTES));
    return undefined;
  });
  const { verifier } = startVerifier();
  expect((await verifier.verify(`${site.url}/endless`, { readPage: true })).answer).toBe('gone');
  const cut = await verifier.verify(`${site.url}/cut`, { readPage: true });
  // A page that counted as read would not be read again for six hours.
  expect([cut.answer, cut.pageRead]).toEqual(['open', undefined]);
});

test.each<[string, SiteReply, string]>([
  ['hides it', { status: 200, body: '/* a } */ .x{top:0}.closed-banner{color:red;display:none}' }, 'open'],
  ['cannot be fetched', { status: 500 }, 'open'],
  ['shows it', { status: 200, body: '.closed-banner{color:red}.closed-banner::before{display:none}' }, 'gone'],
])('a banner on an otherwise open page, whose stylesheet %s, is judged by that', async (_, sheet, answer) => {
  const body = above(`<div class="closed-banner">${GERMAN}</div>`, '<link rel="stylesheet" href="/site.css">');
  expect(await answerFor(body, [{ url: 'http://careers.example/site.css', ...sheet }])).toBe(answer);
});

test.each<[string, SiteReply, string]>([
  ['hides it', { status: 200, body: '.state{display:none}' }, 'open'],
  ['cannot be fetched', { status: 500 }, 'gone'],
])('a page that holds only a notice, whose stylesheet %s, is judged by that', async (_, sheet, answer) => {
  const body = page(`<h1 class="state">${GERMAN}</h1>`, '<link rel="stylesheet" href="/site.css">');
  expect(await answerFor(body, [{ url: 'http://careers.example/site.css', ...sheet }])).toBe(answer);
});

test('other work runs while a large page is parsed', async () => {
  let turns = 0;
  const count = () => {
    turns++;
    next = setImmediate(count);
  };
  let next = setImmediate(count);
  await outlinePage(`<p>${'word '.repeat(200_000)}</p>`);
  clearImmediate(next);
  expect(turns).toBeGreaterThan(50);
});

test('a page that is nested without end is given up on', async () => {
  expect((await outlinePage('<div>'.repeat(400_000))).complete).toBe(false);
});

test('no tag soup around it makes a notice in a script count', async () => {
  const tag = fc.constantFrom('div', 'p', 'h1', 'a', 'li', 'form', 'br', 'table', 'svg', 'span', 'input', 'dialog');
  const piece = fc.oneof(
    tag.map((name) => `<${name}>`),
    tag.map((name) => `</${name}>`),
    fc.constant('Some text. '),
  );
  const soup = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(soup, soup, async (before, after) => {
      const outline = await outlinePage(`${before}<script>${GERMAN}</script>${after}`);
      expect(findOwnNotices(outline, new URL(PAGE_URL), false).notices).toEqual([]);
    }),
    { seed: 4417, numRuns: 300 },
  );
});
