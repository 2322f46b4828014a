import { join } from 'node:path';
import { setTimeout as pause, setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { type Clock, SECOND, sleep } from '../../clock.ts';
import type { Columns, ColumnType, Row } from '../columns.ts';
import { Database, quote, type Reader, TRANSACTION_OPTIONS, type Transaction, type WritePurpose } from '../database.ts';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { CREATE_LEDGER, pendingMigrationSql, READ_LEDGER } from '../migrations.ts';
import type { TermIndex } from '../term-index.ts';
import { OpenAdapter } from './adapter.ts';
import type { DiskReserve } from './disk-reserve.ts';
import { ReaderThreads } from './reader-threads.ts';
import { SqliteScrubber } from './scrubber.ts';
import { SqliteTermIndex } from './term-index.ts';

const LONG_TRANSACTION_MS = 5;
const REST_MS = 2;
const CHECKPOINT_RETRY_MS = 100;
const CHECKPOINT_PATIENCE_MS = 45 * SECOND;

export function sqlitePath(dataDir: string): string {
  return join(dataDir, 'stillopen.db');
}

/**
 * Prisma's adapter has one connection, so a query sent during another caller's transaction would join it, and be
 * lost in its rollback. Hence a writer that is used only through transactions, one at a time, and separate readers.
 */
export class SqliteDatabase extends Database {
  readonly provider = 'sqlite';
  /** There is only one writer. */
  readonly holdingRows = sql``;
  /** No request is answered during a transaction. */
  readonly bulkLimits = { rows: 400, characters: 750_000 };
  readonly terms: TermIndex;
  private readonly threads: ReaderThreads;
  private readonly scrubber: SqliteScrubber;
  private readonly oneScrubAtATime = pLimit(1);
  private isClosed = false;
  private restUntil = 0;
  private openTransaction: Transaction | undefined;
  private readonly oneAtATime = pLimit(1);
  private readonly statements = new LRUCache<string, Sqlite.Statement<unknown[], Row>>({
    max: 500,
    memoMethod: (text) => this.driver.prepare(text),
  });

  private constructor(
    readonly read: Reader,
    private readonly writer: PrismaClient,
    private readonly writerAdapter: OpenAdapter,
    private readonly driver: Sqlite.Database,
    private readonly clock: Clock,
    private readonly reserve: DiskReserve,
  ) {
    super();
    this.threads = new ReaderThreads(driver.name);
    this.terms = new SqliteTermIndex(this, this.threads);
    this.scrubber = new SqliteScrubber(driver.name, {
      alone: (work) => this.threads.whileIdle(() => this.oneAtATime(work)),
      checkpoint: () => reserve.admit('erase', () => this.checkpoint()),
      dropCache: () => writer.$queryRaw`PRAGMA shrink_memory`,
    });
  }

  static async open(dataDir: string, clock: Clock, reserve: DiskReserve): Promise<SqliteDatabase> {
    const path = sqlitePath(dataDir);
    const driver = new Sqlite(path);
    try {
      migrate(driver);
    } catch (error) {
      driver.close();
      throw error;
    }
    driver.pragma('query_only = ON');
    // The adapter would leave commits unsynced and deleted text in place. A busy wait would block every request.
    const safety = ['synchronous = FULL', 'secure_delete = ON', 'busy_timeout = 0'];
    const adapter = new OpenAdapter(path);
    const writer = await connect(adapter, [...safety, 'temp_store = MEMORY']);
    return new SqliteDatabase(
      await connect(new OpenAdapter(path), ['query_only = ON']),
      writer,
      adapter,
      driver,
      clock,
      reserve,
    );
  }

  async insertMany<T>(tx: Transaction, table: string, columns: Columns<T>, rows: readonly T[]): Promise<void> {
    await this.insertNumbered(tx, table, columns, rows);
  }

  /** Binding each row on the driver takes a quarter of the time that passing them all as JSON does. */
  async insertNumbered<T>(tx: Transaction, table: string, columns: Columns<T>, rows: readonly T[]): Promise<number[]> {
    if (rows.length === 0) return [];
    const entries = Object.entries(columns) as [keyof T & string, ColumnType][];
    const statement = this.connectionOf(tx).prepare(
      `INSERT INTO "${table}" (${entries.map(([name]) => `"${name}"`).join()}) VALUES (${entries.map(([, type]) => (type === 'text' ? 'CAST(? AS TEXT)' : '?')).join()})`,
    );
    return rows.map((row) =>
      Number(statement.run(...entries.map(([name, type]) => bindable(row[name], type))).lastInsertRowid),
    );
  }

  async select(query: Sql): Promise<Row[]> {
    return this.statements.memo(query.sql).all(valuesOf(query));
  }

  async writeReturning(tx: Transaction, query: Sql): Promise<Row[]> {
    return this.connectionOf(tx).prepare<unknown[], Row>(query.sql).all(valuesOf(query));
  }

  private connectionOf(tx: Transaction): Sqlite.Database {
    const { connection } = this.writerAdapter;
    if (tx !== this.openTransaction || !connection?.inTransaction) throw new Error('This transaction has ended.');
    return connection;
  }

  isOneOf(column: string, values: readonly string[] | readonly number[]): Sql {
    return sql`${quote(column)} IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;
  }

  containsAll(column: string, values: readonly string[]): Sql {
    return sql`NOT EXISTS (SELECT 1 FROM json_each(${JSON.stringify(values)}) AS wanted
      WHERE wanted.value NOT IN (SELECT value FROM json_each(${quote(column)})))`;
  }

  /** Transactions run one at a time, so each holds every lock already. */
  async lock(): Promise<void> {}

  async now(): Promise<Date> {
    return this.clock.now();
  }

  /** `secure_delete` has zeroed the rows, but the write-ahead log and the pages' gaps still hold copies. */
  async flushErased(signal: AbortSignal = new AbortController().signal, onStep: () => void = () => {}): Promise<void> {
    const step = (): void => {
      signal.throwIfAborted();
      onStep();
    };
    for (let waited = 0; waited < CHECKPOINT_PATIENCE_MS; waited += CHECKPOINT_RETRY_MS) {
      if (await this.oneScrubAtATime(() => this.scrubber.scrub(step))) return;
      await sleep(this.clock, CHECKPOINT_RETRY_MS, signal);
      signal.throwIfAborted();
    }
    throw new Error('Another program is reading the database, so erased text is still in its write-ahead log.');
  }

  async close(): Promise<void> {
    await this.oneScrubAtATime(() => this.threads.close());
    await this.read.$disconnect();
    this.driver.close();
    await this.oneAtATime(() => {
      this.isClosed = true;
      return this.writer.$disconnect();
    });
    await this.scrubber.close();
  }

  protected transact<T>(work: (tx: Transaction) => Promise<T>, purpose: WritePurpose): Promise<T> {
    return this.oneAtATime(async () => {
      await this.letRequestsIn();
      // Prisma would reconnect, without the settings above.
      if (this.isClosed) throw new Error('The database is closed.');
      const start = performance.now();
      try {
        return await this.reserve.admit(purpose, () =>
          this.writer.$transaction((tx) => {
            this.openTransaction = tx;
            return work(tx);
          }, TRANSACTION_OPTIONS),
        );
      } finally {
        this.openTransaction = undefined;
        if (performance.now() - start > LONG_TRANSACTION_MS) this.restUntil = performance.now() + REST_MS;
      }
    });
  }

  /** The driver is synchronous, and a request takes several turns of the event loop. It should not meet a batch in each. */
  private letRequestsIn(): Promise<void> {
    const restMs = this.restUntil - performance.now();
    return restMs > 0 ? pause(restMs) : yieldToEventLoop();
  }

  protected isAmong(clauses: Sql): Sql {
    return sql`rowid IN (SELECT rowid ${clauses})`;
  }

  protected cast(expression: string): string {
    return expression;
  }

  protected jsonElements(json: string): Sql {
    return sql`jsonb_each(${json})`;
  }

  private async checkpoint(): Promise<boolean> {
    if (this.isClosed) throw new Error('The database is closed.');
    const [result] = await this.writer.$queryRaw<{ busy: number | bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
    return Number(result?.busy) === 0;
  }
}

function valuesOf(query: Sql): unknown[] {
  return query.values.map((value) => (value instanceof Date ? value.getTime() : value));
}

function bindable(value: unknown, type: ColumnType): unknown {
  if (value == null) return null;
  if (type === 'json') return JSON.stringify(value);
  return value instanceof Date ? value.getTime() : value;
}

function migrate(driver: Sqlite.Database): void {
  // Takes effect in a new file only. A typical posting fits in one such page.
  driver.pragma('page_size = 8192');
  driver.pragma('journal_mode = WAL');
  driver.pragma('synchronous = FULL');
  // Prisma alters a table by copying and dropping it, which must not cascade. This cannot be set in a transaction.
  driver.pragma('foreign_keys = OFF');
  driver.transaction(() => {
    driver.exec(CREATE_LEDGER);
    driver.exec(pendingMigrationSql('sqlite', driver.prepare<[], string>(READ_LEDGER).pluck().all()));
  })();
}

async function connect(adapter: OpenAdapter, pragmas: string[]): Promise<PrismaClient> {
  const client = new PrismaClient({ adapter });
  for (const pragma of pragmas) await client.$queryRawUnsafe(`PRAGMA ${pragma}`);
  return client;
}
