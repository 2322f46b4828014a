import { type Entry, FIELDS, type Field } from './entry.ts';
import { firstPosition, type KeyRange, type List } from './lists.ts';

type FreshList = List & { slots: number[] };

/** The lists of the postings that a shard has gained since it was stored. They are in memory only. */
export class FreshLists {
  /** How many slots all of the lists hold. */
  size = 0;
  private readonly byField = new Map<Field, Map<string, FreshList>>(
    Object.values(FIELDS).map((field) => [field, new Map()]),
  );
  private readonly lists: FreshList[] = [];
  private sortedCount = 0;

  add(slot: number, words: Entry['words']): void {
    for (const [field, byWord] of this.byField) {
      for (const word of words[field]) {
        let list = byWord.get(word);
        if (!list) {
          list = { key: field + word, length: 0, slots: [] };
          byWord.set(word, list);
          this.lists.push(list);
        } else if (list.slots[list.length - 1] === slot) continue;
        list.length = list.slots.push(slot);
        this.size++;
      }
    }
  }

  /** In the order of their keys. */
  within({ from, to }: KeyRange): List[] {
    const { lists } = this;
    if (this.sortedCount < lists.length) this.sortedCount = lists.sort((a, b) => (a.key < b.key ? -1 : 1)).length;
    const keyAt = (position: number): string => (lists[position] as List).key;
    return lists.slice(
      firstPosition(lists.length, (position) => keyAt(position) >= from),
      firstPosition(lists.length, (position) => keyAt(position) > to),
    );
  }
}
