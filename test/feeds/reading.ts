import { readFileSync } from 'node:fs';
import { readFeed } from '../../src/feeds/reading/read.ts';

export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
}

async function* chunked(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Reads a whole file, given as text or bytes. */
export async function read(file, options = {}, chunkSize = 65_536) {
  const { format, rows, warnings, fields, doubts } = await readFeed(chunked(Buffer.from(file), chunkSize), {
    timeZone: 'UTC',
    ...options,
  });
  const all = [];
  for await (const row of rows) all.push(row);
  const postings = all.filter((row) => row.kind === 'posting');
  return {
    format,
    warnings,
    fields,
    doubts,
    rows: all,
    keys: postings.map((row) => row.key),
    contents: postings.map((row) => row.content),
    titles: postings.map((row) => row.content.title),
    rejected: all.filter((row) => row.kind === 'rejected').map(({ row, reason }) => ({ row, reason })),
  };
}
