import { badInput } from '../errors.ts';
import type { Point } from '../places/areas.ts';
import { type Engine, onAllShards, servable } from './engine.ts';
import { type Facet, type FacetCount, type FacetRequest, Tally } from './facets.ts';
import { DEFAULT_RADIUS_KM, type JobFilter, namesPostings } from './filter.ts';
import { centreOf, sievesOf } from './filter-sieves.ts';
import { countOf, type Matches, matching, passing } from './matches.ts';
import { BY_SALARY, byDistance, byRelevance, FirstHits, type Hit, type Order, type Sort } from './order.ts';
import { bySlot, type Sieve } from './sieves.ts';
import { guessesAt } from './text/guesses.ts';
import { Reading } from './text/reading.ts';
import { mapInTurns } from './turns.ts';

/** Postings in some order. */
export interface HitList {
  /** Tells its cursors from those of a list in another order. */
  readonly name: string;
  hits(after: Hit | undefined, take: number): Promise<Hit[]>;
  /** Makes the next hits take in what has been written since the last. */
  restart?(): void;
}

interface Found {
  matches: Matches[];
  correctedText?: string;
}

/** One request's search. It finds its matches once, when they are first needed, for its pages, count and facets. */
export class Search implements HitList {
  readonly name: string;
  private readonly now: number;
  private readonly centre: Point | undefined;
  private found: Promise<Found> | undefined;
  private counted: Promise<Matches[]> | undefined;
  private tally: Promise<Tally> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly filter: JobFilter,
    private readonly sort: Sort = 'RELEVANCE',
  ) {
    this.now = engine.clock.now().getTime();
    this.name = sort === 'RELEVANCE' ? (filter.text ? 'search' : 'jobs') : sort;
    this.centre = filter.near ? centreOf(filter.near, engine.defaultCountry) : undefined;
    if (sort === 'DISTANCE' && !filter.near) throw badInput('sort: DISTANCE needs filter.near, to measure from');
  }

  async hits(after: Hit | undefined, take: number): Promise<Hit[]> {
    const first = new FirstHits(this.order(), take, after);
    if (this.filter.text || namesPostings(this.filter) || this.sort === 'SALARY' || this.sort === 'DISTANCE') {
      await mapInTurns((await this.find()).matches, (matches) => first.offer(matches));
    } else {
      const shards = await this.engine.index.shards();
      await first.offerByDate(shards, this.sieves());
    }
    return first.hits;
  }

  restart(): void {
    this.found = this.counted = this.tally = undefined;
  }

  async count(): Promise<number> {
    return countOf(await this.servableMatches());
  }

  async facet(facet: Facet, request: FacetRequest): Promise<FacetCount[]> {
    this.tally ??= this.servableMatches().then((matches) => new Tally(this.engine.index.dictionaries, matches));
    return (await this.tally).commonest(facet, request);
  }

  async correctedText(): Promise<string | undefined> {
    return this.filter.text ? (await this.find()).correctedText : undefined;
  }

  servableMatches(): Promise<Matches[]> {
    this.counted ??= this.find().then(async ({ matches }) => {
      // The page has just removed, or cleared, the postings that it met.
      await this.engine.index.shards();
      return this.servableAmong(matches);
    });
    return this.counted;
  }

  private servableAmong(matches: readonly Matches[]): Promise<Matches[]> {
    const isServable = servable(this.engine);
    return mapInTurns(matches, ({ shard, slots }) => ({ shard, slots: isServable(shard, slots.slice()) }));
  }

  private order(): Order {
    if (this.sort === 'RELEVANCE') return byRelevance(this.now);
    if (this.sort === 'DISTANCE') return byDistance(this.centre as Point, this.engine.index.dictionaries);
    return this.sort === 'SALARY' ? BY_SALARY : {};
  }

  /** Call it once the index is up to date, or a new company or tag would not be known. */
  private sieves(): Sieve[] {
    const { filter, centre } = this;
    // Whoever sorts by distance, and names no radius, wants the far postings too.
    const radiusKm = filter.near?.radiusKm ?? (this.sort === 'DISTANCE' ? undefined : DEFAULT_RADIUS_KM);
    const circle = centre && radiusKm !== undefined ? { ...centre, radiusKm } : undefined;
    return sievesOf(filter, this.engine.index.dictionaries, this.now, circle);
  }

  private find(): Promise<Found> {
    const { engine, filter } = this;
    this.found ??= onAllShards(engine, async (shards) => {
      const sieves = this.sieves();
      const named = namesPostings(filter) ? await engine.named(filter) : undefined;
      const reading = new Reading(engine.index.lists, shards);
      const [typed, corrected] = filter.text ? await guessesAt(filter.text, engine.synonyms, reading) : [];
      if (!typed) return { matches: await passing(shards, sieves, named) };
      const seqs = new Set(named);
      if (named) sieves.push(bySlot(({ columns }, slot) => seqs.has(columns.seq[slot] as number)));
      const matches = await matching(typed.query, reading, sieves);
      if (!corrected) return { matches };
      // A correction that finds nothing more is not shown, so none gives away a word of a posting that is not served.
      const more = await matching(corrected.query, reading, sieves);
      const isBetter = countOf(await this.servableAmong(more)) > countOf(await this.servableAmong(matches));
      return isBetter ? { matches: more, correctedText: corrected.correctedText } : { matches };
    });
    return this.found;
  }
}
