import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { hasErrorCode, SetupError } from '../errors.ts';

/**
 * Keeps a second server out of `dataDir`, and returns the function that lets go. SQLite's lock belongs to the
 * operating system, so unlike a lock file it never outlives a killed process.
 */
export function lockDataDir(dataDir: string): () => void {
  const lock = new Sqlite(join(dataDir, 'server.lock'), { timeout: 500 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!hasErrorCode(error, 'SQLITE_BUSY')) throw error;
    throw new SetupError(
      `Another StillOpen server is already using DATA_DIR ${dataDir}. Stop it, or choose another DATA_DIR.`,
    );
  }
  return () => lock.close();
}
