import { constants, createWriteStream, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type Sqlite from 'better-sqlite3';
import pLimit from 'p-limit';
import { adminTokenPath } from '../access/admin-token.ts';
import type { Config } from '../config.ts';
import { lockDataDir, serverLockPath, tryLock } from '../db/data-dir-lock.ts';
import { sqlitePath } from '../db/sqlite/sqlite-database.ts';
import { SetupError } from '../errors.ts';
import { isId, newId } from '../ids.ts';
import { DiskStore } from '../repositories/disk-store.ts';
import type { StoreAddress } from '../repositories/file-store.ts';
import { Bucket } from '../repositories/s3/bucket.ts';
import { keyOf } from '../repositories/s3/keys.ts';
import { bucketLocation } from '../repositories/s3/location.ts';
import { listDirectory, syncDirectory, unlessMissing } from '../repositories/tree.ts';
import { readingSqlite } from './stored-install.ts';

export interface BackupSummary {
  path: string;
  repositories: number;
  contents: number;
}

/** Copies one content to `path`. Undefined if it is not there. */
type CopyContent = (store: StoreAddress, name: string, path: string) => Promise<true | undefined>;

const DRAFT_MARK = '.unfinished-';
const MAX_SNAPSHOTS = 10;
const COPIES_AT_ONCE = 16;

/**
 * Makes `destination` a `DATA_DIR` as it was at one moment, without stopping the server. Content never changes under
 * its name, so a snapshot of the rows is whole once all that it refers to is copied. If a gc or a purge got to some
 * of that first, a newer snapshot is taken, and what has been copied counts towards it.
 */
export async function backUp(config: Config, destination: string): Promise<BackupSummary> {
  const { DATA_DIR, DATABASE_URL } = config;
  const path = resolve(destination);
  if (DATABASE_URL)
    throw new SetupError(
      'This backs up a SQLite install. With DATABASE_URL, use pg_dump and copy DATA_DIR or the bucket.',
    );
  if ((await listDirectory(path)).length > 0) throw new SetupError(`${path} already exists and is not empty.`);
  if (relative(DATA_DIR, path).split(sep)[0] !== '..') throw new SetupError('A backup must lie outside DATA_DIR.');

  // A backup that is cut short never bears the name of a whole one.
  const draft = `${path}${DRAFT_MARK}${newId()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await clearAbandonedDrafts(dirname(path));
  await mkdir(draft, { mode: 0o700 });
  const location = bucketLocation(config);
  const bucket = location && new Bucket(location);
  try {
    const unlock = lockDataDir(draft);
    const counts = await copyInstall(DATA_DIR, bucket ? fromBucket(bucket) : fromDisk(DATA_DIR), draft).finally(unlock);
    await rename(draft, path);
    await rm(serverLockPath(path));
    await syncDirectory(dirname(path));
    return { path, ...counts };
  } finally {
    await bucket?.close();
    await rm(draft, { recursive: true, force: true });
  }
}

/** Removes what killed backups left, under any name. One that is still running holds its draft's lock. */
async function clearAbandonedDrafts(directory: string): Promise<void> {
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    const [, ...afterMark] = entry.name.split(DRAFT_MARK);
    if (!entry.isDirectory() || !isId(afterMark.at(-1) ?? '')) continue;
    const draft = join(directory, entry.name);
    try {
      const unlock = tryLock(serverLockPath(draft));
      unlock?.();
      if (unlock) await rm(draft, { recursive: true, force: true });
    } catch {
      // Another user's draft is no reason to go without a backup.
    }
  }
}

async function copyInstall(from: string, copy: CopyContent, to: string): Promise<Omit<BackupSummary, 'path'>> {
  let missing: string[] = [];
  for (let snapshots = 0; snapshots < MAX_SNAPSHOTS; snapshots++) {
    await rm(sqlitePath(to), { force: true });
    await readingSqlite(from, (source) => source.prepare('VACUUM INTO ?').run(sqlitePath(to)));
    const copied = await readingSqlite(to, (snapshot) => copyStores(snapshot, copy, to));
    missing = copied.missing;
    if (missing.length > 0) continue;
    await syncDirectory(sqlitePath(to));
    if (existsSync(adminTokenPath(from))) await copyDurably(adminTokenPath(from), adminTokenPath(to));
    await syncDirectory(to);
    return copied.counts;
  }
  throw new SetupError(
    `${missing.length} stored contents are missing, such as ${missing[0]}. No backup was made. Restore them, or see "stillopen files forget-missing".`,
  );
}

/** Makes the stores under `to` hold exactly what the snapshot refers to, as far as that is still there to copy. */
async function copyStores(
  snapshot: Sqlite.Database,
  copy: CopyContent,
  to: string,
): Promise<{ counts: Omit<BackupSummary, 'path'>; missing: string[] }> {
  const copies = new DiskStore(to);
  const stores = snapshot.prepare<[], StoreAddress>('SELECT "id", "accountId" FROM "Repository"').all();
  // The server, which migrates the database, may still be of a version whose contents have no names.
  const hasNames = snapshot.prepare(`SELECT 1 FROM pragma_table_info('Content') WHERE name = 'name'`).get();
  const nameColumn = hasNames ? 'coalesce("name", "sha256")' : '"sha256"';
  const contentsOf = snapshot
    .prepare<[string], string>(
      `SELECT DISTINCT ${nameColumn} FROM "File" JOIN "Content" USING ("repositoryId", "sha256") WHERE "repositoryId" = ?`,
    )
    .pluck();
  const counts = { repositories: stores.length, contents: 0 };
  const missing: string[] = [];

  const storeIds = new Set(stores.map(({ id }) => id));
  for (const accountId of await listDirectory(join(to, 'accounts'))) {
    for (const id of await copies.listStores(accountId)) {
      if (!storeIds.has(id)) await rm(copies.storePath({ accountId, id }), { recursive: true });
    }
  }
  for (const store of stores) {
    await copies.createStore(store);
    const directory = copies.storePath(store);
    const wanted = new Set(contentsOf.all(store.id));
    counts.contents += wanted.size;
    for (const name of await listDirectory(directory)) if (!wanted.delete(name)) await rm(join(directory, name));
    await pLimit(COPIES_AT_ONCE).map(wanted, async (name) => {
      if (!(await copy(store, name, join(directory, name)))) missing.push(keyOf(store, name));
    });
    await syncDirectory(directory);
  }
  return { counts, missing };
}

function fromDisk(dataDir: string): CopyContent {
  const originals = new DiskStore(dataDir);
  return (store, name, path) => unlessMissing(copyDurably(join(originals.storePath(store), name), path));
}

function fromBucket(bucket: Bucket): CopyContent {
  return async (store, name, path) => {
    const bytes = await bucket.read(keyOf(store, name));
    if (bytes) await pipeline(bytes, createWriteStream(path, { mode: 0o600, flush: true }));
    return bytes && true;
  };
}

async function copyDurably(from: string, to: string): Promise<true> {
  await copyFile(from, to, constants.COPYFILE_FICLONE);
  await syncDirectory(to);
  return true;
}
