import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';
import type { JobPosting } from '../../db/generated/sqlite/client.ts';
import { decodeCursor, encodeCursor } from '../../db/paging.ts';
import { END_OF_INDEX, type TermQuery } from '../../db/term-index.ts';
import { badInput } from '../../errors.ts';
import { filterConditions, type JobFilter } from '../filter.ts';
import type { Listing } from '../listing.ts';
import type { PostingStore } from '../store.ts';
import { facetQueries } from './facets.ts';
import { rankQueries } from './ranks.ts';
import { queryWords } from './words.ts';

const MAX_WORDS = 40;
const MAX_CANDIDATES_AT_ONCE = 2000;

/** The postings that have every word of `filter.text`: by rank, and within a rank the last stored first. */
export class BestFirst implements Listing {
  private readonly ranks: TermQuery[];
  private readonly rankOf = new WeakMap<JobPosting, number>();

  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    private readonly filter: JobFilter,
  ) {
    const words = queryWords(filter.text ?? '');
    const { size } = new Set(words);
    if (size > MAX_WORDS) throw badInput(`text: must have at most ${MAX_WORDS} different words, not ${size}`);
    // With `ids` there is little left to narrow.
    const facets = filter.ids ? [] : facetQueries(filter);
    this.ranks = size === 0 ? [] : rankQueries(words).map((rank) => ({ all: [rank, ...facets] }));
  }

  async fetch(after: string | undefined, take: number): Promise<JobPosting[]> {
    const [firstRank = 0, firstBefore = END_OF_INDEX] = after
      ? decodeCursor('search', after, /^\d_1?\d{1,9}$/)
          .split('_')
          .map(Number)
      : [];
    const among = await this.namedSeqs();
    const found: JobPosting[] = [];
    for (let rank = firstRank; rank < this.ranks.length && found.length < take; rank++) {
      const before = rank === firstRank ? firstBefore : END_OF_INDEX;
      for (const posting of await this.matches(this.ranks[rank] as TermQuery, before, among, take - found.length)) {
        // An edit between two of these queries can show a posting in both ranks.
        if (found.some(({ seq }) => seq === posting.seq)) continue;
        this.rankOf.set(posting, rank);
        found.push(posting);
      }
    }
    return found;
  }

  cursorOf(posting: JobPosting): string {
    return encodeCursor('search', `${this.rankOf.get(posting)}_${posting.seq}`);
  }

  private async namedSeqs(): Promise<number[] | undefined> {
    const { ids } = this.filter;
    if (!ids) return undefined;
    const rows = await this.db.select(sql`SELECT "seq" FROM "JobPosting" WHERE ${this.db.isOneOf('id', ids)}`);
    return rows.map(({ seq }) => Number(seq));
  }

  private async matches(
    query: TermQuery,
    start: number,
    among: number[] | undefined,
    take: number,
  ): Promise<JobPosting[]> {
    const conditions = filterConditions(this.db, this.filter);
    const found: JobPosting[] = [];
    let before = start;
    for (let asked = take; found.length < take; asked = Math.min(asked * 4, MAX_CANDIDATES_AT_ONCE)) {
      const seqs = await this.db.terms.find({ query, before, among, take: asked });
      if (seqs.length === 0) break;
      found.push(...(await this.store.selectAmong(seqs, conditions, sql`"seq" DESC`, take - found.length)));
      if (seqs.length < asked) break;
      before = seqs.at(-1) as number;
    }
    return found;
  }
}
