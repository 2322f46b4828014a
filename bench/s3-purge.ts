import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { newId } from '../src/ids.ts';
import { keyOf } from '../src/repositories/s3/keys.ts';
import { keysIn, startS3, type TestBucket } from '../test/support/s3.ts';
import { seedBoard, withServices } from './board.ts';
import { type Bench, msOf, report, type Settings } from './harness.ts';
import { FILE_BYTES, seedStores } from './stores.ts';

const run = promisify(execFile);

interface Stock {
  made: TestBucket;
  settings: Settings;
  accountId: string;
  /** The account's folder, from the bucket's name on. */
  path: string;
}

/** Needs `minio`, `mc` and `rclone` on the PATH. Only the purge deletes the rows too. */
export async function s3Purge(bench: Bench): Promise<void> {
  const timed = (remove: (stock: Stock, bench: Bench) => Promise<number>) => () =>
    bench.apart(async (bench) => {
      const stock = await stocked(bench);
      assert.equal((await keysIn(stock.made.bucket)).length, bench.options.postings);
      const ms = await remove(stock, bench);
      assert.deepEqual(await keysIn(stock.made.bucket), []);
      return ms;
    });
  const medians = await bench.alternate({
    'purge, to DONE': timed(purge),
    'mc rm --recursive': timed(withMinioClient),
    'rclone purge': timed(withRclone),
  });
  report(`Purge of ${bench.options.postings} objects from MinIO, on PostgreSQL, ms`, medians, [
    ['mc rm --recursive', 'purge, to DONE'],
    ['rclone purge', 'purge, to DONE'],
  ]);
}

/** A server of its own each time, so that none is still clearing up after the contender before. */
async function stocked(bench: Bench): Promise<Stock> {
  const s3 = await startS3();
  bench.defer(s3.destroy);
  const made = await s3.createBucket();
  // MinIO keeps a small object in one file that does not name its key. Copying that is far faster than a PUT for each.
  const root = join(made.directory, 'board');
  await made.bucket.put('template', Buffer.alloc(FILE_BYTES));
  const template = readFileSync(join(root, 'template', 'xl.meta'));
  await made.bucket.delete([{ key: 'template' }]);
  const settings = { ...(await bench.install('PostgreSQL')), ...made.settings };
  return withServices(settings, async (services) => {
    const [accountId] = (await seedBoard(services, { postings: 1, accounts: 1, sourceUrlOf: () => null })).accountIds;
    await seedStores(services, accountId, bench.options.postings, 0, (repository) => {
      const name = newId();
      mkdirSync(join(root, keyOf(repository, name)), { recursive: true });
      writeFileSync(join(root, keyOf(repository, name), 'xl.meta'), template);
      return name;
    });
    return {
      made,
      settings,
      accountId,
      path: `${made.settings.STORAGE_URL.slice('s3://'.length)}/accounts/${accountId}/`,
    };
  });
}

async function purge({ settings, accountId }: Stock, bench: Bench): Promise<number> {
  const server = await bench.stillOpen(settings);
  await server.follow(await server.startJob('purgeAccount', await server.createAccount()));
  return msOf(async () => server.follow(await server.startJob('purgeAccount', accountId)));
}

function withMinioClient({ made: { settings }, path }: Stock, bench: Bench): Promise<number> {
  const url = new URL(settings.AWS_ENDPOINT_URL);
  [url.username, url.password] = [settings.AWS_ACCESS_KEY_ID, settings.AWS_SECRET_ACCESS_KEY];
  const env = { PATH: process.env.PATH, HOME: bench.directory(), MC_HOST_store: url.href };
  return msOf(() => run('mc', ['rm', '--recursive', '--force', `store/${path}`], { env, maxBuffer: Infinity }));
}

function withRclone({ made: { settings }, path }: Stock, bench: Bench): Promise<number> {
  const env = {
    PATH: process.env.PATH,
    RCLONE_CONFIG: join(bench.directory(), 'none'),
    RCLONE_S3_PROVIDER: 'Minio',
    RCLONE_S3_ENDPOINT: settings.AWS_ENDPOINT_URL,
    RCLONE_S3_ACCESS_KEY_ID: settings.AWS_ACCESS_KEY_ID,
    RCLONE_S3_SECRET_ACCESS_KEY: settings.AWS_SECRET_ACCESS_KEY,
  };
  return msOf(() => run('rclone', ['purge', `:s3:${path}`], { env }));
}
