import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';
import type { JobPosting } from '../../db/models.ts';
import { decodeCursor, encodeCursor } from '../../db/paging.ts';
import { END_OF_INDEX, isMatch, type TermQuery } from '../../db/term-index.ts';
import { badInput } from '../../errors.ts';
import { facetQueries } from '../../search/facets.ts';
import { filterConditions, type JobFilter } from '../../search/filter.ts';
import { rankQueries, textTerms } from '../../search/ranks.ts';
import { queryWords } from '../../search/words.ts';
import type { ListedPosting } from '../row.ts';
import type { Listing } from './listing.ts';
import type { PostingTable } from './posting-table.ts';

const MAX_WORDS = 40;
const MAX_CANDIDATES_AT_ONCE = 1000;

/** Up to `take` postings of one rank that pass the filter, from below the `seq` given. */
type Matcher = (rank: TermQuery, before: number, take: number) => Promise<JobPosting[]>;

/** The postings that have every word of `filter.text`: by rank, and within a rank the last stored first. */
export class BestFirst implements Listing {
  private readonly ranks: TermQuery[];
  private readonly conditions: Sql[];
  private readonly rankOf = new WeakMap<ListedPosting, number>();

  constructor(
    private readonly db: Database,
    private readonly table: PostingTable,
    private readonly filter: JobFilter,
  ) {
    const words = queryWords(filter.text ?? '');
    const { size } = new Set(words);
    if (size > MAX_WORDS) throw badInput(`text: must have at most ${MAX_WORDS} different words, not ${size}`);
    this.ranks = size === 0 ? [] : rankQueries(words);
    this.conditions = filterConditions(db, filter);
  }

  async fetch(after: string | undefined, take: number): Promise<JobPosting[]> {
    const [firstRank = 0, firstBefore = END_OF_INDEX] = after
      ? decodeCursor('search', after, /^\d_1?\d{1,9}$/)
          .split('_')
          .map(Number)
      : [];
    const matches: Matcher = this.filter.ids ? await this.readNamed() : this.lookUp.bind(this);
    const found: JobPosting[] = [];
    for (let rank = firstRank; rank < this.ranks.length && found.length < take; rank++) {
      const before = rank === firstRank ? firstBefore : END_OF_INDEX;
      for (const posting of await matches(this.ranks[rank] as TermQuery, before, take - found.length)) {
        // An edit between two of these queries can show a posting in both ranks.
        if (found.some(({ seq }) => seq === posting.seq)) continue;
        this.rankOf.set(posting, rank);
        found.push(posting);
      }
    }
    return found;
  }

  cursorOf(posting: ListedPosting): string {
    return encodeCursor('search', `${this.rankOf.get(posting)}_${posting.seq}`);
  }

  private async lookUp(rank: TermQuery, start: number, take: number): Promise<JobPosting[]> {
    const query = { all: [rank, ...facetQueries(this.filter)] };
    const found: JobPosting[] = [];
    let before = start;
    for (let asked = take; found.length < take; asked = Math.min(asked * 4, MAX_CANDIDATES_AT_ONCE)) {
      const seqs = await this.db.terms.find({ query, before, take: asked });
      if (seqs.length === 0) break;
      found.push(...(await this.table.selectAmong(seqs, this.conditions, sql`"seq" DESC`, take - found.length)));
      if (seqs.length < asked) break;
      before = seqs.at(-1) as number;
    }
    return found;
  }

  /** With a filter by ids, reading those few rows and matching them here is quicker than searching the index. */
  private async readNamed(): Promise<Matcher> {
    const named: { posting: JobPosting; rank?: TermQuery }[] = [];
    for (const posting of await this.table.select(
      sql`WHERE ${join(this.conditions, ' AND ')} ORDER BY "seq" + 0 DESC`,
    )) {
      const { marks, words } = textTerms(posting);
      const terms = new Set(`${marks} ${words}`.split(' '));
      named.push({ posting, rank: this.ranks.find((rank) => isMatch(rank, terms)) });
      await yieldToEventLoop();
    }
    return async (wanted, before, take) =>
      named.flatMap(({ posting, rank }) => (rank === wanted && posting.seq < before ? posting : [])).slice(0, take);
  }
}
