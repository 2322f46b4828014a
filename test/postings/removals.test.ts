import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/clock.ts';
import { HistoryRetention } from '../../src/events/retention.ts';
import { JobCleanupService } from '../../src/postings/cleanup.ts';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { latch, recordingLogger } from '../support/signals.ts';
import { jobPage, startSite } from '../support/sites.ts';

async function setUp() {
  const server = await startApp();
  const accountId = await server.admin.createAccount();
  const inDays = (days: number) => new Date(server.clock.now().getTime() + days * DAY).toISOString();
  return { ...server, accountId, inDays };
}

test('an expired ad can be renewed under its id, with all that it had, once', async () => {
  const { admin, visitor, accountId, inDays } = await setUp();
  const owner = await admin.asAccount(accountId);
  const posting = await owner.createJob(accountId, {
    expiresAt: inDays(-1),
    tags: ['sql'],
    metadata: { paid: true },
    description: '<p>A &amp; B</p>',
    externalId: 'ad-1',
  });
  const { id } = posting;
  expect((await visitor.job(id)).code).toBe('JOB_EXPIRED');
  expect((await owner.run(ops.RemovalLogDocument, {})).removalLog.nodes).toMatchObject([
    { jobId: id, reason: 'EXPIRED', evidence: expect.stringContaining(posting.expiresAt ?? ''), canRelist: true },
  ]);
  expect(await owner.send(ops.RelistJobDocument, { id })).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('expiresAt'),
  });

  const expiresAt = inDays(30);
  const attempts = await Promise.all([1, 2].map(() => owner.send(ops.RelistJobDocument, { id, expiresAt })));
  expect(attempts.map(({ code }) => code).sort()).toEqual(['NOT_FOUND', undefined]);
  expect((await owner.job(id)).data.job).toEqual({ ...posting, expiresAt });
  expect((await visitor.run(ops.JobRemovalDocument, { id })).jobRemoval).toBeNull();
});

test('a removal’s log entry, copy and event are cleared after 30 days', async () => {
  const { admin, visitor, db, clock, accountId, inDays } = await setUp();
  const { id } = await admin.createJob(accountId, { expiresAt: inDays(-1) });
  await visitor.job(id);
  const countsAfter = async (ms: number) => {
    clock.advance(ms);
    await new HistoryRetention(db, clock, recordingLogger().logger).run(new AbortController().signal);
    return [await db.read.jobRemoval.count(), await db.read.event.count({ where: { type: 'job.deleted' } })];
  };
  expect(await countsAfter(30 * DAY - HOUR)).toEqual([1, 1]);
  expect(await countsAfter(HOUR)).toEqual([0, 0]);
  expect((await admin.send(ops.RelistJobDocument, { id, expiresAt: null })).code).toBe('NOT_FOUND');
});

test('change handlers are told after the commit, and one that throws changes nothing', async () => {
  const { app, admin, db, logs, accountId } = await setUp();
  const told = latch<unknown>();
  app.registerChangeHandler({
    jobDeleted() {
      throw new Error('The index is down');
    },
  });
  app.registerChangeHandler({
    jobDeleted: async ({ title }, { reason }) => told.open([title, reason, await db.read.jobPosting.count()]),
  });
  const { id } = await admin.createJob(accountId);
  expect((await admin.send(ops.DeleteJobDocument, { id })).errors).toBeUndefined();
  expect(await told.opened).toEqual(['Data engineer', 'DELETED', 0]);
  expect(logs).toContainEqual(expect.objectContaining({ msg: 'A change handler failed', postingId: id }));
});

