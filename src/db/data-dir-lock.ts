import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { hasErrorCode } from '../errors.ts';
import { InstallInUseError } from './failures.ts';

export type Unlock = () => void;

const BRIEF_WAIT_MS = 500;
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Held by whichever process has the install open. */
export function serverLockPath(dataDir: string): string {
  return join(dataDir, 'server.lock');
}

/** Held as well by a command that opens the install because no server is running. */
function commandLockPath(dataDir: string): string {
  return join(dataDir, 'command.lock');
}

/**
 * Undefined if someone else has the lock. SQLite's lock belongs to the operating system, so unlike a lock file it
 * never outlives a killed process.
 */
export function tryLock(path: string, waitMs = 0): Unlock | undefined {
  const lock = new Sqlite(path, { timeout: waitMs });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (hasErrorCode(error, 'SQLITE_BUSY')) return undefined;
    throw error;
  }
}

/** Keeps a second server out of `dataDir`. */
export function lockDataDir(dataDir: string): Unlock {
  const unlock = tryLock(serverLockPath(dataDir), BRIEF_WAIT_MS);
  if (unlock) return unlock;
  throw new InstallInUseError(
    `A StillOpen server or command is already using DATA_DIR ${dataDir}. Wait for it, stop it, or choose another DATA_DIR.`,
  );
}

/** Has commands take turns. It blocks the whole process while it waits, which a command can afford. */
export function takeCommandTurn(dataDir: string, onWaiting: () => void): Unlock {
  let unlock = tryLock(commandLockPath(dataDir));
  if (!unlock) onWaiting();
  while (!unlock) unlock = tryLock(commandLockPath(dataDir), LONGEST_WAIT_MS);
  return unlock;
}
