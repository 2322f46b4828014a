import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { BATCH_SIZE } from './batches.ts';
import type { Columns, Row } from './columns.ts';
import type { Prisma, PrismaClient } from './models.ts';

// Postings are left out of both, because `PostingStore` is the only way to them.
export type Reader = Omit<PrismaClient, 'jobPosting'>;
export type Transaction = Omit<Prisma.TransactionClient, 'jobPosting'>;
export type LockMode = 'shared' | 'exclusive';
/** `erase` is for the writes of a purge or a gc, which must go through on a full disk because they free it. */
export type WritePurpose = 'store' | 'erase';
/** Opens a transaction in which erasing is allowed. The one that a purge uses checks its lease first. */
export type GuardedWrite = <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>;

/** Clears what is left of deleted rows from the database's own files, in passes that all callers share. */
export interface Scrubber {
  /** Records, with a deletion, that a pass is owed. It starts none. */
  owe(tx: Transaction): Promise<void>;
  /** Has an owed pass made in the background, and waits a moment for it. It never rejects for a failed pass. */
  start(): Promise<void>;
  /** Has an owed pass made at once, and waits for it. Calls `onStep` to show that it is alive. */
  finish(signal: AbortSignal, onStep: () => void): Promise<void>;
  /** Throws while there is a copy of the rows that no pass reaches. Every erasure asks before it claims success. */
  requireNoCopy(): void;
}

interface CommitHooks {
  before: (() => Promise<unknown>)[];
  after: (() => void)[];
  doubtful: (() => void)[];
}

/** Generous, because Prisma's default time limits would fail a write that is only waiting for other writes. */
export const TRANSACTION_OPTIONS = { maxWait: 60_000, timeout: 60_000 };

/** The rest of the code reads through `read` and `select`, writes through `write`, and knows no provider. */
export abstract class Database {
  abstract readonly provider: 'sqlite' | 'postgresql';
  /** Sees committed rows only, and cannot write. */
  abstract readonly read: Reader;
  abstract readonly scrubber: Scrubber;
  /** Ends a `SELECT` whose rows must not change before the commit. */
  abstract readonly forUpdate: Sql;
  /** How much of an import goes into one transaction. */
  abstract readonly bulkLimits: { rows: number; characters: number };
  private readonly hooks = new WeakMap<Transaction, CommitHooks>();

  /** Runs `work` in one durable transaction. It may be run again after a rollback, and must not call `write`. */
  async write<T>(work: (tx: Transaction) => Promise<T>, purpose: WritePurpose = 'store'): Promise<T> {
    let committing: CommitHooks | undefined;
    const result = await this.transact(async (tx) => {
      const hooks: CommitHooks = { before: [], after: [], doubtful: [] };
      this.hooks.set(tx, hooks);
      const result = await work(tx);
      for (const hook of hooks.before) await hook();
      committing = hooks;
      return result;
    }, purpose).catch((error: unknown) => {
      for (const hook of committing?.doubtful ?? []) hook();
      throw error;
    });
    for (const hook of committing?.after ?? []) hook();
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

  /** Runs `hook`, which must not throw, if the commit itself fails. When its reply was lost, it may have gone through. */
  afterDoubtfulCommit(tx: Transaction, hook: () => void): void {
    this.hooksOf(tx).doubtful.push(hook);
  }

  /** Deletes up to `limit` of the rows that match, and returns how many. */
  deleteSome(tx: Transaction, table: string, where: Sql, limit = BATCH_SIZE): Promise<number> {
    const some = this.isAmong(sql`FROM ${quote(table)} WHERE ${where} LIMIT ${limit}`);
    return tx.$executeRaw`DELETE FROM ${quote(table)} WHERE ${some}`;
  }

  /** Inserts over ten times faster than Prisma's `createMany`. */
  async insertMany<T>(tx: Transaction, table: string, columns: Columns<T>, rows: readonly T[]): Promise<void> {
    if (rows.length > 0) await tx.$executeRaw(this.insertion(table, columns, rows));
  }

  /** The statement that inserts `rows`, for a caller that adds a clause to it. */
  insertion<T>(table: string, columns: Columns<T>, rows: readonly T[]): Sql {
    const names = join(Object.keys(columns).map(quote));
    // Without a WHERE, SQLite would take the ON of a following ON CONFLICT for that of a join.
    return sql`INSERT INTO ${quote(table)} (${names}) SELECT * FROM ${this.rowSet(columns, rows)} WHERE TRUE`;
  }

  /** `rows` as a table named `incoming`, for bulk statements. Its text does not depend on how many there are. */
  abstract rowSet<T>(columns: Columns<T>, rows: readonly T[]): Sql;
  /** A read on the driver itself, for hot paths: Prisma's cost per query is several times the query's own. */
  abstract select(query: Sql): Promise<Row[]>;
  /** `column` is one of `values`. The statement's text does not depend on how many there are. */
  abstract isOneOf(column: string, values: readonly string[] | readonly number[]): Sql;
  /** Holds a named lock until the transaction ends. */
  abstract lock(tx: Transaction, key: string, mode: LockMode): Promise<void>;
  /** The one clock that all servers on this database agree on. */
  abstract now(tx?: Transaction): Promise<Date>;
  abstract close(): Promise<void>;

  protected abstract transact<T>(work: (tx: Transaction) => Promise<T>, purpose: WritePurpose): Promise<T>;
  /** The row is one of those that these clauses find in its own table. */
  protected abstract isAmong(clauses: Sql): Sql;

  private hooksOf(tx: Transaction): CommitHooks {
    const hooks = this.hooks.get(tx);
    if (!hooks) throw new Error('This transaction was not opened by Database.write');
    return hooks;
  }
}

export function quote(name: string): Sql {
  return raw(`"${name}"`);
}
