import { LRUCache } from 'lru-cache';
import { inBatches } from '../../db/batches.ts';
import { type KeyRange, type List, listsIn } from './lists.ts';
import type { Shard } from './shard.ts';
import type { ShardTable } from './shard-table.ts';

const CACHED_CHARACTERS = 32 * 2 ** 20;

/** A shard was saved anew while a search was reading it. The search is to begin again. */
export class OutdatedShardError extends Error {}

/** Reads words' lists from a shard's pages and from its memory. A page never changes, so recent ones are kept. */
export class ListReader {
  private readonly recent = new LRUCache<string, string>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (page) => page.length,
  });

  constructor(
    private readonly table: ShardTable,
    private readonly reload: (shard: Shard) => Promise<unknown>,
  ) {}

  /** For each range, the lists that each shard has in it. */
  async read(shards: readonly Shard[], ranges: readonly KeyRange[]): Promise<List[][][]> {
    const names = ranges.map((range) => shards.map((shard) => shard.pagesFor(range)));
    const pages = await this.pages(names.flat(2));
    const outdated = new Set<Shard>();
    const lists = ranges.map((range, rangeIndex) =>
      shards.map((shard, index) => {
        const stored = (names[rangeIndex]?.[index] ?? []).flatMap((name) => {
          const page = pages.get(name);
          if (!page) outdated.add(shard);
          return listsIn(page ?? '', range);
        });
        return [...stored, ...shard.fresh.within(range)];
      }),
    );
    if (outdated.size === 0) return lists;
    for (const shard of outdated) await this.reload(shard);
    throw new OutdatedShardError();
  }

  clear(): void {
    this.recent.clear();
  }

  private async pages(names: readonly string[]): Promise<Map<string, string | undefined>> {
    const pages = new Map(names.map((name) => [name, this.recent.get(name)]));
    for (const missing of inBatches([...pages.keys()].filter((name) => pages.get(name) === undefined))) {
      for (const [name, page] of await this.table.pages(missing)) {
        pages.set(name, page);
        this.recent.set(name, page);
      }
    }
    return pages;
  }
}
