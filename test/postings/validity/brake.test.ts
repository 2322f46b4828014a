import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/clock.ts';
import { LEAST_ALLOWANCE } from '../../../src/postings/validity/removal-guard.ts';
import { filesHolding, isPostgres } from '../../support/app.ts';
import * as ops from '../../support/generated/graphql.ts';
import { html, json, startSite } from '../../support/sites.ts';
import { startBoard, startJobSite } from './board.ts';

/** A site whose postings have all been served, and are due for a check. */
async function startServed(postings: number, settings = {}) {
  const board = await startBoard(settings);
  const site = await startJobSite();
  const ids = await board.addMany(site.url, postings);
  await board.readAll(ids);
  board.clock.advance(6 * HOUR);
  const readAfter = (ms: number) => {
    board.clock.advance(ms);
    return board.readAll(ids);
  };
  return { ...board, site, ids, readAfter };
}

async function startBraked(answer: Parameters<typeof startJobSite>[0] = 404) {
  const board = await startServed(60);
  board.site.answer = answer;
  expect(await board.readAfter(0)).toBe(60 - LEAST_ALLOWANCE);
  return board;
}

describe('the brake', () => {
  test('holds the rest when a site answers 404 for everything, and says so once', async () => {
    const { admin, site, logs, db, count, readAfter, siteState } = await startBraked();
    expect([await readAfter(HOUR), await count()]).toEqual([40, 40]);
    const state = await siteState(site.url);
    expect(Date.parse(state.brake?.confirmsAt ?? '') - Date.parse(state.brake?.trippedAt ?? '')).toBe(DAY);
    expect((await admin.run(ops.SourceSitesDocument, { onlyHeld: true })).sourceSites.nodes).toEqual([state]);
    expect(logs.filter(({ level }) => level === 'warn')).toMatchObject([{ site: site.url, removed: 20 }]);
    expect(await db.read.event.findMany({ where: { type: 'brake.tripped' } })).toMatchObject([
      { subjectId: state.id, content: { site: site.url } },
    ]);
  });

  test("holds the rest when a board's list has lost them all", async () => {
    const proxy = await startJobSite(json({ jobs: [{ id: crypto.randomUUID() }] }));
    const { add, readAll, count } = await startBoard({ OUTBOUND_PROXY: proxy.url });
    const ids = [];
    for (let index = 0; index < 30; index++) ids.push(await add(`http://jobs.ashbyhq.com/acme/${crypto.randomUUID()}`));
    expect([await readAll(ids), await count()]).toEqual([0, 10]);
    expect(proxy.requests.filter((request) => request.includes('api.ashbyhq.com'))).toHaveLength(1);
  });

  test('lets a small site close all its jobs, also while another is braked', async () => {
    const { addMany, readAll, count } = await startBraked();
    await readAll(await addMany((await startJobSite(404)).url, LEAST_ALLOWANCE));
    expect(await count()).toBe(40);
  });

  test.each<[string, number, (index: number) => boolean, number]>([
    ['every fifth of its jobs', 200, (index) => index % 5 === 0, 160],
    ['thirty of many in a row', 800, (index) => index < 30, 770],
  ])('lets a site close %s', async (_, postings, isClosed, left) => {
    const { site, readAfter } = await startServed(postings);
    site.answer = (path) => (isClosed(Number(path.split('/').at(-1))) ? 404 : 200);
    expect(await readAfter(0)).toBe(left);
  });

  test('lets a check a day later confirm the removals', async () => {
    const { readAfter, count } = await startBraked();
    expect([await readAfter(23 * HOUR), await readAfter(HOUR), await count()]).toEqual([40, 0, 0]);
  });

  test('reads a held notice again, where a HEAD would call the job open', async () => {
    const { readAfter } = await startBraked(html('<h1>This job has expired</h1>'));
    expect([await readAfter(23 * HOUR), await readAfter(HOUR)]).toEqual([40, 0]);
  });

  test('asks again with GET where only GET said gone, also after a thorough check', async () => {
    const { admin, add, read, clock } = await startBoard();
    let onGet = 200;
    const site = await startSite(({ method }) => (method === 'GET' ? onGet : 200));
    const id = await add(`${site.url}/jobs/1`);
    expect(await read(id)).toBe('served');
    onGet = 404;
    await admin.run(ops.PauseRemovalsDocument, {});
    await admin.run(ops.RecheckJobDocument, { id });
    await admin.run(ops.ResumeRemovalsDocument, {});
    clock.advance(MINUTE);
    expect(await read(id)).toBe('GONE');
  });

  test.each([[404], [502, 404]])(
    'trips anew when the site breaks, with %i first, while an earlier brake lets its removals through',
    async (...answers) => {
      const { site, addMany, readAll, readAfter, clock } = await startBraked();
      expect(await readAfter(DAY)).toBe(0);
      site.answer = 200;
      const ids = await addMany(site.url, 60);
      await readAll(ids);
      const served = [];
      for (const answer of [...answers, 404]) {
        site.answer = answer;
        clock.advance(HOUR);
        served.push(await readAll(ids));
      }
      expect(served.slice(-2)).toEqual([40, 40]);
    },
  );

  test('lets the removals through once the operator releases it', async () => {
    const { admin, site, readAfter } = await startBraked();
    expect((await admin.run(ops.ReleaseBrakeDocument, { site: site.job })).releaseBrake.brake).toBeNull();
    expect(await readAfter(5 * HOUR)).toBe(0);
    expect((await admin.send(ops.ReleaseBrakeDocument, { site: 'other.example' })).code).toBe('NOT_FOUND');
  });

  test('comes off when the site recovers, and trips again when it breaks again', async () => {
    const { site, readAfter, siteState } = await startBraked();
    site.answer = 200;
    expect(await readAfter(MINUTE)).toBe(40);
    expect((await siteState(site.url)).brake).toBeNull();
    site.answer = 404;
    expect(await readAfter(HOUR)).toBe(20);
  });

  test('holds across a restart', async () => {
    const { app, env, ids } = await startBraked();
    await app.stop();
    expect(await (await startBoard(env, { startsIn: 7 * HOUR })).readAll(ids)).toBe(40);
  });

  test('also holds removals at the end of an outage', async () => {
    const { site, readAfter } = await startServed(60);
    site.answer = 502;
    expect([await readAfter(0), await readAfter(DAY), await readAfter(DAY)]).toEqual([60, 40, 0]);
  });

  test.skipIf(isPostgres)("keeps no site's name after the purge of its only account", async () => {
    const proxy = await startJobSite(404);
    const { admin, accountId, env, addMany, readAll, siteState } = await startBoard({ OUTBOUND_PROXY: proxy.url });
    await readAll(await addMany('http://zqxmarker.example', 30));
    expect((await siteState('http://zqxmarker.example')).brake).not.toBeNull();
    await admin.run(ops.ReleaseBrakeDocument, { site: 'http://zqxmarker.example' });
    await admin.purge(accountId);
    expect(filesHolding(env.DATA_DIR, 'zqxmarker')).toEqual([]);
  });
});

