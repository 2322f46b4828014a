import { groupBy } from '../group-by.ts';
import { type Shard, shardNumberOf } from './index/shard.ts';
import { type Sieve, sift, slotsBetween } from './sieves.ts';
import type { Clause } from './text/clause.ts';
import type { Query } from './text/query.ts';
import type { Reading } from './text/reading.ts';
import { mapInTurns } from './turns.ts';

/** The postings of one shard that a search has found. */
export interface Matches {
  shard: Shard;
  /** In rising order. */
  slots: Int32Array;
  /** One for each of `slots`, in a search with text. */
  scores?: Uint16Array;
}

const WHOLE_TITLE_BONUS = 12;

/** Given `seqs`, it looks only at those postings. */
export function passing(
  shards: readonly Shard[],
  sieves: readonly Sieve[],
  seqs?: readonly number[],
): Promise<Matches[]> {
  const named = seqs && groupBy(seqs, shardNumberOf);
  const slotsIn = (shard: Shard): Int32Array =>
    named
      ? Int32Array.from(named.get(shard.number) ?? [], (seq) => shard.slotOf(seq))
          .filter((slot) => slot !== -1)
          .sort()
      : slotsBetween(0, shard.size);
  return mapInTurns(shards, (shard) => ({ shard, slots: sift(sieves, shard, slotsIn(shard)).slice() }));
}

export function matching(query: Query, reading: Reading, sieves: readonly Sieve[]): Promise<Matches[]> {
  const required = [...query.required, ...query.terms.filter(({ isFiller }) => !isFiller)];
  // The rarest goes first, and leaves the others least to do.
  const counts = new Map(required.map((clause) => [clause, reading.count(clause)]));
  required.sort((a, b) => (counts.get(a) as number) - (counts.get(b) as number));
  const optional = query.terms.filter(({ isFiller }) => isFiller);
  return mapInTurns(reading.shards, (shard, index): Matches => {
    if (!required.every((clause) => reading.canMatch(clause, index))) return { shard, slots: new Int32Array() };
    const { weights, scores, slots: room } = workspaceOf(reading.sizes[index] as number);
    const weigh = (clause: Clause): Uint8Array => reading.weigh(clause, index, weights.fill(0));
    const [first, ...others] = required;
    let slots = weighty(first ? weigh(first) : weights.fill(1), room, scores);
    for (const clause of others) if (slots.length > 0) slots = score(slots, weigh(clause), scores, true);
    for (const clause of query.excluded) slots = score(slots, weigh(clause), scores, false);
    slots = sift(sieves, shard, slots).slice();
    for (const clause of optional) score(slots.slice(), weigh(clause), scores, true);
    return { shard, slots, scores: scoresOf(slots, scores, shard.columns.titleHash, query.titleHash) };
  });
}

let workspace = { weights: new Uint8Array(), scores: new Uint16Array(), slots: new Int32Array() };

/** Room to work on one shard, until the next call. New arrays for each would take longer than the work. */
function workspaceOf(size: number): typeof workspace {
  if (workspace.slots.length < size)
    workspace = {
      weights: new Uint8Array(2 * size + 4),
      scores: new Uint16Array(2 * size),
      slots: new Int32Array(2 * size),
    };
  return { ...workspace, weights: workspace.weights.subarray(0, size) };
}

// These loops, like the sieves', count up without an `if`, whose outcome a processor could not predict.

/** The slots that have a weight, which becomes their score. */
function weighty(weights: Uint8Array, slots: Int32Array, scores: Uint16Array): Int32Array {
  const fours = new Int32Array(weights.buffer, 0, Math.ceil(weights.length / 4));
  let kept = 0;
  for (let four = 0; four < fours.length; four++) {
    if (fours[four] === 0) continue;
    for (let slot = 4 * four, end = Math.min(slot + 4, weights.length); slot < end; slot++) {
      const weight = weights[slot] as number;
      scores[slot] = weight;
      slots[kept] = slot;
      kept += +(weight !== 0);
    }
  }
  return slots.subarray(0, kept);
}

/** Adds their weights to the slots' scores. Keeps those that have a weight or, unless `isWanted`, those that have none. */
function score(slots: Int32Array, weights: Uint8Array, scores: Uint16Array, isWanted: boolean): Int32Array {
  const flip = +!isWanted;
  let kept = 0;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as number;
    const weight = weights[slot] as number;
    scores[slot] = (scores[slot] as number) + weight;
    slots[kept] = slot;
    kept += +(weight !== 0) ^ flip;
  }
  return slots.subarray(0, kept);
}

function scoresOf(slots: Int32Array, bySlot: Uint16Array, titleHashes: Int32Array, wanted: number): Uint16Array {
  const scores = new Uint16Array(slots.length);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as number;
    scores[index] = (bySlot[slot] as number) + (titleHashes[slot] === wanted ? WHOLE_TITLE_BONUS : 0);
  }
  return scores;
}

export function countOf(matches: readonly Matches[]): number {
  return matches.reduce((sum, { slots }) => sum + slots.length, 0);
}
