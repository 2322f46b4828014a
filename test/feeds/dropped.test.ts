import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/clock.ts';
import { LEAST_ALLOWANCE } from '../../src/postings/validity/removal-guard.ts';
import { startBoard } from '../postings/validity/board.ts';
import * as ops from '../support/generated/graphql.ts';
import { jobPage, startSite } from '../support/sites.ts';

const csv = (url: string, ids: number[]) =>
  ['id,title,url', ...ids.map((id) => `${id},Cook ${id},${url}/${id}`)].join('\n');
const rss = (url: string, ids: number[]) =>
  `<rss><channel>${ids.map((id) => `<item><title>Cook ${id}</title><link>${url}/${id}</link></item>`).join('')}</channel></rss>`;

/** A feed of jobs whose pages are behind a wall, read once. */
async function startFeed({ write = csv, input = {}, settings = {}, jobs = [1, 2] } = {}) {
  const state = { body: '', page: 403 };
  const site = await startSite(({ url }) => (url === '/feed' ? { status: 200, body: state.body } : state.page));
  const board = await startBoard(settings);
  const { admin, accountId, clock, db } = board;
  const feed = { accountId, url: `${site.url}/feed`, isPaused: true, ...input };
  const { id } = (await admin.run(ops.AddTestFeedDocument, { input: feed })).addFeed;
  const syncAfter = (ms: number, listed: number[] | string) => {
    clock.advance(ms);
    state.body = typeof listed === 'string' ? listed : write(site.url, listed);
    return admin.run(ops.SyncTestFeedDocument, { id });
  };
  await syncAfter(0, jobs);
  const first = (await db.read.jobPosting.findFirst({ orderBy: { seq: 'asc' } })).id;
  return { ...board, state, site, syncAfter, first };
}

describe.each([
  ['an aggregated posting that is not shown', {}, 'UNPROVEN'],
  ['a direct posting', { origin: 'direct' }, 'absent'],
])('%s, dropped by its complete feed,', (_, input, ended) => {
  test('ends after two good reads and as long as an outage, and comes back when it is listed again', async () => {
    const { syncAfter, read, first, admin } = await startFeed({ input });
    await syncAfter(HOUR, [2]);
    await syncAfter(23 * HOUR, [2]);
    expect(await read(first)).toBe('served');
    const { nodes } = (await admin.run('{ storedJobs(state: UNPROVEN) { nodes { id proof { endsAt } } } }')).storedJobs;
    expect(nodes).toMatchObject([{ id: first, proof: { endsAt: expect.any(String) } }]);
    await syncAfter(HOUR, [2]);
    expect(await read(first)).toBe(ended);
    expect((await admin.run('{ removalLog { nodes { reason canRelist } } }')).removalLog.nodes).toEqual([
      { reason: 'UNPROVEN', canRelist: true },
    ]);
    await syncAfter(HOUR, [1, 2]);
    expect(await read(first)).toBe('served');
  });

  test('does not end on one good read, however many bad ones follow', async () => {
    const { syncAfter, read, first } = await startFeed({ input });
    await syncAfter(HOUR, [2]);
    for (const body of ['', '<html>Blocked</html>']) await syncAfter(2 * DAY, body);
    expect(await read(first)).toBe('served');
  });

  test('starts afresh if the feed lists it in between', async () => {
    const { syncAfter, read, first } = await startFeed({ input });
    for (const listed of [[2], [2], [1, 2], [2], [2]]) await syncAfter(10 * HOUR, listed);
    expect(await read(first)).toBe('served');
  });

  test('is not dropped by a row that has become unreadable', async () => {
    const { syncAfter, read, first, site } = await startFeed({ input });
    const body = `id,title,url,expires\n1,Cook 1,${site.url}/1,soon\n2,Cook 2,${site.url}/2,`;
    for (let day = 0; day < 3; day++)
      expect((await syncAfter(DAY, body)).syncFeed.lastReport).toMatchObject({ rejected: [{ row: 2 }] });
    expect(await read(first)).toBe('served');
  });
});

test.each([
  ['RSS gives only the latest jobs', { write: rss }, 'served'],
  ['the operator says that an RSS feed is complete', { write: rss, input: { isComplete: true } }, 'UNPROVEN'],
  ['the operator says that a CSV feed is not', { input: { isComplete: false } }, 'served'],
  ['the policy is strict', { input: { origin: 'direct' }, settings: { SOURCE_POLICY: 'strict' } }, 'served'],
])('a dropped job stays or ends as it should when %s', async (_, options, result) => {
  const { syncAfter, read, first } = await startFeed(options);
  for (let day = 0; day < 3; day++) await syncAfter(DAY, [2]);
  expect(await read(first)).toBe(result);
});

test('a dropped job whose page shows it stays', async () => {
  const { syncAfter, read, first, state } = await startFeed();
  state.page = jobPage('Cook 1');
  for (let day = 0; day < 3; day++) await syncAfter(DAY, [2]);
  expect(await read(first)).toBe('served');
});

test('a feed vouches for its walled jobs past their closing date and for months, and they are served unchecked', async () => {
  const write = (url: string, ids: number[]) =>
    `id,title,url,expires\n${ids.map((id) => `${id},Cook,${url}/${id},${new Date(Date.now() + DAY).toISOString().slice(0, 10)}`).join('\n')}`;
  const { syncAfter, read, first, state, clock } = await startFeed({ write });
  state.page = 502;
  expect(await read(first)).toBe('served');
  state.page = 403;
  for (const ms of [2 * DAY, 20 * DAY, 20 * DAY]) {
    clock.advance(ms);
    expect(await read(first)).toBe('served');
    await syncAfter(MINUTE, [1, 2]);
  }
});

test("the brake on a feed's site holds its direct postings when it drops too many, until it is released", async () => {
  const jobs = Array.from({ length: LEAST_ALLOWANCE + 6 }, (_, index) => index + 1);
  const { syncAfter, count, admin, site } = await startFeed({ input: { origin: 'direct' }, jobs });
  for (const ms of [HOUR, DAY, HOUR]) await syncAfter(ms, [1]);
  expect(await count()).toBe(6);
  expect((await admin.run('{ sourceSites(onlyHeld: true) { nodes { site } } }')).sourceSites.nodes).toEqual([
    { site: site.url },
  ]);
  await admin.run(`mutation { releaseBrake(site: "${site.url}") { id } }`);
  await syncAfter(MINUTE, [1]);
  expect(await count()).toBe(1);
});
