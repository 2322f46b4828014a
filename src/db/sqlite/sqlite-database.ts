import { join } from 'node:path';
import { setTimeout as pause, setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Clock } from '../../clock.ts';
import { SetupError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import type { Columns, Row } from '../columns.ts';
import type { HeldFiles } from '../data-dir.ts';
import { Database, quote, type Reader, TRANSACTION_OPTIONS, type Transaction, type WritePurpose } from '../database.ts';
import { isDiskFull } from '../failures.ts';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { CREATE_LEDGER, pendingMigrationSql, READ_LEDGER } from '../migrations.ts';
import type { DiskReserve } from './disk-reserve.ts';
import { ScrubJob } from './scrub-job.ts';
import { ScrubPass } from './scrub-pass.ts';

const LONG_TRANSACTION_MS = 5;
const REST_MS = 2;

interface SqliteParts {
  clock: Clock;
  reserve: DiskReserve;
  heldFiles: HeldFiles;
  logger: Logger;
}

export function sqlitePath(dataDir: string): string {
  return join(dataDir, 'stillopen.db');
}

/**
 * Prisma's adapter has one connection, so a query sent during another caller's transaction would join it, and be
 * lost in its rollback. Hence a writer that is used only through transactions, one at a time, and separate readers.
 */
export class SqliteDatabase extends Database {
  readonly provider = 'sqlite';
  /** SQLite has one writer at a time, so rows need no lock. */
  readonly forUpdate = sql``;
  /** Small, because no request is answered while SQLite works on a batch. */
  readonly bulkLimits = { rows: 400, characters: 750_000 };
  readonly scrubber: ScrubJob;
  private readonly scrubPass: ScrubPass;
  private isClosed = false;
  private restUntil = 0;
  private readonly oneAtATime = pLimit(1);
  private readonly statements = new LRUCache<string, Sqlite.Statement<unknown[], Row>>({
    max: 500,
    memoMethod: (text) => this.driver.prepare(text),
  });

  private constructor(
    readonly read: Reader,
    private readonly writer: PrismaClient,
    private readonly driver: Sqlite.Database,
    private readonly parts: SqliteParts,
  ) {
    super();
    const { clock, reserve, heldFiles, logger } = parts;
    heldFiles.add(driver.name);
    heldFiles.add(`${driver.name}-wal`);
    // The scrub opens the file later, by its name, which must not lead it to another database.
    const pathInPlace = (): string => {
      heldFiles.requireInPlace();
      return driver.name;
    };
    this.scrubPass = new ScrubPass(pathInPlace, {
      alone: (work) => this.oneAtATime(work),
      checkpoint: () => reserve.admit('erase', () => this.checkpoint()),
      dropCache: () => writer.$queryRaw`PRAGMA shrink_memory`,
    });
    this.scrubber = new ScrubJob(this, this.scrubPass, clock, logger);
    this.scrubber.resume();
  }

  static async open(dataDir: string, parts: SqliteParts): Promise<SqliteDatabase> {
    const path = sqlitePath(dataDir);
    const driver = new Sqlite(path);
    try {
      migrate(driver);
    } catch (error) {
      driver.close();
      if (!(error instanceof Sqlite.SqliteError) || isDiskFull(error)) throw error;
      throw new SetupError(`Cannot open ${path}: ${error.message}.`);
    }
    driver.pragma('query_only = ON');
    // The adapter would leave commits unsynced and deleted text in place. A busy wait would block every request.
    const safety = ['synchronous = FULL', 'secure_delete = ON', 'busy_timeout = 0'];
    const writer = await connect(path, [...safety, 'temp_store = MEMORY']);
    return new SqliteDatabase(await connect(path, ['query_only = ON']), writer, driver, parts);
  }

  async select(query: Sql): Promise<Row[]> {
    return this.statements.memo(query.sql).all(query.values.map(storable));
  }

  rowSet<T>(columns: Columns<T>, rows: readonly T[]): Sql {
    const names = Object.keys(columns) as (keyof T & string)[];
    const json = JSON.stringify(rows.map((row) => names.map((name) => storable(row[name]))));
    const fields = names.map((name, index) => `value->>${index} AS "${name}"`);
    return sql`(SELECT ${raw(fields.join())} FROM jsonb_each(${json})) AS incoming`;
  }

  isOneOf(column: string, values: readonly string[] | readonly number[]): Sql {
    return sql`${quote(column)} IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;
  }

  /** Transactions run one at a time, so each holds every lock already. */
  async lock(): Promise<void> {}

  async now(): Promise<Date> {
    return this.parts.clock.now();
  }

  async close(): Promise<void> {
    await this.scrubber.stop();
    await this.read.$disconnect();
    this.driver.close();
    await this.oneAtATime(() => {
      this.isClosed = true;
      return this.writer.$disconnect();
    });
    await this.scrubPass.close();
  }

  protected transact<T>(work: (tx: Transaction) => Promise<T>, purpose: WritePurpose): Promise<T> {
    return this.oneAtATime(async () => {
      await this.letRequestsIn();
      // After a close, Prisma would quietly reconnect without our safety settings.
      if (this.isClosed) throw new Error('The database is closed.');
      this.parts.heldFiles.requireInPlace();
      const start = performance.now();
      try {
        return await this.parts.reserve.admit(purpose, () => this.writer.$transaction(work, TRANSACTION_OPTIONS));
      } finally {
        if (performance.now() - start > LONG_TRANSACTION_MS) this.restUntil = performance.now() + REST_MS;
      }
    });
  }

  /**
   * Pauses briefly after a long transaction. A request needs several turns of the event loop, and would wait for a
   * batch in each.
   */
  private letRequestsIn(): Promise<void> {
    const restMs = this.restUntil - performance.now();
    return restMs > 0 ? pause(restMs) : yieldToEventLoop();
  }

  protected isAmong(clauses: Sql): Sql {
    return sql`rowid IN (SELECT rowid ${clauses})`;
  }

  private async checkpoint(): Promise<boolean> {
    if (this.isClosed) throw new Error('The database is closed.');
    const [result] = await this.writer.$queryRaw<{ busy: number | bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
    return Number(result?.busy) === 0;
  }
}

function storable(value: unknown): unknown {
  return value instanceof Date ? value.getTime() : value;
}

function migrate(driver: Sqlite.Database): void {
  // Takes effect in a new file only. A typical posting fits in one such page.
  driver.pragma('page_size = 8192');
  driver.pragma('journal_mode = WAL');
  driver.pragma('synchronous = FULL');
  // A migration frees pages that hold accounts' text, and no later purge would reach those.
  driver.pragma('secure_delete = ON');
  // Prisma alters a table by copying and dropping it, which must not cascade. This cannot be set in a transaction.
  driver.pragma('foreign_keys = OFF');
  driver.transaction(() => {
    driver.exec(CREATE_LEDGER);
    driver.exec(pendingMigrationSql('sqlite', driver.prepare<[], string>(READ_LEDGER).pluck().all()));
  })();
}

async function connect(path: string, pragmas: string[]): Promise<PrismaClient> {
  const adapter = new PrismaBetterSqlite3({ url: `file:${path}` }, { timestampFormat: 'unixepoch-ms' });
  const client = new PrismaClient({ adapter });
  for (const pragma of pragmas) await client.$queryRawUnsafe(`PRAGMA ${pragma}`);
  return client;
}
