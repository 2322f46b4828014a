import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { BATCH_SIZE } from './batches.ts';
import { asString, type Columns, type ColumnType, type Row } from './columns.ts';
import type { Prisma, PrismaClient } from './models.ts';
import type { TermIndex } from './term-index.ts';

export type Reader = PrismaClient;
export type Transaction = Prisma.TransactionClient;
export type LockMode = 'shared' | 'exclusive';
/** `erase` is for the writes of a purge or a gc, which must go through on a full disk because they free it. */
export type WritePurpose = 'store' | 'erase';
/** Opens a transaction in which erasing is allowed. The one that a purge uses checks its lease first. */
export type GuardedWrite = <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>;

interface CommitHooks {
  before: (() => Promise<unknown>)[];
  after: (() => void)[];
}

/** Prisma's own limits would fail a write that is merely waiting its turn. */
export const TRANSACTION_OPTIONS = { maxWait: 60_000, timeout: 60_000 };

/** The rest of the code reads through `read` and `select`, writes through `write`, and knows no provider. */
export abstract class Database {
  abstract readonly provider: 'sqlite' | 'postgresql';
  /** Sees committed rows only, and cannot write. */
  abstract readonly read: Reader;
  abstract readonly terms: TermIndex;
  /** Ends a `SELECT` whose rows must not change before the commit. */
  abstract readonly holdingRows: Sql;
  /** How much of an import goes into one transaction. */
  abstract readonly bulkLimits: { rows: number; characters: number };
  private readonly hooks = new WeakMap<Transaction, CommitHooks>();

  /** Runs `work` in one durable transaction. It may be run again after a rollback, and must not call `write`. */
  async write<T>(work: (tx: Transaction) => Promise<T>, purpose: WritePurpose = 'store'): Promise<T> {
    const { result, hooks } = await this.transact(async (tx) => {
      const hooks: CommitHooks = { before: [], after: [] };
      this.hooks.set(tx, hooks);
      const result = await work(tx);
      for (const hook of hooks.before) await hook();
      return { result, hooks };
    }, purpose);
    for (const hook of hooks.after) hook();
    return result;
  }

  /** Runs `hook` inside the transaction, after all of its other work. */
  beforeCommit(tx: Transaction, hook: () => Promise<unknown>): void {
    this.hooksOf(tx).before.push(hook);
  }

  /** Runs `hook`, which must not throw, once the transaction has committed and before `write` returns. */
  afterCommit(tx: Transaction, hook: () => void): void {
    this.hooksOf(tx).after.push(hook);
  }

  /** `rows` as a table named `incoming`, for bulk statements. */
  rowSet<T>(columns: Columns<T>, rows: readonly T[]): Sql {
    const entries = Object.entries(columns) as [keyof T & string, ColumnType][];
    const json = JSON.stringify(
      rows.map((row) =>
        entries.map(([name]) => {
          const value = row[name];
          if (value instanceof Uint8Array) return asString(value);
          return value instanceof Date ? value.getTime() : value;
        }),
      ),
    );
    const fields = entries.map(([name, type], index) => `${this.cast(`value->>${index}`, type)} AS "${name}"`);
    return sql`(SELECT ${raw(fields.join(', '))} FROM ${this.jsonElements(json)}) AS incoming`;
  }

  /** Deletes up to `limit` of the rows that match, and returns how many. */
  deleteSome(tx: Transaction, table: string, where: Sql, limit = BATCH_SIZE): Promise<number> {
    const some = this.isAmong(sql`FROM ${quote(table)} WHERE ${where} LIMIT ${limit}`);
    return tx.$executeRaw`DELETE FROM ${quote(table)} WHERE ${some}`;
  }

  /** Inserts over ten times faster than Prisma's `createMany`. */
  abstract insertMany<T>(tx: Transaction, table: string, columns: Columns<T>, rows: readonly T[]): Promise<void>;
  /** `insertMany` into a table whose key is `seq`. Returns the `seq` of each row. */
  abstract insertNumbered<T>(
    tx: Transaction,
    table: string,
    columns: Columns<T>,
    rows: readonly T[],
  ): Promise<number[]>;
  /** A read on the driver itself, for hot paths: Prisma's cost per query is several times the query's own. */
  abstract select(query: Sql): Promise<Row[]>;
  /** A write that returns rows, on the driver itself. Prisma would copy a large parameter several times. */
  abstract writeReturning(tx: Transaction, query: Sql): Promise<Row[]>;
  /** `column` is one of `values`. The statement's text does not depend on how many there are. */
  abstract isOneOf(column: string, values: readonly string[] | readonly number[]): Sql;
  /** The JSON array in `column` holds every one of `values`. */
  abstract containsAll(column: string, values: readonly string[]): Sql;
  /** Holds a named lock until the transaction ends. */
  abstract lock(tx: Transaction, key: string, mode: LockMode): Promise<void>;
  /** The one clock that all servers on this database agree on. */
  abstract now(tx?: Transaction): Promise<Date>;
  /** Removes what is left of deleted rows from the database's own files, where the provider allows it. */
  abstract flushErased(signal?: AbortSignal, onStep?: () => void): Promise<void>;
  abstract close(): Promise<void>;

  protected abstract transact<T>(work: (tx: Transaction) => Promise<T>, purpose: WritePurpose): Promise<T>;
  /** The row is one of those that these clauses find in its own table. */
  protected abstract isAmong(clauses: Sql): Sql;
  /** A field of a JSON row, in which a date is in milliseconds, as a value for its column. */
  protected abstract cast(expression: string, type: ColumnType): string;
  protected abstract jsonElements(json: string): Sql;

  private hooksOf(tx: Transaction): CommitHooks {
    const hooks = this.hooks.get(tx);
    if (!hooks) throw new Error('This transaction was not opened by Database.write');
    return hooks;
  }
}

export function quote(name: string): Sql {
  return raw(`"${name}"`);
}
