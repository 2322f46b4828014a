import { type Clock, SECOND, within } from '../clock.ts';
import { type Config, needsDataDir } from '../config.ts';
import type { Logger } from '../logger.ts';
import { Bus } from './bus.ts';
import { HeldFiles, prepareDataDir } from './data-dir.ts';
import { lockDataDir, serverLockPath } from './data-dir-lock.ts';
import type { Database } from './database.ts';
import { postgresScrubber } from './postgres/scrubber.ts';
import { DiskReserve } from './sqlite/disk-reserve.ts';

export interface Storage {
  db: Database;
  bus: Bus;
  heldFiles: HeldFiles;
  /** Whether the database answers right now. */
  isReachable(): Promise<boolean>;
  close(): Promise<void>;
}

/** Two seconds in short waits, each of which a busy event loop stretches. A flood is thus not taken for a lost database. */
const PING_WAITS = { count: 20, ms: SECOND / 10 };

/** Opens and migrates the database that the settings name, and keeps out servers that must not share it. */
export async function openStorage(config: Config, clock: Clock, logger: Logger): Promise<Storage> {
  if (needsDataDir(config)) prepareDataDir(config.DATA_DIR);
  const isCluster = config.QUEUE_DRIVER === 'bullmq';
  const ownsDataDir = !isCluster && needsDataDir(config);
  const closers: (() => unknown)[] = ownsDataDir ? [lockDataDir(config.DATA_DIR)] : [];
  const heldFiles = new HeldFiles();
  if (ownsDataDir) heldFiles.add(serverLockPath(config.DATA_DIR));
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  const answers = async (db: Database): Promise<boolean> => {
    const ping = db.read.$queryRaw`SELECT 1`.then(
      () => true,
      () => false,
    );
    for (let waits = 0; waits < PING_WAITS.count; waits++) {
      const answer = await within(clock, PING_WAITS.ms, ping);
      if (answer !== undefined) return answer;
    }
    return false;
  };

  try {
    if (!config.DATABASE_URL) {
      const { SqliteDatabase } = await import('./sqlite/sqlite-database.ts');
      const reserve = await DiskReserve.open(config.DATA_DIR, config.DISK_RESERVE_MB, logger);
      // Opening takes a little room too, and a server that cannot start cannot purge.
      const db = await reserve.admit('erase', () =>
        SqliteDatabase.open(config.DATA_DIR, { clock, reserve, heldFiles, logger }),
      );
      closers.push(() => db.close());
      return { db, bus: new Bus(db, logger), heldFiles, isReachable: () => answers(db), close };
    }
    const { findInstall, migrate } = await import('./postgres/install.ts');
    const { PostgresDatabase } = await import('./postgres/postgres-database.ts');
    const { PostgresSession } = await import('./postgres/session.ts');
    const install = await findInstall(config.DATABASE_URL);
    if (install.ignoresNamedSchema)
      logger.warn('The tables are in the schema "public", and are used there. Take ?schema= out of DATABASE_URL');
    const session = new PostgresSession(install, isCluster ? 'shared' : 'exclusive', logger);
    closers.push(() => session.close());
    await session.connect();
    await migrate(install);
    const db = new PostgresDatabase(install, session, postgresScrubber(config.DATA_DIR), logger);
    closers.push(() => db.close());
    const bus = new Bus(db, logger, isCluster ? session : undefined);
    return { db, bus, heldFiles, isReachable: async () => session.isConnected && answers(db), close };
  } catch (error) {
    await close();
    throw error;
  }
}
