import { expect, it } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { SLOW_SITE_MS } from '../../src/feeds/syncing/feed-sync.ts';
import { FEEDS_AT_ONCE } from '../../src/feeds/syncing/feed-syncer.ts';
import { startApp } from '../support/app.ts';
import { VirtualClock } from '../support/clocks.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';

it('syncs other feeds while some drip a byte every half second, and still reads those to their end', async () => {
  const dripping = [];
  const site = await startSite(({ url }, response) => {
    if (url === '/quick') return { status: 200, body: 'title\nQuick' };
    dripping.push(response.writeHead(200));
    response.write('title\nSlow');
    return undefined;
  });
  const { admin, services, db, clock } = await startApp({}, { clock: new VirtualClock() });
  const accountId = await admin.createAccount();
  const add = (path) => admin.run(ops.AddTestFeedDocument, { input: { accountId, url: site.url + path } });
  const stored = (title) => db.read.jobPosting.count({ where: { title } });
  for (let n = 0; n < FEEDS_AT_ONCE; n++) await add(`/slow${n}`);
  await services.scheduler.runNow('sync-feeds');
  await expect.poll(() => dripping).toHaveLength(FEEDS_AT_ONCE);
  await add('/quick');
  expect(site.requests).not.toContain('GET /quick');

  for (let passed = 0; passed <= 2 * SLOW_SITE_MS; passed += SECOND / 2) {
    for (const response of dripping) await new Promise((written) => response.write(' ', written));
    await clock.advance(SECOND / 2);
  }
  await expect.poll(() => site.requests).toContain('GET /quick');
  await expect.poll(() => stored('Quick')).toBe(1);

  for (const response of dripping) response.end();
  await expect.poll(() => stored('Slow')).toBe(FEEDS_AT_ONCE);
});
