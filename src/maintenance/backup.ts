import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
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
import { listDirectory, syncDirectory, unlessMissing } from '../repositories/tree.ts';
import { readingSqlite } from './stored-install.ts';

export interface BackupSummary {
  path: string;
  repositories: number;
  contents: number;
}

const DRAFT_MARK = '.unfinished-';
const MAX_SNAPSHOTS = 10;
const COPIES_AT_ONCE = 16;

/**
 * Makes `destination` a `DATA_DIR` as it was at one moment, without stopping the server. Content never changes under
 * its name, so a snapshot of the rows is whole once all that it refers to is copied. If a gc or a purge got to some
 * of that first, a newer snapshot is taken, and what has been copied counts towards it.
 */
export async function backUp({ DATA_DIR, DATABASE_URL }: Config, destination: string): Promise<BackupSummary> {
  const path = resolve(destination);
  if (DATABASE_URL)
    throw new SetupError('This backs up a SQLite install. With DATABASE_URL, use pg_dump and copy DATA_DIR.');
  if ((await listDirectory(path)).length > 0) throw new SetupError(`${path} already exists and is not empty.`);
  if (relative(DATA_DIR, path).split(sep)[0] !== '..') throw new SetupError('A backup must lie outside DATA_DIR.');

  // A backup that is cut short never bears the name of a whole one.
  const draft = `${path}${DRAFT_MARK}${newId()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await clearAbandonedDrafts(dirname(path));
  await mkdir(draft, { mode: 0o700 });
  try {
    const unlock = lockDataDir(draft);
    const counts = await copyInstall(DATA_DIR, draft).finally(unlock);
    await rename(draft, path);
    await rm(serverLockPath(path));
    await syncDirectory(dirname(path));
    return { path, ...counts };
  } finally {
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

async function copyInstall(from: string, to: string): Promise<Omit<BackupSummary, 'path'>> {
  let missing: string[] = [];
  for (let snapshots = 0; snapshots < MAX_SNAPSHOTS; snapshots++) {
    await rm(sqlitePath(to), { force: true });
    await readingSqlite(from, (source) => source.prepare('VACUUM INTO ?').run(sqlitePath(to)));
    const copied = await readingSqlite(to, (snapshot) => copyStores(snapshot, from, to));
    missing = copied.missing;
    if (missing.length > 0) continue;
    await syncDirectory(sqlitePath(to));
    if (existsSync(adminTokenPath(from))) await copyDurably(adminTokenPath(from), adminTokenPath(to));
    await syncDirectory(to);
    return copied.counts;
  }
  throw new SetupError(
    `${missing.length} stored contents are missing from the disk, such as ${missing[0]}. No backup was made. Restore them, or see "stillopen files forget-missing".`,
  );
}

/** Makes the stores under `to` hold exactly what the snapshot refers to, as far as that is still there to copy. */
async function copyStores(
  snapshot: Sqlite.Database,
  from: string,
  to: string,
): Promise<{ counts: Omit<BackupSummary, 'path'>; missing: string[] }> {
  const [originals, copies] = [new DiskStore(from), new DiskStore(to)];
  const stores = snapshot.prepare<[], StoreAddress>('SELECT "id", "accountId" FROM "Repository"').all();
  const contentsOf = snapshot
    .prepare<[string], string>('SELECT DISTINCT "sha256" FROM "File" WHERE "repositoryId" = ?')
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
      const original = join(originals.storePath(store), name);
      if (!(await unlessMissing(copyDurably(original, join(directory, name))))) missing.push(original);
    });
    await syncDirectory(directory);
  }
  return { counts, missing };
}

async function copyDurably(from: string, to: string): Promise<true> {
  await copyFile(from, to, constants.COPYFILE_FICLONE);
  await syncDirectory(to);
  return true;
}
