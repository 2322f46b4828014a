import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { html, redirect } from '../../support/sites.ts';
import { APPLY, above, all, below, card, MARKUP, NOTICE, otherPage, page, startReader, TEXT, TITLE } from './pages.ts';

async function since(first: string, pages, asking = {}) {
  const { fingerprintOf, kindsOf } = await startReader();
  return kindsOf(pages, { before: await fingerprintOf(first), ...asking });
}

test('a new line in a known wording closes the job, though the Apply link stays', async () => {
  const pages = {
    'after an introduction': page(`${TITLE}${TEXT}<p>${NOTICE}</p>${TEXT}${APPLY}`),
    'under a heading of the description': page(`${TITLE}<h2>The work</h2>${TEXT}<p>${NOTICE}</p>${APPLY}`),
    'as a badge near the title': page(`<span>Expired</span><div>Paid</div>${TITLE}${TEXT}${APPLY}`),
    'as a mark in a title with a date below it': page(
      `<h1>[Filled] Data Engineer</h1><p>3 May 2027</p>${TEXT}${APPLY}`,
    ),
  };
  expect(await since(above(''), pages)).toEqual(all(pages, 'closed'));
});

test("a status field closes the job only among the job's own facts", async () => {
  const facts = (first: string, status: string) => `<div><p>${first}</p><p><b>Status:</b> ${status}</p></div>`;
  const pages = {
    own: above(facts('<b>Place:</b> Leeds', 'Closed')),
    "under another job's name": above(facts('<b>Analyst</b>', 'Closed')),
    'above the title': page(`${facts('<b>Role:</b> Analyst', 'Closed')}${TITLE}${TEXT}${APPLY}`),
    'below the description': below(facts('<b>Role:</b> Analyst', 'Position filled')),
  };
  expect(await since(above(facts('<b>Place:</b> Leeds', 'Open')), pages)).toEqual({
    ...all(pages, 'inconclusive'),
    own: 'closed',
  });
});

test('an open page may change in many ways and still be shown', async () => {
  const badge = '<span class="badge">Closed</span>';
  const pages = {
    'a badge on a related job': below(card(9, 'Analyst', badge)),
    'a notice on one of several related jobs': above(card(8) + card(9, 'Cook', `<p>${NOTICE}</p>`)),
    'a section of related jobs': below(`<div class="similarJobs"><p>Analyst</p><p>${NOTICE}</p></div>`),
    'a hidden banner': above(`<div class="gone">${NOTICE}</div>`, '<style>.gone{display:none}</style>'),
    'another banner': above('<div class="alert">Our office has moved to the canal.</div>'),
    'no Apply link, and nothing new': page(`${TITLE}<p>Seen 71 times</p>${TEXT}`),
  };
  expect(await since(above('<p>Seen 9 times</p>'), pages)).toEqual(all(pages, 'shown'));
});

test('a line of the template is neither a notice nor a doubt', async () => {
  const { read, fingerprintOf } = await startReader();
  const known = await fingerprintOf(below(`<footer>${NOTICE}</footer>`));
  const body = above(`<div class="alert">${NOTICE}</div>`);
  const findings = [await read(body), await read(body, { before: known }), await read(body, { neighbours: [known] })];
  expect(findings.map(({ kind }) => kind)).toEqual(['closed', 'shown', 'shown']);
});

test('a banner that was hidden closes the job once it is shown', async () => {
  const banner = `<div class="gone">${NOTICE}</div>`;
  expect(await since(above(banner, '<style>.gone{display:none}</style>'), { shown: above(banner) })).toEqual({
    shown: 'closed',
  });
});

test('what a page has lost is named', async () => {
  const home = html(otherPage(`<h1>Fernhill</h1>${TEXT}`));
  const pages = {
    list: otherPage(`<h1>Careers</h1>${card(1)}${card(2)}`),
    home: redirect('/'),
    template: otherPage('<h1></h1><div class="description"></div>'),
    markup: above(''),
    apply: page(`${TITLE}<p>Haku on päättynyt</p>${TEXT}`, MARKUP),
  };
  expect(await since(above('', MARKUP), pages, { others: { 'http://careers.example/': home } })).toEqual({
    list: 'lost job',
    home: 'lost job',
    template: 'lost job',
    markup: 'lost markup',
    apply: 'lost apply',
  });
});

test('a job has not vanished from a page that hides it or tells it anew', async () => {
  const pages = {
    'a translation': otherPage(`<h1>Dateningenieur</h1>${TEXT}<a href="/form">Jetzt bewerben</a>`),
    'a sign-in form': otherPage('<form><input type="password"></form>'),
    'a redirect to sign in': redirect('/sso/start'),
    'a bot wall': '<title>Just a moment...</title><p>One more step</p>',
    'a shell': '<div id="root"></div><script src="/app.js"></script>',
    'a list that still links to it': otherPage(`<h1>Careers</h1>${card(1)}${card(4417, 'Data Engineer')}`),
  };
  const others = { 'http://careers.example/sso/start': html('<p>Choose your organisation</p>') };
  expect(await since(above(''), pages, { others })).toEqual(all(pages, 'inconclusive'));
});

test('script data has lost its job when it is emptied, and not when it is edited', async () => {
  const data = (job) => `<div id="root"></div><script type="application/json">${JSON.stringify({ job })}</script>`;
  const pages = { emptied: data(null), edited: data({ title: 'Pipeline Lead', body: TEXT }) };
  expect(await since(data({ title: 'Data Engineer', body: TEXT }), pages)).toEqual({
    emptied: 'lost job',
    edited: 'inconclusive',
  });
});

test('a fingerprint is small and holds no text', async () => {
  const { fingerprintOf } = await startReader();
  const lines = Array.from(
    { length: 2000 },
    (_, n) => `<p>Depot ${n.toString(26).replace(/\d/g, (d) => 'qrstuvwxyz'[d])}</p>`,
  );
  const stored = JSON.stringify(await fingerprintOf(below(lines.join(''))));
  expect(stored.length).toBeLessThan(1500);
  expect(stored).not.toMatch(/Depot|Engineer/);
});

test('every job of the sites that change is shown beforehand, unless only a script fills its page', async () => {
  const { read } = await startReader();
  const cases = JSON.parse(readFileSync(new URL('../fixtures/site-changes.json', import.meta.url), 'utf8'));
  for (const { name, jobs, before } of cases) {
    const body = before.find(({ url }) => url === jobs[0].url)?.body;
    if (body) expect((await read(body, { job: jobs[0] })).kind, name).toBe('shown');
  }
});
