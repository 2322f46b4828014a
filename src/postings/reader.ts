import { type Clock, SECOND, within } from '../clock.ts';
import { isDatabaseUnavailable } from '../db/failures.ts';
import type { JobPosting } from '../db/models.ts';
import { type Page, type PageRequest, pageSize } from '../db/paging.ts';
import { parseInput } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { jobFilter } from '../search/filter.ts';
import { type ListedPosting, type PostingColumn, VALIDITY_COLUMNS } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';
import { JobInvalidError, PostingChangedError, SourceCheckUnavailableError } from './validity/errors.ts';
import type { JobValidityService } from './validity/validity-service.ts';

/** A page stops filling up after this long, or this many rows, and its cursor leads on from there. */
export const PAGE_TIME_BUDGET_MS = 5 * SECOND;
export const PAGE_ROW_BUDGET = 2000;
const MAX_REREADS = 3;

interface ReaderParts {
  store: PostingStore;
  validity: JobValidityService;
  clock: Clock;
  logger: Logger;
}

/** The only way that postings are served. Each one passes its validator each time. */
export class PostingReader {
  constructor(private readonly parts: ReaderParts) {}

  /** Null for an id that is not held. Throws `JobInvalidError` for a posting that this read found invalid. */
  async get(id: string): Promise<JobPosting | null> {
    for (let reads = 0; reads < MAX_REREADS; reads++) {
      const posting = await this.parts.store.byId(id);
      try {
        return posting && (await this.parts.validity.ensureJobIsValid(posting));
      } catch (error) {
        if (!(error instanceof PostingChangedError)) throw error;
      }
    }
    throw new SourceCheckUnavailableError(id);
  }

  /** A caller that names the columns it is going to use may get postings without the others. */
  async list(filter: unknown, request: PageRequest, used?: readonly PostingColumn[]): Promise<Page<ListedPosting>> {
    const size = pageSize(request);
    const columns =
      used && !this.parts.validity.needsWholeRows ? [...new Set([...VALIDITY_COLUMNS, ...used])] : undefined;
    const listing = this.parts.store.listing(filter ? parseInput(jobFilter, filter) : {});
    const deadline = this.parts.clock.now().getTime() + PAGE_TIME_BUDGET_MS;
    const nodes: ListedPosting[] = [];
    // A posting can be edited while it is validated, but its place in this list is where it was found.
    const foundAs = new Map<ListedPosting, ListedPosting>();
    let endCursor = request.after || undefined;
    let examined = 0;
    let hasNextPage: boolean;
    do {
      // After a poor round, look further ahead, so that a long run of dead postings takes few rounds.
      const wanted = Math.max(size - nodes.length, Math.min(examined - nodes.length, 200));
      const rows = await listing.fetch(endCursor, wanted + 1, columns);
      const results = await this.judgeAll(rows.slice(0, wanted), deadline, (row) =>
        columns ? this.passingOrReread(row) : this.validOrNull(row as JobPosting),
      );
      let taken = 0;
      for (; taken < results.length && nodes.length < size; taken++) {
        const [row, valid] = [rows[taken] as ListedPosting, results[taken]];
        if (valid) nodes.push(valid);
        if (valid && valid !== row) foundAs.set(valid, row);
      }
      const last = rows[taken - 1];
      if (last) endCursor = listing.cursorOf(last);
      examined += taken;
      hasNextPage = rows.length > taken;
    } while (
      hasNextPage &&
      nodes.length < size &&
      examined < PAGE_ROW_BUDGET &&
      this.parts.clock.now().getTime() < deadline
    );

    const cursorOf = (node: ListedPosting): string => listing.cursorOf(foundAs.get(node) ?? node);
    return { nodes, cursorOf, endCursor: examined > 0 ? (endCursor ?? null) : null, hasNextPage };
  }

  /** For each row, the posting to serve or null. Checks run together, and those still running at `deadline` go on alone. */
  keepValid(rows: readonly JobPosting[], deadline: number): Promise<(JobPosting | null)[]> {
    return this.judgeAll(rows, deadline, (row) => this.validOrNull(row));
  }

  private async judgeAll<Row extends ListedPosting>(
    rows: readonly Row[],
    deadline: number,
    judge: (row: Row) => Row | null | Promise<Row | null>,
  ): Promise<(Row | null)[]> {
    const { validity, clock } = this.parts;
    const pending: Promise<void>[] = [];
    const results = rows.map((row, index) => {
      const result = judge(row);
      if (!(result instanceof Promise)) return result;
      pending.push(result.then((valid) => void results.splice(index, 1, valid)));
      return validity.isServableUnchecked(row) ? row : null;
    });
    if (pending.length > 0) await within(clock, Math.max(0, deadline - clock.now().getTime()), Promise.all(pending));
    return [...results];
  }

  /** A validator that has work to do gets the whole row. */
  private passingOrReread(row: ListedPosting): ListedPosting | Promise<JobPosting | null> {
    if (this.parts.validity.passesAsStored(row)) return row;
    return this.get(row.id).catch((error: unknown) => this.skip(row, error));
  }

  private validOrNull(row: JobPosting): JobPosting | null | Promise<JobPosting | null> {
    try {
      const result = this.parts.validity.ensureJobIsValid(row);
      if (!(result instanceof Promise)) return result;
      return result
        .catch((error: unknown) => (error instanceof PostingChangedError ? this.get(row.id) : Promise.reject(error)))
        .catch((error: unknown) => this.skip(row, error));
    } catch (error) {
      return this.skip(row, error);
    }
  }

  /** One posting's broken validator must not take a whole list down. A database that is gone must be heard of. */
  private skip(row: ListedPosting, error: unknown): null {
    if (isDatabaseUnavailable(error)) throw error;
    if (!(error instanceof JobInvalidError || error instanceof SourceCheckUnavailableError)) {
      this.parts.logger.error(
        { err: error, postingId: row.id },
        'A posting could not be validated, and was left out of a list',
      );
    }
    return null;
  }
}
