import { type Entry, FIELDS, type Field } from './entry.ts';
import { firstPosition, type KeyRange, type List } from './lists.ts';

/** A word's numbers: the slot that was added last, the block that has it, and the length of its list. */
const [LAST_SLOT, LAST_BLOCK, LENGTH, WORD_WIDTH] = [0, 1, 2, 3];
/** A block has this many slots, and then the position of the list's block before it. */
const BLOCK_SLOTS = 7;
const BLOCK_WIDTH = BLOCK_SLOTS + 1;

function withRoomFor(length: number, numbers: Int32Array): Int32Array {
  if (length <= numbers.length) return numbers;
  const larger = new Int32Array(Math.ceil(1.5 * length));
  larger.set(numbers);
  return larger;
}

/**
 * The lists of the postings that a shard has gained since it was stored. They are in memory only, as chains of blocks in
 * one array: an array for each word would double the time that a large import takes to index.
 */
export class FreshLists {
  /** Where each word's numbers begin in `words`. */
  private readonly byField = new Map<Field, Map<string, number>>(
    Object.values(FIELDS).map((field) => [field, new Map()]),
  );
  private words: Int32Array = new Int32Array();
  private blocks: Int32Array = new Int32Array();
  private blocksEnd = 0;
  private readonly keys: { key: string; at: number }[] = [];
  private sortedCount = 0;

  /** Roughly. */
  get bytes(): number {
    return 4 * this.blocksEnd + 150 * this.keys.length;
  }

  add(slot: number, texts: Entry['words']): void {
    for (const [field, positions] of this.byField) {
      for (const word of texts[field]) {
        const at = positions.get(word) ?? this.addWord(field, word, positions);
        if (this.words[at + LAST_SLOT] !== slot) this.append(at, slot);
      }
    }
  }

  /** As they are now, in the order of their keys. */
  within({ from, to }: KeyRange): List[] {
    const { keys, words } = this;
    if (this.sortedCount < keys.length) this.sortedCount = keys.sort((a, b) => (a.key < b.key ? -1 : 1)).length;
    const positionWhere = (isPast: (key: string) => boolean): number =>
      firstPosition(keys.length, (position) => isPast(keys[position]?.key as string));
    return keys
      .slice(
        positionWhere((key) => key >= from),
        positionWhere((key) => key > to),
      )
      .map(({ key, at }) => {
        const [last, length] = [words[at + LAST_BLOCK] as number, words[at + LENGTH] as number];
        return { key, length, slots: (into) => this.follow(last, length, into) };
      });
  }

  private addWord(field: Field, word: string, positions: Map<string, number>): number {
    const at = WORD_WIDTH * this.keys.length;
    this.keys.push({ key: field + word, at });
    positions.set(word, at);
    this.words = withRoomFor(at + WORD_WIDTH, this.words);
    this.words[at + LAST_SLOT] = -1;
    return at;
  }

  private append(at: number, slot: number): void {
    const { words } = this;
    const offset = (words[at + LENGTH] as number)++ % BLOCK_SLOTS;
    if (offset === 0) {
      this.blocks = withRoomFor(this.blocksEnd + BLOCK_WIDTH, this.blocks);
      this.blocks[this.blocksEnd + BLOCK_SLOTS] = words[at + LAST_BLOCK] as number;
      words[at + LAST_BLOCK] = this.blocksEnd;
      this.blocksEnd += BLOCK_WIDTH;
    }
    this.blocks[(words[at + LAST_BLOCK] as number) + offset] = slot;
    words[at + LAST_SLOT] = slot;
  }

  private follow(last: number, length: number, into: Int32Array): void {
    const { blocks } = this;
    for (let index = length - 1, block = last; index >= 0; index--) {
      const offset = index % BLOCK_SLOTS;
      into[index] = blocks[block + offset] as number;
      if (offset === 0) block = blocks[block + BLOCK_SLOTS] as number;
    }
  }
}
