import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { ScriptedReply } from '../../support/sites.ts';
import { verifyScripted } from './harness.ts';

const text = readFileSync(new URL('fixtures/source-pages.json', import.meta.url), 'utf8');
const cases: { name: string; truth: string; url: string; replies: ScriptedReply[] }[] = JSON.parse(
  text.replaceAll('https://', 'http://'),
);
const open = cases.filter(({ truth }) => truth === 'open');
const closed = cases.filter(({ truth }) => truth === 'closed');

test.each(open)('the open job $name stays, with and without reading its page', async ({ url, replies }) => {
  for (const readPage of [true, false]) {
    expect((await verifyScripted(url, replies, readPage)).answer).toMatch(/^(open|turnedAway)$/);
  }
});

test.each(closed)('the closed job $name is gone', async ({ url, replies }) => {
  expect(await verifyScripted(url, replies)).toMatchObject({ ok: false, answer: 'gone' });
});
