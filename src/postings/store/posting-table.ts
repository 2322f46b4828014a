import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import { batched } from '../../db/batches.ts';
import type { Row } from '../../db/columns.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { JobPosting } from '../../db/models.ts';
import { isId } from '../../ids.ts';
import { CHECKABLE_COLUMNS, type Checkable, decodePosting, type ListedPosting, type PostingColumn } from '../row.ts';
import type { ColumnSet } from './column-sets.ts';

/** Together these bound the memory that reads by id can take, should every row be as large as it may. */
const IDS_AT_ONCE = 64;
const READS_AT_ONCE = 4;

/** The reading half of `PostingStore`. Its rows are as stored, not validated. Clauses can call the table `posting`. */
export class PostingTable {
  /** The row as it is stored, not validated. Never serve it without `JobValidityService`. */
  readonly byId: (id: string) => Promise<JobPosting | null> = this.byIdFrom((where) => this.select(where));
  readonly checkableById: (id: string) => Promise<Checkable | null> = this.byIdFrom((where) =>
    this.selectColumns(CHECKABLE_COLUMNS, where),
  );
  private readonly partReaders = new Map<ColumnSet, (id: string) => Promise<ListedPosting | null>>();

  constructor(protected readonly db: Database) {}

  /** Whole rows, by a statement's `WHERE`, `ORDER BY` and `LIMIT`. */
  async select(clauses: Sql): Promise<JobPosting[]> {
    return (await this.db.select(sql`SELECT * FROM "JobPosting" AS posting ${clauses}`)).map(decodePosting);
  }

  /** Whole rows, the first stored first. */
  async byIds(ids: readonly string[]): Promise<JobPosting[]> {
    if (ids.length === 0) return [];
    return (await this.select(sql`WHERE ${this.db.isOneOf('id', ids)}`)).sort((a, b) => a.seq - b.seq);
  }

  async selectColumns<Column extends PostingColumn>(
    columns: readonly Column[],
    clauses: Sql,
  ): Promise<Pick<JobPosting, Column>[]> {
    const names = raw(`"${columns.join('", "')}"`);
    return (await this.db.select(sql`SELECT ${names} FROM "JobPosting" AS posting ${clauses}`)).map(decodePosting);
  }

  /** Whole rows, which no other transaction can change or delete until this one ends. */
  async lock(tx: Transaction, where: Sql): Promise<JobPosting[]> {
    const rows = await tx.$queryRaw<Row[]>`SELECT * FROM "JobPosting" AS posting WHERE ${where} ${this.db.forUpdate}`;
    return rows.map(decodePosting);
  }

  /** Until this transaction ends, no other can give the id to a posting of that account. */
  async byExternalId(
    tx: Transaction,
    { accountId, externalId }: Pick<JobPosting, 'accountId' | 'externalId'>,
  ): Promise<JobPosting | undefined> {
    if (externalId === null) return undefined;
    await this.db.lock(tx, `external-id:${accountId}:${externalId}`, 'exclusive');
    return (await this.lock(tx, sql`"accountId" = ${accountId} AND "externalId" = ${externalId}`))[0];
  }

  /** A condition for a statement on another table: that a posting has the id which `expression` gives. */
  holds(expression: Sql): Sql {
    return sql`EXISTS (SELECT 1 FROM "JobPosting" AS held WHERE held."id" = ${expression})`;
  }

  /** With no condition, SQLite only has to count the pages of an index. */
  async count(where?: Sql, tx?: Transaction): Promise<number> {
    const query = sql`SELECT count(*) AS "count" FROM "JobPosting" ${where ? sql`WHERE ${where}` : sql``}`;
    const [row] = await (tx ? tx.$queryRaw<Row[]>(query) : this.db.select(query));
    return Number(row?.count);
  }

  /** How many postings have each value of `gapBits`, folded twins aside. It reads only an index. */
  async countByGaps(): Promise<{ gapBits: number; count: number }[]> {
    const rows = await this.db.select(sql`
      SELECT "gapBits", count(*) - count("foldedAt") AS "count" FROM "JobPosting"
      WHERE "gapBits" IS NOT NULL GROUP BY "gapBits"`);
    return rows.map(({ gapBits, count }) => ({ gapBits: Number(gapBits), count: Number(count) }));
  }

  /** Like `byId`, but with only these columns. */
  partById(id: string, columns: ColumnSet): Promise<ListedPosting | null> {
    const read = this.partReaders.get(columns) ?? this.byIdFrom((where) => this.selectColumns(columns.names, where));
    this.partReaders.set(columns, read);
    return read(id);
  }

  private byIdFrom<Found extends { id: string }>(
    select: (where: Sql) => Promise<Found[]>,
  ): (id: string) => Promise<Found | null> {
    const inTurn = pLimit(READS_AT_ONCE);
    return batched(async (ids: readonly string[]) => {
      // One caller's unstorable id would otherwise fail the whole batch.
      const found = await inTurn(select, sql`WHERE ${this.db.isOneOf('id', ids.filter(isId))}`);
      const postings = new Map(found.map((posting) => [posting.id, posting]));
      return ids.map((id) => postings.get(id) ?? null);
    }, IDS_AT_ONCE);
  }
}
