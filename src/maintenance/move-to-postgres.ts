import { systemClock } from '../clock.ts';
import type { Config } from '../config.ts';
import { UNFINISHED_MOVE } from '../db/migrations.ts';
import { withConnection } from '../db/postgres/connection.ts';
import { findInstall, inSchema } from '../db/postgres/install.ts';
import { openStorage } from '../db/storage.ts';
import { SetupError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { rebuildSearchIndex } from '../postings/store/rebuild-index.ts';
import { type CopiedTable, copyRows } from './copy-tables.ts';
import { readingSqlite } from './stored-install.ts';

/** Copies the rows of the SQLite install in `DATA_DIR` to `DATABASE_URL`. The stores stay where they are. */
export async function moveToPostgres(config: Config, logger: Logger): Promise<CopiedTable[]> {
  const url = config.DATABASE_URL;
  if (!url) throw new SetupError('Set DATABASE_URL to the empty PostgreSQL database to move to.');
  return readingSqlite(config.DATA_DIR, async (source) => {
    // Opened as a lone server would, which keeps every server off both databases until the move is over.
    const { db, close } = await openStorage({ ...config, QUEUE_DRIVER: 'memory' }, systemClock, logger);
    try {
      return await withConnection(url, inSchema((await findInstall(url)).schema), async (target) => {
        await target.query('BEGIN');
        const copied = await copyRows(source, target);
        await target.query('INSERT INTO "_Migration" VALUES ($1)', [UNFINISHED_MOVE]);
        await target.query('COMMIT');
        await rebuildSearchIndex(db);
        await target.query('ANALYZE');
        await target.query('DELETE FROM "_Migration" WHERE "name" = $1', [UNFINISHED_MOVE]);
        return copied;
      });
    } finally {
      await close();
    }
  });
}
