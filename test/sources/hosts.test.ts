import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/clock.ts';
import type { HostApi } from '../../src/sources/host-api.ts';
import { HostInquiry } from '../../src/sources/host-inquiry.ts';
import { recognizePosting } from '../../src/sources/hosts/known-hosts.ts';
import { childOfEach } from '../../src/sources/hosts/xml-list.ts';
import { PageReader } from '../../src/sources/pages/page-reader.ts';
import { sourceCheck } from '../../src/sources/verification.ts';
import { html, json, redirect, type SiteReply, startSite } from '../support/sites.ts';
import { JOB, JOB_PAGE, movableClock, SHELL, startVerifier, verifyScripted } from './harness.ts';

const uuid = (n: number) => `6f1c2a34-5b6d-4e7f-8a90-${String(n).padStart(12, '0')}`;
const WORKDAY = 'acme.wd5.myworkdayjobs.com';
const xml = (body: string) => ({ status: 200, body });
const apiOf = (url: string) => recognizePosting(new URL(url))?.question?.url.href;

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
  ['https://acme.example/careers?gh_jid=7', 'https://boards.greenhouse.io/embed/job_app?token=7'],
  ['https://acme.example/careers?gh_jid=seven', undefined],
  [
    'https://wd3.myworkdaysite.com/de-CH/recruiting/acme/HR/job/Bern/Cook_R1/apply',
    'https://wd3.myworkdaysite.com/wday/cxs/acme/HR/job/Bern/Cook_R1',
  ],
  ['https://wd3.myworkdaysite.com/HR/job/Bern/Cook_R1', undefined],
  ['https://acme.na.teamtailor.com/en/jobs/7-cook/applications/new', 'https://acme.na.teamtailor.com/jobs.json'],
  ['https://acme.recruitee.com/l/nl/o/cook/c/new', 'https://acme.recruitee.com/api/offers'],
  ['https://acme.pinpointhq.com/en/jobs/7', undefined],
  ['https://acme.jobs.personio.com/job/7?language=en', 'https://acme.jobs.personio.com/xml'],
  ['https://acme.bamboohr.com/jobs/view.php?id=7', 'https://acme.bamboohr.com/careers/7/detail'],
  [
    `https://ats.rippling.com/en-GB/acme/jobs/${uuid(1)}`,
    `https://api.rippling.com/platform/api/ats/v1/board/acme/jobs/${uuid(1)}`,
  ],
  ['https://join.com/companies/acme', undefined],
])('for %s the API to ask is %s', (url, api) => {
  expect(apiOf(url)).toBe(api);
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
      [json({ errorCode: 'S21', message: 'not found: Job_Posting_Site_ID=Careers' }, 404), 'page'],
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
      [html('Job not found', 404), 'gone'],
      [html('Not Found', 404), 'page'],
      [json({ state: 'other' }), 'page'],
      [{ status: 404, headers: { 'cf-mitigated': 'challenge' } }, 'page'],
    ],
  ],
  [
    `http://jobs.ashbyhq.com/acme/${uuid(1).toUpperCase()}`,
    [
      [json({ jobs: [{ id: uuid(1), isListed: false }] }), 'open'],
      [json({ jobs: [{ id: uuid(2) }] }), 'unlisted'],
      [json({ jobs: [] }), 'page'],
      [json({ jobs: [] }, 404), 'page'],
      [json({ jobs: [{ title: 'no id' }] }), 'page'],
      [json({ jobs: null }), 'page'],
      [{ status: 200, body: '{"jobs": [' }, 'page'],
    ],
  ],
  [
    'http://acme.teamtailor.com/jobs/7-cook',
    [
      [json({ items: [{ url: 'https://jobs.acme.example/jobs/7-baker' }], next_url: '?page=2' }), 'open'],
      [json({ items: [{ url: 'https://jobs.acme.example/jobs/77-cook' }] }), 'unlisted'],
      [json({ items: [{ url: 'https://jobs.acme.example/jobs/77-cook' }], next_url: '?page=2' }), 'page'],
      [json({ items: [{ url: 'https://jobs.acme.example/cook' }] }), 'page'],
    ],
  ],
  [
    'http://acme.recruitee.com/o/cook',
    [
      [json({ offers: [{ slug: 'cook' }] }), 'open'],
      [json({ offers: [] }), 'unlisted'],
      [json({ error: 'Not Found' }, 404), 'page'],
    ],
  ],
  [
    `http://acme.pinpointhq.com/en/postings/${uuid(1)}`,
    [
      [json({ data: [{ id: '7', url: `https://jobs.acme.example/fr/postings/${uuid(1)}` }] }), 'open'],
      [json({ data: [{ id: '7', url: `https://jobs.acme.example/en/postings/${uuid(2)}` }] }), 'unlisted'],
      [json({ data: [{ id: '7' }] }), 'page'],
    ],
  ],
  [
    'http://acme.jobs.personio.de/job/7',
    [
      [xml('<?xml version="1.0"?><workzag-jobs><position><id> 7 </id></position></workzag-jobs>'), 'open'],
      [xml('<workzag-jobs><position><id>8</id><office><id>7</id></office></position></workzag-jobs>'), 'unlisted'],
      [xml('<workzag-jobs><position><id>8</id></position>'), 'page'],
      [xml('<workzag-jobs><position/></workzag-jobs>'), 'page'],
      [xml('<html/>'), 'page'],
    ],
  ],
])('the API behind %s', (url, cases) => {
  test.each(cases)('that answers %j leaves the verdict at: %s', async (reply, outcome) => {
    const api = apiOf(url) ?? '';
    const check = await verifyScripted(
      url,
      [
        { url: api, ...reply },
        { url, ...SHELL },
      ],
      false,
    );
    const [answer, ...forPage] = { page: ['inconclusive', `HEAD ${url}`], unlisted: ['gone', `GET ${url}`] }[
      outcome
    ] ?? [outcome];
    expect(check).toMatchObject({ answer, requests: [`GET ${api}`, ...forPage] });
    expect(check.isNotFound).toBeUndefined();
  });
});

