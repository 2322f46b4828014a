import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/clock.ts';
import { recognizePosting } from '../../src/sources/hosts/known-hosts.ts';
import { html, json, redirect, type SiteReply, startSite } from '../support/sites.ts';
import { movableClock, startVerifier, verifyScripted } from './harness.ts';

const SHELL = html('<div id="root"></div>');
const uuid = (n: number) => `6f1c2a34-5b6d-4e7f-8a90-${String(n).padStart(12, '0')}`;
const WORKDAY = 'acme.wd5.myworkdayjobs.com';

test.each([
  ['https://boards.greenhouse.io/acme/jobs/7?gh_jid=7', 'https://boards-api.greenhouse.io/v1/boards/acme/jobs/7'],
  [
    'https://boards.greenhouse.io/embed/job_app?for=acme&token=7',
    'https://boards-api.greenhouse.io/v1/boards/acme/jobs/7',
  ],
  ['https://job-boards.eu.greenhouse.io/acme/jobs/7', undefined],
  ['https://boards.greenhouse.io.example/acme/jobs/7', undefined],
  [
    `https://jobs.ashbyhq.com/Acme%20Labs/${uuid(1)}/application`,
    'https://api.ashbyhq.com/posting-api/job-board/Acme%20Labs',
  ],
  ['https://jobs.ashbyhq.com/acme/about', undefined],
  [`https://${WORKDAY}/Careers/job/Leeds/Cook_R1`, `https://${WORKDAY}/wday/cxs/acme/Careers/job/Leeds/Cook_R1`],
  [
    `https://${WORKDAY}/de-DE/Careers/job/Leeds/Cook_R1/apply`,
    `https://${WORKDAY}/wday/cxs/acme/Careers/job/Leeds/Cook_R1`,
  ],
  [`https://${WORKDAY}/en-US/HR/job/Cook_R1/apply/applyManually`, `https://${WORKDAY}/wday/cxs/acme/HR/job/Cook_R1`],
  [`https://${WORKDAY}/HR/job/Cook_R1/`, `https://${WORKDAY}/wday/cxs/acme/HR/job/Cook_R1`],
  ['https://jobs.smartrecruiters.com/Acme/744', 'https://api.smartrecruiters.com/v1/companies/Acme/postings/744'],
  ['https://apply.workable.com/acme/j/A1B2/apply/', 'https://apply.workable.com/api/v2/accounts/acme/jobs/A1B2'],
  [`https://jobs.lever.co/acme/${uuid(1)}`, undefined],
])('for %s the API to ask is %s', (url, api) => {
  expect(recognizePosting(new URL(url))?.question?.url.href).toBe(api);
});

describe.each<[string, [SiteReply, string][]]>([
  [
    'http://boards.greenhouse.io/acme/jobs/7',
    [
      [json({ id: 7 }), 'open'],
      [json({}, 404), 'gone'],
      [json({}, 500), 'page'],
    ],
  ],
  [
    `http://${WORKDAY}/Careers/job/Leeds/Cook_R1`,
    [
      [json({ jobPostingInfo: {} }), 'open'],
      [json({}, 404), 'gone'],
      [json({ errorCode: 'S22' }, 403), 'gone'],
      [json({ errorCode: 'S21' }, 403), 'page'],
      [html('S22', 403), 'page'],
      [redirect('/missing'), 'page'],
    ],
  ],
  [
    'http://jobs.smartrecruiters.com/Acme/744-cook',
    [
      [json({ active: true }), 'open'],
      [json({ active: false }), 'gone'],
      [json({}), 'page'],
      [json({ active: false }, 404), 'page'],
    ],
  ],
  [
    'http://apply.workable.com/acme/j/A1B2/',
    [
      [json({ state: 'published' }), 'open'],
      [json({}, 404), 'gone'],
      [json({ state: 'other' }), 'page'],
      [{ status: 404, headers: { 'cf-mitigated': 'challenge' } }, 'page'],
    ],
  ],
  [
    `http://jobs.ashbyhq.com/acme/${uuid(1).toUpperCase()}`,
    [
      [json({ jobs: [{ id: uuid(1), isListed: false }] }), 'open'],
      [json({ jobs: [{ id: uuid(2) }] }), 'gone'],
      [json({ jobs: [] }, 404), 'page'],
      [json({ jobs: [{ title: 'no id' }] }), 'page'],
      [json({ jobs: null }), 'page'],
      [{ status: 200, body: '{"jobs": [' }, 'page'],
    ],
  ],
])('the API behind %s', (url, cases) => {
  test.each(cases)('that answers %j leaves the verdict at: %s', async (reply, outcome) => {
    const api = recognizePosting(new URL(url))?.question?.url.href ?? '';
    const { answer, requests } = await verifyScripted(
      url,
      [
        { url: api, ...reply },
        { url, ...SHELL },
      ],
      false,
    );
    expect(answer).toBe(outcome === 'page' ? 'open' : outcome);
    expect(requests).toEqual(outcome === 'page' ? [`GET ${api}`, `HEAD ${url}`] : [`GET ${api}`]);
  });
});

