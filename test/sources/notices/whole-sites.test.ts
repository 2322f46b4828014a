import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { html } from '../../support/sites.ts';
import { verifyScripted } from '../harness.ts';

// Model-written and model-labelled pages, with their stylesheets.
function load(file: string, truth: 'open' | 'closed') {
  const text = readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8').replaceAll('https://', 'http://');
  return JSON.parse(text).filter((page) => page.truth === truth);
}

async function namesJudgedGone(pages) {
  const names = [];
  for (const { name, url, html: body, css = {} } of pages) {
    const sheets = Object.entries(css).map(([url, body]) => ({ url, status: 200, body }));
    const { answer, pageRead } = await verifyScripted(url, [{ url: url.split('#')[0], ...html(body) }, ...sheets]);
    expect(pageRead, name).toBe(true);
    if (answer === 'gone') names.push(name);
  }
  return names;
}

test('no open job is judged gone by a page that was written to mislead', async () => {
  expect(await namesJudgedGone(load('misleading-pages.json', 'open'))).toEqual([]);
});

// docs/sources.md reports this set as unseen, so mend no rule to fit one of its pages.
test('no open job of the held-out set is judged gone', async () => {
  expect(await namesJudgedGone(load('held-out-pages.json', 'open'))).toEqual([]);
});

test('nine in ten of its closed jobs are caught', async () => {
  const closed = load('held-out-pages.json', 'closed');
  const caught = await namesJudgedGone(closed);
  expect(caught.length / closed.length, `${caught.length} of ${closed.length}`).toBeGreaterThanOrEqual(0.9);
});