describe('a pause', () => {
  test.each(['careful', 'strict'])(
    'of one site holds its removals alone, under the %s policy',
    async (SOURCE_POLICY) => {
      const { admin, site, add, read, readAfter, db } = await startServed(3, { SOURCE_POLICY });
      site.answer = 404;
      await admin.run(ops.PauseRemovalsDocument, { site: site.url });
      expect(await readAfter(0)).toBe(3);
      expect(await read(await add((await startJobSite(404)).job))).toBe('GONE');
      await admin.run(ops.ResumeRemovalsDocument, { site: site.url });
      expect(await readAfter(MINUTE)).toBe(0);
      expect(await db.read.auditEntry.count({ where: { action: { startsWith: 'removals.' } } })).toBe(2);
    },
  );

  test('of all sites outlives a restart, and serves no posting that never was', async () => {
    const { app, admin, env, site, ids } = await startServed(3);
    site.answer = 404;
    await admin.run(ops.PauseRemovalsDocument, {});
    await app.stop();
    const next = await startBoard(env, { startsIn: 3 * DAY });
    expect((await next.admin.run(ops.SourceSitesDocument, {})).removalsPausedAt).not.toBeNull();
    expect(await next.readAll(ids)).toBe(3);
    expect(await next.read(await next.add((await startJobSite(500)).job))).toBe('SOURCE_CHECK_UNAVAILABLE');
  });
});
