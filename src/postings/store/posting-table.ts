import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Row } from '../../db/columns.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { JobPosting } from '../../db/models.ts';
import { decodePosting, type PostingColumn } from '../row.ts';

/** The reading half of `PostingStore`. Its rows are as stored, not validated. Clauses can call the table `posting`. */
export class PostingTable {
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

  /** The first `take` of these rows that meet the conditions. It looks at no other row, whatever the planner thinks. */
  selectAmong(seqs: readonly number[], conditions: readonly Sql[], order: Sql, take: number): Promise<JobPosting[]> {
    return this.select(sql`WHERE "seq" IN (
      WITH candidate AS MATERIALIZED (
        SELECT "seq", "postedAt", ${join([sql`1 = 1`, ...conditions], ' AND ')} AS passes
        FROM "JobPosting" WHERE ${this.db.isOneOf('seq', seqs)})
      SELECT "seq" FROM candidate WHERE passes ORDER BY ${order} LIMIT ${take}) ORDER BY ${order}`);
  }
}
