import { PrismaPg } from '@prisma/adapter-pg';
import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import pLimit, { type LimitFunction } from 'p-limit';
import pg from 'pg';
import { SECOND } from '../../clock.ts';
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
import type { PostgresInstall } from './install.ts';
import { Pools } from './pools.ts';
import type { PostgresSession } from './session.ts';
import { StatementNames } from './statement-names.ts';

/**
 * With its lasting connection and one for a command, a server needs the 20 that PgBouncer allows by default. In a
 * cluster BullMQ has six of them.
 */
const POOL_SIZES = { exclusive: { read: 10, write: 8 }, shared: { read: 7, write: 5 } };
const DEADLOCK_ATTEMPTS = 4;
const SQL_TYPES = { text: 'text', int: 'integer', float: 'float8', date: 'timestamp', json: 'jsonb' };

/** Prisma stores UTC in columns without a zone, which the driver would read as local time. */
const UTC_TYPES = new pg.TypeOverrides();
UTC_TYPES.setTypeParser(pg.types.builtins.TIMESTAMP, (text: string) => new Date(`${text.replace(' ', 'T')}Z`));

export class PostgresDatabase extends Database {
  readonly provider = 'postgresql';
  readonly forUpdate = sql`FOR UPDATE`;
  readonly bulkLimits = { rows: 1000, characters: 2_500_000 };
  readonly read: Reader;
  private readonly writer: Reader;
  // Two pools, so that a transaction that also reads can never wait for its own connection.
  private readonly readPool: pg.Pool;
  private readonly writePool: pg.Pool;
  /** Writers wait for a connection here. Waiting in the pool itself would end in its connection timeout. */
  private readonly writeSlots: LimitFunction;
  private readonly statementNames = new StatementNames();

  constructor(
    install: PostgresInstall,
    session: PostgresSession,
    readonly scrubber: Scrubber,
    logger: Logger,
  ) {
    super();
    const sizes = POOL_SIZES[session.lock.mode];
    this.writeSlots = pLimit(sizes.write);
    const pools = new Pools(install, session, logger);
    // A prepared statement keeps its plan, and one made for a small table must still be right after an import.
    const byIndex = { enable_seqscan: 'off', jit: 'off' };
    this.readPool = pools.open(sizes.read, 8 * SECOND, { ...byIndex, default_transaction_read_only: 'on' });
    this.writePool = pools.open(sizes.write, 20 * SECOND);
    const { schema } = install;
    this.read = new PrismaClient({ adapter: new PrismaPg(this.readPool, { schema }) }) as unknown as Reader;
    this.writer = new PrismaClient({ adapter: new PrismaPg(this.writePool, { schema }) }) as unknown as Reader;
  }

  async select(query: Sql): Promise<Row[]> {
    const { text } = query;
    const values = query.values.map((value) => (value instanceof Date ? value.toISOString() : value));
    return (await this.readPool.query({ name: this.statementNames.nameOf(text), text, values, types: UTC_TYPES })).rows;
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
    await Promise.all([this.read.$disconnect(), this.writer.$disconnect()]);
    await Promise.all([this.readPool.end(), this.writePool.end()]);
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
