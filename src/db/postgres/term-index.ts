import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Row } from '../columns.ts';
import type { Database, Transaction } from '../database.ts';
import {
  type Mark,
  type QuerySyntax,
  renderQuery,
  type TermDocument,
  type TermIndex,
  type TermQuery,
  type TermSearch,
} from '../term-index.ts';
import type { GinCleaner } from './gin-cleaner.ts';
import { documentKeys, ERA_SIZE, wordKeys } from './word-keys.ts';

const TSQUERY: QuerySyntax = { quote: "'", and: '&', or: '|', andNot: '& !' };

/**
 * GIN gives all of its matches or none, in no order, which for a common word is most of the table. So each document
 * also has a term for the block of each of these sizes that its `seq` lies in, and a search goes back through ever
 * larger blocks until it has enough.
 */
const BLOCK_SIZES = [2 ** 11, 2 ** 14, 2 ** 17, 2 ** 20];
const BLOCKS_PER_WINDOW = 2;

export const CLEAN_PENDING_LIST = `SELECT gin_clean_pending_list('"JobSearch_terms_idx"')`;

function blockTerm(level: number, block: number): Mark {
  return `=${level}=${block}`;
}

function blockTerms(seq: number): string {
  return BLOCK_SIZES.map((size, level) => blockTerm(level, Math.floor(seq / size))).join(' ');
}

/** Documents from `from`, which starts a block of this level, to just below `before`. */
interface Window {
  level: number;
  from: number;
  before: number;
}

/** The parts of a query that must all hold, and those that must not. */
function partsOf(query: TermQuery): { part: TermQuery; isWanted: boolean }[] {
  if (typeof query === 'string' || 'any' in query) return [{ part: query, isWanted: true }];
  if ('all' in query) return query.all.flatMap(partsOf);
  return [...partsOf(query.match), { part: query.except, isWanted: false }];
}

function isWord(part: TermQuery): part is string {
  return typeof part === 'string' && !part.includes('=');
}

function hasMarks(part: TermQuery): Sql {
  return sql`"marks" @@ ${renderQuery(part, TSQUERY)}::tsquery`;
}

function blocksOf({ level, from, before }: Window): TermQuery {
  const size = BLOCK_SIZES[level] as number;
  const length = Math.ceil((before - from) / size);
  return { any: Array.from({ length }, (_, index) => blockTerm(level, from / size + index)) };
}

/** A condition for each part: GIN takes up to three times as long over them as one `tsquery`. */
function conditionsOf(query: TermQuery, window: Window): Sql[] {
  const parts = partsOf(query);
  const conditions = parts.map(({ part, isWanted }) => {
    if (isWord(part)) return sql`"words" && ${wordKeys(part, window.from, window.before - 1)}::bigint[]`;
    // Excluded documents are few, having matched a better rank, so testing each row is quicker than asking the index.
    return isWanted ? hasMarks(part) : sql`NOT (${hasMarks(part)})`;
  });
  const isBoundByEras = window.from % ERA_SIZE === 0 && parts.some(({ part }) => isWord(part));
  return isBoundByEras ? conditions : [...conditions, hasMarks(blocksOf(window))];
}

export class PostgresTermIndex implements TermIndex {
  constructor(
    private readonly db: Database,
    private readonly select: (query: Sql) => Promise<Row[]>,
    private readonly cleaner: GinCleaner,
  ) {}

  async add(tx: Transaction, documents: readonly TermDocument[]): Promise<void> {
    if (documents.length === 0) return;
    const { keys, ends } = documentKeys(documents);
    const rows = documents.map(({ seq, marks }, index) => ({
      seq,
      marks: `${marks} ${blockTerms(seq)}`,
      firstKey: (ends[index - 1] ?? 0) + 1,
      lastKey: ends[index],
    }));
    await tx.$executeRaw`INSERT INTO "JobSearch" ("seq", "marks", "words")
      SELECT "seq", array_to_tsvector(string_to_array("marks", ' ')), (${keys}::bigint[])["firstKey":"lastKey"]
      FROM ${this.db.rowSet({ seq: 'int', marks: 'text', firstKey: 'int', lastKey: 'int' }, rows)}`;
    const length = documents.reduce((sum, { marks, words }) => sum + marks.length + words.length, 0);
    this.db.afterCommit(tx, () => this.cleaner.added(length));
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
      const from = Math.max(0, Math.ceil(end / size) - BLOCKS_PER_WINDOW) * size;
      found.push(...(await this.highest(query, { level, from, before: end }, take - found.length)));
      end = from;
    }
    return found;
  }

  /** Nothing to do: PostgreSQL clears removed entries when it vacuums. */
  async compact(): Promise<void> {}

  /** `+ 0` keeps the planner from walking the primary key and testing every document on the way. */
  private async highest(query: TermQuery, window: Window, take: number): Promise<number[]> {
    const rows = await this.select(
      sql`
      SELECT "seq" FROM "JobSearch" WHERE ${join(conditionsOf(query, window), ' AND ')}
        AND "seq" + 0 BETWEEN ${window.from} AND ${window.before - 1}
      ORDER BY "seq" + 0 DESC LIMIT ${take}`,
    );
    return rows.map(({ seq }) => seq as number);
  }
}
