import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { html, redirect } from '../../support/sites.ts';
import { above, all, below, card, MARKUP, NOTICE, otherPage, page, startReader, TEXT, TITLE } from './pages.ts';

const withoutApply = (part: string) => page(`${TITLE}<div>${TEXT}</div>${part}`);
const shell = (script: string) => `<title>Careers</title><div id="root"></div><script>${script}</script>`;

test('a page that has the job is shown', async () => {
  const pages = {
    'in its heading': above(''),
    'in another case and spacing': otherPage('<h2>DATA&nbsp;\n ENGINEER</h2>'),
    'with a suffix': otherPage(`<h1>Data Engineer (m/f/d) - Leeds</h1>`),
    'in JSON-LD': otherPage('', MARKUP),
    'in script data': shell('window.state = JSON.parse("{\\"title\\":\\"Data\\u0020Engineer\\"}")'),
    'with a condition in its description': below('<p>We read applications until the position has been filled.</p>'),
    'with a condition in bold': below('<p>We read applications until <b>the position is filled</b>.</p>'),
    'with a bold word before a rule': below('<p><b>Recruiters:</b> this role is closed to third parties.</p>'),
    'with a plan to fill it': above('<p>Die Position soll zum 1. Mai besetzt werden.</p>'),
    'with a closing date': above('<p>Closes</p><p>3 March</p><p>Clôture des candidatures</p>'),
    'with a notice in a script': above(`<script>const text = "<p>${NOTICE}</p>";</script>`),
    'with a hidden notice': above(
      `<div hidden>${NOTICE}</div><p class="d-none">${NOTICE}</p><dialog>${NOTICE}</dialog>`,
    ),
    'with a notice that a script decides on': above(`<div v-if="job.closed">${NOTICE}</div>`),
    'with a report form': above(
      `<form><div><input type="radio"> ${NOTICE}</div><a href="/r">Position filled</a></form>`,
    ),
    'with a quotation': above(`<blockquote>${NOTICE}</blockquote>`),
    "with another job's card": below(card(9, 'Analyst', `<span class="badge">${NOTICE}</span>`)),
    'with a time-out by meta refresh': above('', '<meta http-equiv="refresh" content="900; url=/timeout">'),
    'with a refresh for visitors without scripts': otherPage(
      TITLE,
      '<noscript><meta http-equiv="refresh" content="0;url=/x"></noscript>',
    ),
  };
  expect(await (await startReader()).kindsOf(pages)).toEqual(all(pages, 'shown'));
});

test.each([
  ['R&amp;D Chemist (f/m/x) - Berlin', 'R&amp;D chemist'],
  ['倉庫スタッフ【正社員】', '倉庫 スタッフ'],
  ['Инженер-конструктор', 'ИНЖЕНЕР – КОНСТРУКТОР'],
])('the title "%s" is found as "%s"', async (title, heading) => {
  const { read } = await startReader();
  expect((await read(otherPage(`<h1>${heading}</h1>`), { job: { title } })).kind).toBe('shown');
});

test('another job whose title starts alike is not this one', async () => {
  const { read } = await startReader();
  const finding = await read(otherPage(`<h1>Data Engineer, Billing</h1>${TEXT}`), {
    job: { title: 'Data Engineer, Routes' },
  });
  expect(finding.kind).toBe('inconclusive');
});

test('half of the description shows a job whose title has changed', async () => {
  const { kindsOf } = await startReader();
  const pages = {
    text: otherPage(`<h1>Pipeline Wrangler</h1>${TEXT.replace('in Leeds', 'in York')}`),
    data: shell(`self.push(${JSON.stringify({ body: TEXT }).replaceAll('<', '\\u003c')})`),
    'one sentence': otherPage(`<h1>About us</h1>${TEXT.split('\n')[2]}`),
  };
  expect(await kindsOf(pages, { job: { title: 'Data Engineer', description: TEXT } })).toEqual({
    text: 'shown',
    data: 'shown',
    'one sentence': 'inconclusive',
  });
});

test('with no job given, only a page that plainly holds one is shown', async () => {
  const { kindsOf } = await startReader();
  const pages = { job: above(''), list: otherPage(`<h1>Careers</h1>${card(1)}${card(2)}`), essay: otherPage(TEXT) };
  expect(await kindsOf(pages, { job: undefined })).toEqual({
    job: 'shown',
    list: 'inconclusive',
    essay: 'inconclusive',
  });
});

