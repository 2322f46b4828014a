import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { isPostgres, startApp } from '../support/app.ts';
import { startAdBoard } from './publication/board.ts';

async function startKeyedBoard(rules = {}, settings = {}) {
  const board = await startAdBoard(rules, settings);
  const send = (author = board.employer, input = {}, idempotencyKey = 'k1') =>
    author.mutate('createJob', { input: { accountId: board.accountId, title: 'Baker', ...input }, idempotencyKey });
  return { ...board, send };
}

test('calls with one key make one ad, at once or after a restart, and take one place', async () => {
  const { send, employer, adsOf, app, env, eventsOf } = await startKeyedBoard({ maxLivePostings: 1 });
  const [first, ...others] = await Promise.all(Array.from({ length: 6 }, () => send()));
  expect(others).toEqual(Array(5).fill(first));
  expect(await eventsOf(first.id)).toEqual(['job.created']);
  await app.stop();
  const { admin } = await startApp(env);
  expect(await send(adsOf(admin.as(employer.client.token)))).toEqual(first);
});

test.runIf(isPostgres)('two servers that get one key at once make one ad', async () => {
  const { send, employer, adsOf, env, stored } = await startKeyedBoard({}, { QUEUE_DRIVER: 'bullmq' });
  const other = adsOf((await startApp(env)).admin.as(employer.client.token));
  await Promise.all(['a', 'b', 'c', 'd'].flatMap((key) => [send(employer, {}, key), send(other, {}, key)]));
  expect(await stored()).toHaveLength(4);
});

test('a waiting ad is sent in once, and a token that cannot read it does not learn of later edits', async () => {
  const { send, staff, token } = await startKeyedBoard();
  const site = await token(['SUBMIT']);
  const { id } = await send(site);
  await staff.update(id, { title: 'Private note' });
  expect(await send(site)).toMatchObject({ id, title: 'Baker', publicationState: 'WAITING' });
  expect(await staff.queue()).toHaveLength(1);
  await staff.approve(id);
  expect(await send(site)).toMatchObject({ id, publicationState: 'PUBLISHED' });
});

test('other input under a used key changes nothing and names the ad, and a deleted ad stays deleted', async () => {
  const { send, employer, staff, listed } = await startKeyedBoard();
  const { id } = await send();
  const conflict = { code: 'CONFLICT', message: expect.stringContaining(id) };
  expect(await send(employer, { title: 'Cook' })).toEqual(conflict);
  expect(await send(employer, { isDraft: true })).toEqual(conflict);
  expect(await listed()).toEqual(['Baker']);
  await staff.mutate('deleteJob', { id });
  expect([await send(), await listed()]).toEqual([conflict, []]);
});

test('a key is its token’s own, is not spent by a refusal, and must not be empty', async () => {
  const { send, employer, staff, listed, inDays } = await startKeyedBoard({ maxDays: 5 });
  expect((await send(employer, { expiresAt: inDays(9) })).code).toBe('BAD_USER_INPUT');
  expect((await send(employer, {}, ' ')).message).toBe('idempotencyKey: must not be empty');
  await send();
  await send(staff, { title: 'Cook' });
  expect(await listed()).toEqual(['Baker', 'Cook']);
});

test('keys are forgotten after a week, and by a purge', async () => {
  const { send, employer, admin, accountId, db, clock } = await startKeyedBoard();
  await send();
  clock.advance(6 * DAY);
  await send(employer, {}, 'k2');
  clock.advance(2 * DAY);
  await admin.run('mutation { runScheduledJob(name: "forget-idempotency-keys") { name } }');
  await expect.poll(() => db.read.creationKey.count()).toBe(1);
  await admin.purge(accountId);
  expect(await db.read.creationKey.count()).toBe(0);
});
