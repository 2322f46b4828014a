import type { TermDocument } from '../term-index.ts';

// A word is stored as a bigint: 16 bits for its document's era, and 48 of a hash. GIN files numbers in 60% of the time
// that it takes for text. And it rewrites a key's whole list of documents to add one, so keys that last only for an era
// keep an import as quick on a large board as on a small one. A change to either part needs the index to be rebuilt.

/** How many consecutive documents make an era. A smaller one stores sooner, and gives a search more keys to look up. */
export const ERA_SIZE = 2 ** 14;
const SPACE = 0x20;
const BIGINT_OID = 20;
const KEY_BYTES = 8;

interface EraHashes {
  era: number;
  hashes: Float64Array;
}

function eraOf(seq: number): number {
  return Math.floor(seq / ERA_SIZE);
}

function mix(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0;
}

/** A 48-bit hash of each of the words, which are separated by single spaces. Sorted, which GIN is slower at. */
function hashesOf(words: string): Float64Array {
  const bytes = Buffer.from(words);
  const hashes: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    let first = 0x811c9dc5 | 0;
    let second = 0x2545f491;
    for (; at < bytes.length && bytes[at] !== SPACE; at++) {
      first = Math.imul(first ^ (bytes[at] as number), 0x01000193);
      second = Math.imul(((second << 13) | (second >>> 19)) ^ (bytes[at] as number), 0x9e3779b1);
    }
    hashes.push(mix(first) * 2 ** 16 + (mix(second) >>> 16));
  }
  return new Float64Array(hashes).sort();
}

/**
 * Keys as a `bigint[]` parameter in PostgreSQL's binary format, which the driver sends as it is. Written out as digits,
 * they would be longer than the descriptions.
 */
function keyArray(runs: readonly EraHashes[]): Buffer {
  const length = runs.reduce((sum, { hashes }) => sum + hashes.length, 0);
  // Dimensions, whether there may be nulls, the type, the length and the first index.
  const header = [1, 0, BIGINT_OID, length, 1];
  const array = Buffer.alloc(4 * header.length + (4 + KEY_BYTES) * length);
  let at = header.reduce((offset, field) => array.writeInt32BE(field, offset), 0);
  for (const { era, hashes } of runs) {
    for (const hash of hashes)
      at = array.writeUIntBE(hash, array.writeUInt16BE(era, array.writeInt32BE(KEY_BYTES, at)), 6);
  }
  return array;
}

/** The keys of all these documents in one array, and where in it each document's keys end. */
export function documentKeys(documents: readonly Pick<TermDocument, 'seq' | 'words'>[]): {
  keys: Buffer;
  ends: number[];
} {
  const runs = documents.map(({ seq, words }) => ({ era: eraOf(seq), hashes: hashesOf(words) }));
  let end = 0;
  return { keys: keyArray(runs), ends: runs.map(({ hashes }) => (end += hashes.length)) };
}

/** The keys that one word has in the documents from `firstSeq` to `lastSeq`. */
export function wordKeys(word: string, firstSeq: number, lastSeq: number): Buffer {
  const [first, hashes] = [eraOf(firstSeq), hashesOf(word)];
  return keyArray(Array.from({ length: eraOf(lastSeq) - first + 1 }, (_, index) => ({ era: first + index, hashes })));
}
