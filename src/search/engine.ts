import type { Clock } from '../clock.ts';
import type { JobFilter } from './filter.ts';
import { FLAGS } from './index/entry.ts';
import { OutdatedShardError } from './index/list-reader.ts';
import type { SearchIndex } from './index/search-index.ts';
import type { Shard } from './index/shard.ts';
import type { Sieve } from './sieves.ts';
import type { Synonyms } from './text/job-words.ts';

const MAX_ATTEMPTS = 5;

/** What every kind of search works with. */
export interface Engine {
  index: SearchIndex;
  /** Runs a search that may hold every posting of the board, once few others are running. */
  inTurn<T>(search: () => Promise<T>): Promise<T>;
  clock: Clock;
  synonyms: Synonyms;
  defaultCountry?: string;
  /** The postings that pass a filter's `ids`, `feedId` and `importId`. */
  named(filter: JobFilter): Promise<number[]>;
  /** Whether the built-in validator of this origin still has a say. */
  isBuiltIn(origin: 'direct' | 'aggregated'): boolean;
}

/** Like `onShards`, for work that looks at all of them. */
export function onAllShards<T>(engine: Engine, work: (shards: readonly Shard[]) => Promise<T>): Promise<T> {
  return engine.inTurn(() => onShards(engine, work));
}

/** Runs `work` on the shards, and again if one of them is saved anew under it. */
export async function onShards<T>({ index }: Engine, work: (shards: readonly Shard[]) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(await index.shards());
    } catch (error) {
      if (!(error instanceof OutdatedShardError) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** Passes what a visitor would be served if no source were asked: not what has expired, or waits for a first check. */
export function servable({ clock, isBuiltIn }: Engine): Sieve {
  const unwanted = FLAGS.removed | (isBuiltIn('aggregated') ? FLAGS.waiting : 0);
  const now = isBuiltIn('direct') ? clock.now().getTime() : -Infinity;
  return ({ columns: { flags, closesAt } }, slots) => {
    let kept = 0;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as number;
      if (((flags[slot] as number) & unwanted) === 0 && (closesAt[slot] as number) > now) slots[kept++] = slot;
    }
    return slots.subarray(0, kept);
  };
}
