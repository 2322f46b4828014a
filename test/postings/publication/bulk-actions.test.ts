import { expect, test } from 'vitest';
import { DAY } from '../../../src/clock.ts';
import { csv } from '../../feeds/board.ts';
import * as ops from '../../support/generated/graphql.ts';
import { startAdBoard } from './board.ts';

const manyRows = (count: number) =>
  csv('id,title', ...Array.from({ length: count }, (_, index) => `${index},${index % 2 ? 'Cook' : 'Porter'} ${index}`));

test('a filter is counted first, reaches only the caller’s ads, and covers more than a page', async () => {
  const { admin, employer, upload, stored, db } = await startAdBoard();
  const foreign = await admin.createJob(await admin.createAccount(), { title: 'Cook' });
  await upload(manyRows(240));
  const filter = { text: 'cook' };
  expect(await employer.bulk('deleteJobs', { filter, dryRun: true })).toMatchObject({ count: 120, doneCount: 0 });
  expect((await employer.bulk('deleteJobs', { filter })).message).toMatch(/^expectedCount/);
  expect((await employer.bulk('deleteJobs', { filter, expectedCount: 119 })).code).toBe('CONFLICT');
  expect((await employer.bulk('deleteJobs', { filter, ids: [], dryRun: true })).code).toBe('BAD_USER_INPUT');
  expect((await employer.bulk('deleteJobs', { ids: [(await stored())[1].id, foreign.id] })).code).toBe('FORBIDDEN');
  expect((await employer.bulk('tagJobs', { filter: {}, add: ['Food', 'old'] })).doneCount).toBe(240);
  expect((await employer.bulk('tagJobs', { filter, remove: ['old'] })).doneCount).toBe(120);
  expect(await employer.bulk('deleteJobs', { filter: { tags: ['old'] }, expectedCount: 120 })).toMatchObject({
    doneCount: 120,
    failedCount: 0,
  });
  const left = await stored();
  expect([left.length, new Set(left.map(({ tags }) => `${tags}`))]).toEqual([121, new Set(['', 'food'])]);
  expect(await db.read.auditEntry.count({ where: { action: 'job.deleted' } })).toBe(120);
});

test('an ad that is refused is named, and stops no other', async () => {
  const { staff, employer, listed } = await startAdBoard({ needsApproval: true });
  const full = await employer.create({ tags: Array.from({ length: 50 }, (_, index) => `t${index}`) });
  const draft = await employer.create({ isDraft: true });
  const ids = [full.id, 'nonsense', draft.id];
  const codes = ({ failures }) => Object.fromEntries(failures.map(({ id, code }) => [id, code]));
  expect(codes(await employer.bulk('tagJobs', { ids, add: ['more'] }))).toEqual({
    [full.id]: 'BAD_USER_INPUT',
    nonsense: 'NOT_FOUND',
  });
  expect(codes(await staff.bulk('approveJobs', { ids }))).toEqual({ nonsense: 'NOT_FOUND', [draft.id]: 'CONFLICT' });
  await employer.bulk('tagJobs', { ids: [full.id], remove: ['t0'] });
  expect(await staff.bulk('rejectJobs', { filter: {}, reason: 'Keep it' })).toMatchObject({ count: 1, doneCount: 1 });
  expect([(await staff.read(full.id)).tags.length, await listed()]).toEqual([50, ['Baker']]);
});

test('a suspended account can be taken down, and lifting that brings back what can come back', async () => {
  const { admin, visitor, staff, employer, accountId, upload, stored, clock, inDays, daysTo } = await startAdBoard();
  await upload(manyRows(80));
  const closing = await employer.create({ expiresAt: inDays(1) });
  const [logo, spec] = await Promise.all([1, 2].map(() => admin.createRepository(accountId, { isPublic: true })));
  await admin.put(logo, 'logo', 'A');
  await admin.run(ops.SuspendDocument, { accountId });
  const setPublic = (isPublic: boolean) => staff.mutate('setRepositoryPublic', { id: spec, isPublic }, '{ isPublic }');
  expect([await setPublic(false), await setPublic(true)]).toMatchObject([
    { isPublic: false },
    { code: 'ACCOUNT_LOCKED' },
  ]);
  const all = { accountId, reason: 'Unpaid', takeDownPostings: true, makeRepositoriesPrivate: true };
  expect(await staff.mutate('suspendAccount', all, '{ takenDownCount }')).toEqual({ takenDownCount: 81 });
  expect((await visitor.download(logo, 'logo')).ok).toBe(false);

  clock.advance(2 * DAY);
  const lift = (args = {}) =>
    staff.mutate('liftSuspension', { accountId, relistPostings: true, ...args }, '{ takenDownCount }');
  expect([await lift(), (await stored()).length]).toEqual([{ takenDownCount: 1 }, 80]);
  expect(await lift({ expiresAt: inDays(7) })).toEqual({ takenDownCount: 0 });
  expect(daysTo((await employer.read(closing.id)).expiresAt)).toBe(7);
});

test('the removal log is searched by title and company, and what it finds is relisted at once', async () => {
  const { employer, listed, stored, clock, inDays, daysTo } = await startAdBoard();
  const ads = [
    { title: 'UI/UX designer', company: 'Café Nord' },
    { title: 'Node.js developer', company: 'Café Nord' },
    { title: '100% remote tester' },
  ];
  for (const ad of ads) await employer.create({ ...ad, expiresAt: inDays(1) });
  clock.advance(2 * DAY);
  expect(await listed()).toEqual([]);
  const found = async (search: string) =>
    (await employer.client.run(ops.RemovalLogDocument, { filter: { search } })).removalLog.nodes.length;
  const searches = ['cafe', 'UI/UX', 'node.js', 'NORD designer', '100%', '%', 'nobody'];
  expect(await Promise.all(searches.map(found))).toEqual([2, 1, 1, 1, 1, 0, 0]);

  const filter = { search: 'café' };
  expect((await employer.bulk('relistJobs', { filter })).failures[1].message).toMatch(/has passed/);
  expect((await employer.bulk('relistJobs', { filter, expiresAt: inDays(9) })).doneCount).toBe(2);
  expect((await stored()).map(({ expiresAt }) => daysTo(expiresAt.toISOString()))).toEqual([9, 9]);
  expect((await employer.bulk('relistJobs', { filter, dryRun: true })).count).toBe(0);
});

test('a handled report can be reopened', async () => {
  const { staff, anyone } = await startAdBoard();
  const { id } = await anyone.mutate(
    'reportJob',
    { input: { jobId: (await staff.create()).id, reason: 'SPAM' } },
    '{ id }',
  );
  expect((await staff.mutate('markReportHandled', { id }, '{ handledAt }')).handledAt).not.toBeNull();
  expect(await staff.mutate('reopenReport', { id }, '{ handledAt }')).toEqual({ handledAt: null });
});