test('a page that neither shows the job nor surely closes it is inconclusive', async () => {
  const pages = {
    'a shell': '<title>Data Engineer</title><div id="root"></div><script src="/app.js"></script>',
    'an empty page': '',
    'a list that links to the job': otherPage(`<h1>Careers</h1>${card(1)}${card(4417, 'Data Engineer')}`),
    'a list that names the job': otherPage(
      `<h1>Careers</h1>${['Cook', 'Data Engineer'].map((name) => `<div><h2>${name}</h2><a href="/x">View</a></div>`).join('')}`,
      '<script>jobs = ["Cook", "Data Engineer"]</script>',
    ),
    'search results': otherPage(`<h1>Data Engineer jobs in Leeds</h1>${card(1)}${card(2)}`),
    'a sign-in page': otherPage('<form><input type="password"></form>'),
    'a PDF': { status: 200, headers: { 'content-type': 'application/pdf' }, body: NOTICE },
    'a page that reloads itself': otherPage('', '<meta http-equiv="refresh" content="5; url=/jobs/4417">'),
    'a refresh to a script': otherPage('', '<meta http-equiv="refresh" content="0; url=javascript:go()">'),
    'data that marks the job closed': shell('job = {"status":"expired","title":"Data Engineer"}'),
    'a notice with more words': above('<div class="alert">This position is closed to new graduates.</div>'),
    'a message in unknown words below the title': above('<div class="alert">This project is closed.</div>'),
    'a bold notice within a sentence': below('<p>Our team is complete, so <b>this role is now closed</b>.</p>'),
    'a bare status': above('<span class="badge">Closed</span>'),
    'a plain paragraph on a page that takes applications': above(`<p>${NOTICE}</p>`),
    'a notice that is taken back': above(
      `<div class="alert"><p>${NOTICE}</p><p>Our starter left, so do write!</p></div>`,
    ),
    'a notice that a script looks up': above(`<p id="x" class="alert">${NOTICE}</p><script>$('#x').hide()</script>`),
    'a notice in an unfilled template': page(`<h1>{{ job.title }}</h1><p class="alert">${NOTICE}</p>`),
    "a notice under another job's name": withoutApply(`<div><h3>Analyst</h3><p class="status">${NOTICE}</p></div>`),
    'an example that a colon announces': page(`${TITLE}<p>You will write messages such as:</p><p>${NOTICE}</p>${TEXT}`),
    'a field name': page(`${TITLE}<div class="status">Position filled</div><div>No</div>${TEXT}`),
  };
  expect(await (await startReader()).kindsOf(pages)).toEqual(all(pages, 'inconclusive'));
});

test("the page's own notice closes the job", async () => {
  const pages = {
    'with nothing else': NOTICE,
    'under an apology': otherPage(`<h1>Careers</h1><h2>Oops!</h2><p>${NOTICE}</p>`),
    'above suggestions': otherPage(`<div><h2>${NOTICE}</h2><h3>Similar jobs</h3>${card(1)}${card(2)}</div>`),
    'that names the job': otherPage('<h1>The Data Engineer position has been filled.</h1>'),
    'as a banner on a page that keeps its Apply link': above(
      `<div class="notice">${NOTICE} <a href="/jobs">See all jobs</a></div>`,
    ),
    'above a description with no way to apply': page(`${TITLE}<p>${NOTICE}</p>${TEXT}`),
    'on a disabled Apply button': withoutApply('<button disabled>No longer accepting applications</button>'),
    'as a mark in the heading': page(`<h1>[Closed] Data Engineer</h1>${TEXT}`),
    'as a mark in a heading with a date below it': page(`<h1>Data Engineer (filled)</h1><p>3 May 2027</p>${TEXT}`),
    'after an anchor that is left open': page(`${TITLE}<a name="top"/><p>${NOTICE}</p>${TEXT}`),
    'for wide screens': above(`<p class="alert hidden md:block">${NOTICE}</p>`),
  };
  expect(await (await startReader()).kindsOf(pages)).toEqual(all(pages, 'closed'));
});

test('a notice closes nothing on a page that may not be about the job', async () => {
  const { read } = await startReader();
  const scheme = html(otherPage(`<h1>Early careers</h1><div class="banner">Applications are closed.</div>${TEXT}`));
  const redirected = await read(redirect('/schemes'), { others: { 'http://careers.example/schemes': scheme } });
  const routedByScript = await read(NOTICE, { url: 'http://careers.example/#/jobs/7' });
  expect([redirected.kind, routedByScript.kind]).toEqual(['inconclusive', 'inconclusive']);
});

test('a meta refresh is handed to the caller', async () => {
  const { read } = await startReader();
  expect(await read(`<META HTTP-EQUIV="Refresh" content="0; URL='../roles/88'">`)).toEqual({
    kind: 'refresh',
    target: new URL('http://careers.example/roles/88'),
  });
});

const GERMAN = 'Diese Stelle ist nicht mehr verfügbar';
test.each<[string, Record<string, string>, Buffer]>([
  ['the charset of its header', { 'content-type': 'text/html; charset=ISO-8859-1' }, Buffer.from(GERMAN, 'latin1')],
  ['the charset of its meta tag', {}, Buffer.from(`<meta charset="windows-1252">${GERMAN}`, 'latin1')],
  ['gzip', { 'content-type': 'text/html', 'content-encoding': 'gzip' }, gzipSync(GERMAN)],
])('a page with %s is read, and its notice is quoted', async (_, headers, body) => {
  const { read } = await startReader();
  expect(await read({ status: 200, headers, body })).toEqual({ kind: 'closed', remark: `the page says "${GERMAN}"` });
});

test('a quotation is short and can be stored', async () => {
  const { read } = await startReader();
  const finding = await read(`${NOTICE} \0${'😀'.repeat(150)}`);
  expect(finding).toEqual({ kind: 'closed', remark: expect.stringMatching(/^[^\0]{150,200}$/) });
  expect(JSON.stringify(finding)).not.toContain('\\ud');
});