describe('a job that its list lacks', () => {
  const url = `http://jobs.ashbyhq.com/acme/${uuid(1)}`;

  test.each<[string, SiteReply, string]>([
    ['shows it', JOB_PAGE, 'open'],
    ['is a shell', SHELL, 'gone'],
    ['is missing', { status: 404 }, 'gone'],
    ['is behind a wall', { status: 403 }, 'turnedAway'],
    ['is down', { status: 500 }, 'silent'],
    ['cannot be read', { status: 200, headers: { 'content-encoding': 'gzip' }, body: 'plain' }, 'inconclusive'],
  ])('and whose page %s', async (_, page, answer) => {
    const replies = [
      { url: apiOf(url) ?? '', ...json({ jobs: [{ id: uuid(2) }] }) },
      { url, ...page },
    ];
    const check = await verifyScripted(url, replies, false, { job: JOB });
    expect(check).toMatchObject({ answer, evidence: expect.stringContaining("not among the board's 1 jobs") });
    expect(check.isNotFound).toBeUndefined();
  });

  test('stays if the reader runs out of time on its page', async () => {
    const api = { ask: async () => ({ status: 200, reading: { answer: 'unlisted', remark: 'not listed' } }) };
    const inquiry = new HostInquiry(api as unknown as HostApi, {});
    await inquiry.startAt(new URL(url));
    const { outbound } = startVerifier();
    const site = await startSite(() => html('<p><b>Cook</b></p>'.repeat(100_000)));
    const { kind, ...finding } = await new PageReader(outbound, 1).read(await outbound.request(site.url), { job: JOB });
    const page = { ...finding, ...sourceCheck('inconclusive', kind), pageRead: true };
    expect(inquiry.weigh(page).answer).toBe('inconclusive');
  });

  test('is open if its page redirects to its new name in the list', async () => {
    const site = 'http://acme.recruitee.com';
    const replies = [
      { url: `${site}/api/offers`, ...json({ offers: [{ slug: 'head-cook' }] }) },
      { url: `${site}/o/cook`, ...redirect('/o/head-cook', 301) },
    ];
    expect((await verifyScripted(`${site}/o/cook`, replies)).answer).toBe('open');
  });
});

test.each([
  [`http://${WORKDAY}/Careers/job/Cook_R1`, json({ message: 'not found: Job_Posting_Site_ID=Careers' }, 404)],
  ['http://apply.workable.com/acme/j/A1B2', html('Not Found', 404)],
])('%s stays when its whole board is missing, though its page is missing too', async (url, reply) => {
  const replies = [
    { url: apiOf(url) ?? '', ...reply },
    { url, status: 404 },
  ];
  expect((await verifyScripted(url, replies)).answer).toBe('turnedAway');
});

