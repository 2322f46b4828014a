import { mkdir } from 'node:fs/promises';
import { type Clock, SECOND, within } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Logger } from '../logger.ts';
import { Bus } from './bus.ts';
import { lockDataDir } from './data-dir-lock.ts';
import type { Database } from './database.ts';
import { DiskReserve } from './sqlite/disk-reserve.ts';

export interface Storage {
  db: Database;
  bus: Bus;
  /** Whether the database answers right now. */
  isReachable(): Promise<boolean>;
  close(): Promise<void>;
}

const PING_TIMEOUT_MS = 2 * SECOND;

/** Opens and migrates the database that the settings name, and keeps out servers that must not share it. */
export async function openStorage(config: Config, clock: Clock, logger: Logger): Promise<Storage> {
  await mkdir(config.DATA_DIR, { recursive: true, mode: 0o700 });
  const isCluster = config.QUEUE_DRIVER === 'bullmq';
  const closers: (() => unknown)[] = isCluster ? [] : [lockDataDir(config.DATA_DIR)];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  const answers = async (db: Database): Promise<boolean> => {
    const ping = db.read.$queryRaw`SELECT 1`.catch(() => undefined);
    return (await within(clock, PING_TIMEOUT_MS, ping)) !== undefined;
  };

  try {
    if (!config.DATABASE_URL) {
      const { SqliteDatabase } = await import('./sqlite/sqlite-database.ts');
      const reserve = await DiskReserve.open(config.DATA_DIR, config.DISK_RESERVE_MB, logger);
      // Opening takes a little room too, and a server that cannot start cannot purge.
      const db = await reserve.admit('erase', () => SqliteDatabase.open(config.DATA_DIR, clock, reserve, logger));
      closers.push(() => db.close());
      return { db, bus: new Bus(db, logger), isReachable: () => answers(db), close };
    }
    const { PostgresDatabase } = await import('./postgres/postgres-database.ts');
    const { PostgresSession } = await import('./postgres/session.ts');
    const db = await PostgresDatabase.open(config.DATABASE_URL, clock, logger);
    const session = new PostgresSession(config.DATABASE_URL, isCluster ? 'shared' : 'exclusive', clock, logger);
    closers.push(
      () => session.close(),
      () => db.close(),
    );
    await session.connect();
    const bus = new Bus(db, logger, isCluster ? session : undefined);
    return { db, bus, isReachable: async () => session.isConnected && answers(db), close };
  } catch (error) {
    await close();
    throw error;
  }
}
