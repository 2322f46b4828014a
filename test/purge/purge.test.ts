import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesHolding, isPostgres, startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { latch } from '../support/signals.ts';
import { entriesOf, freezeAtUnlink } from '../support/stores.ts';

const MARKER = 'quokkamarker';

/** An account with one of everything, each holding the marker, beside a neighbour who must not be touched. */
async function stockedServer() {
  const server = await startApp();
  const { admin, visitor, storePath } = server;
  const [account, neighbour] = [await admin.createAccount(), await admin.createAccount('Oakmere')];
  const text = { title: `Engineer ${MARKER}`, description: `<p>${MARKER}</p>`.repeat(2000), externalId: MARKER };
  const posting = await admin.createJob(account, text);
  await admin.run(ops.UpdateJobDocument, {
    id: posting.id,
    input: { company: MARKER, places: [{ city: MARKER, country: 'AU' }] },
  });
  await visitor.job((await admin.createJob(account, { title: MARKER, expiresAt: '2026-12-01' })).id);
  await visitor.run(ops.ReportJobDocument, { input: { jobId: posting.id, reason: 'OTHER', message: MARKER } });
  const [live, tombstone] = [
    await admin.createRepository(account, { namespace: MARKER, name: MARKER }),
    await admin.createRepository(account),
  ];
  await admin.put(live, `${MARKER}/cv.txt`, MARKER);
  await admin.put(tombstone, 'old.txt', `old ${MARKER}`);
  await admin.run(ops.DeleteRepositoryDocument, { id: tombstone });
  mkdirSync(storePath(account, 'orphan', 'nested'), { recursive: true });
  writeFileSync(storePath(account, 'orphan', 'nested', 'lost.txt'), MARKER);
  const kept = { job: (await admin.createJob(neighbour)).id, repository: await admin.createRepository(neighbour) };
  await admin.put(kept.repository, 'logo.txt', 'kept');
  return { ...server, account, neighbour, posting, live, kept };
}

const STOCK = { postings: 1, repositories: 1, tombstones: 1, orphans: 1, files: 3, bytes: 3 * MARKER.length + 4 };

test('a purge empties the account as its preview said, proves it, and leaves the account usable', async () => {
  const { admin, visitor, account, posting, kept, storePath } = await stockedServer();
  const owner = await admin.asAccount(account);
  const { purgePreview } = await owner.run(ops.PurgePreviewDocument, { accountId: account });
  expect(purgePreview).toMatchObject(STOCK);

  const job = await owner.purge(account);
  expect(job).toMatchObject({ state: 'DONE', error: null });
  expect(job.purgeReport).toEqual({
    found: purgePreview,
    reclaimed: purgePreview,
    storesStillOnDisk: [],
    gateReleased: true,
  });
  expect(entriesOf(storePath(account))).toEqual([]);
  expect(await owner.gates(account)).toEqual([]);
  expect((await visitor.run(ops.JobRemovalDocument, { id: posting.id })).jobRemoval?.reason).toBe('PURGED');
  expect((await owner.send(ops.RelistJobDocument, { id: posting.id })).code).toBe('NOT_FOUND');
  expect((await visitor.jobs()).nodes.map(({ id }) => id)).toEqual([kept.job]);
  expect(await (await admin.download(kept.repository, 'logo.txt')).text()).toBe('kept');
  expect((await owner.put(await owner.createRepository(account), 'new.txt', 'again')).status).toBe(201);
});

