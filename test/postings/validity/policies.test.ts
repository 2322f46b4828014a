import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.ts';
import { BLACKOUT_SITES } from '../../../src/sources/blackout.ts';
import { html, redirect, type SiteReply, stoppedSite } from '../../support/sites.ts';
import { startBoard, startJobSite } from './board.ts';

const UNAVAILABLE = 'SOURCE_CHECK_UNAVAILABLE';

/** A posting that has been served once, from a site that then starts to fail with `answer`. */
async function startOutage(answer = 502, settings = {}) {
  const board = await startBoard(settings);
  const site = await startJobSite();
  const id = await board.add(site.job);
  await board.read(id);
  site.answer = answer;
  const readAfter = (ms: number) => {
    board.clock.advance(ms);
    return board.read(id);
  };
  return { ...board, site, id, readAfter };
}

test.each<[string, number | SiteReply, string, string]>([
  ['200', 200, 'served', 'served'],
  ['404', 404, 'GONE', 'GONE'],
  ['410', 410, 'GONE', 'GONE'],
  ['a closed notice', html('<h1>This position has been filled</h1>'), 'GONE', 'served'],
  ['a redirect to 404', redirect('/missing'), 'GONE', 'served'],
  ['403', 403, 'served', 'UNREACHABLE'],
  ['429', 429, 'served', 'UNREACHABLE'],
  ['999', 999, 'served', 'UNREACHABLE'],
  ['a bot challenge', { status: 503, headers: { 'cf-mitigated': 'challenge' } }, 'served', 'UNREACHABLE'],
  ['503 with Retry-After', { status: 503, headers: { 'retry-after': '60' } }, 'served', 'UNREACHABLE'],
  ['500', 500, 'UNREACHABLE', 'UNREACHABLE'],
])('a new site that answers %s gives the outcome of each policy', async (_, answer, careful, strict) => {
  const site = await startJobSite((path) => (path === '/missing' ? 404 : answer));
  for (const [SOURCE_POLICY, outcome] of Object.entries({ careful, strict })) {
    const { add, read, count } = await startBoard({ SOURCE_POLICY });
    expect(await read(await add(site.job))).toBe(outcome);
    expect(await count()).toBe(outcome === 'served' ? 1 : 0);
  }
});

describe('silence from a site that is not known', () => {
  test('deletes on the spot, be it a refused connection, a timeout or a TLS failure', async () => {
    const { add, read } = await startBoard({ SOURCE_TIMEOUT_MS: '200' });
    const hanging = await startJobSite(() => undefined);
    for (const url of [await stoppedSite(), hanging.job, hanging.job.replace('http', 'https')]) {
      expect(await read(await add(url))).toBe('UNREACHABLE');
    }
  });

  test('only starts the outage clock in a background check', async () => {
    const { services, add, row, read, clock } = await startBoard({ SOURCE_OUTAGE_MINUTES: '0' });
    const id = await add(await stoppedSite());
    const posting = await services.store.byId(id);
    expect(posting && (await services.examiner.examine(posting, { isBackground: true }))).toMatchObject({
      outcome: 'noVerdict',
    });
    expect(await row(id)).toMatchObject({ sourceSilentMs: 0 });
    clock.advance(MINUTE);
    expect(await read(id)).toBe('UNREACHABLE');
  });
});

