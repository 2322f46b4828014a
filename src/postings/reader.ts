import pLimit from 'p-limit';
import { type Clock, SECOND, within } from '../clock.ts';
import { isDatabaseUnavailable } from '../db/failures.ts';
import type { JobPosting } from '../db/models.ts';
import { type Page, type PageRequest, pageSize } from '../db/paging.ts';
import type { Logger } from '../logger.ts';
import type { HitList } from '../search/search.ts';
import { AGGREGATED, type ListedPosting } from './row.ts';
import { ColumnSet } from './store/column-sets.ts';
import { Listing } from './store/listing.ts';
import type { PostingStore } from './store/posting-store.ts';
import { JobInvalidError, PostingChangedError, SourceCheckUnavailableError } from './validity/errors.ts';
import type { JobValidityService } from './validity/validity-service.ts';

/** A page stops filling up after this long, or this many rows, and its cursor leads on from there. */
export const PAGE_TIME_BUDGET_MS = 5 * SECOND;
export const PAGE_ROW_BUDGET = 2000;
const MAX_REREADS = 3;
/** Rows that can be very large are read a few at a time, by a few lists at a time. */
export const LONG_ROWS_AT_ONCE = 25;
const LONG_READS_AT_ONCE = 6;

/** Stands for a posting that is waiting for its first check. */
const IN_LINE = Symbol('in line');
/** The posting to serve, or null for one that is left out. */
type Result<Row> = Row | null | typeof IN_LINE;

type Judged<Row> = Result<Row> | Promise<Result<Row>>;

function isServed<Row>(result: Result<Row> | undefined): result is Row {
  return !!result && result !== IN_LINE;
}

/** The first rows for which the budget has room. A page always has one, so that its cursor moves on. */
export function affordable<Row extends ListedPosting>(
  rows: Row[],
  budget: ReadBudget | undefined,
  isStart: boolean,
): Row[] {
  const end = rows.findIndex((row, index) => budget?.take(row, isStart && index === 0) === false);
  return end === -1 ? rows : rows.slice(0, end);
}

function onlyColumns(posting: ListedPosting, { names }: ColumnSet): ListedPosting {
  return Object.fromEntries(names.map((name) => [name, posting[name]])) as ListedPosting;
}

interface ReaderParts {
  store: PostingStore;
  validity: JobValidityService;
  clock: Clock;
  logger: Logger;
}

/** What a list's caller can afford. */
export interface ReadBudget {
  /** Pays for a posting. False if there is no room for it, unless it `isNeeded`: then that throws. */
  take(posting: ListedPosting, isNeeded: boolean): boolean;
  /** Called when the read begins to wait for a validator, and so for something outside this server. */
  onWait(): void;
}

interface GetOptions extends Partial<Pick<ReadBudget, 'onWait'>> {
  /** How many postings of the same list needed work before this one. */
  rank?: number;
}

interface ListOptions {
  /** The columns that the caller is going to use. It may get postings without the others. */
  columns?: ColumnSet;
  budget?: ReadBudget;
}

/** The only way that postings are served. Each one passes its validator each time. */
export class PostingReader {
  private readonly longReads = pLimit(LONG_READS_AT_ONCE);

  constructor(private readonly parts: ReaderParts) {}

  /** Null for an id that is not held. Throws `JobInvalidError` for a posting that this read found invalid. */
  async get(id: string, { rank, onWait }: GetOptions = {}): Promise<JobPosting | null> {
    for (let reads = 0; reads < MAX_REREADS; reads++) {
      const posting = await this.parts.store.byId(id);
      try {
        const result = posting && this.parts.validity.ensureJobIsValid(posting, rank);
        if (result instanceof Promise) onWait?.();
        return await result;
      } catch (error) {
        if (!(error instanceof PostingChangedError)) throw error;
      }
    }
    throw new SourceCheckUnavailableError(id);
  }

  /** Like `get`, for a caller that uses only these columns. A whole row costs several times as much to read. */
  async getPart(id: string, columns: ColumnSet | undefined, options: GetOptions): Promise<ListedPosting | null> {
    const { store, validity } = this.parts;
    if (!columns || validity.needsWholeRows) return this.get(id, options);
    const row = await store.partById(id, columns);
    return !row || validity.passesAsStored(row) ? row : this.get(id, options);
  }