describe('hosts that take two questions', () => {
  const bambooJob = (jobOpeningStatus: string) => json({ result: { jobOpening: { jobOpeningStatus } } });
  const bambooList = (totalCount: number, id: string) => json({ meta: { totalCount }, result: [{ id }] });

  test.each<[SiteReply, SiteReply, string]>([
    [bambooJob('Open'), { status: 500 }, 'open'],
    [bambooJob('Filled'), bambooList(1, '8'), 'gone'],
    [json({}, 404), bambooList(1, '8'), 'gone'],
    [json({}, 404), bambooList(1, '7'), 'open'],
    [json({}, 404), bambooList(2, '8'), 'inconclusive'],
    [redirect('http://www.bamboohr.com/'), bambooList(1, '8'), 'inconclusive'],
  ])('BambooHR, with the job %j and the list %j: %s', async (job, list, answer) => {
    const url = 'http://acme.bamboohr.com/careers/7';
    const replies = [
      { url: `${url}/detail`, ...job },
      { url: 'http://acme.bamboohr.com/careers/list', ...list },
      { url, ...SHELL },
    ];
    expect((await verifyScripted(url, replies)).answer).toBe(answer);
  });

  test.each<[SiteReply, SiteReply, string]>([
    [json({ uuid: uuid(1) }), json([]), 'open'],
    [json({}, 404), json([{ uuid: uuid(2) }]), 'gone'],
    [json({}, 404), json({}, 404), 'inconclusive'],
  ])('Rippling, with the job %j and the list %j: %s', async (job, list, answer) => {
    const url = `http://ats.rippling.com/acme/jobs/${uuid(1)}`;
    const jobs = 'http://api.rippling.com/platform/api/ats/v1/board/acme/jobs';
    const replies = [
      { url: `${jobs}/${uuid(1)}`, ...job },
      { url: jobs, ...list },
      { url, ...SHELL },
    ];
    expect((await verifyScripted(url, replies)).answer).toBe(answer);
  });

  const oraclePage = html('<base data-sitenumber="CX_2001"><div id="root"></div>');

  test.each<[SiteReply, SiteReply, string]>([
    [oraclePage, json({ items: [{ Id: '7' }] }), 'open'],
    [oraclePage, json({ items: [] }), 'gone'],
    [oraclePage, json({}), 'inconclusive'],
    [SHELL, json({ items: [] }), 'inconclusive'],
  ])("Oracle, asked by the page's site number, with %j and %j: %s", async (page, job, answer) => {
    const site = 'http://acme.fa.ocs.oraclecloud.com';
    const url = `${site}/hcmUI/CandidateExperience/en/sites/CX_1/job/7`;
    const api = `${site}/hcmRestApi/resources/latest/recruitingCEJobRequisitionDetails`;
    const query = 'onlyData=true&fields=Id&finder=ById;Id=%227%22,siteNumber=CX_2001';
    expect(
      (
        await verifyScripted(url, [
          { url: `${api}?${query}`, ...job },
          { url, ...page },
        ])
      ).answer,
    ).toBe(answer);
  });

  const feed = (id: number) =>
    xml(`<rss><channel><link>/</link><item><link>https://acme.example/job/Cook/${id}/</link></item></channel></rss>`);

  test.each<[SiteReply, string]>([
    [feed(7), 'open'],
    [feed(8), 'gone'],
    [xml('<rss><channel/></rss>'), 'inconclusive'],
    [redirect('/errorpage/'), 'inconclusive'],
  ])('SuccessFactors, with its error page and the list %j: %s', async (list, answer) => {
    const url = 'http://acme.example/job/Cook/7/';
    const check = await verifyScripted(
      url,
      [
        { url, ...redirect('/errorpage/?errortype=Exception') },
        { url: 'http://acme.example/errorpage/', ...SHELL },
        { url: 'http://acme.example/googlefeed.xml', ...list },
      ],
      false,
    );
    expect(check.answer).toBe(answer);
    expect(check.requests.filter((request) => request.endsWith('.xml'))).toHaveLength(1);
  });
});

test.each([
  ['deep', `${'<a>'.repeat(100)}${'</a>'.repeat(100)}`],
  ['wordy', 'a'.repeat(3_000_000)],
  ['wide', `<a ${Array.from({ length: 2000 }, (_, n) => `a${n}=""`).join(' ')}/>`],
])('a list in XML that is too %s to be one is not read', async (_, filler) => {
  expect(await childOfEach(`<jobs><job><id>7</id></job>${filler}</jobs>`, ['jobs', 'job'], 'id')).toBeUndefined();
});

test('a long list in XML is read whole', async () => {
  const list = `<jobs>${'<job><id><![CDATA[1234567]]></id></job>'.repeat(20_000)}</jobs>`;
  expect(await childOfEach(list, ['jobs', 'job'], 'id')).toEqual(Array(20_000).fill('1234567'));
});

test.each([
  ['ONLINE', 'open'],
  ['OTHER', 'inconclusive'],
])('a JOIN page whose data says %s is %s', async (status, answer) => {
  const url = 'http://join.com/companies/acme/7-cook';
  const data = JSON.stringify({ props: { pageProps: { initialState: { job: { status } } } } });
  const page = html(`<script id="__NEXT_DATA__" type="application/json">${data}</script>`);
  expect((await verifyScripted(url, [{ url, ...page }], false)).answer).toBe(answer);
});

