import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startReader } from './pages.ts';

// Model-written and model-labelled pages, with their stylesheets. Every open one has closed-sounding words somewhere.
const pages = ['career-pages.json', 'ordinary-pages.json', 'misleading-pages.json'].flatMap((file) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8').replaceAll('https://', 'http://')),
);

async function namesFound(truth: string, kind: string) {
  const { read } = await startReader();
  const names = [];
  for (const { name, url, html, css = {} } of pages.filter((page) => page.truth === truth)) {
    const others = Object.fromEntries(Object.entries(css).map(([href, body]) => [href, { status: 200, body }]));
    if ((await read(html, { url, others, job: undefined })).kind === kind) names.push(name);
  }
  return names;
}

test('no open job is found closed', async () => {
  expect(await namesFound('open', 'closed')).toEqual([]);
});

test('no closed job is shown, but for the known misses', async () => {
  expect(await namesFound('closed', 'shown')).toEqual([
    'p-en-tw-responsive',
    'q-closed-en-gov-bottom',
    'r-closed-77-sf-en',
  ]);
});
