import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerFor } from './pages.ts';

// Model-written and model-labelled pages in the manner of real career sites.
const pages: { name: string; truth: 'open' | 'closed'; html: string }[] = JSON.parse(
  readFileSync(new URL('../fixtures/career-pages.json', import.meta.url), 'utf8'),
);

async function namesJudged(truth: string, answer: string) {
  const names = [];
  for (const page of pages) if (page.truth === truth && (await answerFor(page.html)) === answer) names.push(page.name);
  return names;
}

test('no open job is judged gone', async () => {
  expect(await namesJudged('open', 'gone')).toEqual([]);
});

test('every closed job is caught, but for the known misses', async () => {
  expect(await namesJudged('closed', 'open')).toEqual([
    'es: no longer receives',
    'filled with suggestions in the same box',
    'applications ended',
  ]);
});
