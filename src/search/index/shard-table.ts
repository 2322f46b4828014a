import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { inBatches } from '../../db/batches.ts';
import type { Database, Transaction } from '../../db/database.ts';
import { newId } from '../../ids.ts';
import { FORMAT } from './entry.ts';
import { EVERY_KEY, isFull, type List, lineOf, listsIn, SHARD_SPAN, slotsOf } from './lists.ts';
import { pageName, type Shard, type StoredShard } from './shard.ts';

const PAGES_AT_ONCE = 300;

/** The stored shards, in two plain tables that are the same on both databases. */
export class ShardTable {
  constructor(private readonly db: Database) {}

  async numbers(): Promise<number[]> {
    return (await this.db.select(sql`SELECT "number" FROM "SearchShard"`)).map(({ number }) => Number(number));
  }

  /** The shards that hold something of the account's, be it only of postings that have gone since. */
  async numbersWith(accountId: string): Promise<number[]> {
    const rows = await this.db.select(
      sql`SELECT "number" FROM "SearchShard" WHERE "accountIds" LIKE ${`%${accountId}%`}`,
    );
    return rows.map(({ number }) => Number(number));
  }

  async editionOf(number: number): Promise<string | undefined> {
    const [row] = await this.db.select(
      sql`SELECT "edition" FROM "SearchShard" WHERE "number" = ${number} AND "format" = ${FORMAT}`,
    );
    return row?.edition as string | undefined;
  }

  async read(number: number): Promise<StoredShard | undefined> {
    const [row] = await this.db.select(
      sql`SELECT "content" FROM "SearchShard" WHERE "number" = ${number} AND "format" = ${FORMAT}`,
    );
    return row && JSON.parse(row.content as string);
  }

  /** A page is missing if its shard has been saved anew. */
  async pages(names: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.db.select(
      sql`SELECT "name", "lines" FROM "SearchPage" WHERE ${this.db.isOneOf('name', names)}`,
    );
    return new Map(rows.map(({ name, lines }) => [name as string, lines as string]));
  }

  /** Savings take turns, and a purge waits for the one that is under way. */
  lock(tx: Transaction): Promise<void> {
    return this.db.lock(tx, 'search-shards', 'exclusive');
  }

  /** Stores the shard as it is now, in place of the edition that it was loaded from. Hold the lock. */
  async save(tx: Transaction, shard: Shard): Promise<void> {
    const { number } = shard;
    const { order, columns } = shard.toStored();
    const edition = newId();
    const pageKeys: string[] = [];
    let pages: { name: string; shard: number; lines: string }[] = [];
    const flush = async (): Promise<void> => {
      await this.db.insertMany(tx, 'SearchPage', { name: 'text', shard: 'int', lines: 'text' }, pages);
      pages = [];
    };
    // Other connections, such as the one that reads the old pages, have them until the commit.
    await tx.searchPage.deleteMany({ where: { shard: number } });
    await tx.searchShard.deleteMany({ where: { number } });
    if (order.length === 0) return;
    const renumber = renumbering(order, shard.size);
    for await (const lists of this.listsOf(shard)) {
      for (const sameKey of lists) {
        const { key } = sameKey[0] as List;
        const slots = renumber(sameKey);
        if (slots.length === 0) continue;
        const last = pages.at(-1);
        if (last && !isFull(last.lines)) last.lines += lineOf(key, slots);
        else {
          const lines = lineOf(key, slots);
          if (pages.length === PAGES_AT_ONCE) await flush().then(() => yieldToEventLoop());
          pages.push({ name: pageName(edition, pageKeys.push(key) - 1), shard: number, lines });
        }
      }
    }
    await flush();
    const content = JSON.stringify({ edition, columns, pageKeys } satisfies StoredShard);
    const accountIds = columns.account.texts.join(' ');
    await tx.searchShard.createMany({ data: { number, format: FORMAT, edition, accountIds, content } });
  }

  /** Each key's stored and fresh list, in the order of the keys, some pages at a time. */
  private async *listsOf(shard: Shard): AsyncGenerator<List[][]> {
    const fresh = shard.fresh.within(EVERY_KEY);
    let next = 0;
    for (const names of inBatches(shard.pagesFor(EVERY_KEY), PAGES_AT_ONCE)) {
      const pages = await this.pages(names);
      const merged: List[][] = [];
      for (const stored of names.flatMap((name) => listsIn(pages.get(name) as string, EVERY_KEY))) {
        while (next < fresh.length && (fresh[next] as List).key < stored.key) merged.push([fresh[next++] as List]);
        merged.push(fresh[next]?.key === stored.key ? [stored, fresh[next++] as List] : [stored]);
      }
      yield merged;
    }
    yield fresh.slice(next).map((list) => [list]);
  }
}

/** Gives the new slots of what the lists hold. It leaves out removed postings, and those that came in since. */
function renumbering(order: readonly number[], size: number): (lists: readonly List[]) => Int32Array {
  const newSlots = new Int32Array(size).fill(-1);
  order.forEach((slot, newSlot) => {
    newSlots[slot] = newSlot;
  });
  const kept = new Int32Array(SHARD_SPAN);
  return (lists) => {
    let length = 0;
    for (const list of lists) {
      const slots = slotsOf(list);
      for (let index = 0; index < slots.length; index++) {
        const newSlot = newSlots[slots[index] as number] ?? -1;
        if (newSlot !== -1) kept[length++] = newSlot;
      }
    }
    return kept.subarray(0, length);
  };
}
