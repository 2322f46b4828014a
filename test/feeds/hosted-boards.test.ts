import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/clock.ts';
import { SitePace } from '../../src/feeds/syncing/site-pace.ts';
import { boardAt } from '../../src/sources/hosts/known-hosts.ts';
import { filesHolding } from '../support/app.ts';
import { VirtualClock } from '../support/clocks.ts';
import * as ops from '../support/generated/graphql.ts';
import { html, json, redirect } from '../support/sites.ts';
import { ok, startCareers } from './careers.ts';

const WORKDAY = 'acme.wd5.myworkdayjobs.com';
const ORACLE = 'fa-x.fa.ocs.oraclecloud.com';
const TEXT = '<p>Cook well.</p>';
const nextData = (initialState) =>
  html(`<script id="__NEXT_DATA__">${JSON.stringify({ props: { pageProps: { initialState } } })}</script>`);

it.each([
  [`${WORKDAY}/de-DE/Careers/job/Leeds/Cook_R1/apply`, `${WORKDAY}/wday/cxs/acme/Careers/jobs`],
  [`${WORKDAY}/HR/job/Cook_R1`, `${WORKDAY}/wday/cxs/acme/HR/jobs`],
  [`${WORKDAY}/en/HR?source=x&q=cook`, `${WORKDAY}/wday/cxs/acme/HR/jobs?q=cook`],
  [`${WORKDAY}/en-US`, undefined],
  ['wd3.myworkdaysite.com/en-US/recruiting/acme/HR', 'wd3.myworkdaysite.com/wday/cxs/acme/HR/jobs'],
  ['jobs.smartrecruiters.com/Acme/7-cook', 'api.smartrecruiters.com/v1/companies/Acme/postings?limit=100'],
  ['acme.workable.com', 'apply.workable.com/api/v3/accounts/acme/jobs'],
  ['apply.workable.com/j/A1B2', undefined],
  ['acme.teamtailor.com/jobs.rss', undefined],
  ['www.teamtailor.com', undefined],
  ['acme.jobs.personio.com/job/7?language=en', 'acme.jobs.personio.com/xml?language=en'],
  ['ats.rippling.com/en-GB/acme/jobs', 'api.rippling.com/platform/api/ats/v1/board/acme/jobs'],
  ['ats.rippling.com/my-co/jobs', 'api.rippling.com/platform/api/ats/v1/board/my-co/jobs'],
  ['acme.bamboohr.com.example/careers', undefined],
])('the board at %s has its list at %s', (pasted, list) => {
  expect(boardAt(new URL(`https://${pasted}`))?.listUrl.href).toBe(list && `https://${list}`);
});