describe("a Greenhouse job on its employer's page", () => {
  const url = 'http://acme.example/careers?gh_jid=7';
  const FORM = 'http://boards.greenhouse.io/embed/job_app?token=7';
  const JOBS = 'http://boards-api.greenhouse.io/v1/boards/acme/jobs';
  const page = { url, ...SHELL };
  const closed = { url: `${JOBS}/7`, ...json({}, 404) };

  test.each([
    ['http://job-boards.greenhouse.io/embed/job_app?for=acme&token=7', 'gone'],
    ['http://job-boards.greenhouse.io/embed/job_board?for=acme&error=true', 'gone'],
    ['http://job-boards.eu.greenhouse.io/embed/job_app?for=acme&token=7', 'inconclusive'],
    ['http://job-boards.greenhouse.io/acme?error=true', 'inconclusive'],
    ['http://other.example/embed/job_app?for=acme', 'inconclusive'],
    [FORM, 'inconclusive'],
  ])('whose form redirects to %s, and that the API lacks, is %s', async (target, answer) => {
    expect((await verifyScripted(url, [{ url: FORM, ...redirect(target) }, closed, page])).answer).toBe(answer);
  });

  test.each([url, FORM, 'http://grnh.se/abc'])('is found from %s', async (start) => {
    const replies = [
      { url: 'http://grnh.se/abc', ...redirect(url, 301) },
      { url: FORM, ...redirect('http://job-boards.greenhouse.io/embed/job_app?for=acme&token=7') },
    ];
    expect((await verifyScripted(start, [...replies, { url: `${JOBS}/7`, ...json({ id: 7 }) }], false)).answer).toBe(
      'open',
    );
    const check = await verifyScripted(start, [...replies, closed], false);
    expect([check.answer, check.isNotFound]).toEqual(['gone', undefined]);
    expect(check.requests.filter((request) => request.includes('boards-api'))).toHaveLength(1);
  });

  test.each([
    'https://boards.greenhouse.io/acme',
    'https://boards.greenhouse.io/embed/job_board?for=acme',
    `${JOBS}?content=true`,
  ])('is asked about on the board of its feed, %s', async (feedUrl) => {
    const check = await verifyScripted(url, [closed, page], false, { feedUrl });
    expect(check).toMatchObject({ answer: 'gone', requests: [`GET ${JOBS}/7`] });
  });

  test.each<[SiteReply, string]>([
    [json({}, 404), 'inconclusive'],
    [json({ jobs: [{ id: 7 }] }), 'open'],
    [json({ jobs: [{ id: 8 }] }), 'gone'],
  ])('from an EU feed whose list is %j is %s', async (list, answer) => {
    const feedUrl = 'https://job-boards.eu.greenhouse.io/acme';
    expect((await verifyScripted(url, [closed, { url: JOBS, ...list }, page], false, { feedUrl })).answer).toBe(answer);
  });
});

test.each<[string, (target: string) => SiteReply]>([
  ['redirect', redirect],
  ['meta refresh', (target) => html(`<meta http-equiv="refresh" content="0; url=${target}">`)],
])('a host is recognised behind a %s', async (_, leadTo) => {
  const [url, target] = ['http://acme.example/go/7', 'http://jobs.smartrecruiters.com/Acme/744'];
  const replies = [
    { url, ...leadTo(target) },
    { url: apiOf(target) ?? '', ...json({ active: false }) },
  ];
  const { answer, requests } = await verifyScripted(url, replies);
  expect({ answer, requests }).toEqual({ answer: 'gone', requests: [`GET ${url}`, `GET ${apiOf(target)}`] });
});

test.each<[string, string, SiteReply, string]>([
  [
    'http://job-boards.eu.greenhouse.io/acme/jobs/7',
    'http://job-boards.eu.greenhouse.io/acme?error=true',
    SHELL,
    'gone',
  ],
  ['http://boards.greenhouse.io/acme/jobs/7', 'http://acme.example/careers?gh_jid=7', SHELL, 'inconclusive'],
  ['http://acme.example/jobs/7', 'http://acme.example/jobs?error=true', SHELL, 'inconclusive'],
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
    const lists: unknown[] = [];
    const proxy = await startSite(({ url }) => {
      if (!url?.includes('posting-api')) return SHELL;
      lists.push(url);
      return json({ jobs: [...ids, 99].map((n) => ({ id: uuid(n) })) });
    });
    const { verifier } = startVerifier({ OUTBOUND_PROXY: proxy.url }, clock);
    const longAgo = new Date(0);
    const ask = async (n: number, options = {}) =>
      (await verifier.verify(`http://jobs.ashbyhq.com/acme/${uuid(n)}`, { storedAt: longAgo, ...options })).answer;
    return { ids, clock, ask, requests: lists };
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
