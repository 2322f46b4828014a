import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database, Transaction } from '../database.ts';
import { type QuerySyntax, renderQuery, type TermDocument, type TermIndex, type TermSearch } from '../term-index.ts';
import type { ReaderThreads } from './reader-threads.ts';

const FTS5: QuerySyntax = { quote: '"', and: 'AND', or: 'OR', andNot: 'NOT' };
const PAGES_PER_MERGE_STEP = 24;

export class SqliteTermIndex implements TermIndex {
  constructor(
    private readonly db: Database,
    private readonly threads: ReaderThreads,
  ) {}

  async add(tx: Transaction, documents: readonly TermDocument[]): Promise<void> {
    // FTS5 writes a new segment each time a rowid is lower than the one before.
    const ascending = documents.toSorted((a, b) => a.seq - b.seq);
    const rows = ascending.map(({ seq, marks, words }) => ({
      rowid: seq,
      terms: `${marks} ${words}`,
    }));
    await this.db.insertMany(tx, 'JobSearch', { rowid: 'int', terms: 'text' }, rows);
  }

  async remove(tx: Transaction, seqs: readonly number[]): Promise<void> {
    await tx.$executeRaw`DELETE FROM "JobSearch" WHERE ${this.db.isOneOf('rowid', seqs)}`;
  }

  async clear(tx: Transaction): Promise<void> {
    await tx.$executeRaw`INSERT INTO "JobSearch" ("JobSearch") VALUES ('delete-all')`;
  }

  find({ query, before, take }: TermSearch): Promise<number[]> {
    // The driver binds numbers as floats, and FTS5 does not seek to a bound that is not an integer.
    return this.threads.column(sql`
      SELECT rowid FROM "JobSearch"
      WHERE "JobSearch" MATCH ${renderQuery(query, FTS5)} AND rowid < CAST(${before} AS INTEGER)
      ORDER BY rowid DESC LIMIT ${take}`);
  }

  /**
   * A removed document's terms stay in their segment until that is merged into another. So this goes on until every
   * segment that it first saw is gone, whatever is written meanwhile and whichever merge was already under way.
   */
  async compact(onStep: () => void, signal: AbortSignal): Promise<void> {
    let stale: number[] | undefined;
    while (stale?.length !== 0) {
      signal.throwIfAborted();
      const known = stale;
      stale = await this.db.write(async (tx) => {
        const waiting = known ?? (await this.segments(tx));
        // A negative size starts a merge of all segments. It does nothing only if there is one, with nothing removed.
        const hasMerged = (await this.merge(tx, PAGES_PER_MERGE_STEP)) || (await this.merge(tx, -PAGES_PER_MERGE_STEP));
        const left = hasMerged ? await this.segments(tx) : [];
        return waiting.filter((id) => left.includes(id));
      }, 'erase');
      onStep();
    }
  }

  /** False if there was nothing to merge. */
  private async merge(tx: Transaction, pages: number): Promise<boolean> {
    const changes = async (): Promise<number> =>
      Number((await tx.$queryRaw<{ count: bigint }[]>`SELECT total_changes() AS count`)[0]?.count);
    const before = await changes();
    await tx.$executeRaw`INSERT INTO "JobSearch" ("JobSearch", rank) VALUES ('merge', CAST(${pages} AS INTEGER))`;
    return (await changes()) - before > 1;
  }

  private async segments(tx: Transaction): Promise<number[]> {
    const rows = await tx.$queryRaw<{ id: number | bigint }[]>`
      WITH RECURSIVE segment(id) AS (
        SELECT min(segid) FROM "JobSearch_idx"
        UNION ALL SELECT (SELECT min(segid) FROM "JobSearch_idx" WHERE segid > id) FROM segment WHERE id IS NOT NULL)
      SELECT id FROM segment WHERE id IS NOT NULL`;
    return rows.map(({ id }) => Number(id));
  }
}
