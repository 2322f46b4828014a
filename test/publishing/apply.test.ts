import { expect, it, vi } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/clock.ts';
import { CLICK_CHECK_GAP_MS } from '../../src/postings/apply-clicks.ts';
import { startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import { VirtualClock } from '../support/clocks.ts';
import { startSite } from '../support/sites.ts';

const applyUrl = 'https://employer.example/bewerben/bäcker?x=1';

const click = (client: Client, id: string, init: RequestInit = {}) =>
  client.fetch(`/jobs/${id}/apply`, { redirect: 'manual', ...init });

const clicksOf = async (client: Client, id: string) =>
  (await client.run('query ($id: ID!) { job(id: $id) { applyClicks } }', { id })).job.applyClicks;

async function setUp() {
  const server = await startApp();
  return { ...server, accountId: await server.admin.createAccount() };
}

it('redirects, and counts clicks for the owner alone, in one write that outlasts a restart', async () => {
  const { admin, visitor, accountId, services, app, env, db } = await setUp();
  const { id } = await admin.createJob(accountId, { applyUrl });
  const owner = await admin.asAccount(accountId);
  const writes = vi.spyOn(services.gates, 'writeLocked');
  const [{ status, headers }] = await Promise.all([click(visitor, id), click(visitor, id), click(visitor, id)]);
  expect([status, headers.get('location'), headers.get('cache-control')]).toEqual([
    302,
    new URL(applyUrl).href,
    'no-store',
  ]);
  await click(visitor, id, { method: 'HEAD' });
  await click(visitor, id, { headers: { 'sec-purpose': 'prefetch' } });
  expect([await clicksOf(owner, id), await clicksOf(visitor, id)]).toEqual([3, null]);
  await services.applyClicks.save();
  expect(writes).toHaveBeenCalledTimes(1);
  expect(await db.read.applyCount.findMany()).toEqual([{ postingId: id, accountId, clicks: 3 }]);
  await click(visitor, id);
  await app.stop();
  expect(await clicksOf((await startApp(env)).admin, id)).toBe(4);
});

it('sends nobody to a job that has closed, is unknown or has no address, and keeps the count while it can return', async () => {
  const { admin, visitor, accountId, clock, services, db } = await setUp();
  const closing = await admin.createJob(accountId, { applyUrl, expiresAt: new Date(Date.now() + HOUR).toISOString() });
  const bare = await admin.createJob(accountId);
  await click(visitor, closing.id);
  await services.applyClicks.save();
  clock.advance(DAY);
  const statuses = [];
  for (const id of [closing.id, closing.id, bare.id, 'unknown']) statuses.push((await click(visitor, id)).status);
  expect(statuses).toEqual([410, 410, 404, 404]);
  const { signal } = new AbortController();
  await services.applyClicks.forgetRemoved(signal);
  expect(await clicksOf(await admin.asAccount(accountId), closing.id)).toBe(1);
  await db.write((tx) => tx.jobRemoval.deleteMany());
  await services.applyClicks.forgetRemoved(signal);
  expect(await db.read.applyCount.count()).toBe(0);
});

it('makes one check due, however many click, and none soon after the last', async () => {
  const { admin, visitor, accountId, clock, services } = await setUp();
  const site = await startSite();
  const { id } = await admin.createAggregated(accountId, `${site.url}/job`);
  const checksAfterClicks = async () => {
    const times = new Set([(await services.reader.get(id))?.sourceLastCheckedAt?.getTime()]);
    for (let round = 0; round < 3; round++) {
      await Promise.all(Array.from({ length: 5 }, () => click(visitor, id)));
      await services.applyClicks.save();
      times.add((await services.reader.get(id))?.sourceLastCheckedAt?.getTime());
    }
    return times.size - 1;
  };
  expect(await checksAfterClicks()).toBe(0);
  clock.advance(CLICK_CHECK_GAP_MS);
  expect(await checksAfterClicks()).toBe(1);
});

it('leaves no count after a purge, not even of clicks that were still unsaved', async () => {
  const { admin, visitor, accountId, services, db } = await setUp();
  const { id } = await admin.createJob(accountId, { applyUrl });
  await click(visitor, id);
  await services.applyClicks.save();
  await click(visitor, id);
  await admin.purge(accountId);
  await services.applyClicks.save();
  expect(await db.read.applyCount.count()).toBe(0);
});

it('saves a click by itself a few seconds later', async () => {
  const { admin, visitor, clock, db } = await startApp({}, { clock: new VirtualClock() });
  await click(visitor, (await admin.createJob(await admin.createAccount(), { applyUrl })).id);
  expect(await db.read.applyCount.count()).toBe(0);
  await clock.advance(5 * SECOND);
  await expect.poll(() => db.read.applyCount.count()).toBe(1);
});
