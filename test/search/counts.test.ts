import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { startSite } from '../support/sites.ts';
import { startBoard } from './board.ts';

const FACETS = ['COMPANY', 'COUNTRY', 'CITY', 'WORKPLACE_TYPE', 'EMPLOYMENT_TYPE', 'TAG'];
const COUNTS = `query ($filter: JobFilter) { jobs(filter: $filter, first: 0) { totalCount
  ${FACETS.map((field) => `${field}: facet(field: ${field}) { value count }`).join(' ')} } }`;
const SORTED = `query ($filter: JobFilter, $sort: JobSort, $after: String) {
  jobs(filter: $filter, sort: $sort, first: 2, after: $after) { nodes { title } pageInfo { hasNextPage endCursor } } }`;
const FEATURE = 'mutation ($id: ID!, $until: DateInput) { featureJob(id: $id, until: $until) { isFeatured } }';

async function startShops() {
  const board = await startBoard();
  const day = (number: number) => new Date(Date.UTC(2026, 0, number));
  const rows = await board.add([
    {
      title: 'Baker',
      company: 'Café Nord',
      location: 'Berlin, Germany; Potsdam, Germany',
      salaryMin: 20,
      salaryPeriod: 'HOUR',
      workplaceType: 'ON_SITE',
      tags: ['food', 'night'],
      postedAt: day(4),
    },
    {
      title: 'Head Baker',
      company: 'CAFE NORD',
      location: 'Hamburg, Germany',
      salaryMax: 4000,
      salaryPeriod: 'MONTH',
      workplaceType: 'HYBRID',
      tags: ['food'],
      postedAt: day(3),
    },
    {
      title: 'Clerk',
      company: 'Oakmere',
      location: 'Leeds, UK',
      salaryMin: 30_000,
      employmentType: 'PART_TIME',
      description: 'For a baker',
      postedAt: day(5),
    },
    { title: 'Scout', workplaceType: 'REMOTE', postedAt: day(2) },
  ]);
  const sorted = async (sort?: string, filter?: object) => {
    const titles = [];
    for (let after: string | undefined, hasMore = true; hasMore; ) {
      const { nodes, pageInfo } = (await board.visitor.run(SORTED, { filter, sort, after })).jobs;
      titles.push(...nodes.map(({ title }) => title));
      [after, hasMore] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return titles;
  };
  const counts = async (filter?: object) => {
    const { totalCount, ...facets } = (await board.visitor.run(COUNTS, { filter })).jobs;
    const texts = Object.entries(facets).map(([field, values]) => [
      field,
      values.map(({ value, count }) => `${value} ${count}`).join(', '),
    ]);
    return { totalCount, ...Object.fromEntries(texts) };
  };
  return { ...board, rows, sorted, counts };
}

test('facets count each match once for each value, and each value works as its filter', async () => {
  const { counts } = await startShops();
  expect(await counts()).toEqual({
    totalCount: 4,
    COMPANY: 'Café Nord 2, Oakmere 1',
    COUNTRY: 'DE 2, GB 1',
    CITY: 'Berlin 1, Hamburg 1, Leeds 1, Potsdam 1',
    WORKPLACE_TYPE: 'HYBRID 1, ON_SITE 1, REMOTE 1',
    EMPLOYMENT_TYPE: 'PART_TIME 1',
    TAG: 'food 2, night 1',
  });
  expect(await counts({ text: 'baker', country: 'gb' })).toMatchObject({
    totalCount: 1,
    COMPANY: 'Oakmere 1',
    TAG: '',
  });
  const cases: [object, number][] = [
    [{ company: 'cafe nord' }, 2],
    [{ company: 'Nord' }, 0],
    [{ companies: ['Oakmere', 'Café Nord'] }, 3],
    [{ country: 'Germany' }, 2],
    [{ country: '', company: '', countries: [] }, 4],
    [{ countries: ['GB', 'FR'] }, 1],
    [{ cities: ['potsdam', 'Leeds'] }, 2],
    [{ workplaceTypes: ['REMOTE', 'HYBRID'] }, 2],
    [{ employmentTypes: ['PART_TIME', 'CONTRACT'] }, 1],
    [{ anyTags: ['night', 'Food'] }, 2],
    [{ salaryAtLeast: 41_600 }, 2],
    [{ near: { place: 'Potsdam, Germany' } }, 1],
    [{ near: { latitude: 52.52, longitude: 13.4, radiusKm: 300 } }, 2],
    [{ missingForGoogle: 'COMPANY' }, 1],
  ];
  for (const [filter, count] of cases) expect((await counts(filter)).totalCount, JSON.stringify(filter)).toBe(count);
});

test('a count leaves out what has expired or waits for a first check, and asks no source', async () => {
  const { admin, visitor, accountId, add, clock, counts } = await startShops();
  const site = await startSite();
  await add([{ company: 'Oakmere', expiresAt: new Date(clock.now().getTime() + DAY), postedAt: new Date(0) }]);
  const { id } = await admin.createJob(accountId, {
    originType: 'aggregated',
    sourceUrl: `${site.url}/1`,
    postedAt: '2020-01-01',
  });
  expect((await counts()).totalCount).toBe(5);
  expect(site.requests).toEqual([]);
  await visitor.job(id);
  expect((await counts()).totalCount).toBe(6);
  clock.advance(DAY);
  expect(await counts()).toMatchObject({ totalCount: 5, COMPANY: 'Café Nord 2, Oakmere 1' });
});

test('`storedSince` finds what came in lately, whatever its date', async () => {
  const { add, clock, titles } = await startShops();
  clock.advance(DAY);
  const storedSince = clock.now().toISOString();
  await add([{ title: 'Late', postedAt: new Date(0) }]);
  expect(await titles({ storedSince })).toEqual(['Late']);
});

test('each order pages through all matches, with and without text', async () => {
  const { sorted } = await startShops();
  const near = { place: 'Bremen' };
  expect(await sorted()).toEqual(['Clerk', 'Baker', 'Head Baker', 'Scout']);
  expect(await sorted('SALARY')).toEqual(['Head Baker', 'Baker', 'Clerk', 'Scout']);
  expect(await sorted('DISTANCE', { near })).toEqual(['Head Baker', 'Baker', 'Clerk', 'Scout']);
  expect(await sorted('DISTANCE', { near: { place: 'York, UK', radiusKm: 900 }, text: 'baker' })).toEqual([
    'Clerk',
    'Head Baker',
  ]);
  expect(await sorted(undefined, { text: 'baker' })).toEqual(['Baker', 'Head Baker', 'Clerk']);
  expect(await sorted('NEWEST', { text: 'baker' })).toEqual(['Clerk', 'Baker', 'Head Baker']);
});

test('a search that cannot be made says why', async () => {
  const { visitor } = await startShops();
  const after = (await visitor.run(SORTED, { sort: 'SALARY' })).jobs.pageInfo.endCursor;
  const cases: [object, string][] = [
    [{ sort: 'DISTANCE' }, 'needs filter.near'],
    [{ filter: { near: { place: 'Nowhere Special' } } }, 'not one town'],
    [{ filter: { near: { place: 'Germany' } } }, 'not one town'],
    [{ filter: { near: { latitude: 1 } } }, 'a latitude and a longitude'],
    [{ filter: { near: { place: 'Leeds', radiusKm: -1 } } }, 'must not be negative'],
    [{ filter: { country: 'XX' } }, 'not a country'],
    [{ sort: 'NEWEST', after }, 'not a cursor of this list'],
  ];
  for (const [variables, cause] of cases)
    expect(await visitor.send(SORTED, variables)).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(cause),
    });
});

