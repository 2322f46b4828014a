import { expect, test } from 'vitest';
import { RELISTING_CHECKS_MS } from '../../src/postings/bulk-actions.ts';
import { html, startSite } from '../support/sites.ts';
import { startAdBoard } from './publication/board.ts';

const OPEN = html('<h1>Baker</h1><a href="/apply">Apply</a>');
const RESULT = '{ doneCount waitingCount uncheckedCount failures { id code } }';

/** A board whose aggregated postings have been removed as gone. `answers` is what their pages say from then on. */
async function startWithRemoved(count: number, settings = {}) {
  const board = await startAdBoard({}, { OUTBOUND_PROXY: undefined, ...settings });
  const answers = new Map();
  const site = await startSite(({ url }) => answers.get(url)?.() ?? 410);
  const ids: string[] = [];
  for (let index = 0; index < count; index++) {
    const { id } = await board.staff.create({ originType: 'aggregated', sourceUrl: `${site.url}/${index}` });
    await board.visitor.job(id);
    ids.push(id);
  }
  return { ...board, site, answers, ids };
}

test.each(['careful', 'strict'])('under the %s policy, a job is relisted only once it is open', async (policy) => {
  const { employer, ids, answers, site, listed, eventsOf } = await startWithRemoved(1, { SOURCE_POLICY: policy });
  const [id] = ids;
  expect(await employer.relist(id)).toEqual({
    code: 'CONFLICT',
    message: expect.stringMatching(/^"Baker" stays off the board: its source says that the job is closed .*410/),
  });
  expect(await eventsOf(id)).toEqual(['job.created', 'job.deleted']);

  answers.set('/0', () => OPEN);
  expect(await employer.mutate('relistJob', { id }, '{ proof { state } }')).toEqual({ proof: { state: 'SHOWN' } });
  site.requests.length = 0;
  expect([await listed(), site.requests]).toEqual([['Baker'], []]);
});

test('staff who know better give it another source, or make it direct, and an employer can do neither', async () => {
  const { staff, employer, ids, answers, site, listed, inDays } = await startWithRemoved(2);
  const [moved, own] = [{ sourceUrl: `${site.url}/new` }, { asDirect: true, expiresAt: inDays(9) }];
  answers.set('/new', () => OPEN);
  for (const args of [moved, own]) expect((await employer.relist(ids[0], args)).code).toBe('FORBIDDEN');
  expect(site.requests.join()).not.toContain('/new');
  await staff.relist(ids[0], moved);
  await staff.relist(ids[1], own);
  expect(await listed()).toEqual(['Baker', 'Baker']);
});

test('relisting many tells apart the open, the closed, the unchecked and those that wait', async () => {
  const { staff, employer, setRules, ids, answers, listed } = await startWithRemoved(4);
  answers.set('/0', () => OPEN).set('/1', () => 503);
  expect(await staff.mutate('relistJobs', { ids: ids.slice(0, 3) }, RESULT)).toEqual({
    doneCount: 2,
    waitingCount: 0,
    uncheckedCount: 1,
    failures: [{ id: ids[2], code: 'CONFLICT' }],
  });
  await setRules({ needsApproval: true });
  answers.set('/3', () => OPEN);
  expect(await employer.mutate('relistJobs', { ids: [ids[3]] }, RESULT)).toMatchObject({ waitingCount: 1 });
  expect(await listed()).toEqual(['Baker']);
});

test('relisting many stops asking slow sources, and counts the rest as unchecked', async () => {
  const { staff, admin, ids, answers, site, clock } = await startWithRemoved(1);
  // Each account's postings are a batch of their own.
  const later = await admin.createAggregated(await admin.createAccount('Oxbow'), `${site.url}/later`);
  await admin.job(later.id);
  site.requests.length = 0;
  answers.set('/0', () => {
    clock.advance(RELISTING_CHECKS_MS);
    return OPEN;
  });
  const result = await staff.mutate('relistJobs', { ids: [ids[0], later.id] }, RESULT);
  expect([result.doneCount, result.uncheckedCount, site.requests]).toEqual([2, 1, ['GET /0']]);
});

test('a job that was made direct stays so when its feed is read again', async () => {
  const { staff, addFeed, replies, stored, listed, inDays } = await startAdBoard();
  const job = { referencenumber: 1, title: 'Baker', url: 'http://jobs.example/1' };
  const feed = await addFeed();
  await feed.read(job);
  const [{ id }] = await stored();
  replies.set(job.url, 410);
  expect(await staff.mutate('recheckJob', { id }, '{ outcome }')).toEqual({ outcome: 'REMOVED' });
  await staff.relist(id, { asDirect: true, expiresAt: inDays(9) });
  await feed.read({ ...job, title: 'Head baker' });
  expect([await listed(), await stored()]).toMatchObject([['Head baker'], [{ id, originType: 'direct' }]]);
});
