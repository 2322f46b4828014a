import { afterAll, beforeAll, describe } from 'vitest';
import { describeFileStore } from '../repositories/conformance.ts';
import { createDatabase, startPostgres } from '../support/postgres.ts';
import { keysIn } from '../support/s3.ts';
import { bucketHolds, sharedS3 } from './server.ts';

const s3 = sharedS3();
let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres({ fsync: 'off' });
});
afterAll(() => postgres.destroy());

describe.each([
  { title: 'a plain bucket, with SQLite', isVersioned: false, isPostgres: false },
  { title: 'a bucket that keeps versions, with PostgreSQL', isVersioned: true, isPostgres: true },
])('$title', ({ isVersioned, isPostgres }) => {
  describeFileStore(async () => {
    const made = await s3.createBucket({ isVersioned });
    const { bucket, settings } = made;
    return {
      settings: { ...settings, DATABASE_URL: isPostgres ? (await createDatabase(postgres.url)).url : undefined },
      entries: async (path) => (await keysIn(bucket, `accounts/${path}/`)).map((key) => key.slice('accounts/'.length)),
      holds: (text) => bucketHolds(s3, made, text),
      plant: (path, text) => bucket.put(`accounts/${path}`, text),
      lose: async (path) => void (await bucket.delete([{ key: `accounts/${path}` }])),
    };
  });
});
