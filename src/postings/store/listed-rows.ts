import { sqltag as sql } from '@prisma/client/runtime/client';
import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../../clock.ts';
import { batched } from '../../db/batches.ts';
import type { Database } from '../../db/database.ts';
import type { ListedPosting } from '../row.ts';
import type { ColumnSet } from './column-sets.ts';
import type { PostingTable } from './posting-table.ts';

const MAX_BYTES = 64 * 2 ** 20;
const SHORT_VALUE_BYTES = 24;
const DATE_BYTES = 100;
/** Parsed JSON can take this many times the room of its text. */
const JSON_GROWTH = 8;
/** Rows expire so that a change made directly in the database, which no server hears of, shows in the end. */
const MAX_AGE_MS = 10 * SECOND;
const PAGES_AT_ONCE = 16;

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return SHORT_VALUE_BYTES + value.length;
  if (value instanceof Date) return DATE_BYTES;
  return typeof value === 'object' && value !== null ? JSON_GROWTH * JSON.stringify(value).length : SHORT_VALUE_BYTES;
}

type Rows = ReadonlyMap<number, ListedPosting>;

/** Reads the rows of lists by their `seq`, and keeps recent short ones. It keeps no verdict: validators run on every serve. */
export class ListedRows {
  private readonly recent: LRUCache<number, { row: ListedPosting; columns: ColumnSet }>;
  /** For each read that is under way, the postings that were written since it began. */
  private readonly overtaken = new Set<Set<number>>();
  private readonly readers = new Map<ColumnSet, (seqs: readonly number[]) => Promise<Rows>>();

  constructor(
    private readonly db: Database,
    private readonly table: PostingTable,
    clock: Clock,
  ) {
    this.recent = new LRUCache({
      maxSize: MAX_BYTES,
      ttl: MAX_AGE_MS,
      perf: { now: () => clock.elapsedMs() },
      sizeCalculation: ({ row }) => Object.values(row).reduce<number>((sum, value) => sum + sizeOf(value), 0),
    });
  }

  /** Undefined for a posting that has gone. */
  async get(seqs: readonly number[], columns: ColumnSet): Promise<(ListedPosting | undefined)[]> {
    const rows = seqs.map((seq) => {
      const kept = this.recent.get(seq);
      return kept?.columns.covers(columns) ? kept.row : undefined;
    });
    const missing = seqs.filter((_seq, index) => !rows[index]);
    if (missing.length === 0) return rows;
    const found = await (columns.isLong ? this.select(missing, columns) : this.readerOf(columns)(missing));
    return seqs.map((seq, index) => rows[index] ?? found.get(seq));
  }

  drop(seqs: readonly number[]): void {
    for (const seq of seqs) {
      this.recent.delete(seq);
      for (const written of this.overtaken) written.add(seq);
    }
  }

  clear(): void {
    this.recent.clear();
    this.overtaken.clear();
  }

  /** The pages that are asked for in one turn of the event loop are read in one statement. */
  private readerOf(columns: ColumnSet): (seqs: readonly number[]) => Promise<Rows> {
    const reader =
      this.readers.get(columns) ??
      batched(async (pages: readonly (readonly number[])[]) => {
        const written = new Set<number>();
        this.overtaken.add(written);
        try {
          const rows = await this.select(pages.flat(), columns);
          for (const [seq, row] of this.overtaken.has(written) ? rows : [])
            if (!written.has(seq)) this.recent.set(seq, { row, columns });
          return pages.map(() => rows);
        } finally {
          this.overtaken.delete(written);
        }
      }, PAGES_AT_ONCE);
    this.readers.set(columns, reader);
    return reader;
  }

  private async select(seqs: readonly number[], columns: ColumnSet): Promise<Rows> {
    const rows = await this.table.selectColumns(columns.names, sql`WHERE ${this.db.isOneOf('seq', seqs)}`);
    return new Map(rows.map((row) => [row.seq, row]));
  }
}
