import { decodeCursor, encodeCursor } from '../db/paging.ts';
import { distanceKm, type Point } from '../places/areas.ts';
import type { Dictionaries } from './index/dictionaries.ts';
import { firstPosition } from './index/lists.ts';
import type { Shard } from './index/shard.ts';
import type { Matches } from './matches.ts';
import { yearlyPay } from './pay.ts';
import { type Sieve, sift, slotsBetween } from './sieves.ts';
import { mapInTurns } from './turns.ts';

export const SORTS = ['RELEVANCE', 'NEWEST', 'SALARY', 'DISTANCE'] as const;
export type Sort = (typeof SORTS)[number];

/**
 * A posting's place in a list, which runs from the highest rank down, then from the newest, then from the last stored.
 * None of it depends on other postings, so a cursor stays true while they come and go.
 */
export interface Hit {
  rank: number;
  postedAt: number;
  seq: number;
}

/** What a posting earns beside its score, as a whole number. */
export type Ranking = (shard: Shard, slot: number) => number;

const FEATURED = 2 ** 16;
const NOWHERE = -1e9;
/** A walk by date sifts this many postings at first, and twice as many each time after. */
const FIRST_STRIDE = 64;

export function cursorOf(list: string, { rank, postedAt, seq }: Hit): string {
  return encodeCursor(list, `${rank}_${postedAt}_${seq}`);
}

export function hitAt(list: string, cursor: string): Hit {
  const [rank = 0, postedAt = 0, seq = 0] = decodeCursor(list, cursor, /^-?\d{1,16}_-?\d{1,15}_\d{1,10}$/)
    .split('_')
    .map(Number);
  return { rank, postedAt, seq };
}

/** How a list is ordered. The scores of a text count only if it `isScored`. */
export interface Order {
  isScored?: boolean;
  ranking?: Ranking;
  /** Whether the ranking gives 0 to all but featured postings, so that it need not be asked about the others. */
  isForFeatured?: boolean;
}

export function byRelevance(now: number): Order {
  const ranking: Ranking = ({ columns, dictionaries }, slot) =>
    (dictionaries.kind.values[columns.kind[slot] as number]?.featuredUntil ?? 0) > now ? FEATURED : 0;
  return { isScored: true, ranking, isForFeatured: true };
}

export const BY_SALARY: Order = { ranking: (shard, slot) => Math.round(yearlyPay(shard, slot)) };

/** By the nearest of a posting's places, in metres. */
export function byDistance(from: Point, { place }: Dictionaries): Order {
  const ranks = new Map<number, number>();
  const rankOf = (code: number): number => {
    const distances = (place.values[code]?.places ?? []).map((to) => distanceKm(from, to));
    const rank = Math.max(NOWHERE, 0 - Math.round(1000 * Math.min(...distances)));
    ranks.set(code, rank);
    return rank;
  };
  return {
    ranking: ({ columns }, slot) => ranks.get(columns.place[slot] as number) ?? rankOf(columns.place[slot] as number),
  };
}

function precedes(rank: number, postedAt: number, seq: number, other: Hit): boolean {
  if (rank !== other.rank) return rank > other.rank;
  return postedAt === other.postedAt ? seq > other.seq : postedAt > other.postedAt;
}

/** Collects the first `take` hits that follow `after`. */
export class FirstHits {
  readonly hits: Hit[] = [];
  /** What a hit has to precede to be among them, once there are enough. */
  private bar: Hit = { rank: -Infinity, postedAt: 0, seq: 0 };

  constructor(
    private readonly order: Order,
    private readonly take: number,
    private readonly after: Hit = { rank: Infinity, postedAt: 0, seq: 0 },
  ) {}

  offer(matches: Matches): void {
    const { hits, after, take } = this;
    const { shard, slots } = matches;
    const { columns } = shard;
    const { isScored, ranking, isForFeatured } = this.order;
    const scores = isScored ? matches.scores : undefined;
    const firstRanked = isForFeatured ? shard.datedCount : 0;
    // Later slots are newer, so going backwards raises the bar early.
    for (let index = slots.length - 1, least = this.bar.rank; index >= 0; index--) {
      const slot = slots[index] as number;
      const rank =
        (scores ? (scores[index] as number) : 0) + (ranking && slot >= firstRanked ? ranking(shard, slot) : 0);
      if (rank < least) continue;
      const postedAt = columns.postedAt[slot] as number;
      const seq = columns.seq[slot] as number;
      if (!precedes(rank, postedAt, seq, this.bar)) {
        // The slots that are left are older still, so only a higher rank can get one in.
        if (slot < shard.datedCount) least = rank + 1;
        continue;
      }
      if (precedes(rank, postedAt, seq + 1, after)) continue;
      const position = firstPosition(hits.length, (at) => precedes(rank, postedAt, seq, hits[at] as Hit));
      hits.splice(position, 0, { rank, postedAt, seq });
      if (hits.length > take) hits.pop();
      if (hits.length === take) this.bar = hits[take - 1] as Hit;
    }
  }

  /**
   * For a list in which only featured postings have a rank. The shards take turns to go back in time, each until it has
   * passed the last hit, so it looks at little more than the dates that are on the page.
   */
  async offerByDate(shards: readonly Shard[], sieves: readonly Sieve[]): Promise<void> {
    const offerBetween = (shard: Shard, from: number, before: number): void =>
      this.offer({ shard, slots: sift(sieves, shard, slotsBetween(from, before)) });
    let walks = await mapInTurns(shards, (shard) => {
      if (shard.size > shard.datedCount) offerBetween(shard, shard.datedCount, shard.size);
      return { shard, before: firstDatedAbove(shard, this.after) };
    });
    for (let stride = FIRST_STRIDE; walks.length > 0; stride *= 2) {
      walks = await mapInTurns(walks, ({ shard, before }) => {
        const end = firstDatedAbove(shard, this.bar);
        const from = Math.max(before - stride, end);
        if (from < before) offerBetween(shard, from, before);
        return { shard, before: from > end ? from : 0 };
      });
      walks = walks.filter(({ before }) => before > 0);
    }
  }
}

/** The first of a shard's dated slots that precedes the hit. */
function firstDatedAbove({ columns: { postedAt, seq }, datedCount }: Shard, hit: Hit): number {
  if (hit.rank !== 0) return hit.rank > 0 ? datedCount : 0;
  return firstPosition(datedCount, (slot) => precedes(0, postedAt[slot] as number, seq[slot] as number, hit));
}