describe('silence from a known site', () => {
  test('leaves a posting served until it has lasted SOURCE_OUTAGE_MINUTES', async () => {
    const { readAfter } = await startOutage();
    expect([await readAfter(10 * DAY), await readAfter(23 * HOUR), await readAfter(HOUR)]).toEqual([
      'served',
      'served',
      'UNREACHABLE',
    ]);
  });

  test('is forgotten after one answer', async () => {
    const { site, readAfter } = await startOutage();
    await readAfter(HOUR);
    site.answer = 403;
    await readAfter(23 * HOUR);
    site.answer = 502;
    expect([await readAfter(HOUR), await readAfter(23 * HOUR)]).toEqual(['served', 'served']);
  });

  test('does not count while the server is not running', async () => {
    const { app, env, id, readAfter } = await startOutage();
    await readAfter(HOUR);
    await readAfter(20 * HOUR);
    await app.stop();
    const { read, clock } = await startBoard(env, { startsIn: 30 * DAY });
    expect(await read(id)).toBe('served');
    clock.advance(4 * HOUR);
    expect(await read(id)).toBe('UNREACHABLE');
  });

  test('keeps a new posting stored but unserved, also after a restart', async () => {
    const { app, env, site } = await startOutage();
    await app.stop();
    const { add, read, visitor, count } = await startBoard(env);
    const id = await add(`${site.url}/jobs/2`);
    expect(await read(id)).toBe(UNAVAILABLE);
    expect((await visitor.jobs()).nodes.map((job) => job.id)).not.toContain(id);
    expect(await count()).toBe(2);
  });

  test('is asked about at most every SOURCE_RETRY_SECONDS', async () => {
    const { site, readAfter } = await startOutage();
    await readAfter(HOUR);
    site.requests.length = 0;
    await readAfter(30 * SECOND);
    expect(site.requests).toEqual([]);
    await readAfter(30 * SECOND);
    expect(site.requests).toEqual(['HEAD /jobs/1', 'GET /jobs/1']);
  });
});

describe('our own fault', () => {
  test.each(['careful', 'strict'])(
    'at the address guard deletes nothing under the %s policy',
    async (SOURCE_POLICY) => {
      const { add, read, count } = await startBoard({ SOURCE_POLICY, OUTBOUND_ALLOW: '' });
      const site = await startJobSite();
      expect(await read(await add(site.job))).toBe(UNAVAILABLE);
      expect([await count(), site.requests]).toEqual([1, []]);
    },
  );

  test('at the proxy deletes nothing, however long it lasts', async () => {
    const proxy = await startJobSite();
    const { add, read, clock } = await startBoard({ OUTBOUND_PROXY: proxy.url, SOURCE_OUTAGE_MINUTES: '0' });
    const [served, fresh] = [await add('http://one.example/1'), await add('http://two.example/1')];
    await read(served);
    await proxy.stop();
    for (let day = 0; day < 3; day++) {
      clock.advance(DAY);
      expect([await read(served), await read(fresh)]).toEqual(['served', UNAVAILABLE]);
    }
  });

  test('is assumed when every site falls silent at once', async () => {
    const proxy = await startJobSite();
    const { add, readAll, clock } = await startBoard({ OUTBOUND_PROXY: proxy.url });
    const ids = [];
    for (let site = 0; site < 2 * BLACKOUT_SITES; site++) ids.push(await add(`http://s${site}.example/1`));
    await readAll(ids);
    proxy.answer = 502;
    for (let day = 0; day < 3; day++) {
      clock.advance(DAY);
      expect(await readAll(ids)).toBe(ids.length);
    }
  });
});

describe('the strict policy', () => {
  test('deletes at the first failure of a known site, after one HEAD', async () => {
    const { site, readAfter } = await startOutage(502, { SOURCE_POLICY: 'strict' });
    expect(await readAfter(HOUR)).toBe('UNREACHABLE');
    expect(site.requests).toEqual(['HEAD /jobs/1', 'HEAD /jobs/1']);
  });

  test('has no retry gap and no brake', async () => {
    const { add, addMany, read, readAll, count } = await startBoard({ SOURCE_POLICY: 'strict' });
    const site = await startJobSite(redirect('/new'));
    const id = await add(site.job);
    await read(id);
    await read(id);
    expect(site.requests).toHaveLength(2);
    site.answer = 404;
    await readAll([id, ...(await addMany(site.url, 50))]);
    expect(await count()).toBe(0);
  });
});
