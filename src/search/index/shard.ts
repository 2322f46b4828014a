import type { Dictionaries } from './dictionaries.ts';
import {
  CODED_COLUMNS,
  type CodedColumn,
  type Entry,
  FLAGS,
  INTEGER_COLUMNS,
  NUMBER_COLUMNS,
  type NumberColumn,
} from './entry.ts';
import { FreshLists } from './fresh-lists.ts';
import { firstPosition, type KeyRange, SHARD_SPAN } from './lists.ts';

const WIDE = NUMBER_COLUMNS;
/** A slot's tags end at `tagsEnd` in `tags`, and begin where those of the slot before end. */
const NARROW = [...INTEGER_COLUMNS, ...CODED_COLUMNS, 'tagsEnd'] as const;

export type Columns = Record<(typeof WIDE)[number], Float64Array> &
  Record<(typeof NARROW)[number], Int32Array> & { flags: Uint8Array };

/** Codes are a server's own, so a stored column has its texts, and for each slot a position among them. */
interface StoredCodes {
  texts: string[];
  positions: number[];
}

/** A shard without its lists, as it is stored. */
export type StoredColumns = Record<NumberColumn | 'tagsEnd', number[]> &
  Record<CodedColumn | 'tags', StoredCodes> & { datedCount: number };

export interface StoredShard {
  /** Names the pages. Each saving makes a new one. */
  edition: string;
  columns: StoredColumns;
  /** The first key of each page. */
  pageKeys: string[];
}

function columnsFor(capacity: number, old?: Columns): Columns {
  const columns = Object.fromEntries([
    ...WIDE.map((name) => [name, new Float64Array(capacity)]),
    ...NARROW.map((name) => [name, new Int32Array(capacity)]),
    ['flags', new Uint8Array(capacity)],
  ]) as Columns;
  for (const [name, values] of Object.entries(old ?? {})) columns[name as keyof Columns].set(values);
  return columns;
}

export function tagsStart(tagsEnd: Int32Array, slot: number): number {
  return slot === 0 ? 0 : (tagsEnd[slot - 1] as number);
}

export function shardNumberOf(seq: number): number {
  return Math.floor(seq / SHARD_SPAN);
}

/**
 * The index of one range of postings. Each has a slot in every column. An edit takes a new slot and marks the old one
 * as removed, so the stored lists never change.
 */
export class Shard {
  columns: Columns;
  size: number;
  removedCount = 0;
  readonly tags: number[];
  readonly fresh = new FreshLists();
  readonly edition: string | undefined;
  /** The slots below this are from the stored shard. */
  readonly storedCount: number;
  /** The slots below this are in date order, oldest first, and none of them is featured. */
  readonly datedCount: number;
  private readonly pageKeys: readonly string[];
  /** By `seq` within the range, the slot plus one. */
  private readonly slots = new Int32Array(SHARD_SPAN);

  constructor(
    readonly number: number,
    readonly dictionaries: Dictionaries,
    stored?: StoredShard,
  ) {
    this.edition = stored?.edition;
    this.pageKeys = stored?.pageKeys ?? [];
    this.datedCount = stored?.columns.datedCount ?? 0;
    this.size = this.storedCount = stored?.columns.seq.length ?? 0;
    this.columns = columnsFor(this.size);
    this.tags = stored ? this.load(stored.columns) : [];
  }

  /** How many slots a new saving would put in order or free. */
  get untidyCount(): number {
    return this.size - this.storedCount + this.removedCount;
  }

  /** -1 for a posting that it does not hold. */
  slotOf(seq: number): number {
    return (this.slots[seq % SHARD_SPAN] as number) - 1;
  }

