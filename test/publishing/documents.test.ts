import { randomBytes } from 'node:crypto';
import { SaxesParser } from 'saxes';
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/clock.ts';
import { MAX_HELD_BYTES } from '../../src/http/documents.ts';
import { OPEN_PER_CLIENT, ROWS_PER_CLIENT } from '../../src/publishing/download-limits.ts';
import { read } from '../feeds/reading.ts';
import { type Settings, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import { latch } from '../support/signals.ts';
import { startSite } from '../support/sites.ts';
import { seedPostings } from '../webhooks/harness.ts';

const pageOf = (id: string) => `https://board.example/jobs?id=${id}&from=xml`;

async function setUp(settings: Settings = {}) {
  const server = await startApp({ JOB_PAGE_URL: pageOf('{id}'), ...settings });
  return { ...server, accountId: await server.admin.createAccount() };
}

/** The text of each `element` of a document, by a parser that refuses anything but well-formed XML. */
async function valuesIn(client: Client, path: string, element: string) {
  const values: string[] = [];
  const parser = new SaxesParser();
  let text = '';
  parser.on('opentag', () => (text = ''));
  parser.on('text', (part) => (text += part));
  parser.on('cdata', (part) => (text += part));
  parser.on('closetag', ({ name }) => name === element && values.push(text));
  parser.write(await (await client.fetch(path)).text()).close();
  return values;
}

describe.each([
  ['/sitemap.xml', 'loc'],
  ['/jobs.xml', 'url'],
])('%s', (path, element) => {
  it('lists valid postings only, deletes the invalid ones, and says how many it left out', async () => {
    const { admin, visitor, accountId, clock, db } = await setUp();
    const site = await startSite(({ url }) => (url === '/open' ? 200 : 404));
    const valid = [await admin.createJob(accountId), await admin.createAggregated(accountId, `${site.url}/open`)];
    await admin.createAggregated(accountId, `${site.url}/gone`);
    expect(await (await visitor.fetch(path)).text()).toContain('<!-- Left out as closed or not yet checked: 1 -->');
    await admin.createJob(accountId, { expiresAt: new Date(Date.now() + HOUR).toISOString() });
    clock.advance(DAY);
    expect((await valuesIn(visitor, path, element)).sort()).toEqual(valid.map(({ id }) => pageOf(id)));
    expect(await db.read.jobPosting.count()).toBe(2);
  });

  it('names the missing setting', async () => {
    const response = await (await startApp()).visitor.fetch(path);
    expect(response.status).toBe(404);
    expect(await response.text()).toContain('JOB_PAGE_URL');
  });

  it('is an error when it cannot be finished', async () => {
    const { visitor, accountId, services, logs } = await setUp();
    const ids = await seedPostings(services, accountId, 300);
    const select = services.store.select.bind(services.store);
    vi.spyOn(services.store, 'select').mockImplementation(async (clauses) => {
      const rows = await select(clauses);
      if (rows.some(({ id }) => id === ids.at(-1))) throw new Error('disk I/O error');
      return rows;
    });
    expect((await visitor.fetch(path)).status).toBe(500);
    expect(logs).toContainEqual(expect.objectContaining({ msg: 'A document broke off' }));
  });
});

it('splits a sitemap of more than 50,000 URLs, and lists each posting in exactly one part', async () => {
  const { visitor, accountId, services } = await setUp();
  const ids = await seedPostings(services, accountId, 50_000);
  expect(await valuesIn(visitor, '/sitemap.xml', 'url')).toHaveLength(50_000);
  ids.push(...(await seedPostings(services, accountId, 1)));
  expect(await valuesIn(visitor, '/sitemap.xml', 'loc')).toEqual([
    'https://board.example/sitemap-1.xml',
    'https://board.example/sitemap-2.xml',
  ]);
  const parts = [await valuesIn(visitor, '/sitemap-1.xml', 'loc'), await valuesIn(visitor, '/sitemap-2.xml', 'loc')];
  expect(parts.map(({ length }) => length)).toEqual([50_000, 1]);
  expect(parts.flat().sort()).toEqual(ids.map(pageOf).sort());
  expect((await visitor.fetch('/sitemap-3.xml')).status).toBe(404);
});

it('writes a feed that an importer reads back as the same posting', async () => {
  const { admin, visitor, accountId } = await setUp();
  const content = {
    title: 'R&D lead ]]> <b>',
    company: 'Müller & Söhne',
    location: 'Köln, North Rhine-Westphalia, DE',
    description: '<p>Bread &amp; butter</p>',
    employmentType: 'PART_TIME',
    workplaceType: 'HYBRID',
    salaryMin: 18.5,
    salaryMax: 22,
    salaryCurrency: 'EUR',
    salaryPeriod: 'HOUR',
  } as const;
  const { id } = await admin.createJob(accountId, { ...content, tags: ['food', 'night'], expiresAt: '2099-01-31' });
  expect((await read(await (await visitor.fetch('/jobs.xml')).text())).contents).toMatchObject([
    {
      ...content,
      description: '<p>Bread & butter</p>',
      tags: ['food', 'night'],
      sourceUrl: pageOf(id),
      expiresAt: new Date('2099-01-31T23:59:59.999Z'),
    },
  ]);
});

it('keeps the feed well-formed when a posting holds characters that XML forbids', async () => {
  const { admin, visitor, accountId } = await setUp();
  await admin.createJob(accountId, { title: 'Night\u000bbaker\uffff]]>' });
  expect(await valuesIn(visitor, '/jobs.xml', 'title')).toEqual(['Night baker ]]>']);
});

it('stops asking sources when its time is up, and still lists every posting that was served before', async () => {
  const { visitor, accountId, services, db, clock } = await setUp();
  const asked = new Set<string | undefined>();
  const site = await startSite(({ url }) => {
    if (asked.size === 0) clock.advance(MINUTE);
    asked.add(url);
    return 200;
  });
  const ids = await seedPostings(services, accountId, 450);
  const checkedAt = new Date(Date.now() - 2 * HOUR);
  const stale = {
    originType: 'aggregated',
    sourceLastCheckedAt: checkedAt,
    sourceLastStatus: 200,
    sourceSite: site.url,
  };
  await db.write(async (tx) => {
    await tx.jobPosting.updateMany({ data: { ...stale, sourceClearedAt: checkedAt } });
    await tx.jobPosting.updateMany({ where: { seq: 450 }, data: { sourceClearedAt: null } });
    await tx.$executeRaw`UPDATE "JobPosting" SET "sourceUrl" = "sourceSite" || '/' || "id"`;
  });
  expect(await valuesIn(visitor, '/jobs.xml', 'referencenumber')).toEqual(ids.slice(0, 449));
  expect(asked.size).toBeLessThanOrEqual(200);
});

it('streams a document that is too long to hold, for no cache to reuse, and breaks the connection if that fails', async () => {
  const { visitor, accountId, services, db } = await setUp();
  const ids = await seedPostings(services, accountId, 300);
  const description = randomBytes(MAX_HELD_BYTES / 90).toString('base64');
  await db.write((tx) => tx.$executeRaw`UPDATE "JobPosting" SET "description" = ${description} WHERE "seq" <= 100`);
  for (const encoding of ['gzip', 'identity']) {
    const response = await visitor.fetch('/jobs.xml', { headers: { 'accept-encoding': encoding } });
    expect([response.headers.get('cache-control'), response.headers.get('etag')]).toEqual(['no-cache', null]);
    expect((await response.text()).match(/<job>/g)).toHaveLength(300);
  }
  const select = services.store.select.bind(services.store);
  const mayFail = latch();
  vi.spyOn(services.store, 'select').mockImplementation(async (clauses) => {
    const rows = await select(clauses);
    if (!rows.some(({ id }) => id === ids.at(-1))) return rows;
    await mayFail.opened;
    throw new Error('disk I/O error');
  });
  const broken = await visitor.fetch('/jobs.xml');
  mayFail.open();
  await expect(broken.text()).rejects.toThrow();
});

describe('/jobs.rss', () => {
  it('gives the valid postings of a search, the newest first, with their text as text', async () => {
    const { admin, visitor, accountId } = await setUp();
    const baker = { title: 'Baker ]]> & <b>', company: 'Müller', location: 'Köln, Germany', tags: ['food', 'night'] };
    const older = await admin.createJob(accountId, { ...baker, postedAt: '2026-12-01' });
    const newer = await admin.createJob(accountId, { title: 'Baker', location: 'Berlin', postedAt: '2026-12-20' });
    await admin.createJob(accountId, { title: 'Baker', location: 'Paris, France' });
    await admin.createJob(accountId, { title: 'Welder', location: 'Berlin' });
    await admin.createJob(accountId, { ...baker, expiresAt: '2026-12-02' });
    const found = (query: string) => valuesIn(visitor, `/jobs.rss?${query}`, 'guid');
    expect(await found('text=baker&country=DE&company=&utm_source=mail')).toEqual([newer.id, older.id]);
    expect(await found('text=baker&country=DE&first=1')).toEqual([newer.id]);
    expect(await found('text=baker&country=DE&postedSince=2026-12-10&isFeatured=false')).toEqual([newer.id]);
    expect(await found('near.place=Bonn&near.radiusKm=60')).toEqual([older.id]);
    expect(await valuesIn(visitor, '/jobs.rss?tags=food&tags=night', 'title')).toEqual([
      'Jobs at board.example',
      'Baker ]]> & <b> at Müller (Köln, Germany)',
    ]);
    expect(await valuesIn(visitor, '/jobs.rss?tags=food', 'link')).toContain(pageOf(older.id));
  });

  it('takes every public field of JobFilter, and names a parameter that it cannot take', async () => {
    const { visitor } = await setUp();
    const { __type } = await visitor.run('{ __type(name: "JobFilter") { inputFields { name } } }');
    const refused = [];
    for (const { name } of __type.inputFields) if (!(await visitor.fetch(`/jobs.rss?${name}=`)).ok) refused.push(name);
    expect(refused.sort()).toEqual(['feedId', 'importId', 'near']);
    for (const query of [
      'txt=a',
      'text=a&text=b',
      'salaryAtLeast=lots',
      'postedSince=soon',
      'first=101',
      'first=1.5',
      'sort=x',
      'workplaceType=x',
      'constructor=1',
    ]) {
      const response = await visitor.fetch(`/jobs.rss?${query}`);
      expect([response.status, (await response.json()).error.message]).toEqual([
        400,
        expect.stringContaining(query.split('=')[0] as string),
      ]);
    }
  });
});

describe('limits', () => {
  it("refuse a client's next download while too many are open, but not another client's or the admin's", async () => {
    const { app, admin, visitor, accountId } = await setUp({ TRUSTED_PROXIES: '127.0.0.1' });
    const mayFinish = latch();
    let waiting = 0;
    app.registerValidator('slow', {
      validate(posting) {
        waiting++;
        return mayFinish.opened.then(() => posting);
      },
    });
    await admin.createJob(accountId, { originType: 'slow' });
    waiting = 0;
    const open = Array.from({ length: OPEN_PER_CLIENT }, () => visitor.fetch('/jobs.xml'));
    await expect.poll(() => waiting).toBe(OPEN_PER_CLIENT);
    const refused = await visitor.fetch('/sitemap.xml');
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '10']);
    open.push(admin.fetch('/jobs.xml'));
    open.push(visitor.fetch('/jobs.xml', { headers: { 'x-forwarded-for': '127.0.0.2' } }));
    await expect.poll(() => waiting).toBe(OPEN_PER_CLIENT + 2);
    mayFinish.open();
    for (const response of await Promise.all(open)) expect(await response.text()).toContain('<job>');
    expect((await visitor.fetch('/sitemap.xml')).status).toBe(200);
  });

  it("finish the download that spends a client's postings, and refuse the next", async () => {
    const { visitor, accountId, services } = await setUp();
    await seedPostings(services, accountId, 300);
    await services.publications?.limits.run('127.0.0.1', async (charge) => {
      await charge({ text: '', rowsRead: ROWS_PER_CLIENT - 1 });
    });
    expect(await valuesIn(visitor, '/jobs.xml', 'job')).toHaveLength(300);
    const refused = await visitor.fetch('/jobs.xml');
    expect(refused.status).toBe(429);
    expect(await refused.text()).toContain('Too many postings were downloaded');
  });
});