/** For each host: what is pasted, its replies, and what is stored beside the title and the description. */
const HOSTS = [
  [
    `${WORKDAY}/en-US/Careers`,
    {
      [`${WORKDAY}/wday/cxs/acme/Careers/jobs`]: json({
        total: 1,
        jobPostings: [{ title: 'Cook', externalPath: '/job/Leeds/Cook_R1', locationsText: '2 Locations' }],
      }),
      [`${WORKDAY}/wday/cxs/acme/Careers/job/Leeds/Cook_R1`]: json({
        jobPostingInfo: {
          jobDescription: TEXT,
          location: 'Leeds',
          additionalLocations: ['York'],
          timeType: 'Part time',
        },
      }),
    },
    {
      company: 'acme',
      location: 'Leeds; York',
      employmentType: 'PART_TIME',
      sourceUrl: `http://${WORKDAY}/Careers/job/Leeds/Cook_R1`,
    },
  ],
  [
    'careers.smartrecruiters.com/acme',
    {
      'api.smartrecruiters.com/v1/companies/acme/postings': json({
        totalFound: 1,
        content: [
          {
            id: '7',
            name: 'Cook',
            company: { identifier: 'Acme', name: 'Acme Ltd' },
            location: { city: 'Leeds', country: 'gb', hybrid: true },
          },
        ],
      }),
      'api.smartrecruiters.com/v1/companies/acme/postings/7': json({
        id: '7',
        jobAd: { sections: { jobDescription: { text: TEXT } } },
        compensation: { min: 12, currency: 'GBP', period: 'HOURLY' },
      }),
    },
    { company: 'Acme Ltd', location: 'Leeds, GB', workplaceType: 'HYBRID', salaryMin: 12, salaryPeriod: 'HOUR' },
  ],
  [
    'apply.workable.com/acme/',
    {
      'apply.workable.com/api/v3/accounts/acme/jobs': (_url, { token }) =>
        json(
          token
            ? {
                results: [
                  {
                    shortcode: 'A1',
                    title: 'Cook',
                    type: 'full',
                    workplace: 'on_site',
                    locations: [{ city: 'Leeds' }, { city: 'York', hidden: true }],
                  },
                ],
              }
            : { total: 1, results: [], nextPage: 't' },
        ),
      'apply.workable.com/api/v2/accounts/acme/jobs/A1': json({ shortcode: 'A1', description: TEXT, benefits: '' }),
    },
    { location: 'Leeds', employmentType: 'FULL_TIME', workplaceType: 'ON_SITE' },
  ],
  [
    'acme.teamtailor.com',
    {
      'acme.teamtailor.com/jobs.json': ({ search }) =>
        json(
          search
            ? {
                items: [
                  {
                    title: 'Cook',
                    url: 'http://acme.teamtailor.com/jobs/7-cook',
                    content_html: TEXT,
                    _jobposting: { employmentType: 'CONTRACTOR' },
                  },
                ],
              }
            : { title: 'Acme AB', items: [], next_url: '/jobs.json?page=2' },
        ),
    },
    { company: 'Acme AB', employmentType: 'CONTRACT' },
  ],
  [
    'acme.recruitee.com/o/cook',
    {
      'acme.recruitee.com/api/offers': json({
        offers: [
          {
            id: 7,
            title: 'Cook',
            careers_url: 'http://acme.recruitee.com/o/cook',
            description: TEXT,
            remote: true,
            published_at: '2026-07-13 13:42:26 UTC',
            salary: { min: '3000', max: '3500', period: 'month', currency: 'EUR' },
          },
        ],
      }),
    },
    { workplaceType: 'REMOTE', salaryMax: 3500, salaryPeriod: 'MONTH', postedAt: new Date('2026-07-13T13:42:26Z') },
  ],
  [
    'acme.jobs.personio.de',
    {
      'acme.jobs.personio.de/xml':
        ok(`<workzag-jobs><position><id>7</id><name>Cook</name><office>Bonn</office><additionalOffices><office>Köln</office></additionalOffices>
        <employmentType>permanent</employmentType><schedule>part-time</schedule><jobDescriptions><jobDescription><name/><value><![CDATA[${TEXT}]]></value></jobDescription></jobDescriptions></position></workzag-jobs>`),
    },
    { location: 'Bonn; Köln', employmentType: 'PART_TIME', sourceUrl: 'http://acme.jobs.personio.de/job/7' },
  ],
  [
    'acme.pinpointhq.com',
    {
      'acme.pinpointhq.com/postings.json': json({
        data: [
          {
            title: 'Cook',
            url: 'http://acme.pinpointhq.com/en/postings/7',
            description: TEXT,
            compensation_minimum: 9,
            compensation_visible: false,
            location: { name: 'Leeds' },
          },
        ],
      }),
    },
    { location: 'Leeds', salaryMin: null },
  ],
  [
    'acme.bamboohr.com/careers',
    {
      'acme.bamboohr.com/careers/list': json({
        meta: { totalCount: 1 },
        result: [{ id: '7', jobOpeningName: 'Cook', locationType: '1', atsLocation: { country: 'Canada' } }],
      }),
      'acme.bamboohr.com/careers/7/detail': json({
        result: { jobOpening: { description: TEXT, compensation: 'CAD 20 - 25 per hour' } },
      }),
    },
    { location: 'Canada', workplaceType: 'REMOTE', salaryMax: 25, salaryCurrency: 'CAD' },
  ],
  [
    'join.com/companies/acme',
    {
      'join.com/companies/acme': nextData({ company: { id: 42, name: 'Acme GmbH' } }),
      'join.com/candidate-api/graphql': (_url, { query }) =>
        json({
          data: {
            publicJobs: { items: query.includes('companyId: 42') ? [{ id: 1, idParam: '7-cook', title: 'Cook' }] : [] },
          },
        }),
      'join.com/companies/acme/7-cook': nextData({
        job: {
          id: 1,
          schemaDescription: TEXT,
          settings: { showSalary: true },
          salaryAmountFrom: { amount: 4000000, currency: 'EUR' },
          salaryFrequency: 'PER_YEAR',
        },
      }),
    },
    { company: 'Acme GmbH', salaryMin: 40000, salaryPeriod: 'YEAR' },
  ],
  [
    'ats.rippling.com/acme/jobs',
    {
      'api.rippling.com/platform/api/ats/v1/board/acme/jobs': json(
        ['York', 'Leeds'].map((label) => ({
          uuid: 'u',
          name: 'Cook',
          url: 'http://ats.rippling.com/acme/jobs/u',
          workLocation: { label },
        })),
      ),
      'api.rippling.com/platform/api/ats/v1/board/acme/jobs/u': json({
        uuid: 'u',
        companyName: 'Acme Inc',
        description: { role: TEXT },
        payRangeDetails: [20, 30].map((rangeStart) => ({
          currency: 'USD',
          frequency: 'HOUR',
          rangeStart,
          rangeEnd: rangeStart + 5,
        })),
      }),
    },
    { company: 'Acme Inc', location: 'Leeds; York', salaryMin: 20, salaryMax: 35 },
  ],
  [
    `${ORACLE}/hcmUI/CandidateExperience/en/sites/CX_1/jobs`,
    {
      [`${ORACLE}/hcmUI/CandidateExperience/en/sites/CX_1`]: html(
        '<meta property="og:site_name" content="Acme Careers"/><base data-sitenumber="CX_9">',
      ),
      [`${ORACLE}/hcmRestApi/resources/latest/recruitingCEJobRequisitions`]: ({ search }) =>
        json({
          items: [
            {
              requisitionList: search.includes('siteNumber=CX_9,')
                ? [{ Id: '7', Title: 'Cook', WorkplaceTypeCode: 'ORA_REMOTE' }]
                : [],
            },
          ],
        }),
      [`${ORACLE}/hcmRestApi/resources/latest/recruitingCEJobRequisitionDetails`]: json({
        items: [{ ExternalDescriptionStr: TEXT }],
      }),
    },
    {
      company: 'Acme',
      workplaceType: 'REMOTE',
      sourceUrl: `http://${ORACLE}/hcmUI/CandidateExperience/en/sites/CX_1/job/7`,
    },
  ],
  [
    'jobs.acme.example/googlefeed.xml',
    {
      'jobs.acme.example/googlefeed.xml':
        ok(`<rss><channel><item><title>Cook (Leeds, GB)</title><link>http://jobs.acme.example/job/Cook/7/</link>
        <description><![CDATA[&lt;p&gt;Cook well.&lt;/p&gt;]]></description><g:location>Leeds, GB</g:location><g:employer>Acme plc</g:employer></item></channel></rss>`),
    },
    { company: 'Acme plc', location: 'Leeds, GB' },
  ],
];

