import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/clock.ts';
import { listingFeedOf } from '../../src/postings/row.ts';
import { boardAt } from '../../src/sources/hosts/known-hosts.ts';
import { filesHolding } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { html, json, startSite } from '../support/sites.ts';
import { startBoard, xml } from './board.ts';

/** A server and a site that serves `feed.reply` at /feed, and 200 for any job that is not in `feed.gone`. */
async function startFeed(settings = {}) {
  const feed = { reply: () => 500, gone: new Map() };
  const site = await startSite((request, response) =>
    request.url.includes('feed') || request.url.includes('api')
      ? feed.reply(request, response)
      : (feed.gone.get(request.url) ?? 200),
  );
  const server = await startBoard({ OUTBOUND_PROXY: settings.proxied ? site.url : undefined });
  const { admin, accountId, services, clock } = server;
  const jobs = (...ids) =>
    xml(...ids.map((id) => ({ referencenumber: id, title: `Job ${id}`, url: `${site.url}/${id}` })));
  const list = async (isFailing) => (await admin.run(ops.TestFeedsDocument, { isFailing })).feeds.nodes;
  return {
    ...server,
    site,
    feed,
    jobs,
    list,
    serve(body, headers) {
      feed.reply = () => ({ status: 200, body, headers });
    },
    add: async (input = {}) =>
      (await admin.run(ops.AddTestFeedDocument, { input: { accountId, url: `${site.url}/feed`, ...input } })).addFeed,
    sync: async (id, restoreDeleted) => (await admin.run(ops.SyncTestFeedDocument, { id, restoreDeleted })).syncFeed,
    /** Moves the clock and runs the scheduled job. */
    async tick(ms = 0) {
      clock.advance(ms);
      await services.feedSyncer.run(new AbortController().signal);
      await expect.poll(async () => (await list()).some(({ id }) => services.feedSyncer.isSyncing(id))).toBe(false);
      return (await list())[0];
    },
  };
}

