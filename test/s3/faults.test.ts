import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { request as send } from 'undici';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/clock.ts';
import { type Settings, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { spawnServer } from '../support/process.ts';
import { type Interceptor, keysIn } from '../support/s3.ts';
import { latch } from '../support/signals.ts';
import { bucketHolds, sharedS3, through } from './server.ts';

const s3 = sharedS3();

async function boardWithFile({ intercept, isVersioned }: { intercept?: Interceptor; isVersioned?: boolean } = {}) {
  const made = await s3.createBucket({ isVersioned });
  const settings: Settings = { ...made.settings, ...(intercept && (await through(s3, intercept))) };
  const server = await startApp(settings);
  const account = await server.admin.createAccount();
  const posting = await server.admin.createJob(account);
  const id = await server.admin.createRepository(account);
  await server.admin.put(id, 'cv', 'A CV');
  return { ...server, made, bucket: made.bucket, account, posting, id };
}

async function readiness(client: Client) {
  const response = await client.fetch('/readyz');
  const { status, reason = '' } = await response.json();
  return `${response.status} ${status} ${reason}`.trim();
}

test('while the bucket is away, files answer 503, postings are served, and a purge fails with what is left', async () => {
  const { app, env, bucket, account, posting, id } = await boardWithFile();
  await app.stop();
  await s3.stop();
  const { admin, visitor, logs } = await startApp(env);
  try {
    expect(await readiness(visitor)).toMatch(/^200 degraded The bucket in STORAGE_URL/);
    for (const response of [await admin.download(id, 'cv'), await admin.put(id, 'other', 'x')])
      expect([response.status, (await response.json()).error.code]).toEqual([503, 'STORAGE_UNAVAILABLE']);
    expect((await admin.send(ops.EraseFilesDocument, { repositoryId: id, paths: ['cv'] })).code).toBe(
      'STORAGE_UNAVAILABLE',
    );
    expect(await admin.gc(account)).toMatchObject({ state: 'FAILED' });
    expect(await admin.purge(account)).toMatchObject({
      state: 'FAILED',
      error: 'The bucket in STORAGE_URL cannot be reached (ECONNREFUSED).',
      purgeReport: { found: { files: 1 }, reclaimed: { files: 0 }, storesStillOnDisk: [id], gateReleased: true },
    });
    expect((await visitor.job(posting.id)).data.job?.id).toBe(posting.id);
    await admin.createJob(account);
    expect(logs.filter(({ msg }) => msg.includes('cannot be reached'))).toHaveLength(1);
  } finally {
    await s3.start();
  }
  expect(await (await admin.download(id, 'cv')).text()).toBe('A CV');
  await expect.poll(() => readiness(visitor)).toBe('200 ready');
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  expect(await keysIn(bucket)).toEqual([]);
});

test('a bucket that goes away in the middle of a purge fails it by name, with no bytes claimed', async () => {
  let state = 'up';
  const { admin, bucket, account, id } = await boardWithFile({
    intercept(request) {
      if (state === 'armed' && request.url?.includes('?delete')) state = 'down';
      return state === 'down' && !!request.socket.destroy();
    },
  });
  state = 'armed';
  expect(await admin.purge(account)).toMatchObject({
    state: 'FAILED',
    purgeReport: { reclaimed: { repositories: 0, files: 0, bytes: 0, postings: 1 }, storesStillOnDisk: [id] },
  });
  state = 'up';
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  expect(await keysIn(bucket)).toEqual([]);
});

test('a bucket that hangs holds up no write to the database', async () => {
  const [hung, released] = [latch(), latch()];
  let isHanging = false;
  const { admin, account, id } = await boardWithFile({
    intercept(request) {
      if (!isHanging || !request.url?.includes('?uploadId')) return;
      hung.open();
      return released.opened;
    },
  });
  isHanging = true;
  const upload = admin.put(id, 'other', 'x');
  await hung.opened;
  await admin.createJob(account);
  await admin.createRepository(account);
  released.open();
  expect((await upload).status).toBe(201);
});

test.each([
  [
    'a wrong prefix',
    (url: string) => ({ STORAGE_URL: `${url}-typo` }),
    /^503 unavailable The stored files are missing/,
  ],
  ['a wrong bucket', () => ({ STORAGE_URL: 's3://no-such-bucket' }), /^200 degraded .*NoSuchBucket/],
  ['a wrong key', () => ({ AWS_SECRET_ACCESS_KEY: 'wrong' }), /^200 degraded .*SignatureDoesNotMatch/],
  ['no STORAGE_URL', () => ({ STORAGE_URL: undefined }), /^503 unavailable .*set STORAGE_URL/],
  [
    'a web site for an endpoint',
    () => through(s3, (_request, response) => !!response.end('<html>Welcome</html>')),
    /^200 degraded .*not S3/,
  ],
])('with %s, nothing is stored and nothing is said to be erased', async (_title, change, expected) => {
  const { app, env, made, account, id } = await boardWithFile();
  await app.stop();
  const { admin } = await startApp({ ...env, ...(await change(made.settings.STORAGE_URL)) });
  await expect.poll(() => readiness(admin)).toMatch(expected);
  expect([(await admin.download(id, 'cv')).status, (await admin.put(id, 'other', 'x')).status]).toEqual([503, 503]);
  expect(await admin.purge(account)).toMatchObject({ state: 'FAILED', purgeReport: { storesStillOnDisk: [id] } });
});

test('a purge takes old versions, delete markers, other programs’ unfinished uploads and more than a page', async () => {
  const { admin, made, bucket, account } = await boardWithFile({ isVersioned: true });
  const prefix = `accounts/${account}`;
  for (const version of ['bilby 1', 'bilby 2']) await bucket.put(`${prefix}/hidden/cv`, version);
  await bucket.delete([{ key: `${prefix}/hidden/cv` }]);
  await bucket.putPart(await bucket.createMultipart(`${prefix}/unfinished/cv`), 1, Buffer.from('bilby 3'));
  await pLimit(8).map(Array(1001).keys(), (index) => bucket.put(`${prefix}/many/${index}`, ''));
  const neighbour = await bucket.createMultipart(`accounts/${await admin.createAccount('Oakmere')}/store/cv`);

  expect(await admin.purge(account)).toMatchObject({
    state: 'DONE',
    purgeReport: { reclaimed: { orphans: 3, files: 1004 } },
  });
  expect([await keysIn(bucket), bucketHolds(s3, made, 'bilby')]).toEqual([[neighbour.key], false]);
  await bucket.abortMultipart(neighbour);
});

test.each([
  ['AccessDenied', '<Error><Key>k</Key><Code>AccessDenied</Code></Error>'],
  ['no result for a key', ''],
  ['objects that it said it had deleted', '<Deleted><Key>k</Key></Deleted>'],
])('a batch delete that is answered with 200 and "%s" fails the purge, after the other stores', async (why, result) => {
  let stuck = 'none';
  const { admin, bucket, account, id } = await boardWithFile({
    async intercept(request, response) {
      if (!request.url?.includes('?delete') || stuck === 'none') return;
      const body = await text(request);
      if (body.includes(stuck)) return !!response.end(`<DeleteResult>${result}</DeleteResult>`);
      await bucket.delete([{ key: `accounts/${account}/orphan/a` }]);
      return !!response.end('<DeleteResult><Deleted/></DeleteResult>');
    },
  });
  await bucket.put(`accounts/${account}/orphan/a`, 'x');
  stuck = id;
  expect(await admin.purge(account)).toMatchObject({
    state: 'FAILED',
    error: expect.stringContaining(`Store ${id} failed with ${why}`),
    purgeReport: { reclaimed: { files: 1, postings: 1 }, storesStillOnDisk: [id], gateReleased: true },
  });
});

test('an erasure whose delete is refused says so, and asking again finishes it', async () => {
  let isRefusing = true;
  const { admin, bucket, id } = await boardWithFile({
    intercept: (request, response) =>
      isRefusing &&
      request.url?.includes('?delete') &&
      !!response.end('<DeleteResult><Error><Code>AccessDenied</Code></Error></DeleteResult>'),
  });
  const erase = () => admin.send(ops.EraseFilesDocument, { repositoryId: id, paths: ['cv'] });
  expect(await erase()).toMatchObject({
    code: 'STORAGE_UNAVAILABLE',
    message: expect.stringContaining('AccessDenied'),
  });
  isRefusing = false;
  expect([(await erase()).data.eraseFiles.bytes, await keysIn(bucket)]).toEqual([4, []]);
});

test('an upload whose last request reaches the bucket after a purge makes no object, though its server is dead', async () => {
  const { app, env, bucket, account, id } = await boardWithFile();
  await app.stop();
  const late = latch<() => Promise<string>>();
  const holding = await through(s3, async (request) => {
    if (request.method !== 'POST' || !request.url?.includes('?uploadId')) return;
    const init = { method: 'POST', headers: request.headers, body: await text(request) };
    late.open(async () => (await send(`${s3.url}${request.url}`, init)).body.text());
    return true;
  });
  const server = await spawnServer({ ...env, ...holding });
  void server.admin.put(id, 'late', 'too late').catch(() => {});
  const deliver = await late.opened;
  await server.kill('SIGKILL');
  // MinIO lists no upload from before its restart, so the row alone leads to this one.
  await s3.stop();
  await s3.start();

  const { admin, db } = await startApp(env);
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  expect(await deliver()).toContain('NoSuchUpload');
  expect([await keysIn(bucket), await db.read.upload.count()]).toEqual([[], 0]);
});

test('a slow upload keeps showing other servers that it is alive', async () => {
  const { admin, clock, db, id } = await boardWithFile();
  const steps = [latch(), latch()];
  async function* body() {
    for (const step of steps) {
      yield Buffer.from('more');
      await step.opened;
    }
  }
  const upload = admin.put(id, 'slow', body() as never);
  const aliveAt = async () => Number((await db.read.upload.findFirst())?.aliveAt ?? 0);
  await expect.poll(aliveAt).toBeGreaterThan(0);
  const begunAt = await aliveAt();
  clock.advance(MINUTE);
  steps[0].open();
  await expect.poll(aliveAt).toBeGreaterThan(begunAt);
  steps[1].open();
  expect([(await upload).status, await aliveAt()]).toEqual([201, 0]);
});

test('a folder that is still listed when its objects are gone is no orphan', async () => {
  const { admin, account } = await boardWithFile({
    intercept(request, response) {
      const query = new URLSearchParams(request.url?.split('?')[1]);
      const folder = `<CommonPrefixes><Prefix>${query.get('prefix')}emptied/</Prefix></CommonPrefixes>`;
      return query.has('delimiter') && !!response.end(`<ListVersionsResult>${folder}</ListVersionsResult>`);
    },
  });
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE', purgeReport: { found: { orphans: 0 } } });
});

test('a store that has no versions API, and asks callers to slow down, works all the same', async () => {
  let requests = 0;
  const { admin, bucket, account, id } = await boardWithFile({
    intercept(request, response) {
      if (request.url?.includes('?versions'))
        return !!response.writeHead(501).end('<Error><Code>NotImplemented</Code></Error>');
      return ++requests % 4 === 0 && !!response.writeHead(503).end('<Error><Code>SlowDown</Code></Error>');
    },
  });
  expect(await (await admin.download(id, 'cv')).text()).toBe('A CV');
  expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  expect(await keysIn(bucket)).toEqual([]);
});
