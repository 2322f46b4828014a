import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ClientError } from '../../errors.ts';
import type { Scrubber } from '../database.ts';

const SQLITE_FILES = ['stillopen.db', 'stillopen.db-wal'];

export const SQLITE_COPY_STANDS =
  'The erasure is not complete: DATA_DIR still has the SQLite database from before the move to PostgreSQL, which no erasure reaches. Delete stillopen.db* there, and ask again.';

/**
 * PostgreSQL reuses the space of deleted rows when it vacuums, and offers no way to overwrite it. All that is left to
 * look for is the SQLite database that the install was moved from.
 */
export function postgresScrubber(dataDir: string): Scrubber {
  const requireNoCopy = (): void => {
    if (SQLITE_FILES.some((name) => existsSync(join(dataDir, name))))
      throw new ClientError('CONFLICT', SQLITE_COPY_STANDS);
  };
  return { owe: async () => {}, start: async () => {}, finish: async () => requireNoCopy(), requireNoCopy };
}