describe('a feed', () => {
  it('is synced by the scheduler, and shows its result', async () => {
    const { add, serve, jobs, list, services } = await startFeed();
    serve(jobs(1, 2).replace('</source>', '<job><title/></job></source>'));
    await add();
    await services.scheduler.runNow('sync-feeds');
    await expect.poll(async () => (await list())[0].lastReport).toMatchObject({ created: 2, rejected: [{ row: 3 }] });
  });

  it('is asked again after its interval, and conditionally', async () => {
    const { add, tick, feed, jobs, site, stored } = await startFeed();
    const statuses = [];
    feed.reply = ({ headers }) => {
      statuses.push(headers['if-none-match'] === '"v1"' ? 304 : 200);
      return {
        status: statuses.at(-1),
        headers: { etag: '"v1"' },
        body: statuses.at(-1) === 200 ? jobs(1) : undefined,
      };
    };
    await add();
    await tick();
    await tick(10 * MINUTE);
    expect(await tick(HOUR)).toMatchObject({ lastError: null, lastReport: { created: 1 } });
    expect(statuses).toEqual([200, 304]);
    expect(await stored()).toMatchObject([{ sourceUrl: `${site.url}/1` }]);
  });

  it.each([
    ['404', 404],
    ['a closed notice', html('<h1>This job is no longer available.</h1>')],
  ])('deletes nothing by absence, but has the next read check the job, and find %s', async (_title, closed) => {
    const { add, sync, serve, jobs, admin, feed, stored } = await startFeed();
    serve(jobs(1, 2, 3));
    const { id } = await add({ isPaused: true });
    await sync(id);
    expect((await admin.jobs()).nodes).toHaveLength(3);
    // Read again, so that the page is cached with its checks.
    await admin.jobs();
    feed.gone.set('/1', closed);
    serve(jobs());
    expect((await sync(id)).lastReport).toMatchObject({ absent: 3 });
    expect((await admin.jobs()).nodes.map(({ title }) => title).sort()).toEqual(['Job 2', 'Job 3']);

    serve(jobs(2));
    expect((await sync(id)).lastReport).toMatchObject({ unchanged: 1, absent: 0 });
    expect((await stored()).map(listingFeedOf)).toEqual([id, null]);
  });

  it.each([
    ['answers 500', () => 500, 'answered 500'],
    ['is an empty file', () => 200, 'is empty'],
    ['is a block page', () => ({ status: 200, body: '<html>Just a moment</html>' }), 'web page'],
    ['is cut off', () => ({ status: 200, body: '<source><job><title>A</title></job><job>' }), 'cut off'],
    ['has no good row', () => ({ status: 200, body: '<source><job/></source>' }), 'All 1 rows were rejected'],
    [
      'drops the connection',
      (_request, response) => void response.writeHead(200).write('title\nA\n', () => response.destroy()),
      'closed early',
    ],
    [
      'drops the connection late in a large file',
      (_request, response) =>
        void response.writeHead(200).write(`title\n${`${' '.repeat(1000)}\n`.repeat(6000)}`, () => response.destroy()),
      'closed early',
    ],
  ])('touches no posting when it %s', async (_case, reply, cause) => {
    const { add, sync, serve, jobs, feed, stored } = await startFeed();
    serve(jobs(1, 2));
    const { id } = await add({ isPaused: true });
    await sync(id);
    const before = await stored();
    feed.reply = reply;
    expect(await sync(id)).toMatchObject({ failureCount: 1, lastError: expect.stringContaining(cause) });
    expect(await stored()).toEqual(before);
  });

  it('sends feed.failing once, honours Retry-After, and recovers', async () => {
    const { add, tick, feed, serve, jobs, db, list } = await startFeed();
    const { id } = await add();
    for (let round = 0; round < 4; round++) await tick(HOUR + MINUTE);
    expect(await db.read.event.findMany({ where: { type: 'feed.failing' } })).toMatchObject([
      { subjectId: id, data: { failureCount: 3 } },
    ]);
    feed.reply = () => ({ status: 429, headers: { 'retry-after': '18000' } });
    await tick(2 * HOUR);
    serve(jobs(1));
    await tick(2 * HOUR);
    expect(await list(true)).toHaveLength(1);
    expect(await tick(4 * HOUR)).toMatchObject({ failureCount: 0, lastError: null });
  });

  it("shares a URL's posting with another feed without either overwriting it, and hands it over", async () => {
    const { add, sync, feed, site, stored } = await startFeed();
    const files = {
      '/feed': xml({ id: 1, title: 'First', url: `${site.url}/1` }),
      '/feed2': xml({ id: 1, title: 'Second', url: `${site.url}/1?utm_source=b` }),
    };
    feed.reply = ({ url }) => ({ status: 200, body: files[url] });
    const [first, second] = [await add({ isPaused: true }), await add({ url: `${site.url}/feed2`, isPaused: true })];
    for (const { id } of [first, second, first, second]) await sync(id);
    const [posting] = await stored();
    expect(await stored()).toMatchObject([{ title: 'First', revision: 1 }]);
    files['/feed'] = xml();
    for (const { id } of [first, second]) await sync(id);
    expect(await stored()).toMatchObject([{ id: posting.id, title: 'Second', feedId: second.id }]);
  });

  it('keeps only titles with its keywords, and is not added twice', async () => {
    const { add, sync, serve, jobs, list } = await startFeed();
    serve(jobs(1, 2));
    const { id } = await add({ isPaused: true, company: 'Acme' });
    expect(await add({ keywords: ['job 2'] })).toMatchObject({ id, company: 'Acme', keywords: ['job 2'] });
    expect((await sync(id)).lastReport).toMatchObject({ created: 1, skipped: 1 });
    expect(await list()).toHaveLength(1);
  });

  it('does not wait for a feed that hangs, whose removal ends the request', async () => {
    const { add, feed, site, jobs, stored, admin, services } = await startFeed();
    feed.reply = ({ url }) => (url === '/feed' ? undefined : { status: 200, body: jobs(1) });
    const { id } = await add();
    await services.scheduler.runNow('sync-feeds');
    await expect.poll(() => site.requests).toContain('GET /feed');
    await add({ url: `${site.url}/feed2` });
    await expect.poll(stored).toHaveLength(1);
    expect((await admin.run(ops.RemoveTestFeedDocument, { id })).removeFeed.id).toBe(id);
  });

  it('leaves its postings when it is removed, or takes them along without barring them', async () => {
    const { add, sync, serve, jobs, admin, stored } = await startFeed();
    serve(jobs(1));
    const addAndRemove = async (deletePostings) => {
      const { id, lastReport } = await sync((await add({ isPaused: true })).id);
      await admin.run(ops.RemoveTestFeedDocument, { id, deletePostings });
      return [lastReport.created, (await stored()).length];
    };
    expect([await addAndRemove(false), await addAndRemove(true), await addAndRemove(false)]).toEqual([
      [1, 1],
      [0, 0],
      [1, 1],
    ]);
  });

  it('waits out a suspension without failing, and is erased by a purge', async () => {
    const { add, tick, serve, jobs, admin, accountId, site, list, env, stored } = await startFeed();
    serve(jobs(1));
    await add({ url: `${site.url}/feed?key=zebra-marker` });
    await tick();
    await admin.run(ops.SuspendDocument, { accountId });
    serve(jobs(1, 2));
    expect(await tick(2 * HOUR)).toMatchObject({ failureCount: 0 });
    expect(await stored()).toHaveLength(1);
    await admin.purge(accountId);
    expect(await list()).toEqual([]);
    expect(filesHolding(env.DATA_DIR, 'zebra-marker')).toEqual([]);
  });

  it("is the admin's alone, and has its settings checked", async () => {
    const { admin, accountId } = await startFeed();
    const input = { accountId, url: 'https://jobs.example/feed', isPaused: true };
    expect((await (await admin.asAccount(accountId)).send(ops.AddTestFeedDocument, { input })).code).toBe('FORBIDDEN');
    for (const wrong of [
      { url: 'file:///etc/hosts' },
      { intervalMinutes: 0 },
      { format: 'pdf' },
      { columns: { colour: 'x' } },
    ]) {
      expect((await admin.send(ops.AddTestFeedDocument, { input: { ...input, ...wrong } })).code).toBe(
        'BAD_USER_INPUT',
      );
    }
    const { id } = (await admin.run(ops.AddTestFeedDocument, { input: { ...input, company: 'Acme' } })).addFeed;
    const { updateFeed } = await admin.run(ops.UpdateTestFeedDocument, {
      id,
      input: { company: null, intervalMinutes: 5 },
    });
    expect(updateFeed).toMatchObject({ company: null, intervalMinutes: 5, nextSyncAt: null });
  });
});