test('after a purge no row and no file holds the account’s text', async () => {
  const { admin, account, db, env } = await stockedServer();
  const rowsHoldingMarker = async () => {
    const models = modelsWithFields().map(({ name }) => name);
    const tables = await Promise.all(models.map((name) => db.read.$queryRawUnsafe(`SELECT * FROM "${name}"`)));
    return models.filter((_name, index) =>
      JSON.stringify(tables[index], (_key, value) => (typeof value === 'bigint' ? 0 : value)).includes(MARKER),
    );
  };
  expect(await rowsHoldingMarker()).toEqual(
    expect.arrayContaining(['JobPosting', 'JobRemoval', 'JobReport', 'Event', 'File', 'Namespace']),
  );
  expect(filesHolding(env.DATA_DIR, MARKER).length).toBeGreaterThanOrEqual(isPostgres ? 3 : 4);
  await admin.purge(account);
  expect(await rowsHoldingMarker()).toEqual([]);
  expect(filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
});

function modelsWithFields() {
  const source = readdirSync('prisma/models').map((name) => readFileSync(`prisma/models/${name}`, 'utf8'));
  return [...source.join('\n').matchAll(/^model (\w+) \{(.*?)^\}/gms)].map(([, name, body]) => ({ name, body }));
}

test('every model that an account owns is in the purge, or is kept for a stated reason', async () => {
  const { services } = await startApp();
  const removedWithStores = ['Repository', 'File', 'Content', 'Upload', 'DoomedStore'];
  const kept = {
    AccountToken: 'the account stays usable',
    Gate: 'a suspension outlives a purge',
    PurgeRecord: 'the proof of erasure: counts and ids',
    GcRecord: 'counts and ids',
    FileErasure: 'the proof: ids, keyed hashes and counts',
    ErasureMark: 'hashes whose key goes with the namespace',
    ExpiryNotice: 'an id and a date, dropped within three days',
  };
  const covered = [...services.erasurePlan.map(({ model }) => model), ...removedWithStores, ...Object.keys(kept)];
  const owned = modelsWithFields().filter(({ body }) =>
    /^\s*(account|repository|namespace|posting|feed)Id\s/m.test(body),
  );
  expect(owned.map(({ name }) => name)).toContain('JobPosting');
  expect(owned.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual([]);
});

test('each purged posting is announced to change handlers and subscribers', async () => {
  const deleted: string[] = [];
  const { admin } = await startApp(
    {},
    {
      prepare: (app) =>
        app.registerChangeHandler({ jobDeleted: ({ id }, { reason }) => void deleted.push(`${id} ${reason}`) }),
    },
  );
  const account = await admin.createAccount();
  const { seen } = await admin.subscribeToDeletions();
  const postings = await Promise.all([1, 2, 3].map(() => admin.createJob(account)));
  await admin.purge(account);
  const expected = postings.map(({ id }) => `${id} PURGED`).sort();
  expect(deleted.sort()).toEqual(expected);
  await expect
    .poll(() => seen.map(({ jobDeleted }) => `${jobDeleted.jobId} ${jobDeleted.reason}`).sort())
    .toEqual(expected);
});

test('while a purge runs its gate stands, asking again returns it, and postings are still served', async () => {
  const { admin, visitor, services, account, posting, live } = await stockedServer();
  const owner = await admin.asAccount(account);
  const freeze = freezeAtUnlink(services);
  const ids = await Promise.all([admin.startPurge(account), admin.startPurge(account)]);
  await freeze.reached;
  expect([ids[1], await owner.startPurge(account)]).toEqual([ids[0], ids[0]]);
  expect(await owner.gates(account)).toMatchObject([{ heldBy: ids[0], deadline: expect.any(String) }]);
  expect((await admin.send(ops.CreateJobDocument, { input: { accountId: account, title: 'Late' } })).code).toBe(
    'ACCOUNT_LOCKED',
  );
  expect((await owner.put(live, 'late.txt', 'late')).status).toBe(423);
  expect((await owner.run(ops.PurgeStatusDocument, { id: ids[0] })).purgeStatus?.state).toBe('RUNNING');
  expect((await visitor.job(posting.id)).data.job?.id).toBe(posting.id);
  freeze.resume();
  expect(await owner.finished(ids[0])).toMatchObject({ state: 'DONE' });
});

test('a purge finishes while a gc is stuck, and the gc then tolerates what it took', async () => {
  const { admin, services, account, storePath } = await stockedServer();
  const [stuck, unstuck] = [latch(), latch()];
  const { collector } = services.disk;
  const collect = collector.collect.bind(collector);
  vi.spyOn(collector, 'collect').mockImplementationOnce(async (...args) => {
    stuck.open();
    await unstuck.opened;
    return collect(...args);
  });
  const gc = await admin.startGc(account);
  await stuck.opened;
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  expect((await admin.run(ops.GcStatusDocument, { id: gc })).gcStatus?.state).toBe('RUNNING');
  unstuck.open();
  expect(await admin.finished(gc)).toMatchObject({ state: 'DONE' });
  expect(entriesOf(storePath(account))).toEqual([]);
});

test.each(['before', 'during'])('a suspension put on %s a purge outlives it', async (when) => {
  const { admin, services, account } = await stockedServer();
  const freeze = freezeAtUnlink(services);
  if (when === 'before') await admin.run(ops.SuspendDocument, { accountId: account });
  const id = await admin.startPurge(account);
  await freeze.reached;
  if (when === 'during') await admin.run(ops.SuspendDocument, { accountId: account });
  expect(await admin.gates(account)).toHaveLength(2);
  freeze.resume();
  expect(await admin.finished(id)).toMatchObject({ state: 'DONE' });
  expect(await admin.gates(account)).toEqual([{ heldBy: 'suspension', reason: 'Spam', deadline: null }]);
});

test('symlinks are removed and their targets survive', async () => {
  const { admin, account, live, neighbour, kept, storePath } = await stockedServer();
  const outside = temporaryDirectory();
  writeFileSync(join(outside, 'precious.txt'), 'precious');
  symlinkSync(outside, storePath(account, 'as-a-store'));
  symlinkSync(outside, storePath(account, live, 'directory'));
  symlinkSync(join(outside, 'precious.txt'), storePath(account, live, 'file'));
  symlinkSync(storePath(neighbour, kept.repository), storePath(account, kept.repository));
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  expect(entriesOf(storePath(account))).toEqual([]);
  expect(readFileSync(join(outside, 'precious.txt'), 'utf8')).toBe('precious');
  expect(await (await admin.download(kept.repository, 'logo.txt')).text()).toBe('kept');
});

test('an account directory that is itself a symlink is not followed, and the purge says so', async () => {
  const { admin, account, storePath } = await stockedServer();
  const elsewhere = join(temporaryDirectory(), 'moved');
  renameSync(storePath(account), elsewhere);
  symlinkSync(elsewhere, storePath(account));
  expect(await admin.purge(account)).toMatchObject({ state: 'FAILED', error: expect.stringContaining('symlink') });
  expect(entriesOf(elsewhere)).toHaveLength(3);
  expect(await admin.gates(account)).toEqual([]);
});

/** Permissions do not stop root, but a path longer than the system allows stops everyone. */
function makeUnremovable(store: string) {
  const deep = Array(12).fill('d'.repeat(250));
  const [lower, parked] = [join(store, ...deep, 'lower'), join(temporaryDirectory(), 'lower')];
  mkdirSync(join(store, ...deep), { recursive: true });
  mkdirSync(join(parked, ...deep), { recursive: true });
  renameSync(parked, lower);
  const mend = () => existsSync(lower) && renameSync(lower, parked);
  onTestFinished(() => void mend());
  return mend;
}

test('a store that cannot be removed fails the purge by name, after all else is gone, and a second run finishes', async () => {
  const { admin, account, live, storePath, env } = await stockedServer();
  const mend = makeUnremovable(storePath(account, live));
  const failed = await admin.purge(account);
  expect(failed).toMatchObject({ state: 'FAILED', error: expect.stringContaining(`${live} failed with ENAMETOOLONG`) });
  expect(failed.purgeReport).toMatchObject({
    found: STOCK,
    reclaimed: { postings: 1, files: 3 },
    storesStillOnDisk: [live],
    gateReleased: true,
  });
  expect(entriesOf(storePath(account))).toEqual([live]);
  expect(await admin.gates(account)).toEqual([]);
  mend();
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE', purgeReport: { storesStillOnDisk: [] } });
  expect(filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
});

test('cancelling a waiting purge unlocks its account with nothing removed; cancelling a running one says what is left', async () => {
  const { admin, services, account, neighbour, kept } = await stockedServer();
  const freeze = freezeAtUnlink(services);
  const [running, waiting] = [await admin.startPurge(account), await admin.startPurge(neighbour)];
  await freeze.reached;
  expect((await admin.run(ops.PurgeStatusDocument, { id: waiting })).purgeStatus).toMatchObject({
    state: 'QUEUED',
    position: 1,
  });
  const cancel = async (id: string) => (await admin.run(ops.CancelQueueJobDocument, { id })).cancelQueueJob;

  expect(await cancel(waiting)).toMatchObject({
    state: 'FAILED',
    error: 'No longer wanted',
    purgeReport: { reclaimed: { files: 0, postings: 0 }, storesStillOnDisk: [kept.repository] },
  });
  expect(await cancel(running)).toMatchObject({
    state: 'FAILED',
    error: 'No longer wanted',
    purgeReport: { storesStillOnDisk: [expect.any(String)], gateReleased: true },
  });
  expect([await admin.gates(account), await admin.gates(neighbour)]).toEqual([[], []]);
  expect((await admin.download(kept.repository, 'logo.txt')).status).toBe(200);
});

test('purgeStatus and jobProgress fall back to the stored report after a restart, and after the account is deleted', async () => {
  const { admin, app, env, account } = await stockedServer();
  const job = await admin.purge(account);
  await admin.run(ops.DeleteAccountDocument, { accountId: account });
  await app.stop();
  const restarted = await startApp(env);
  const expected = { state: 'DONE', purgeReport: job.purgeReport };
  expect((await restarted.admin.run(ops.PurgeStatusDocument, { id: job.id })).purgeStatus).toMatchObject(expected);
  expect(await restarted.admin.finished(job.id)).toMatchObject(expected);
});
