import { systemClock } from '../clock.ts';
import type { Config } from '../config.ts';
import { withConnection } from '../db/postgres/connection.ts';
import { findInstall, inSchema } from '../db/postgres/install.ts';
import { openStorage } from '../db/storage.ts';
import { SetupError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { type CopiedTable, copyRows } from './copy-tables.ts';
import { readingSqlite } from './stored-install.ts';

/** Copies the rows of the SQLite install in `DATA_DIR` to `DATABASE_URL`. The stores stay where they are. */
export async function moveToPostgres(config: Config, logger: Logger): Promise<CopiedTable[]> {
  const url = config.DATABASE_URL;
  if (!url) throw new SetupError('Set DATABASE_URL to the empty PostgreSQL database to move to.');
  return readingSqlite(config.DATA_DIR, async (source) => {
    // Opened as a lone server would, which keeps every server off both databases until the move is over.
    const { close } = await openStorage({ ...config, QUEUE_DRIVER: 'memory' }, systemClock, logger);
    try {
      return await withConnection(url, inSchema((await findInstall(url)).schema), async (target) => {
        await target.query('BEGIN');
        const copied = await copyRows(source, target);
        await target.query('COMMIT');
        await target.query('ANALYZE');
        return copied;
      });
    } finally {
      await close();
    }
  });
}
