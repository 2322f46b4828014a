import type { ListReader } from '../index/list-reader.ts';
import { type List, slotsOf } from '../index/lists.ts';
import type { Shard } from '../index/shard.ts';
import { slotsBetween } from '../sieves.ts';
import { type Clause, type Lookup, lookupsOf } from './clause.ts';

/** What one search has read of the index, and what its clauses come to in each shard. */
export class Reading {
  /** By shard. Only the lists of wanted words are kept. */
  private readonly lists = new Map<Lookup, (List & { weight: number })[][]>();

  /** The shards' sizes before any list was read. A posting that came in later would seem to lack some of its words. */
  readonly sizes: readonly number[];

  constructor(
    private readonly reader: ListReader,
    readonly shards: readonly Shard[],
  ) {
    this.sizes = shards.map(({ size }) => size);
  }

  get size(): number {
    return this.sizes.reduce((sum, size) => sum + size, 0);
  }

  ofLargestShard(): Reading {
    return new Reading(this.reader, this.shards.toSorted((a, b) => b.size - a.size).slice(0, 1));
  }

  async load(clauses: readonly Clause[]): Promise<void> {
    const lookups = [...new Set(clauses.flatMap(lookupsOf))].filter((lookup) => !this.lists.has(lookup));
    const found = await this.reader.read(this.shards, lookups);
    for (const [index, lookup] of lookups.entries()) {
      const weighed = (list: List): List & { weight: number } => ({
        ...list,
        weight: lookup.weightOf(list.key.slice(1)),
      });
      this.lists.set(
        lookup,
        (found[index] as List[][]).map((lists) => lists.map(weighed).filter(({ weight }) => weight > 0)),
      );
    }
  }

  /** Roughly how many postings have each of the clause's words. */
  wordCounts(clause: Clause): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { key, length } of lookupsOf(clause).flatMap((lookup) => this.lists.get(lookup)?.flat() ?? []))
      counts.set(key.slice(1), (counts.get(key.slice(1)) ?? 0) + length);
    return counts;
  }

  count(clause: Clause): number {
    let count = 0;
    for (const lookup of lookupsOf(clause))
      for (const lists of this.lists.get(lookup) ?? []) for (const { length } of lists) count += length;
    return count;
  }

  /** False if no posting of the shard can match, which spares weighing them. */
  canMatch(clause: Clause, shardIndex: number): boolean {
    if ('where' in clause) return true;
    if ('from' in clause) return this.listsOf(clause, shardIndex).length > 0;
    const canPartMatch = (part: Clause): boolean => this.canMatch(part, shardIndex);
    return 'any' in clause ? clause.any.some(canPartMatch) : clause.all.every(canPartMatch);
  }

  /** Raises each slot's number in `weights` to what the clause gives it. */
  weigh(clause: Clause, shardIndex: number, weights: Uint8Array): Uint8Array {
    if (!this.canMatch(clause, shardIndex)) return weights;
    if ('from' in clause)
      for (const list of this.listsOf(clause, shardIndex)) raise(weights, slotsOf(list), list.weight);
    else if ('any' in clause) for (const part of clause.any) this.weigh(part, shardIndex, weights);
    else if ('all' in clause) {
      const parts = clause.all.map((part) => this.weigh(part, shardIndex, new Uint8Array(weights.length)));
      const lowest = parts.reduce((a, b) => a.map((weight, slot) => Math.min(weight, b[slot] as number)));
      for (let slot = 0; slot < weights.length; slot++)
        if ((lowest[slot] as number) > (weights[slot] as number)) weights[slot] = lowest[slot] as number;
    } else
      raise(weights, clause.where(this.shards[shardIndex] as Shard, slotsBetween(0, weights.length)), clause.weight);
    return weights;
  }

  private listsOf(lookup: Lookup, shardIndex: number): (List & { weight: number })[] {
    return this.lists.get(lookup)?.[shardIndex] ?? [];
  }
}

function raise(weights: Uint8Array, slots: Int32Array, weight: number): void {
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as number;
    weights[slot] = Math.max(weights[slot] as number, weight);
  }
}
