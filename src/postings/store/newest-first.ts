import { empty, join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';
import type { JobPosting } from '../../db/models.ts';
import { decodeCursor, encodeCursor } from '../../db/paging.ts';
import { END_OF_INDEX } from '../../db/term-index.ts';
import { facetQueries } from '../../search/facets.ts';
import { filterConditions, includesTwins, type JobFilter } from '../../search/filter.ts';
import type { ListedPosting, PostingColumn } from '../row.ts';
import { columnsCovering } from './column-groups.ts';
import type { Listing } from './listing.ts';
import type { PageCache } from './page-cache.ts';
import type { PostingTable } from './posting-table.ts';

type Position = Pick<JobPosting, 'postedAt' | 'seq'>;

/** One step's share of the rows that may pass a filter. */
interface Candidates {
  seqs: number[];
  isLast: boolean;
}

const NEWEST_FIRST = sql`"postedAt" DESC, "seq" DESC`;
/** The most rows that one statement looks at. */
const ROWS_PER_STEP = 1000;

function where(conditions: readonly Sql[]): Sql {
  return conditions.length > 0 ? sql`WHERE ${join(conditions, ' AND ')}` : empty;
}

function olderThan(position: Position | undefined): Sql[] {
  return position ? [sql`("postedAt", "seq") < (${position.postedAt}, ${position.seq})`] : [];
}

function positionAt(cursor: string): Position {
  const [postedAt = 0, seq = 0] = decodeCursor('jobs', cursor, /^(-\d{1,14}|[12]?\d{1,14})_1?\d{1,9}$/)
    .split('_')
    .map(Number);
  return { postedAt: new Date(postedAt), seq };
}

/** The postings that pass a filter without text, by the date on which they were advertised. */
export class NewestFirst implements Listing {
  constructor(
    private readonly db: Database,
    private readonly table: PostingTable,
    private readonly cache: PageCache,
    private readonly filter: JobFilter,
  ) {}

  fetch(after: string | undefined, take: number, asked?: readonly PostingColumn[]): Promise<readonly ListedPosting[]> {
    const columns = asked && columnsCovering(asked);
    return this.cache.rows(JSON.stringify([this.filter, after, take, columns?.join()]), async () => {
      const start = after ? positionAt(after) : undefined;
      const rows = await new DateOrderSearch(this.db, this.table, this.filter, columns).find(start, take);
      const oldest = rows[take - 1]?.postedAt.getTime() ?? -Infinity;
      return { rows, accountId: this.filter.accountId, newest: start?.postedAt.getTime() ?? Infinity, oldest };
    });
  }

  cursorOf({ postedAt, seq }: ListedPosting): string {
    return encodeCursor('jobs', `${postedAt.getTime()}_${seq}`);
  }
}

/** Finds a filter's newest postings in short statements, however rare they are. */
class DateOrderSearch {
  private readonly conditions: Sql[];
  /** Those of the conditions that an index in date order serves. */
  private readonly indexed: Sql[];

  constructor(
    private readonly db: Database,
    private readonly table: PostingTable,
    private readonly filter: JobFilter,
    private readonly columns: readonly PostingColumn[] | undefined,
  ) {
    this.conditions = filterConditions(db, filter);
    const { accountId, feedId, postedSince } = filter;
    this.indexed = filterConditions(db, { accountId, feedId, postedSince, includeTwins: includesTwins(filter) });
  }

  async find(start: Position | undefined, take: number): Promise<ListedPosting[]> {
    if (this.filter.ids || this.conditions.length === this.indexed.length) return this.select(olderThan(start), take);
    const near = await this.selectNear(start, take);
    if (near.length === take) return near;
    // Walking by date is quick for a common filter, and the search index for a rare one. Nothing says beforehand
    // which this is, so they take turns, and the first to finish has the answer.
    const ways = [this.walkByDate(start, take)];
    // The index does not know what a posting lacks.
    if (!this.filter.missingForGoogle) ways.push(this.sortMatches(start, take));
    for (;;) {
      for (const way of ways) {
        const step = await way.next();
        if (step.done) return step.value;
      }
    }
  }

  /** Most filters fill a page from the next few rows. Both databases read the inner query in order, and stop early. */
  private selectNear(start: Position | undefined, take: number): Promise<ListedPosting[]> {
    const next = sql`SELECT "seq", ${join(this.conditions, ' AND ')} AS passes FROM "JobPosting"
      ${where([...olderThan(start), ...this.indexed])} ORDER BY ${NEWEST_FIRST} LIMIT ${ROWS_PER_STEP}`;
    return this.read(
      sql`WHERE "seq" IN (SELECT "seq" FROM (${next}) AS next WHERE passes LIMIT ${take}) ORDER BY ${NEWEST_FIRST}`,
    );
  }

  /** The subquery hides the limit from the planner, which would otherwise plan the statement anew on every run. */
  private select(bounds: Sql[], take: number): Promise<ListedPosting[]> {
    return this.read(
      sql`${where([...bounds, ...this.conditions])} ORDER BY ${NEWEST_FIRST} LIMIT (SELECT CAST(${take} AS INTEGER))`,
    );
  }

  private read(clauses: Sql): Promise<ListedPosting[]> {
    return this.columns ? this.table.selectColumns(this.columns, clauses) : this.table.select(clauses);
  }

  private async *walkByDate(start: Position | undefined, take: number): AsyncGenerator<void, ListedPosting[]> {
    const found: ListedPosting[] = [];
    for (let from = start; ; yield) {
      const [to] = await this.table.selectColumns(
        ['postedAt', 'seq'],
        sql`${where([...olderThan(from), ...this.indexed])} ORDER BY ${NEWEST_FIRST} LIMIT 1 OFFSET ${ROWS_PER_STEP}`,
      );
      const upTo = to ? [sql`("postedAt", "seq") >= (${to.postedAt}, ${to.seq})`] : [];
      found.push(...(await this.select([...olderThan(from), ...upTo], take - found.length)));
      if (!to || found.length === take) return found;
      from = to;
    }
  }

  private async *sortMatches(start: Position | undefined, take: number): AsyncGenerator<void, ListedPosting[]> {
    const { importId } = this.filter;
    const conditions = [...olderThan(start), ...this.conditions];
    let newest: ListedPosting[] = [];
    for await (const { seqs, isLast } of importId == null ? this.foundByFacets() : this.writtenBy(importId)) {
      newest = await this.table.selectAmong([...seqs, ...newest.map(({ seq }) => seq)], conditions, NEWEST_FIRST, take);
      if (!isLast) yield;
    }
    return newest;
  }

  private async *foundByFacets(): AsyncGenerator<Candidates> {
    const all = facetQueries(this.filter);
    // Only a filter that nothing can pass, such as a location without a word, has no terms.
    for (let before = END_OF_INDEX, isLast = all.length === 0; !isLast; ) {
      const seqs = await this.db.terms.find({ query: { all }, before, take: ROWS_PER_STEP });
      isLast = seqs.length < ROWS_PER_STEP;
      yield { seqs, isLast };
      before = seqs.at(-1) as number;
    }
  }

  private async *writtenBy(importId: string): AsyncGenerator<Candidates> {
    for (let after = '', isLast = false; !isLast; ) {
      const rows = await this.db.select(sql`
        SELECT "postingId", (SELECT "seq" FROM "JobPosting" WHERE "id" = "postingId") AS "seq" FROM "ImportChange"
        WHERE "importId" = ${importId} AND "postingId" > ${after} ORDER BY "postingId" LIMIT ${ROWS_PER_STEP}`);
      isLast = rows.length < ROWS_PER_STEP;
      yield { seqs: rows.flatMap(({ seq }) => (seq === null ? [] : Number(seq))), isLast };
      after = String(rows.at(-1)?.postingId);
    }
  }
}
