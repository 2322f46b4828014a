import { openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { textMemo } from '../memos.ts';

// The names of the world's places, as a hash table in a file that `scripts/build-gazetteer.ts` writes. It begins with
// the offset of each bucket, and a bucket is lines of tab-separated values. A look-up reads one bucket.

/** The same from `src/` and from `dist/`. */
export const GAZETTEER_FILE = new URL('../../dist/places/gazetteer.bin', import.meta.url);
const BUCKETS = 2 ** 17;
const OFFSET_BYTES = 4;

/** From the smallest to the largest. */
export const LEVELS = ['city', 'county', 'region', 'country', 'area'] as const;
export type Level = (typeof LEVELS)[number];

/** One thing that a name can mean. */
export interface Entry {
  level: Level;
  /** Whether the name is a code, such as TX. */
  isCode: boolean;
  /** How likely the name is to mean this: a population, scaled by the kind of name and place. */
  weight: number;
  /** For an area, its countries with spaces between them. */
  country: string;
  /** Empty for a region of which only the country is known. */
  regionId: string;
  countyId: string;
  /** That of a city or an area. */
  name: string;
  region: string;
  latitude: number;
  longitude: number;
}

function bucketOf(key: string): number {
  return crc32(key) % BUCKETS;
}

function encode(key: string, entry: Entry): string {
  const { level, isCode, weight, country, regionId, countyId, name, region, latitude, longitude } = entry;
  const head = [key, LEVELS.indexOf(level), isCode ? 1 : '', Math.round(weight)];
  return [...head, country, regionId, countyId, name, region, latitude, longitude].join('\t');
}

function decode(line: string): Entry {
  const [, level, isCode, weight, country = '', regionId = '', countyId = '', name = '', region = '', ...position] =
    line.split('\t');
  return {
    level: LEVELS[Number(level)] as Level,
    isCode: isCode === '1',
    weight: Number(weight),
    country,
    regionId,
    countyId,
    name,
    region,
    latitude: Number(position[0]),
    longitude: Number(position[1]),
  };
}

export class GazetteerWriter {
  private readonly buckets = new Array<string>(BUCKETS).fill('');

  add(key: string, entry: Entry): void {
    this.buckets[bucketOf(key)] += `${encode(key, entry)}\n`;
  }

  bytes(): Buffer {
    const offsets = Buffer.alloc((BUCKETS + 1) * OFFSET_BYTES);
    const bodies = this.buckets.map((lines) => Buffer.from(lines));
    let end = offsets.length;
    offsets.writeUInt32LE(end);
    for (const [index, { length }] of bodies.entries()) {
      end += length;
      offsets.writeUInt32LE(end, (index + 1) * OFFSET_BYTES);
    }
    return Buffer.concat([offsets, ...bodies]);
  }
}

/** Opened on first use. Node.js closes a thread's files when that ends. */
let file: number | undefined;

function read(position: number, length: number): Buffer {
  file ??= openSync(GAZETTEER_FILE, 'r');
  const bytes = Buffer.allocUnsafe(length);
  if (readSync(file, bytes, 0, length, position) < length) throw new Error(`${GAZETTEER_FILE} is cut short.`);
  return bytes;
}

const recent = textMemo<readonly Entry[]>({
  max: 5000,
  maxSize: 10_000,
  sizeCalculation: (entries) => entries.length + 1,
});

/** Everything that goes by the name with this `nameKey`. */
export function lookUp(key: string): readonly Entry[] {
  const known = recent.get(key);
  if (known) return known;
  const offsets = read(bucketOf(key) * OFFSET_BYTES, 2 * OFFSET_BYTES);
  const start = offsets.readUInt32LE(0);
  const lines = read(start, offsets.readUInt32LE(OFFSET_BYTES) - start).toString();
  const prefix = `${key}\t`;
  const entries = lines
    .split('\n')
    .filter((line) => line.startsWith(prefix))
    .map(decode);
  recent.set(key, entries);
  return entries;
}