test('a deletion that does not commit leaves the posting, and no log entry, event or notice', async () => {
  const { app, admin, services, db, accountId } = await setUp();
  const jobDeleted = vi.fn();
  app.registerChangeHandler({ jobDeleted });
  services.remover.inEachRemoval(() => Promise.reject(new Error('The disk failed')));
  const { id } = await admin.createJob(accountId);
  expect((await admin.send(ops.DeleteJobDocument, { id })).code).toBe('INTERNAL_SERVER_ERROR');
  expect([
    await db.read.jobPosting.count(),
    await db.read.jobRemoval.count(),
    await db.read.event.count({ where: { type: 'job.deleted' } }),
  ]).toEqual([1, 0, 0]);
  expect(jobDeleted).not.toHaveBeenCalled();
});

test('an expired posting that nobody reads is removed by the schedule', async () => {
  const { admin, clock, accountId, inDays } = await setUp();
  const [expiring] = [
    await admin.createJob(accountId, { expiresAt: inDays(1) }),
    await admin.createJob(accountId, { expiresAt: inDays(2) }),
  ];
  const { seen } = await admin.subscribeToDeletions();
  clock.advance(DAY + 2 * MINUTE);
  await admin.run('mutation { runScheduledJob(name: "expire-postings") { name } }');
  await expect.poll(() => seen).toEqual([{ jobDeleted: { jobId: expiring.id, reason: 'EXPIRED' } }]);
});

test('the janitor deletes postings a year past their date and reports handled 90 days ago, at most once an hour', async () => {
  const { admin, visitor, services, db, clock, accountId, inDays } = await setUp();
  const create = (title: string, days: number) =>
    admin.createJob(accountId, { title, originType: 'partner', expiresAt: inDays(days) });
  const [old] = [await create('old', -275), await create('recent', -273)];
  const report = async () =>
    (await visitor.run(ops.ReportJobDocument, { input: { jobId: old.id, reason: 'SPAM' } })).reportJob.id;
  const [handled, open] = [await report(), await report()];
  await admin.run('mutation($id: ID!) { markReportHandled(id: $id) { id } }', { id: handled });
  clock.advance(91 * DAY);

  const { logger, lines } = recordingLogger();
  const withoutReports = new JobCleanupService(db, services.remover, clock, logger);
  withoutReports.triggerCleanup();
  expect(lines).toEqual([]);
  await expect.poll(() => lines).toMatchObject([{ postings: 1, reports: 0 }]);
  const janitor = new JobCleanupService(db, services.remover, clock, logger, services.reports);
  janitor.triggerCleanup();
  await expect.poll(() => lines[1]).toMatchObject({ postings: 0, reports: 1 });
  expect(await db.read.jobPosting.findMany()).toMatchObject([{ title: 'recent' }]);
  expect(await admin.run('{ reports { nodes { id jobTitle } } }')).toEqual({
    reports: { nodes: [{ id: open, jobTitle: 'old' }] },
  });

  const sweeps = vi.spyOn(services.remover, 'removeSome').mockRejectedValue(new Error('The disk failed'));
  clock.advance(59 * MINUTE);
  janitor.triggerCleanup();
  await db.write(async () => {});
  expect(sweeps).not.toHaveBeenCalled();
  clock.advance(MINUTE);
  janitor.triggerCleanup();
  await expect.poll(() => lines[2]).toMatchObject({ level: 'error', msg: 'The cleanup failed' });
});

test('the janitor spares a job with a long-past closing date while its source shows it open', async () => {
  const { admin, visitor, services, db, clock, accountId, inDays } = await setUp();
  const { id } = await admin.createAggregated(
    accountId,
    `${(await startSite(() => jobPage('Data engineer'))).url}/job`,
    { expiresAt: inDays(-400) },
  );
  await visitor.job(id);
  await admin.createJob(accountId, { originType: 'partner', expiresAt: inDays(-400) });
  const { logger, lines } = recordingLogger();
  new JobCleanupService(db, services.remover, clock, logger).triggerCleanup();
  await expect.poll(() => lines).toMatchObject([{ postings: 1 }]);
  expect((await visitor.jobs()).nodes).toMatchObject([{ id }]);
});
