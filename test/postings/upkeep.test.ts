import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';

type Server = Awaited<ReturnType<typeof startApp>>;

/** Presses Run now, and gives the error of that tick. */
function runNow({ services: { scheduler } }: Server, job: string) {
  return expect
    .poll(async () => (await scheduler.statuses()).every(({ name, lastTick }) => name !== job || lastTick?.finishedAt))
    .toBe(true)
    .then(
      () =>
        new Promise((resolve) => {
          scheduler.onTick(({ name, error }) => name === job && resolve(error));
          scheduler.runNow(job);
        }),
    );
}

test.each([
  ['janitor', 'partner'],
  ['expire-postings', 'direct'],
])('a tick of %s says when it failed, and Run now runs it at once', async (job, originType) => {
  const server = await startApp();
  const { admin, services, clock, db } = server;
  await admin.createJob(await admin.createAccount(), { originType, expiresAt: '2020-01-01' });
  clock.advance(DAY / 100);
  vi.spyOn(services.store, 'delete').mockRejectedValueOnce(new Error('disk I/O error'));
  expect(await runNow(server, job)).toBe('disk I/O error');
  expect([await runNow(server, job), await db.read.jobPosting.count()]).toEqual([null, 0]);
});

test('a take-down that was cut short is finished at the next start, and spares what was posted since', async () => {
  const { app, admin, services, env } = await startApp();
  const accountId = await admin.createAccount();
  await admin.createJob(accountId);
  vi.spyOn(services.store, 'delete').mockRejectedValue(new Error('The server died'));
  await admin.send(
    `mutation { suspendAccount(accountId: "${accountId}", reason: "Spam", takeDownPostings: true) { id } }`,
  );
  await admin.run(ops.LiftSuspensionDocument, { accountId });
  const { id } = await admin.createJob(accountId);
  await app.stop();

  const { visitor, db } = await startApp(env);
  await expect.poll(() => db.read.bulkChange.count()).toBe(0);
  expect((await visitor.jobs()).nodes).toMatchObject([{ id }]);
});

test("a feed's removal that was cut short is finished at the next start", async () => {
  const { app, admin, services, env } = await startApp();
  const site = await startSite(() => ({ status: 200, body: 'title\nCook' }));
  const input = { accountId: await admin.createAccount(), url: site.url, isPaused: true };
  const { id } = (await admin.run(ops.AddTestFeedDocument, { input })).addFeed;
  await admin.run(ops.SyncTestFeedDocument, { id });
  vi.spyOn(services.store, 'delete').mockRejectedValue(new Error('The server died'));
  await admin.send(ops.RemoveTestFeedDocument, { id, deletePostings: true });
  expect(await services.store.count()).toBe(1);
  await app.stop();

  const { db } = await startApp(env);
  await expect.poll(() => db.read.feed.count()).toBe(0);
  expect(await db.read.jobPosting.count()).toBe(0);
});

test('the read that deletes a posting also says why, in whichever order it asks', async () => {
  const { admin, visitor } = await startApp();
  const accountId = await admin.createAccount();
  const fields = ['job(id: $id) { id }', 'jobRemoval(id: $id) { reason }'];
  const gone = `${(await startSite(() => 404)).url}/1`;
  for (const order of [fields, fields.toReversed()]) {
    const postings = {
      EXPIRED: await admin.createJob(accountId, { expiresAt: '2020-01-01' }),
      GONE: await admin.createAggregated(accountId, gone),
    };
    for (const [reason, { id }] of Object.entries(postings)) {
      const { data, code } = await visitor.send(`query ($id: ID!) { ${order.join(' ')} }`, { id });
      expect([data, code]).toEqual([{ job: null, jobRemoval: { reason } }, expect.stringMatching(/^JOB_/)]);
    }
  }
});

test('a built-in validator is not replaced by mistake, and goes on working inside a wrapper', async () => {
  const { app, admin, visitor } = await startApp();
  expect(() => app.registerValidator('Direct', { validate: (posting) => posting })).toThrow('has a validator already');
  app.wrapValidator('direct', (direct) => ({
    validate: (posting) =>
      posting.title === 'Spam' ? app.rejectPosting(posting, { reason: 'INVALID' }) : direct.validate(posting),
  }));
  const accountId = await admin.createAccount();
  const codes = [];
  for (const input of [{ title: 'Spam' }, { expiresAt: '2020-01-01' }, {}])
    codes.push((await visitor.job((await admin.createJob(accountId, input)).id)).code);
  expect(codes).toEqual(['JOB_INVALID', 'JOB_EXPIRED', undefined]);
});