it("reads each host's board from a pasted page, and counts its jobs as shown", async () => {
  const { add, sync, postingsOf } = await startCareers(Object.assign({}, ...HOSTS.map(([, replies]) => replies)));
  for (const [pasted, , posting] of HOSTS) {
    const feed = await add(pasted);
    expect(feed, pasted).toMatchObject({ isBoard: true, lastError: null, lastReport: { created: 1 } });
    expect(await postingsOf(feed), pasted).toMatchObject([
      { title: 'Cook', description: TEXT, proofState: 'SHOWN', ...posting },
    ]);
    expect((await sync(feed.id)).lastReport, pasted).toMatchObject({ unchanged: 1, absent: 0 });
  }
});

/** A Workday board whose `titles` a test can change, by the job's number. */
async function startWorkday(count, settings = {}) {
  const api = `${WORKDAY}/wday/cxs/acme/HR`;
  const board = {
    titles: new Map(Array.from({ length: count }, (_, id) => [id, `Cook ${id}`])),
    list: (_body) => undefined,
    details: (id) => json({ jobPostingInfo: { jobDescription: `Zebra ${id}`, timeType: 'Full time' } }),
  };
  const list = (_url, body) => {
    const jobs = [...board.titles].map(([id, title]) => ({
      title,
      externalPath: `/job/${title.replace(' ', '-')}_R${id}`,
      postedOn: `${performance.now()}`,
    }));
    return (
      board.list(body) ??
      json({ total: body.offset ? 0 : jobs.length, jobPostings: jobs.slice(body.offset, body.offset + 20) })
    );
  };
  const replies = new Proxy(
    {},
    {
      get: (_target, address) => (address === `${api}/jobs` ? list : () => board.details(Number(/\d+$/.exec(address)))),
    },
  );
  const server = await startCareers(replies, settings);
  return {
    ...server,
    board,
    add: (options) => server.add(`${WORKDAY}/HR`, options),
    detailsAsked: () => server.asked().filter((request) => request.includes('/job/')).length,
    descriptions: async () => (await server.stored()).map(({ description }) => description),
  };
}

