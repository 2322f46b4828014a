import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Shard } from './index/shard.ts';
import { type Sieve, sift, slotsBetween } from './sieves.ts';
import type { Clause } from './text/clause.ts';
import type { Query } from './text/query.ts';
import type { Reading } from './text/reading.ts';

/** The postings of one shard that a search has found. */
export interface Matches {
  shard: Shard;
  /** In rising order. */
  slots: Int32Array;
  /** By slot, for a search with text. */
  scores?: Uint16Array;
}

const LONGEST_TURN_MS = 5;
const WHOLE_TITLE_BONUS = 12;

/** Lets other requests in between two shards, so that a costly search holds up none for long. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let turnStart = performance.now(); results.length < items.length; ) {
    if (performance.now() - turnStart > LONGEST_TURN_MS)
      turnStart = await yieldToEventLoop().then(() => performance.now());
    results.push(work(items[results.length] as Item, results.length));
  }
  return results;
}

export function passing(shards: readonly Shard[], sieves: readonly Sieve[]): Promise<Matches[]> {
  return mapInTurns(shards, (shard) => ({ shard, slots: sift(sieves, shard, slotsBetween(0, shard.size)) }));
}

export function matching(query: Query, reading: Reading, sieves: readonly Sieve[]): Promise<Matches[]> {
  const required = [...query.required, ...query.terms.filter(({ isFiller }) => !isFiller)];
  const optional = query.terms.filter(({ isFiller }) => isFiller);
  return mapInTurns(reading.shards, (shard, index): Matches => {
    if (!required.every((clause) => reading.canMatch(clause, index))) return { shard, slots: new Int32Array() };
    const size = reading.sizes[index] as number;
    const [weights, scores] = [new Uint8Array(size), new Uint16Array(size)];
    const weigh = (clause: Clause): Uint8Array => reading.weigh(clause, index, weights.fill(0));
    let slots = slotsBetween(0, size);
    for (const clause of required) slots = score(slots, weigh(clause), scores, 1, Infinity);
    for (const clause of query.excluded) slots = score(slots, weigh(clause), scores, 0, 0);
    slots = sift(sieves, shard, slots);
    for (const clause of optional) score(slots, weigh(clause), scores, 0, Infinity);
    const { titleHash } = shard.columns;
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at] as number;
      if (titleHash[slot] === query.titleHash) scores[slot] = (scores[slot] as number) + WHOLE_TITLE_BONUS;
    }
    return { shard, slots, scores };
  });
}

/** Keeps the slots whose weight is from `least` to `most`, and adds it to their score. */
export function score(
  slots: Int32Array,
  weights: Uint8Array,
  scores: Uint16Array,
  least: number,
  most: number,
): Int32Array {
  let kept = 0;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as number;
    const weight = weights[slot] as number;
    if (weight < least || weight > most) continue;
    scores[slot] = (scores[slot] as number) + weight;
    slots[kept++] = slot;
  }
  return slots.subarray(0, kept);
}

export function countOf(matches: readonly Matches[]): number {
  return matches.reduce((sum, { slots }) => sum + slots.length, 0);
}
