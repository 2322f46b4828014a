import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { JobFilter } from '../support/generated/graphql.ts';
import { startBoard, times } from './board.ts';

const DAY = 86_400_000;
const START = Date.UTC(2026, 0, 1);

test('a location is matched by the beginnings of its words, or by the place that it names', async () => {
  const { add, titles } = await startBoard();
  const places = ['Austin, US', 'Sydney, Australia', 'Zürich (CH)', 'New York', '東京都港区'];
  await add(places.map((location) => ({ title: location, location, description: 'work' })));
  const cases = {
    us: [3, 0],
    texas: [0],
    'Zurich, Switzerland': [2],
    'Sydney, Canada': [],
    aus: [1, 0],
    ZURI: [2],
    'york, new': [3],
    港区: [4],
    zurichberg: [],
    '%': [],
  };
  for (const [location, indexes] of Object.entries(cases)) {
    const expected = indexes.map((index) => places[index]);
    expect(await titles({ location }), location).toEqual(expected);
    expect(await titles({ location, text: 'work' }), location).toEqual(expected);
  }
});

test('any mix of filters finds just the postings that pass it, with and without text', async () => {
  const { add, all, admin, accountId } = await startBoard();
  const some = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { freq: 3 });
  const salary = fc.constantFrom(0, 0.5, 15, 49_999, 50_000, 50_001, 90_000, 1e12);
  const date = fc.constantFrom(-DAY, START, START + 1, START + DAY, START + 400 * DAY, 9e13).map((ms) => new Date(ms));
  const shared = {
    workplaceType: fc.constantFrom('REMOTE', 'HYBRID'),
    employmentType: fc.constantFrom('FULL_TIME', 'CONTRACT'),
    salaryCurrency: fc.constantFrom('EUR', 'USD'),
    salaryPeriod: fc.constantFrom('YEAR', 'HOUR'),
    tags: fc.subarray(['night shift', 'night-shift', 'c++']),
  };
  const contents = fc.sample(fc.record({ ...shared, salaryMin: some(salary), postedAt: date }), {
    seed: 1,
    numRuns: 120,
  });
  const rows = [
    ...(await add(contents.slice(0, 80))),
    ...(await add(contents.slice(80), await admin.createAccount('Other'))),
  ];
  const ids = fc.subarray(
    rows.map(({ id }) => id),
    { maxLength: 100 },
  );
  const filters = fc.record({
    ...shared,
    salaryAtLeast: salary,
    postedSince: date,
    ids,
    accountId: fc.constant(accountId),
  });
  const parts = filters.chain((filter) => fc.subarray(Object.entries(filter), { minLength: 1, maxLength: 3 }));

  for (const entries of fc.sample(parts, { seed: 2, numRuns: 80 })) {
    const passing = rows
      .filter((row) =>
        entries.every(([name, value]) => {
          if (name === 'ids') return (value as string[]).includes(row.id);
          if (name === 'tags') return (value as string[]).every((tag) => (row.tags as string[]).includes(tag));
          if (name === 'salaryAtLeast') {
            const isConverted = row.salaryPeriod === 'HOUR' && !entries.some(([other]) => other === 'salaryPeriod');
            return row.salaryMin !== null && row.salaryMin * (isConverted ? 2080 : 1) >= (value as number);
          }
          if (name === 'postedSince') return row.postedAt >= (value as Date);
          return row[name as keyof typeof row] === value;
        }),
      )
      .reverse();
    const filter = Object.fromEntries(entries) as JobFilter;
    const found = async (text?: string) => (await all({ ...filter, text }, 30)).map(({ id }) => id);
    const byDate = passing.toSorted((a, b) => b.postedAt.getTime() - a.postedAt.getTime());
    for (const text of ['vacancy', undefined])
      expect(await found(text), JSON.stringify(filter)).toEqual(byDate.map(({ id }) => id));
  }
}, 60_000);

test('matches are found behind thousands of postings that fail the filter, or nearly pass it', async () => {
  const { add, all, tidy, visitor, titles } = await startBoard();
  const postedAt = (day: number) => new Date(START + day * DAY);
  await add(
    [
      { title: 'Newer', tags: ['rare'], salaryMin: 50_001, postedAt: postedAt(2) },
      { title: 'Older', tags: ['rare'], salaryMin: 50_001, postedAt: postedAt(1) },
    ].map((content) => ({ ...content, description: 'common' })),
  );
  const archived = await add(times(2100, (n) => ({ tags: ['archive'], postedAt: postedAt(-n) })));
  await tidy();
  await add(times(4500, () => ({ description: 'common', salaryMin: 50_000, postedAt: postedAt(3) })));

  for (const filter of [{ tags: ['rare'] }, { salaryAtLeast: 50_001 }]) {
    expect(await titles(filter, 1)).toEqual(['Newer', 'Older']);
    expect(await titles({ ...filter, text: 'common' }, 1)).toEqual(['Newer', 'Older']);
  }
  expect((await all({ tags: ['archive'] })).map(({ id }) => id)).toEqual(archived.map(({ id }) => id));
  expect(await visitor.jobs({ filter: { tags: ['none'] } })).toMatchObject({
    nodes: [],
    pageInfo: { hasNextPage: false },
  });
}, 60_000);
