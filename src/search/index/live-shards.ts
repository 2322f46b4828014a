import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { inBatches } from '../../db/batches.ts';
import { groupBy } from '../../group-by.ts';
import { mapInTurns } from '../turns.ts';
import { newDictionaries } from './dictionaries.ts';
import { CODED_COLUMNS, entryOf, type IndexedPosting, type Standing } from './entry.ts';
import { SHARD_SPAN } from './lists.ts';
import { Shard, shardNumberOf } from './shard.ts';
import type { ShardTable } from './shard-table.ts';

/** The postings table, which is the truth that the index follows. */
export interface IndexSource {
  /** The lowest `seq` that is at least `from`. */
  nextSeq(from: number): Promise<number | undefined>;
  standings(which: readonly number[] | { from: number; before: number }): Promise<Standing[]>;
  postings(seqs: readonly number[]): Promise<IndexedPosting[]>;
}

/** Few enough that the largest descriptions fit in memory. */
export const POSTINGS_AT_ONCE = 100;

/** This server's shards, and the ways to bring them up to date with the table. Calls must not overlap. */
export class LiveShards {
  readonly dictionaries = newDictionaries();
  /** The latest postings first. It is replaced and never changed, so a search can hold on to it. */
  all: readonly Shard[] = [];

  constructor(
    private readonly source: IndexSource,
    private readonly table: ShardTable,
  ) {}

  get(number: number): Shard | undefined {
    return this.all.find((shard) => shard.number === number);
  }

  /** Every shard that has postings, is stored, or is in memory. */
  async numbers(): Promise<number[]> {
    const numbers = new Set([...(await this.table.numbers()), ...this.all.map(({ number }) => number)]);
    for (let seq = await this.source.nextSeq(0); seq !== undefined; ) {
      numbers.add(shardNumberOf(seq));
      seq = await this.source.nextSeq((shardNumberOf(seq) + 1) * SHARD_SPAN);
    }
    return [...numbers].sort((a, b) => a - b);
  }

  /** Looks at these postings again. */
  async refresh(seqs: readonly number[]): Promise<void> {
    for (const [number, some] of groupBy(seqs, shardNumberOf)) {
      const shard = this.get(number) ?? this.put(new Shard(number, this.dictionaries));
      const held = some.filter((seq) => shard.slotOf(seq) !== -1);
      const unknown = some.filter((seq) => shard.slotOf(seq) === -1);
      const edited = held.length > 0 ? compare(shard, held, await this.source.standings(held)) : [];
      await this.read(shard, [...edited, ...unknown]);
    }
  }

  /** Looks at a whole range again. It starts from the stored shard if that is a new one, or if `isAfresh`. */
  async reconcile(number: number, isAfresh = false): Promise<Shard> {
    const current = this.get(number);
    const isCurrent = current && !isAfresh && current.edition === (await this.table.editionOf(number));
    const shard = isCurrent ? current : new Shard(number, this.dictionaries, await this.table.read(number));
    const held = shard.heldSlots().map((slot) => shard.columns.seq[slot] as number);
    const range = { from: number * SHARD_SPAN, before: (number + 1) * SHARD_SPAN };
    await this.read(shard, compare(shard, held, await this.source.standings(range)));
    return this.put(shard);
  }

  /** Drops empty shards, and the companies, places and tags that no posting has any longer. */
  forgetUnused(): void {
    this.all = this.all.filter(({ size }) => size > 0);
    for (const name of [...CODED_COLUMNS, 'tags'] as const) {
      const used = new Uint8Array(this.dictionaries[name].size);
      for (const { columns, tags, size } of this.all)
        for (const code of name === 'tags' ? tags : columns[name].subarray(0, size)) used[code] = 1;
      this.dictionaries[name].keepOnly(used);
    }
  }

  private async read(shard: Shard, seqs: readonly number[]): Promise<void> {
    for (const some of inBatches(seqs, POSTINGS_AT_ONCE)) {
      const postings = await this.source.postings(some);
      const found = new Set(postings.map(({ seq }) => seq));
      for (const seq of some) if (!found.has(seq)) shard.remove(seq);
      await mapInTurns(postings, (posting) => shard.add(entryOf(posting)));
      if (seqs.length > POSTINGS_AT_ONCE) await yieldToEventLoop();
    }
  }

  private put(shard: Shard): Shard {
    const others = this.all.filter(({ number }) => number !== shard.number);
    this.all = [...others, shard].sort((a, b) => b.number - a.number);
    return shard;
  }
}

/** Applies the standings, and removes those of `held` that have none. Returns the postings that are new or edited. */
function compare(shard: Shard, held: readonly number[], standings: readonly Standing[]): number[] {
  const { columns } = shard;
  const isStored = new Uint8Array(SHARD_SPAN);
  const outdated: number[] = [];
  for (const { seq, version, flags } of standings) {
    const slot = shard.slotOf(seq);
    isStored[seq % SHARD_SPAN] = 1;
    if (columns.version[slot] === version) columns.flags[slot] = flags;
    else outdated.push(seq);
  }
  for (const seq of held) if (!isStored[seq % SHARD_SPAN]) shard.remove(seq);
  return outdated;
}
