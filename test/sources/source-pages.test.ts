import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { ScriptedReply } from '../support/sites.ts';
import { verifyScripted } from './harness.ts';

function load(file: string): { name: string; truth: string; url: string; replies: ScriptedReply[] }[] {
  return JSON.parse(
    readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8').replaceAll('https://', 'http://'),
  );
}

// Imitations of job sites, model-written and model-labelled.
const cases = [...load('source-pages.json'), ...load('varied-sites.json')];
const open = cases.filter(({ truth }) => truth === 'open');
const closed = cases.filter(({ truth }) => truth === 'closed');

test.each(open)('the open job $name stays, with and without reading its page', async ({ url, replies }) => {
  for (const readPage of [true, false]) {
    expect((await verifyScripted(url, replies, readPage)).answer).toMatch(/^(open|inconclusive|turnedAway)$/);
  }
});

test.each(closed)('the closed job $name is gone', async ({ url, replies }) => {
  expect(await verifyScripted(url, replies)).toMatchObject({ ok: false, answer: 'gone' });
});