  async list(hits: HitList, request: PageRequest, options: ListOptions = {}): Promise<Page<ListedPosting>> {
    const { columns: used, budget } = options;
    const size = pageSize(request);
    const columns = this.parts.validity.needsWholeRows ? undefined : used;
    const listing = new Listing(hits, this.parts.store.copies.rows);
    const readsLongRows = (columns ?? ColumnSet.WHOLE).isLong;
    const deadline = this.parts.clock.now().getTime() + PAGE_TIME_BUDGET_MS;
    const nodes: ListedPosting[] = [];
    let endCursor = request.after || undefined;
    let examined = 0;
    let rereads = 0;
    let hasNextPage: boolean;
    let mustEnd: boolean;
    do {
      // After a poor round, look further ahead, so that a long run of dead postings takes few rounds.
      const ahead = Math.max(size - nodes.length, Math.min(examined - nodes.length, 200));
      const wanted = readsLongRows ? Math.min(ahead, LONG_ROWS_AT_ONCE) : ahead;
      const read = async (): Promise<{ rows: readonly ListedPosting[]; hasMore: boolean; isFull: boolean }> => {
        const found = await listing.fetch(endCursor, wanted + 1, columns);
        const rows = affordable(found.slice(0, wanted), budget, examined === 0);
        return { rows, hasMore: found.length > rows.length, isFull: rows.length < Math.min(found.length, wanted) };
      };
      const { rows, hasMore, isFull } = await (readsLongRows ? this.longReads(read) : read());
      const judge = (row: ListedPosting, rank: number): Judged<ListedPosting> =>
        columns ? this.passingOrReread(row, rank) : this.validOrSkipped(row as JobPosting, rank);
      const { successions } = this.parts.store;
      const results = await this.judgeAll(rows, deadline, judge, budget?.onWait);
      // A posting that was removed just now may have left its place to a twin, so these rows are read once more.
      if (
        this.parts.store.successions !== successions &&
        results.includes(null) &&
        this.parts.clock.now().getTime() < deadline &&
        rereads++ < MAX_REREADS
      ) {
        hits.restart?.();
        [hasNextPage, mustEnd] = [true, false];
        continue;
      }
      // The page ends before those that are still in line after its last posting, so that the next page has them.
      const firstInLine = results.indexOf(IN_LINE, results.findLastIndex(isServed) + 1);
      mustEnd = isFull || results.includes(IN_LINE);
      let taken = 0;
      for (; taken < results.length && taken !== firstInLine && nodes.length < size; taken++) {
        const row = rows[taken] as ListedPosting;
        const valid = results[taken];
        if (!isServed<ListedPosting>(valid)) continue;
        // A posting that was read again is whole, and the list did not pay for that.
        nodes.push(valid !== row && columns ? onlyColumns(valid, columns) : valid);
      }
      const last = rows[taken - 1];
      if (last) endCursor = listing.cursorOf(last);
      examined += taken;
      hasNextPage = hasMore || rows.length > taken;
    } while (
      hasNextPage &&
      !mustEnd &&
      nodes.length < size &&
      examined < PAGE_ROW_BUDGET &&
      this.parts.clock.now().getTime() < deadline
    );

    const cursorOf = (node: ListedPosting): string => listing.cursorOf(node);
    return { nodes, cursorOf, endCursor: examined > 0 || mustEnd ? (endCursor ?? null) : null, hasNextPage };
  }

  /** Those of the rows that may be served. Checks run together, and those still running at `deadline` go on alone. */
  async keepValid(rows: readonly JobPosting[], deadline: number): Promise<JobPosting[]> {
    return (await this.judgeAll(rows, deadline, (row, rank) => this.validOrSkipped(row, rank))).filter(isServed);
  }

  private async judgeAll<Row extends ListedPosting>(
    rows: readonly Row[],
    deadline: number,
    judge: (row: Row, rank: number) => Judged<Row>,
    onWait?: () => void,
  ): Promise<Result<Row>[]> {
    const { validity, clock } = this.parts;
    const pending: Promise<void>[] = [];
    const results = rows.map((row, index): Result<Row> => {
      const result = judge(row, pending.length);
      if (!(result instanceof Promise)) return result;
      pending.push(result.then((valid) => void results.splice(index, 1, valid)));
      if (validity.isServableUnchecked(row)) return row;
      // A check always ends. A program's own validator might not, and would hold its list up for ever.
      return row.originType === AGGREGATED ? IN_LINE : null;
    });
    if (pending.length === 0) return results;
    onWait?.();
    await within(clock, Math.max(0, deadline - clock.now().getTime()), Promise.all(pending));
    return [...results];
  }

  /** A validator that has work to do gets the whole row. */
  private passingOrReread(row: ListedPosting, rank: number): ListedPosting | Promise<Result<JobPosting>> {
    if (this.parts.validity.passesAsStored(row)) return row;
    return this.get(row.id, { rank }).catch((error: unknown) => this.skip(row, error));
  }

  private validOrSkipped(row: JobPosting, rank: number): Judged<JobPosting> {
    try {
      const result = this.parts.validity.ensureJobIsValid(row, rank);
      if (!(result instanceof Promise)) return result;
      return result
        .catch((error: unknown) => (error instanceof PostingChangedError ? this.get(row.id) : Promise.reject(error)))
        .catch((error: unknown) => this.skip(row, error));
    } catch (error) {
      return this.skip(row, error);
    }
  }

  /** One posting's broken validator must not take a whole list down. A database that is gone must be heard of. */
  private skip(row: ListedPosting, error: unknown): Result<never> {
    if (isDatabaseUnavailable(error)) throw error;
    if (error instanceof SourceCheckUnavailableError) return error.wasNotAsked ? IN_LINE : null;
    if (!(error instanceof JobInvalidError)) {
      this.parts.logger.error(
        { err: error, postingId: row.id },
        'A posting could not be validated, and was left out of a list',
      );
    }
    return null;
  }
}