describe("a job's details", () => {
  it('are fetched only when it is new, changed or a week old, and wanted', async () => {
    const { add, sync, board, detailsAsked, clock, db } = await startWorkday(3);
    board.titles.set(2, 'Pilot 2');
    const { id } = await add({ keywords: ['cook'] });
    expect(detailsAsked()).toBe(2);
    await sync(id);
    expect(detailsAsked()).toBe(0);
    board.titles.set(0, 'Head cook').set(3, 'Cook 3').delete(1);
    expect((await sync(id)).lastReport).toMatchObject({ created: 1, updated: 1, absent: 1 });
    expect([detailsAsked(), await db.read.feedDetail.count()]).toEqual([2, 2]);
    clock.advance(8 * DAY);
    await sync(id);
    expect(detailsAsked()).toBe(2);
  });

  it.each([500, 404, html('Maintenance')])('that fail with %j leave it listed, with its text', async (reply) => {
    const { add, sync, board, descriptions } = await startWorkday(1);
    const { id } = await add();
    const { details } = board;
    board.details = () => reply;
    board.titles.set(0, 'Head cook').set(1, 'Cook 1');
    expect(await sync(id)).toMatchObject({
      lastError: null,
      lastReport: { created: 1, updated: 1, absent: 0, warnings: [expect.stringContaining('details of 2 of 2 jobs')] },
    });
    expect(await descriptions()).toEqual(['Zebra 0', null]);
    board.details = details;
    await sync(id);
    expect(await descriptions()).toEqual(['Zebra 0', 'Zebra 1']);
  });

  it('go with their feed or a purge, and a feed that lacks them keeps the stored text', async () => {
    const { add, board, admin, db, stored, accountId, env } = await startWorkday(1);
    await admin.run(ops.RemoveTestFeedDocument, { id: (await add()).id });
    expect(await db.read.feedDetail.count()).toBe(0);
    const { details } = board;
    board.details = () => 500;
    await add();
    expect(await stored()).toMatchObject([{ description: 'Zebra 0', employmentType: 'FULL_TIME' }]);
    board.details = details;
    await add();
    await admin.purge(accountId);
    expect([await db.read.feedDetail.count(), filesHolding(env.DATA_DIR, 'Zebra')]).toEqual([0, []]);
  });

  it('stop after five failures, which then do not hold up the others', async () => {
    const { add, sync, board, detailsAsked, descriptions } = await startWorkday(7);
    const { details } = board;
    board.details = (id) => (id < 5 ? 500 : details(id));
    const { id } = await add();
    expect(detailsAsked()).toBe(5);
    await sync(id);
    expect((await descriptions()).filter(Boolean)).toEqual(['Zebra 5', 'Zebra 6']);
  });

  it('wait out a short Retry-After, and leave the site alone for a long one', async () => {
    const { add, sync, board, asked, descriptions, db, clock } = await startWorkday(3);
    const refusal = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } });
    const replies = [refusal('0.02'), board.details(0), refusal('7200')];
    board.details = () => replies.shift();
    const { id } = await add();
    expect([asked().length, await descriptions()]).toEqual([4, ['Zebra 0', null, null]]);
    expect((await db.read.feed.findFirst()).nextSyncAt - clock.now()).toBeGreaterThan(1.9 * HOUR);
    expect([(await sync(id)).lastError, asked()]).toEqual([expect.stringContaining('has asked not to be called'), []]);
  });

  it('are left to a sync that follows soon when there is no time for all', async () => {
    const { add, sync, board, db, clock, descriptions } = await startWorkday(3);
    const { details } = board;
    board.details = (id) => {
      clock.advance(3 * MINUTE);
      return details(id);
    };
    const { id, lastReport } = await add();
    expect([lastReport.created, await descriptions()]).toEqual([3, ['Zebra 0', 'Zebra 1', null]]);
    expect((await db.read.feed.findFirst()).nextSyncAt - clock.now()).toBeLessThanOrEqual(5 * MINUTE);
    expect((await sync(id)).lastReport).toMatchObject({ updated: 1, warnings: [] });
  });

  it('are spaced out for each site', async () => {
    const clock = new VirtualClock();
    const pace = new SitePace(clock, 4);
    const waits = (...hosts) => hosts.map((host) => pace.takeTurn(new URL(`https://${host}`)));
    expect(waits('a.example/1', 'a.example/2', 'b.example', 'a.example/3')).toEqual([0, 250, 0, 500]);
    await clock.advance(700);
    expect(waits('a.example', 'b.example')).toEqual([50, 0]);
  });
});