test.each<[string, string, SiteReply, string]>([
  [
    'http://job-boards.eu.greenhouse.io/acme/jobs/7',
    'http://job-boards.eu.greenhouse.io/acme?error=true',
    SHELL,
    'gone',
  ],
  ['http://boards.greenhouse.io/acme/jobs/7', 'http://acme.example/careers?gh_jid=7', SHELL, 'open'],
  ['http://acme.example/jobs/7', 'http://acme.example/jobs?error=true', SHELL, 'open'],
  ['http://apply.workable.com/j/A1B2', 'http://apply.workable.com/acme/?not_found=true', SHELL, 'gone'],
  [
    'http://de.linkedin.com/jobs/view/cook-41',
    'http://de.linkedin.com/jobs/cook?trk=expired_jd_redirect',
    { status: 999 },
    'gone',
  ],
  [
    'http://www.linkedin.com/jobs/view/41',
    'http://www.linkedin.com/jobs/search',
    html('No longer accepting applications'),
    'turnedAway',
  ],
  [
    `http://${WORKDAY}/Careers/job/Cook_R1`,
    'http://community.workday.com/maintenance-page',
    { status: 404 },
    'turnedAway',
  ],
])('a redirect from %s to %s is judged by where it leads', async (url, target, landing, answer) => {
  const replies = [
    { url: target, ...landing },
    { url, ...redirect(target) },
  ];
  expect((await verifyScripted(url, replies, false)).answer).toBe(answer);
  expect((await verifyScripted(url, replies, true)).answer).toBe(answer);
});

test.each([
  [`http://jobs.eu.lever.co/acme/${uuid(1)}`, 404],
  ['http://careers-acme.icims.com/jobs/41/cook/job', 410],
])('%s is closed by its page answering %i', async (url, status) => {
  expect(await verifyScripted(url, [{ url, status }])).toMatchObject({ answer: 'gone', requests: [`GET ${url}`] });
});

describe("a board's list", () => {
  async function startBoard(...ids: number[]) {
    const clock = movableClock();
    const proxy = await startSite(() => json({ jobs: ids.map((n) => ({ id: uuid(n) })) }));
    const { verifier } = startVerifier({ OUTBOUND_PROXY: proxy.url }, clock);
    const longAgo = new Date(0);
    const ask = async (n: number, options = {}) =>
      (await verifier.verify(`http://jobs.ashbyhq.com/acme/${uuid(n)}`, { storedAt: longAgo, ...options })).answer;
    return { ids, clock, ask, requests: proxy.requests };
  }

  test('answers for all its postings with one request', async () => {
    const { ask, requests } = await startBoard(1, 3);
    expect([...(await Promise.all([ask(1), ask(2)])), await ask(3), await ask(4)]).toEqual([
      'open',
      'gone',
      'open',
      'gone',
    ]);
    expect(requests).toHaveLength(1);
  });

  test('cannot condemn postings that were stored after it was fetched', async () => {
    const { ids, clock, ask, requests } = await startBoard(1);
    await ask(1);
    clock.advance(SECOND);
    ids.push(2, 3);
    const storedAt = clock.now();
    expect(await Promise.all([2, 3, 4].map((n) => ask(n, { storedAt })))).toEqual(['open', 'open', 'gone']);
    expect(requests).toHaveLength(2);
  });

  test('is fetched anew for a posting that asks again, for a doubter, and after five minutes', async () => {
    const { ids, clock, ask } = await startBoard(1, 2, 3);
    await ask(1);
    ids.shift();
    expect(await ask(1)).toBe('gone');
    ids.shift();
    expect(await ask(2, { fresh: true })).toBe('gone');
    ids.shift();
    clock.advance(5 * MINUTE);
    expect(await ask(3)).toBe('gone');
  });
});