  add(entry: Entry): void {
    this.remove(entry.seq);
    const slot = this.size++;
    if (slot === this.columns.seq.length) this.columns = columnsFor(slot + (slot >> 3) + 16, this.columns);
    const { columns, dictionaries } = this;
    for (const name of [...WIDE, ...INTEGER_COLUMNS, 'flags'] as const) columns[name][slot] = entry[name];
    for (const name of CODED_COLUMNS) columns[name][slot] = dictionaries[name].codeOf(entry[name]);
    columns.tagsEnd[slot] = this.tags.push(...entry.tags.map((tag) => dictionaries.tags.codeOf(tag)));
    this.slots[entry.seq % SHARD_SPAN] = slot + 1;
    this.fresh.add(slot, entry.words);
  }

  remove(seq: number): void {
    const slot = this.slotOf(seq);
    if (slot === -1) return;
    this.columns.flags[slot] = FLAGS.removed;
    this.slots[seq % SHARD_SPAN] = 0;
    this.removedCount++;
  }

  heldSlots(): number[] {
    return [...this.columns.flags.subarray(0, this.size).keys()].filter(
      (slot) => this.columns.flags[slot] !== FLAGS.removed,
    );
  }

  private tagsOf(slot: number): number[] {
    return this.tags.slice(tagsStart(this.columns.tagsEnd, slot), this.columns.tagsEnd[slot]);
  }

  /** The names of the stored pages that may have keys of this range. */
  pagesFor({ from, to }: KeyRange): string[] {
    const { pageKeys } = this;
    const pageAfter = (key: string): number =>
      firstPosition(pageKeys.length, (page) => (pageKeys[page] as string) > key);
    const names: string[] = [];
    for (let page = Math.max(0, pageAfter(from) - 1), end = pageAfter(to); page < end; page++)
      names.push(pageName(this.edition as string, page));
    return names;
  }

  /** Its held slots in the order in which to store them, and their columns. */
  toStored(): { order: number[]; columns: StoredColumns } {
    const { columns, dictionaries } = this;
    const featured = (slot: number): number =>
      Number(!!dictionaries.kind.values[columns.kind[slot] as number]?.featuredUntil);
    const difference = (column: ArrayLike<number>, a: number, b: number): number =>
      (column[a] as number) - (column[b] as number);
    const order = this.heldSlots().sort(
      (a, b) => featured(a) - featured(b) || difference(columns.postedAt, a, b) || difference(columns.seq, a, b),
    );
    const inOrder = (column: ArrayLike<number>): number[] => order.map((slot) => column[slot] as number);
    const tags = order.map((slot) => this.tagsOf(slot));
    let tagsEnd = 0;
    return {
      order,
      columns: Object.fromEntries([
        ...[...WIDE, ...INTEGER_COLUMNS].map((name) => [name, inOrder(columns[name])]),
        ...CODED_COLUMNS.map((name) => [name, storedCodes(inOrder(columns[name]), dictionaries[name].texts)]),
        ['tags', storedCodes(tags.flat(), dictionaries.tags.texts)],
        ['tagsEnd', tags.map(({ length }) => (tagsEnd += length))],
        ['datedCount', order.filter((slot) => !featured(slot)).length],
      ]),
    };
  }

  /** Returns the tags. */
  private load(stored: StoredColumns): number[] {
    const codesOf = (name: CodedColumn | 'tags'): number[] => {
      const codes = stored[name].texts.map((text) => this.dictionaries[name].codeOf(text));
      return stored[name].positions.map((position) => codes[position] as number);
    };
    for (const name of [...WIDE, ...INTEGER_COLUMNS, 'tagsEnd'] as const) this.columns[name].set(stored[name]);
    for (const name of CODED_COLUMNS) this.columns[name].set(codesOf(name));
    stored.seq.forEach((seq, slot) => {
      this.slots[seq % SHARD_SPAN] = slot + 1;
    });
    return codesOf('tags');
  }
}

export function pageName(edition: string, page: number): string {
  return `${edition}:${page}`;
}

function storedCodes(codes: readonly number[], texts: readonly string[]): StoredCodes {
  const positions = new Map([...new Set(codes)].map((code, position) => [code, position]));
  return {
    texts: [...positions.keys()].map((code) => texts[code] as string),
    positions: codes.map((code) => positions.get(code) as number),
  };
}
