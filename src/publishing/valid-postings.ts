import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import type { Clock } from '../clock.ts';
import type { JobPosting } from '../db/models.ts';
import { PAGE_TIME_BUDGET_MS, type PostingReader } from '../postings/reader.ts';
import { AGGREGATED, type ValidityFields } from '../postings/row.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import type { AggregatedJobValidator } from '../postings/validity/aggregated-validator.ts';
import type { JobValidityService } from '../postings/validity/validity-service.ts';

/** Few, because each row can be very large. */
const ROWS_AT_ONCE = 50;

/** The postings whose `seq` is above `after` and at most `upTo`. */
export interface SeqRange {
  after: number;
  upTo: number;
}

/** A piece of a document, with what it took to make. */
export interface Chunk {
  text: string;
  rowsRead: number;
  /** Those that the text lists. */
  postings?: readonly ValidityFields[];
}

interface Parts {
  store: PostingStore;
  reader: PostingReader;
  validity: JobValidityService;
  aggregated: AggregatedJobValidator;
  clock: Clock;
}

/** Walks the board for documents that list all of it, holding one batch at a time. */
export class ValidPostings {
  /** All documents together begin one batch in each turn of the event loop, so other requests keep their share. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly parts: Parts) {}

  /** What is stored now. A document keeps to this, so that it ends however fast postings are added. */
  async everything(): Promise<SeqRange> {
    const [row] = await this.parts.store.selectColumns(['seq'], sql`ORDER BY "seq" DESC LIMIT 1`);
    return { after: 0, upTo: row?.seq ?? 0 };
  }

  async firstSeqAfter(seq: number): Promise<number | undefined> {
    const [row] = await this.parts.store.selectColumns(['seq'], sql`WHERE "seq" > ${seq} ORDER BY "seq" LIMIT 1`);
    return row?.seq;
  }

  async exceeds(count: number): Promise<boolean> {
    return (await this.parts.store.selectColumns(['seq'], sql`LIMIT 1 OFFSET ${count}`)).length > 0;
  }

  /** `toXml` of each valid posting in the range, and then a comment on how many were left out, if any were. */
  async *asXml({ after, upTo }: SeqRange, toXml: (posting: JobPosting) => string): AsyncGenerator<Chunk> {
    const budget = { sourceWaitMs: PAGE_TIME_BUDGET_MS };
    let leftOut = 0;
    for (let seq = after; ; ) {
      await this.inTurn(nextTurn);
      const rows = await this.parts.store.select(
        sql`WHERE "seq" > ${seq} AND "seq" <= ${upTo} AND "foldedAt" IS NULL ORDER BY "seq" LIMIT ${ROWS_AT_ONCE}`,
      );
      const last = rows.at(-1);
      if (!last) break;
      const valid = await this.keepValid(rows, budget);
      leftOut += rows.length - valid.length;
      yield { text: valid.map(toXml).join(''), rowsRead: rows.length, postings: valid };
      seq = last.seq;
    }
    if (leftOut > 0) yield { text: `<!-- Left out as closed or not yet checked: ${leftOut} -->\n`, rowsRead: 0 };
  }

  /**
   * A document waits for sources as long as a page does. After that it asks none and goes by their last verdicts, or
   * one anonymous request would send a check for every posting on the board.
   */
  private async keepValid(rows: JobPosting[], budget: { sourceWaitMs: number }): Promise<JobPosting[]> {
    const { reader, validity, aggregated, clock } = this.parts;
    const due: JobPosting[] = [];
    const others: JobPosting[] = [];
    for (const row of rows) {
      const isDue = row.originType === AGGREGATED && validity.usesBuiltIn(AGGREGATED) && aggregated.shouldRecheck(row);
      (isDue ? due : others).push(row);
    }
    const start = clock.now().getTime();
    const checked =
      budget.sourceWaitMs > 0
        ? await reader.keepValid(due, start + budget.sourceWaitMs)
        : due.filter((row) => validity.isServableUnchecked(row));
    const now = clock.now().getTime();
    if (due.length > 0) budget.sourceWaitMs -= now - start;
    return [...checked, ...(await reader.keepValid(others, now + PAGE_TIME_BUDGET_MS))];
  }
}
