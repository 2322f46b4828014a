import { expect, test } from 'vitest';
import { html } from '../../support/sites.ts';
import { above, all, NOTICE, otherPage, startReader } from './pages.ts';

const BANNER = `<div class="ended"><p class="closed" data-state="off">${NOTICE}</p></div>`;
const LINK = '<link rel="stylesheet" href="/site.css">';
const SHEET = 'http://careers.example/site.css';
const styled = (sheets: string[]) =>
  Object.fromEntries(sheets.map((css) => [css, above(BANNER, `<style>${css}</style>`)]));

test('a banner that CSS hides leaves the job shown', async () => {
  const pages = styled([
    '.closed{display:none; a{color:red}}',
    '.x::before{content:"/*"} .closed{display:none} .y::after{content:"*/"}',
    'main { .ended { > p { visibility: hidden } } }',
    '@layer base{@media screen{[data-state=off]{DISPLAY:NONE}}}',
    '.closed:not(.on){display:none}',
    '.js .closed{display:none}',
    '.closed{display:none}.expired .closed{display:block}',
    '.closed{display:none!important}.ended .closed{display:block}',
  ]);
  expect(await (await startReader()).kindsOf(pages)).toEqual(all(pages, 'shown'));
});

test('a banner that CSS leaves in sight closes the job', async () => {
  const pages = styled([
    '.closed{color:red;padding:1em}.closed::before{display:none}',
    '@media print{.closed{display:none}}',
    '.cart .closed,.closed.off{display:none}',
    '.ended .closed{display:block}.closed{display:none}',
  ]);
  expect(await (await startReader()).kindsOf(pages)).toEqual(all(pages, 'closed'));
});

test('a banner whose style is unusual, or cannot be parsed, decides nothing', async () => {
  const pages = styled([
    '.closed{rotate:y 90deg}',
    '.closed{display:var(--ended)}',
    '.a{color:red .closed{display:none',
  ]);
  expect(await (await startReader()).kindsOf(pages)).toEqual(all(pages, 'inconclusive'));
});

test('stylesheets and their imports are fetched, and only for a page with a notice', async () => {
  const { read, requests } = await startReader();
  const others = {
    [SHEET]: { status: 200, body: '@import url("parts/state.css"); @import "site.css";' },
    'http://careers.example/parts/state.css': { status: 200, body: '.closed{display:none}' },
  };
  await read(above('', LINK), { others });
  expect(requests).toHaveLength(1);
  expect((await read(above(BANNER, LINK), { others })).kind).toBe('shown');
  expect(requests).toHaveLength(4);
});

test.each([{ status: 500 }, { status: 404 }, html('<p>Welcome</p>')])(
  'a stylesheet that cannot be had keeps a job that is on the page, and no other (%#)',
  async (sheet) => {
    const { kindsOf } = await startReader();
    const pages = { job: above(BANNER, LINK), bare: otherPage(BANNER, LINK) };
    expect(await kindsOf(pages, { others: { [SHEET]: sheet } })).toEqual({ job: 'inconclusive', bare: 'closed' });
  },
);