test('a featured posting leads the lists that have it until its date, through edits', async () => {
  const { admin, clock, rows, sorted } = await startShops();
  const { id } = rows[1];
  const until = new Date(clock.now().getTime() + DAY).toISOString();
  expect((await admin.run(FEATURE, { id, until })).featureJob.isFeatured).toBe(true);
  await admin.run('mutation ($id: ID!) { updateJob(id: $id, input: { tags: [] }) { id } }', { id });
  expect(await sorted()).toEqual(['Head Baker', 'Clerk', 'Baker', 'Scout']);
  expect(await sorted(undefined, { text: 'baker' })).toEqual(['Head Baker', 'Baker', 'Clerk']);
  expect(await sorted(undefined, { text: 'clerk' })).toEqual(['Clerk']);
  expect(await sorted('NEWEST')).toEqual(['Clerk', 'Baker', 'Head Baker', 'Scout']);
  expect(await sorted(undefined, { isFeatured: true })).toEqual(['Head Baker']);
  clock.advance(DAY);
  expect(await sorted()).toEqual(['Clerk', 'Baker', 'Head Baker', 'Scout']);
  expect((await admin.send(FEATURE, { id, until })).message).toContain('has passed');
});

test('`companies` has each with its count, and the site and logo that an import gave', async () => {
  const { admin, visitor, accountId } = await startShops();
  const upload = async (body: string) =>
    (await admin.fetch(`/accounts/${accountId}/imports`, { method: 'POST', body })).json();
  await upload('id,title,company\n1,Cook,Oakmere\n2,Porter,Oakmere');
  const branded =
    'id,title,company,Company Website,company_logo\n1,Cook,Oakmere,oakmere.example,https://oakmere.example/o.png\n2,Porter,Oakmere,n/a,javascript:x';
  expect(await upload(branded)).toMatchObject({ updated: 1, unchanged: 1, rejected: [] });
  const COMPANIES =
    'query ($after: String) { companies(first: 1, after: $after) { nodes { name postingCount url logoUrl } pageInfo { hasNextPage endCursor } } }';
  const { nodes, pageInfo } = (await visitor.run(COMPANIES)).companies;
  expect(nodes).toEqual([
    { name: 'Oakmere', postingCount: 3, url: 'https://oakmere.example/', logoUrl: 'https://oakmere.example/o.png' },
  ]);
  expect((await visitor.run(COMPANIES, { after: pageInfo.endCursor })).companies).toMatchObject({
    nodes: [{ name: 'Café Nord', postingCount: 2, url: null, logoUrl: null }],
    pageInfo: { hasNextPage: false },
  });
});

test('a draft is in no count or suggestion, and `storedSince` goes by when it was published', async () => {
  const { admin, visitor, accountId, clock, titles } = await startBoard();
  const { id } = await admin.createJob(accountId, { title: 'Falconer', isDraft: true });
  expect(await visitor.run('{ jobs { totalCount } suggest(text: "fal") { text } }')).toEqual({
    jobs: { totalCount: 0 },
    suggest: [],
  });
  clock.advance(DAY);
  const storedSince = clock.now().toISOString();
  await admin.run('mutation ($id: ID!) { updateJob(id: $id, input: { isDraft: false }) { id } }', { id });
  expect(await titles({ storedSince })).toEqual(['Falconer']);
});

test('an action on many postings does not guess at a typo', async () => {
  const { admin } = await startShops();
  const { code, message } = await admin.send(
    'mutation { deleteJobs(filter: { text: "scott" }, expectedCount: 1) { count } }',
  );
  expect([code, message]).toEqual(['BAD_USER_INPUT', expect.stringContaining('was taken for "scout"')]);
});
