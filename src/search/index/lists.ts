// A word's list says which slots of a shard have the word. Stored lists are the lines of pages, in the order of their
// keys: "tnurse 12 AAEC…" is the word "nurse" in a title, the length of its list, and the list in base64.

/** How many numbers of postings a shard covers, and so the most slots that a stored one has. */
export const SHARD_SPAN = 2 ** 14;
/** From this length on, a bit for each slot takes less room than two bytes for each entry. */
const DENSE_LENGTH = SHARD_SPAN / 16;
const PAGE_LENGTH = 1200;

export interface List {
  key: string;
  length: number;
  /** Encoded if it comes from a page, and otherwise a function that writes them out. */
  slots: string | ((into: Int32Array) => void);
}

/** The keys from `from` to `to`, both included. */
export interface KeyRange {
  from: string;
  to: string;
}

const bytes = Buffer.alloc(SHARD_SPAN / 8);
const view = new DataView(bytes.buffer, bytes.byteOffset);
let decoded = new Int32Array(SHARD_SPAN);

/** The result holds only until the next call. */
export function slotsOf({ slots, length }: List): Int32Array {
  if (decoded.length < length) decoded = new Int32Array(2 * length);
  if (typeof slots === 'string') decode(slots, length, decoded);
  else slots(decoded);
  return decoded.subarray(0, length);
}

function decode(text: string, length: number, decoded: Int32Array): void {
  bytes.write(text, 'base64');
  if (length < DENSE_LENGTH) {
    for (let index = 0; index < length; index++) decoded[index] = view.getUint16(2 * index, true);
  } else {
    for (let first = 0, index = 0; first < SHARD_SPAN; first += 32) {
      for (let bits = view.getInt32(first / 8, true); bits !== 0; bits &= bits - 1)
        decoded[index++] = first + 31 - Math.clz32(bits & -bits);
    }
  }
}

export function lineOf(key: string, slots: Int32Array): string {
  const { length } = slots;
  if (length < DENSE_LENGTH) {
    for (let index = 0; index < length; index++) view.setUint16(2 * index, slots[index] as number, true);
  } else {
    bytes.fill(0);
    for (const slot of slots) bytes[slot >> 3] = (bytes[slot >> 3] as number) | (1 << (slot & 7));
  }
  return `\n${key} ${length} ${bytes.toString('base64', 0, Math.min(2 * length, bytes.length))}`;
}

export function isFull(page: string): boolean {
  return page.length >= PAGE_LENGTH;
}

function sharedStart({ from, to }: KeyRange): string {
  let length = 0;
  while (length < from.length && from[length] === to[length]) length++;
  return from.slice(0, length);
}

export const EVERY_KEY: KeyRange = { from: '', to: '\uffff' };

export function listsIn(page: string, range: KeyRange): List[] {
  const lists: List[] = [];
  for (let start = page.indexOf(`\n${sharedStart(range)}`), end = 0; start !== -1; start = end) {
    const afterKey = page.indexOf(' ', start);
    const afterLength = page.indexOf(' ', afterKey + 1);
    end = page.indexOf('\n', afterLength);
    const key = page.slice(start + 1, afterKey);
    if (key > range.to) break;
    if (key < range.from) continue;
    const length = Number(page.slice(afterKey + 1, afterLength));
    lists.push({ key, length, slots: page.slice(afterLength + 1, end === -1 ? undefined : end) });
  }
  return lists;
}

/** The first position at which `isPast` holds, given that it holds from there on. */
export function firstPosition(length: number, isPast: (position: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
