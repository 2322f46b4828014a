import type { Text } from '../columns.ts';
import type { FieldType } from './copy.ts';

// A word is stored as a bigint: 16 bits for its document's era, and 48 of a hash. GIN files numbers in 60% of the time
// that it takes for text. And it rewrites a key's whole list of documents to add one, so keys that last only for an era
// keep an import as quick on a large board as on a small one. A change to either part needs the index to be rebuilt.

/** In `seq`. A smaller era stores sooner, and gives a search more keys to look up. */
export const ERA_SIZE = 2 ** 14;
const SPACE = 0x20;
const BIGINT_OID = 20;
const KEY_BYTES = 8;
const ARRAY_HEADER_BYTES = 20;
/** Words that were chosen to crowd one bucket are left for PostgreSQL to sort. */
const MAX_SORTING_STEPS = 32;

export interface EraWords {
  era: number;
  /** UTF-8, separated by single spaces. */
  words: Uint8Array;
}

function eraOf(seq: number): number {
  return Math.floor(seq / ERA_SIZE);
}

export function wordsAt(seq: number, words: Text): EraWords {
  return { era: eraOf(seq), words: typeof words === 'string' ? Buffer.from(words) : words };
}

function maxCountOf(words: Uint8Array): number {
  return Math.ceil(words.length / 2);
}

function mix(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}

/** The hashes of one text at a time, in arrays that are used again. */
class Hashes {
  count = 0;
  private high = new Uint32Array(0);
  private low = new Uint16Array(0);
  private order = new Int32Array(0);
  private places = new Int32Array(0);

  load(words: Uint8Array): void {
    if (this.high.length < maxCountOf(words)) this.grow(maxCountOf(words));
    const { high, low } = this;
    let count = 0;
    for (let at = 0; at < words.length; at++) {
      let first = 0x811c9dc5 | 0;
      let second = 0x2545f491;
      for (; at < words.length && words[at] !== SPACE; at++) {
        first = Math.imul(first ^ (words[at] as number), 0x01000193);
        second = Math.imul(((second << 13) | (second >>> 19)) ^ (words[at] as number), 0x9e3779b1);
      }
      high[count] = mix(first);
      low[count++] = mix(second) >>> 16;
    }
    this.count = count;
    this.sort();
  }

  /** Writes the keys as elements of an array, and returns where they end. */
  writeKeys(era: number, buffer: Buffer, start: number): number {
    const { count, high, low, order } = this;
    const view = new DataView(buffer.buffer, buffer.byteOffset);
    let at = start;
    for (let place = 0; place < count; place++, at += 4 + KEY_BYTES) {
      view.setInt32(at, KEY_BYTES);
      view.setUint16(at + 4, era);
      view.setUint32(at + 6, high[order[place] as number] as number);
      view.setUint16(at + 10, low[order[place] as number] as number);
    }
    return at;
  }

  /** GIN would take six times as long. Hashes are spread evenly, so their first bits put each close to its place. */
  private sort(): void {
    const { count, high, order, places } = this;
    const shift = Math.clz32(count | 1);
    const buckets = 2 ** (32 - shift);
    const bucketOf = (index: number): number => (high[index] as number) >>> shift;
    places.fill(0, 0, buckets + 1);
    for (let index = 0; index < count; index++) (places[bucketOf(index) + 1] as number)++;
    for (let bucket = 1; bucket < buckets; bucket++) (places[bucket] as number) += places[bucket - 1] as number;
    for (let index = 0; index < count; index++) order[(places[bucketOf(index)] as number)++] = index;
    for (let next = 1; next < count; next++) {
      const index = order[next] as number;
      const furthest = Math.max(0, next - MAX_SORTING_STEPS);
      let place = next;
      for (; place > furthest && (high[order[place - 1] as number] as number) > (high[index] as number); place--) {
        order[place] = order[place - 1] as number;
      }
      order[place] = index;
    }
  }

  private grow(size: number): void {
    this.high = new Uint32Array(size);
    this.low = new Uint16Array(size);
    this.order = new Int32Array(size);
    this.places = new Int32Array(2 * size + 1);
  }
}

const hashes = new Hashes();

function arrayBytes(length: number): number {
  return ARRAY_HEADER_BYTES + (4 + KEY_BYTES) * length;
}

function writeArrayHeader(length: number, buffer: Buffer, start: number): number {
  // Dimensions, whether there may be nulls, the type, the length and the first index.
  return [1, 0, BIGINT_OID, length, 1].reduce((at, field) => buffer.writeInt32BE(field, at), start);
}

/** A document's keys as a `bigint[]`. */
export const WORD_KEYS: FieldType<EraWords> = {
  maxBytes: ({ words }) => arrayBytes(maxCountOf(words)),
  write({ era, words }, buffer, start) {
    hashes.load(words);
    return hashes.writeKeys(era, buffer, writeArrayHeader(hashes.count, buffer, start));
  },
};

/** The keys that one word has in the documents from `firstSeq` to `lastSeq`, as a `bigint[]` parameter. */
export function keysOf(word: string, firstSeq: number, lastSeq: number): Buffer {
  const [first, last] = [eraOf(firstSeq), eraOf(lastSeq)];
  const array = Buffer.alloc(arrayBytes(last - first + 1));
  hashes.load(Buffer.from(word));
  let at = writeArrayHeader(last - first + 1, array, 0);
  for (let era = first; era <= last; era++) at = hashes.writeKeys(era, array, at);
  return array;
}
