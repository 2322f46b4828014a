import { expect, test, vi } from 'vitest';
import { HOUR, SECOND } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import { VirtualClock } from '../support/clocks.ts';

const overview = async (admin: Client, fields: string) => (await admin.run(`{ overview { ${fields} } }`)).overview;

test('an empty install counts nothing, and its storage is low below the floor for uploads', async () => {
  const { admin } = await startApp({ MIN_FREE_DISK_MB: '1000000000' });
  expect(
    await overview(admin, 'postingCount removals { count } storage { usedBytes tombstoneBytes files isLow }'),
  ).toEqual({
    postingCount: 0,
    removals: [],
    storage: { usedBytes: 0, tombstoneBytes: 0, files: 0, isLow: true },
  });
});

test('it counts postings, accounts, locks, reports and storage, for the admin alone', async () => {
  const { admin } = await startApp();
  const [accountId, lockedId] = [await admin.createAccount(), await admin.createAccount()];
  const { id } = await admin.createJob(accountId);
  const [kept, deleted] = [await admin.createRepository(accountId), await admin.createRepository(accountId)];
  await admin.put(kept, 'a', '123');
  await admin.put(deleted, 'b', '12345');
  await admin.run(`mutation {
    deleteRepository(id: "${deleted}") { id }
    suspendAccount(accountId: "${lockedId}", reason: "Unpaid") { id }
    reportJob(input: { jobId: "${id}", reason: SPAM }) { id }
  }`);
  const counts = 'postingCount accountCount lockedAccountCount openReportCount';
  expect(await overview(admin, `${counts} storage { usedBytes tombstoneBytes files isLow }`)).toEqual({
    postingCount: 1,
    accountCount: 2,
    lockedAccountCount: 1,
    openReportCount: 1,
    storage: { usedBytes: 8, tombstoneBytes: 5, files: 2, isLow: false },
  });
  expect((await (await admin.asAccount(accountId)).send('{ overview { postingCount } }')).code).toBe('FORBIDDEN');
});

test('removals are counted by hour and reason, concurrent ones too', async () => {
  const { admin, clock } = await startApp();
  clock.set('2030-03-01T09:10:00Z');
  const accountId = await admin.createAccount();
  const jobs = await Promise.all(Array.from({ length: 9 }, () => admin.createJob(accountId)));
  await Promise.all(jobs.slice(3).map(({ id }) => admin.run(`mutation { deleteJob(id: "${id}") { id } }`)));
  clock.advance(2 * HOUR);
  await admin.purge(accountId);

  const earlier = { hour: '2030-03-01T09:00:00.000Z', reason: 'DELETED', count: 6 };
  const later = { hour: '2030-03-01T11:00:00.000Z', reason: 'PURGED', count: 3 };
  expect(await overview(admin, 'removals(hours: 3) { hour reason count }')).toEqual({ removals: [earlier, later] });
  expect(await overview(admin, 'removals(hours: 2) { hour reason count }')).toEqual({ removals: [later] });
  expect((await admin.send('{ overview { removals(hours: 745) { count } } }')).code).toBe('BAD_USER_INPUT');
});

test('a failed purge is listed until a later one follows it', async () => {
  const { admin, services } = await startApp();
  const accountId = await admin.createAccount();
  await admin.createRepository(accountId);
  vi.spyOn(services.disk.files, 'removeStore').mockRejectedValueOnce(new Error('EIO'));
  const { id } = await admin.purge(accountId);
  expect(await overview(admin, 'failedPurges { id state }')).toEqual({ failedPurges: [{ id, state: 'FAILED' }] });
  await admin.purge(accountId);
  expect(await overview(admin, 'failedPurges { id }')).toEqual({ failedPurges: [] });
});

test('a failed purge that is dismissed is no longer listed, and the audit log says so once', async () => {
  const { admin, services } = await startApp();
  const accountId = await admin.createAccount();
  await admin.createRepository(accountId);
  vi.spyOn(services.disk.files, 'removeStore').mockRejectedValueOnce(new Error('EIO'));
  const { id } = await admin.purge(accountId);
  const dismiss = (id: string) => admin.send(`mutation { dismissPurge(id: "${id}") { state dismissedAt } }`);
  const { data } = await dismiss(id);
  expect(data.dismissPurge).toEqual({ state: 'FAILED', dismissedAt: expect.any(String) });
  expect((await dismiss(id)).data).toEqual(data);
  expect(await overview(admin, 'failedPurges { id }')).toEqual({ failedPurges: [] });
  const { auditLog } = await admin.run('{ auditLog(action: "purge.dismissed") { nodes { subjectId } } }');
  expect(auditLog.nodes).toEqual([{ subjectId: id }]);

  expect((await dismiss((await admin.purge(accountId)).id)).code).toBe('CONFLICT');
  expect((await dismiss('none')).code).toBe('NOT_FOUND');
});

test("activity folds a burst into one cue, and an account hears nothing of another's", async () => {
  const clock = new VirtualClock();
  const { admin } = await startApp({}, { clock });
  const [busyId, quietId] = [await admin.createAccount(), await admin.createAccount()];
  const quiet = (await admin.asAccount(quietId)).subscribe('subscription { activity }').seen;
  const everything = admin.subscribe('subscription { activity }').seen;
  await expect.poll(() => [everything.length, quiet.length]).toEqual([1, 1]);

  for (let count = 0; count < 5; count++) await admin.createJob(busyId);
  await admin.run(`mutation { suspendAccount(accountId: "${busyId}", reason: "Unpaid") { id } }`);
  expect(everything).toHaveLength(1);
  await clock.advance(SECOND);
  await expect.poll(() => everything).toHaveLength(2);
  // Two round trips, by which time a cue for the quiet account would have come too.
  await admin.gates(quietId);
  await admin.createJob(quietId);
  expect(quiet).toHaveLength(1);

  await clock.advance(SECOND);
  await expect.poll(() => quiet).toHaveLength(2);
});
