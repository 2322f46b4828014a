import { PrismaPg } from '@prisma/adapter-pg';
import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import pg from 'pg';
import { type Clock, SECOND } from '../../clock.ts';
import { messageOf, SetupError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import type { Columns, ColumnType, Row } from '../columns.ts';
import {
  Database,
  type LockMode,
  quote,
  type Reader,
  type Scrubber,
  TRANSACTION_OPTIONS,
  type Transaction,
} from '../database.ts';
import { isDeadlock } from '../failures.ts';
import { PrismaClient } from '../generated/postgresql/client.ts';
import { CREATE_LEDGER, pendingMigrationSql, READ_LEDGER } from '../migrations.ts';
import type { TermIndex } from '../term-index.ts';
import { GinCleaner } from './gin-cleaner.ts';
import { StatementNames } from './statement-names.ts';
import { CLEAN_PENDING_LIST, PostgresTermIndex } from './term-index.ts';

const POOL_SIZE = 10;
const SEARCH_POOL_SIZE = 4;
const DEADLOCK_ATTEMPTS = 4;
const SQL_TYPES = { text: 'text', int: 'integer', float: 'float8', date: 'timestamp', json: 'jsonb' };

/** Prisma stores UTC in columns without a zone, which the driver would read as local time. */
const UTC_TYPES = new pg.TypeOverrides();
UTC_TYPES.setTypeParser(pg.types.builtins.TIMESTAMP, (text: string) => new Date(`${text.replace(' ', 'T')}Z`));

export function connectionOptions(url: string): pg.ClientConfig {
  return { connectionString: url, application_name: 'stillopen', connectionTimeoutMillis: 4 * SECOND, keepAlive: true };
}

export class PostgresDatabase extends Database {
  readonly provider = 'postgresql';
  readonly forUpdate = sql`FOR UPDATE`;
  readonly bulkLimits = { rows: 1000, characters: 2_500_000 };
  readonly read: Reader;
  readonly terms: TermIndex;
  /** PostgreSQL reuses the space of deleted rows when it vacuums, and offers no way to overwrite it. */
  readonly scrubber: Scrubber = { owe: async () => {}, start: async () => {}, finish: async () => {} };
  private readonly writer: Reader;
  // Two pools, so that a transaction that also reads can never wait for its own connection.
  private readonly readPool: pg.Pool;
  private readonly writePool: pg.Pool;
  /** Costly searches wait for each other, and leave the other reads their connections. */
  private readonly searchPool: pg.Pool;
  private readonly searchSlots = pLimit(SEARCH_POOL_SIZE);
  /** Writers wait for a connection here. Waiting in the pool itself would end in its connection timeout. */
  private readonly writeSlots = pLimit(POOL_SIZE);
  private readonly cleaner: GinCleaner;
  private readonly statementNames = new StatementNames();

  private constructor(url: string, clock: Clock, logger: Logger) {
    super();
    // A prepared statement keeps its plan, and one made for a small table must still be right after an import.
    this.readPool = openPool(url, logger, {
      query_timeout: 8 * SECOND,
      options: '-c default_transaction_read_only=on -c enable_seqscan=off -c jit=off',
    });
    // The idle limit frees the locks of a server that froze inside a transaction.
    this.writePool = openPool(url, logger, {
      query_timeout: 20 * SECOND,
      idle_in_transaction_session_timeout: 8 * SECOND,
    });
    // A search has one good plan, which must not depend on statistics that a large import has left behind.
    this.searchPool = openPool(url, logger, {
      query_timeout: 8 * SECOND,
      options:
        '-c enable_seqscan=off -c plan_cache_mode=force_generic_plan -c max_parallel_workers_per_gather=0 -c jit=off',
    });
    for (const pool of [this.readPool, this.searchPool]) this.statementNames.watch(pool);
    this.cleaner = new GinCleaner(clock, async () => {
      // If this fails, inserts and autovacuum still clean the list.
      await this.writeSlots(() => this.writePool.query(CLEAN_PENDING_LIST)).catch((error: unknown) =>
        logger.debug({ err: error }, "The search index's pending list was not cleaned"),
      );
    });
    this.terms = new PostgresTermIndex(
      this,
      (query) => this.searchSlots(() => this.queryOn(this.searchPool, query)),
      this.cleaner,
    );
    this.read = new PrismaClient({ adapter: new PrismaPg(this.readPool) }) as unknown as Reader;
    this.writer = new PrismaClient({ adapter: new PrismaPg(this.writePool) }) as unknown as Reader;
  }

  static async open(url: string, clock: Clock, logger: Logger): Promise<PostgresDatabase> {
    await migrate(url);
    return new PostgresDatabase(url, clock, logger);
  }

  select(query: Sql): Promise<Row[]> {
    return this.queryOn(this.readPool, query);
  }

  private async queryOn(pool: pg.Pool, query: Sql): Promise<Row[]> {
    const { text } = query;
    const values = query.values.map((value) => (value instanceof Date ? value.toISOString() : value));
    return (await pool.query({ name: this.statementNames.nameOf(text), text, values, types: UTC_TYPES })).rows;
  }

  rowSet<T>(columns: Columns<T>, rows: readonly T[]): Sql {
    const entries = Object.entries(columns) as [keyof T & string, ColumnType][];
    const arrays = entries.map(
      ([name, type]) => sql`${rows.map((row) => asElement(row[name], type))}::${raw(SQL_TYPES[type])}[]`,
    );
    return sql`unnest(${join(arrays)}) AS incoming (${join(entries.map(([name]) => quote(name)))})`;
  }

  isOneOf(column: string, values: readonly string[] | readonly number[]): Sql {
    return sql`${quote(column)} = ANY(${values})`;
  }

  containsAll(column: string, values: readonly string[]): Sql {
    return sql`${quote(column)} @> ${JSON.stringify(values)}::jsonb`;
  }

  /** Advisory locks queue fairly. A stream of shared row locks could keep an exclusive one waiting for ever. */
  async lock(tx: Transaction, key: string, mode: LockMode): Promise<void> {
    if (mode === 'shared') await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtextextended(${key}, 0))`;
    else await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${key}, 0))`;
  }

  async now(tx?: Transaction): Promise<Date> {
    const query = sql`SELECT (extract(epoch FROM clock_timestamp()) * 1000)::float8 AS ms`;
    const [row] = await (tx ? tx.$queryRaw<Row[]>(query) : this.select(query));
    return new Date(Number(row?.ms));
  }

  async close(): Promise<void> {
    this.cleaner.stop();
    await Promise.all([this.read.$disconnect(), this.writer.$disconnect()]);
    await Promise.all([this.readPool.end(), this.writePool.end(), this.searchPool.end()]);
  }

  protected transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.writeSlots(async () => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.writer.$transaction(work, TRANSACTION_OPTIONS);
        } catch (error) {
          if (attempt === DEADLOCK_ATTEMPTS || !isDeadlock(error)) throw error;
        }
      }
    });
  }

  protected isAmong(clauses: Sql): Sql {
    return sql`ctid = ANY(ARRAY(SELECT ctid ${clauses} FOR UPDATE))`;
  }
}

function asElement(value: unknown, type: ColumnType): unknown {
  if (value == null) return null;
  if (type === 'json') return JSON.stringify(value);
  return value instanceof Date ? value.toISOString() : value;
}

function openPool(url: string, logger: Logger, options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ ...connectionOptions(url), max: POOL_SIZE, idleTimeoutMillis: 60 * SECOND, ...options });
  pool.on('error', (error) => logger.debug({ err: error }, 'An idle database connection was lost'));
  // A connection in use reports its loss through the query that fails. Unheard, the event would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

async function migrate(url: string): Promise<void> {
  const client = new pg.Client(connectionOptions(url));
  await client.connect().catch((error: unknown) => {
    throw new SetupError(`Cannot reach the database in DATABASE_URL: ${messageOf(error)}`);
  });
  try {
    // Servers that start together take turns, and all but the first find nothing to do.
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))");
    await client.query(CREATE_LEDGER);
    const { rows } = await client.query<{ name: string }>(READ_LEDGER);
    await client.query(
      `${pendingMigrationSql(
        'postgresql',
        rows.map(({ name }) => name),
      )}; COMMIT`,
    );
  } finally {
    await client.end();
  }
}
