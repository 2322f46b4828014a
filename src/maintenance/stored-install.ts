import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sqlitePath } from '../db/sqlite/sqlite-database.ts';
import { SetupError } from '../errors.ts';

/** Runs `work` on an install's SQLite file, which it cannot change and does not migrate. */
export async function readingSqlite<T>(dataDir: string, work: (source: Sqlite.Database) => Promise<T> | T): Promise<T> {
  const path = sqlitePath(dataDir);
  if (!existsSync(path)) throw new SetupError(`There is no SQLite install in DATA_DIR ${dataDir}.`);
  const source = new Sqlite(path, { readonly: true });
  try {
    return await work(source);
  } finally {
    source.close();
  }
}