describe('a hosted board', () => {
  it.each([
    [
      'https://job-boards.eu.greenhouse.io/acme/jobs/1',
      'https://boards-api.greenhouse.io/v1/boards/acme/jobs?content=true&pay_transparency=true',
    ],
    [
      'https://boards.greenhouse.io/embed/job_board?for=acme',
      'https://boards-api.greenhouse.io/v1/boards/acme/jobs?content=true&pay_transparency=true',
    ],
    [
      'https://jobs.eu.lever.co/acme/?team=Sales&lever-via=x',
      'https://api.eu.lever.co/v0/postings/acme?mode=json&team=Sales',
    ],
    [
      'https://jobs.ashbyhq.com/Acme%20Inc',
      'https://api.ashbyhq.com/posting-api/job-board/Acme%20Inc?includeCompensation=true',
    ],
    ['https://jobs.lever.co.example/acme', undefined],
  ])('at %s has its list at %s', (pasted, list) => {
    expect(boardAt(new URL(pasted))?.listUrl.href).toBe(list);
  });

  it('needs only its URL, and its list stands in for checks, also when it has not changed', async () => {
    const { add, tick, feed, site, admin } = await startFeed({ proxied: true });
    const list = json([{ id: 'a', text: 'Beekeeper', hostedUrl: 'http://jobs.lever.co/apiary/a' }]);
    feed.reply = ({ headers }) => (headers['if-none-match'] ? 304 : { ...list, headers: { etag: '"1"' } });
    await add({ url: 'http://jobs.lever.co/apiary' });
    for (const wait of [0, 50 * MINUTE, 50 * MINUTE]) {
      await tick(wait);
      expect((await admin.run('{ jobs { nodes { title company } } }')).jobs.nodes).toEqual([
        { title: 'Beekeeper', company: 'apiary' },
      ]);
    }
    expect(site.requests).toEqual(Array(3).fill('GET http://api.lever.co/v0/postings/apiary?mode=json'));
  });

  it('proves nothing through a copy of its list elsewhere', async () => {
    const { add, sync, feed, site, stored } = await startFeed();
    feed.reply = () => json([{ id: 'a', text: 'Beekeeper', hostedUrl: `${site.url}/a` }]);
    await sync((await add({ isPaused: true })).id);
    expect(await stored()).toMatchObject([{ sourceClearedAt: null }]);
  });
});