describe("a board's list", () => {
  it('ends no posting when a page fails, is short or repeats', async () => {
    const { add, sync, board, stored } = await startWorkday(22);
    const { id, lastReport } = await add({ keywords: ['cook 0', 'cook 21'] });
    expect(lastReport).toMatchObject({ created: 2, warnings: [] });
    const repeated = json({ total: 1e9, jobPostings: [{ title: 'Cook 0', externalPath: '/job/Cook-0_R0' }] });
    for (const [list, said] of [
      [({ offset }) => (offset ? 503 : undefined), 'A later page could not be read'],
      [({ offset }) => (offset ? json({ jobPostings: [] }) : undefined), 'gave 20 jobs, but says that there are 22'],
      [() => repeated, 'only repeat'],
    ]) {
      board.list = list;
      expect(JSON.stringify(await sync(id))).toContain(said);
      expect((await stored()).map(({ feedMissedReads }) => feedMissedReads)).toEqual([null, null]);
    }
    board.list = () => json({ total: 0, jobPostings: [] });
    expect((await sync(id)).lastReport).toMatchObject({ absent: 2, warnings: [] });
  });

  it("is read by category when it is past Workday's limit", async () => {
    const { add, board } = await startWorkday(0);
    const facets = [{ facetParameter: 'jobFamilyGroup', values: [{ id: '1' }, { id: '2' }] }];
    board.list = ({ appliedFacets: { jobFamilyGroup: [id] = [] } }) =>
      json(
        id
          ? { total: 1, jobPostings: [{ title: 'Cook', externalPath: `/job/Cook_R${id}` }] }
          : { total: 2000, jobPostings: [], facets },
      );
    expect((await add()).lastReport).toMatchObject({
      created: 2,
      warnings: expect.arrayContaining([expect.stringContaining('at most 2000')]),
    });
  });

  it('is doubted when it is empty or missing for a company that may be unknown', async () => {
    const { add } = await startCareers({
      'api.smartrecruiters.com/v1/companies/acne/postings': json({ totalFound: 0, content: [] }),
      'acne.bamboohr.com/careers/list': redirect('http://www.bamboohr.com/'),
      'acne.recruitee.com/api/offers': json({ offers: [{ link: 'renamed' }] }),
      'www.bamboohr.com/': html('<html>HR software'),
      'acne.jobs.personio.de/xml': ok('<workzag-jobs><position><id>7</id><name>Cook</name></position>'),
    });
    expect((await add('careers.smartrecruiters.com/acne')).lastReport.warnings[0]).toMatch(
      /same for a company that it does not know/,
    );
    expect((await add('acne.bamboohr.com')).lastError).toMatch(
      /redirects to www.bamboohr.com, so the board may not exist/,
    );
    expect((await add('acne.recruitee.com')).lastError).toMatch(/No entry of the Recruitee list has an address/);
    expect((await add('acne.jobs.personio.de')).lastError).toMatch(/did not answer with a Personio list/);
  });

  it('is asked for conditionally when one reply holds it all', async () => {
    const statuses = [];
    const offers = JSON.stringify({ offers: [{ title: 'Cook', careers_url: 'http://acme.recruitee.com/o/cook' }] });
    const { add, services } = await startCareers({
      'acme.recruitee.com/api/offers': (_url, _body, headers) => {
        statuses.push(headers['if-none-match'] ? 304 : 200);
        return statuses.at(-1) === 304 ? 304 : ok(offers, { etag: '"1"' });
      },
    });
    await services.feedSyncer.sync((await add('acme.recruitee.com')).id);
    expect(statuses).toEqual([200, 304]);
  });
});
