import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { discover } from '../../src/sources/careers/discovery.ts';
import { html, jobPage, json, redirect } from '../support/sites.ts';
import { ok, startCareers } from './careers.ts';

const page = (body) => html(`<!-- built --><!DOCTYPE html><html><body>${body}</body></html>`);
const feedLink = (href) => `<link rel="alternate" type="application/rss+xml" href="${href}">`;
const link = (href) => `<a href="${href}">Jobs</a>`;
const LEVER_LIST = json([{ id: 'a', text: 'Beekeeper', hostedUrl: 'http://jobs.lever.co/acme/a' }]);

it.each([
  ['a script', '<script src="//boards.greenhouse.io/embed/job_board/js?for=acme"></script>', ['Greenhouse']],
  [
    'a frame, before a link',
    `${link('//jobs.lever.co/other')}<iframe data-src="//acme.jobs.personio.de"></iframe>`,
    ['Personio'],
  ],
  ['links to its jobs', link('//jobs.lever.co/acme/1') + link('//jobs.lever.co/Acme/2'), ['Lever']],
  ['escaped data', '<script>x = "https:\\/\\/jobs.ashbyhq.com\\/acme"</script>', ['Ashby']],
  ["a host's assets", '<img src="//images.teamtailor-cdn.com/logo.png">', ['Teamtailor']],
  [
    'a feed of jobs',
    feedLink('/feed/') + feedLink('/jobs/comments/feed') + feedLink('/jobs.rss'),
    ['https://acme.example/jobs.rss'],
  ],
  [
    'WP Job Manager',
    '<script src="/wp-content/plugins/wp-job-manager/a.js"></script>',
    ['https://acme.example/?feed=job_feed&posts_per_page=100'],
  ],
  ['two boards', link('//jobs.lever.co/acme') + link('//jobs.lever.co/other'), []],
  ["a vendor's own site", link('//www.bamboohr.com/'), []],
  ['a template', '<script>fetch("https://api.lever.co/v0/postings/{site}")</script>', []],
])('a page with %s has its leads', (_case, body, leads) => {
  const found = discover(body, new URL('https://acme.example/careers'));
  expect(found.leads.map(({ url, host }) => host ?? url)).toEqual(leads);
});

describe('a careers page', () => {
  it('leads to its board, directly or not, and says so', async () => {
    const { add, postingsOf, replies, sync } = await startCareers({
      'a.example/careers': page('<img src="//x.recruiteecdn.com/a.png"><a href="//jobs.lever.co/acme">Jobs</a>'),
      'b.example/jobs': redirect('http://jobs.lever.co/acme'),
      'c.example/': page(link('/about') + link('//jobs.c.example/')),
      'jobs.c.example/': page('<iframe src="//jobs.lever.co/acme"></iframe>'),
      'api.lever.co/v0/postings/acme': LEVER_LIST,
    });
    const warnings = ['The jobs were read from the Lever board at http://api.lever.co/v0/postings/acme?mode=json.'];
    const feeds = [await add('a.example/careers'), await add('b.example/jobs'), await add('c.example')];
    expect(feeds).toMatchObject(
      Array(3).fill({ lastError: null, lastReport: { warnings: expect.arrayContaining(warnings) } }),
    );
    const before = await postingsOf(feeds[0]);
    expect(before).toMatchObject([{ title: 'Beekeeper', company: 'acme', proofState: 'SHOWN' }]);

    replies['a.example/careers'] = page('Just a moment');
    expect((await sync(feeds[0].id)).lastError).toMatch(/no board or feed was found/);
    expect(await postingsOf(feeds[0])).toEqual(before);
  });

  it('names the boards among which it cannot choose, and refuses a page that is too large', async () => {
    const { add } = await startCareers({
      'fund.example/': page(link('//jobs.lever.co/one') + link('//jobs.lever.co/two')),
      'deep.example/': page('<div>'.repeat(1_000_000)),
      'big.example/': page('x'.repeat(9 * 1024 ** 2)),
    });
    expect((await add('fund.example')).lastError).toMatch(/several boards.*lever.co\/one.*lever.co\/two/);
    expect((await add('deep.example')).lastError).toMatch(/too tangled/);
    expect((await add('big.example')).lastError).toMatch(/over the limit of 8 MB/);
  });

  it("that was one job's does not become its whole board when that job closes", async () => {
    const { add, sync, replies, stored } = await startCareers({
      'a.example/jobs/1': jobPage('Cook'),
      'api.lever.co/v0/postings/acme': LEVER_LIST,
    });
    const { id } = await add('a.example/jobs/1');
    replies['a.example/jobs/1'] = page(link('//jobs.lever.co/acme'));
    expect((await sync(id)).lastError).toMatch(/JobPosting/);
    expect(await stored()).toMatchObject([{ title: 'Cook' }]);
  });
});

