import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/clock.ts';
import { SWEEP_CHECKS_PER_SITE } from '../../../src/postings/validity/source-sweep.ts';
import { latch } from '../../support/signals.ts';
import { startBoard, startJobSite } from './board.ts';

async function startSwept(settings = {}) {
  const board = await startBoard(settings);
  const sweepAfter = (ms: number) => {
    board.clock.advance(ms);
    return board.services.sweep.run(new AbortController().signal);
  };
  return { ...board, sweepAfter };
}

test('the scheduled sweep removes new postings that are dead, and keeps the rest, with nobody reading', async () => {
  const { admin, accountId, add, db, clock, sweepNow } = await startBoard({}, { sweeps: true });
  const site = await startJobSite((path) => (path === '/open' ? 200 : 404));
  const kept = [await add(`${site.url}/open`), (await admin.createJob(accountId, { sourceUrl: site.job })).id];
  await add(site.job);
  await add(null);
  clock.advance(MINUTE);
  await sweepNow();
  await expect
    .poll(async () => (await db.read.jobPosting.findMany({ orderBy: { seq: 'asc' } })).map(({ id }) => id))
    .toEqual(kept);
});

test('it comes back to a posting that has gone a day without a check', async () => {
  const { add, read, sweepAfter, clock } = await startSwept();
  const site = await startJobSite();
  const id = await add(site.job);
  await sweepAfter(MINUTE);
  clock.advance(12 * HOUR);
  await read(id);
  await sweepAfter(23 * HOUR);
  expect(site.requests).toHaveLength(2);
  await sweepAfter(HOUR);
  expect(site.requests).toHaveLength(3);
});

test('it reaches every posting of a site that needs several turns, and of more sites than one query finds', async () => {
  const proxy = await startJobSite();
  const { addMany, sweepAfter } = await startSwept({ OUTBOUND_PROXY: proxy.url });
  await addMany('http://large.example', 105);
  await Promise.all(Array.from({ length: 520 }, (_, site) => addMany(`http://s${site}.example`, 1)));
  await sweepAfter(MINUTE);
  expect([proxy.requests.length, new Set(proxy.requests).size]).toEqual([625, 625]);
});

test('it removes a posting of a silent site only when the outage has run its course', async () => {
  const { add, sweepAfter, count } = await startSwept();
  await add((await startJobSite(502)).job);
  await sweepAfter(MINUTE);
  await sweepAfter(23 * HOUR);
  expect(await count()).toBe(1);
  await sweepAfter(HOUR);
  expect(await count()).toBe(0);
});

test('it passes through the brake', async () => {
  const { addMany, sweepAfter, count } = await startSwept();
  await addMany((await startJobSite(404)).url, 25);
  await sweepAfter(MINUTE);
  expect(await count()).toBe(5);
});

test('a slow site gets two checks at a time, and holds up neither other sites nor its own readers', async () => {
  const { addMany, add, read, sweepAfter, clock } = await startSwept({ SOURCE_TIMEOUT_MS: '60000' });
  const wake = latch<number>();
  const slow = await startJobSite((path) => (path === '/wanted' ? 200 : wake.opened));
  const quick = await startJobSite();
  await addMany(slow.url, 10);
  clock.advance(HOUR);
  await addMany(quick.url, 10);
  const sweep = sweepAfter(MINUTE);
  await expect.poll(() => quick.requests).toHaveLength(10);
  expect(slow.requests).toHaveLength(SWEEP_CHECKS_PER_SITE);
  expect(await read(await add(`${slow.url}/wanted`))).toBe('served');
  wake.open(200);
  await sweep;
});

test.each([[{ 'retry-after': '60' }], [{}]])(
  'a site that answers 429 with %j is left alone for a minute',
  async (headers) => {
    const { addMany, sweepAfter, siteState } = await startSwept();
    const site = await startJobSite({ status: 429, headers });
    await addMany(site.url, 8);
    await sweepAfter(MINUTE);
    await sweepAfter(0);
    expect(site.requests.length).toBeLessThanOrEqual(SWEEP_CHECKS_PER_SITE);
    expect(await siteState(site.url)).toMatchObject({ dueCount: 6, restsUntil: expect.any(String) });
    site.answer = 200;
    await sweepAfter(MINUTE);
    expect(await siteState(site.url)).toMatchObject({ dueCount: 0, restsUntil: null });
  },
);

test("a reader who joins a sweep's check gets a reader's verdict, with no further request", async () => {
  const { services, add, sweepAfter } = await startSwept();
  const answer = latch<number>();
  const site = await startJobSite(() => answer.opened);
  const id = await add(site.job);
  const sweep = sweepAfter(MINUTE);
  await expect.poll(() => site.requests).toHaveLength(1);
  const posting = await services.store.byId(id);
  const reading = posting && services.validity.ensureJobIsValid(posting);
  answer.open(502);
  await expect(reading).rejects.toMatchObject({ details: { reason: 'UNREACHABLE' } });
  expect(site.requests).toEqual(['GET /jobs/1', 'GET /jobs/1']);
  await sweep;
});

test.each(['careful', 'strict'])(
  'a shutdown in mid-check leaves the posting as it was, under the %s policy',
  async (SOURCE_POLICY) => {
    const { app, env, add, clock, sweepNow } = await startBoard({ SOURCE_POLICY }, { sweeps: true });
    const site = await startJobSite(() => undefined);
    const id = await add(site.job);
    clock.advance(DAY);
    await sweepNow();
    await expect.poll(() => site.requests).toHaveLength(1);
    await app.stop();
    site.answer = 200;
    expect(await (await startBoard(env)).read(id)).toBe('served');
  },
);
