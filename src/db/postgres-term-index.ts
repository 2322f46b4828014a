import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Row } from './columns.ts';
import type { Database, Transaction } from './database.ts';
import type { GinCleaner } from './gin-cleaner.ts';
import { binaryArray, TSVECTOR } from './postgres-arrays.ts';
import {
  type QuerySyntax,
  renderQuery,
  type TermDocument,
  type TermIndex,
  type TermQuery,
  type TermSearch,
} from './term-index.ts';

const TSQUERY: QuerySyntax = { quote: "'", and: '&', or: '|', andNot: '& !' };

/**
 * GIN gives all of its matches or none, in no order, which for a common word is most of the table. So each document
 * also has a term for the block of each of these sizes that its `seq` lies in, and a search goes back through ever
 * larger blocks until it has enough.
 */
const BLOCK_SIZES = [2 ** 11, 2 ** 14, 2 ** 17, 2 ** 20];
const BLOCKS_PER_WINDOW = 2;

export const CLEAN_PENDING_LIST = `SELECT gin_clean_pending_list('"JobSearch_terms_idx"')`;

function blockTerm(level: number, block: number): string {
  return `=${level}=${block}`;
}

function blockTerms(seq: number): string {
  return BLOCK_SIZES.map((size, level) => blockTerm(level, Math.floor(seq / size))).join(' ');
}

/** The parts of a query that must all hold. GIN takes up to three times as long over them as one `tsquery`. */
function conjuncts(query: TermQuery): string[] {
  if (typeof query === 'string' || 'any' in query) return [renderQuery(query, TSQUERY)];
  if ('all' in query) return query.all.flatMap(conjuncts);
  return [...conjuncts(query.match), `!${renderQuery(query.except, TSQUERY)}`];
}

export class PostgresTermIndex implements TermIndex {
  constructor(
    private readonly db: Database,
    private readonly execute: (tx: Transaction, query: Sql) => Promise<unknown>,
    private readonly select: (query: Sql) => Promise<Row[]>,
    private readonly cleaner: GinCleaner,
  ) {}

  async add(tx: Transaction, documents: readonly TermDocument[]): Promise<void> {
    if (documents.length === 0) return;
    const seqs = documents.map(({ seq }) => seq);
    const vectors = binaryArray(
      TSVECTOR,
      documents.map(({ seq, terms }) => `${terms} ${blockTerms(seq)}`),
    );
    await this.execute(
      tx,
      sql`INSERT INTO "JobSearch" ("seq", "terms") SELECT unnest(${seqs}::integer[]), unnest(${vectors}::tsvector[])`,
    );
    this.db.afterCommit(tx, () => this.cleaner.added(vectors.length));
  }

  async remove(tx: Transaction, seqs: readonly number[]): Promise<void> {
    await tx.$executeRaw`DELETE FROM "JobSearch" WHERE "seq" = ANY(${seqs}::integer[])`;
  }

  async clear(tx: Transaction): Promise<void> {
    await tx.$executeRaw`TRUNCATE "JobSearch"`;
  }

  async find({ query, before, take }: TermSearch): Promise<number[]> {
    const [span] = await this.select(
      sql`SELECT min("seq") AS "lowest", max("seq") AS "highest" FROM "JobSearch" WHERE "seq" < ${before}`,
    );
    if (span?.lowest == null) return [];
    const found: number[] = [];
    let end = Number(span.highest) + 1;
    for (let round = 0; end > Number(span.lowest) && found.length < take; round += found.length === 0 ? 2 : 1) {
      const level = Math.min(round, BLOCK_SIZES.length - 1);
      const size = BLOCK_SIZES[level] as number;
      const top = Math.floor((end - 1) / size);
      const bottom = Math.max(0, top - BLOCKS_PER_WINDOW + 1);
      const blocks = Array.from({ length: top - bottom + 1 }, (_, index) => blockTerm(level, bottom + index));
      found.push(...(await this.highest({ all: [query, { any: blocks }] }, end, take - found.length)));
      end = bottom * size;
    }
    return found;
  }

  /** As with rows, PostgreSQL clears removed entries when it vacuums. */
  async compact(): Promise<void> {}

  /** `+ 0` keeps the planner from walking the primary key and testing every document on the way. */
  private async highest(query: TermQuery, before: number, take: number): Promise<number[]> {
    const conditions = conjuncts(query).map((part) => sql`"terms" @@ ${part}::tsquery`);
    const rows = await this.select(
      sql`
      SELECT "seq" FROM "JobSearch" WHERE ${join(conditions, ' AND ')} AND "seq" + 0 < ${before}
      ORDER BY "seq" + 0 DESC LIMIT ${take}`,
    );
    return rows.map(({ seq }) => seq as number);
  }
}