describe('a sitemap', () => {
  const urlset = (...entries) =>
    `<urlset>${entries.map(([path, day = '']) => `<url><loc>${new URL(path, 'http://a.example')}</loc><lastmod>${day}</lastmod></url>`).join('')}</urlset>`;

  it("gives the jobs on the site's pages, each fetched once for each change", async () => {
    const others = [['/about'], ['/jobs/'], ['/jobs/private/3'], ['http://b.example/jobs/4']];
    const { add, sync, asked, replies, stored } = await startCareers({
      'a.example/en/careers': page('<div id="app"></div>'),
      'a.example/robots.txt': ok('User-agent: *\nDisallow: /jobs/private\nSitemap: http://a.example/index.xml'),
      'a.example/index.xml': ok(
        '<sitemapindex><sitemap><loc><![CDATA[http://a.example/1.xml.gz]]></loc></sitemap></sitemapindex>',
      ),
      'a.example/1.xml.gz': ok(gzipSync(urlset(['/jobs/1'], ['/jobs/2'], ...others))),
      'a.example/jobs/': page('All jobs'),
      'a.example/jobs/1': jobPage('Cook'),
      'a.example/jobs/2': jobPage('Baker'),
    });
    const pagesAsked = () => asked().filter((request) => !/xml|robots|careers/.test(request));
    const { id } = await add('a.example/en/careers');
    expect(pagesAsked()).toEqual(['a.example/jobs/1', 'a.example/jobs/2', 'a.example/jobs/']);
    expect(await stored()).toMatchObject([
      { title: 'Cook', sourceUrl: 'http://a.example/jobs/1', sourceClearedAt: null },
      { title: 'Baker' },
    ]);

    replies['a.example/1.xml.gz'] = ok(urlset(['/jobs/1', '2027-01-01'], ...others));
    replies['a.example/jobs/1'] = page('Just a moment');
    expect((await sync(id)).lastReport).toMatchObject({ unchanged: 1, absent: 1 });
    expect(pagesAsked()).toEqual(['a.example/jobs/1']);
  });

  it("gives only the jobs below an employer's page, or all when it is added itself", async () => {
    const { add } = await startCareers({
      'a.example/acme/jobs': page(feedLink('/jobs.rss')),
      'a.example/sitemap.xml': ok(urlset(['/acme/jobs/1'], ['/acme-two/jobs/2'])),
      'a.example/acme/jobs/1': jobPage('Cook'),
      'a.example/acme-two/jobs/2': jobPage('Baker'),
    });
    expect((await add('a.example/acme/jobs')).lastReport).toMatchObject({ created: 1 });
    expect((await add('a.example/sitemap.xml')).lastReport).toMatchObject({ created: 1, unchanged: 1 });
  });

  it('is given up when its first pages have no job', async () => {
    const { add, asked } = await startCareers({
      'a.example/': page(''),
      'a.example/sitemap.xml': ok(urlset(...Array.from({ length: 100 }, (_, id) => [`/jobs/${id}`]))),
    });
    expect((await add('a.example')).lastError).toMatch(/sitemap gave no schema.org JobPosting/);
    expect(asked().filter((request) => request.includes('/jobs/'))).toHaveLength(25);
  });
});
