import type { IncomingMessage } from 'node:http';
import fresh from 'fresh';
import parseRange from 'range-parser';
import type { File } from '../db/models.ts';
import { ClientError } from '../errors.ts';
import type { ByteRange } from '../repositories/file-store.ts';

// Conditional and range requests, by RFC 9110. A file's only validator is its hash: two versions can share a second.

export function etagOf({ sha256 }: File): string {
  return `"${sha256}"`;
}

/** Whether `If-None-Match` names the file. */
export function isKnown({ headers }: IncomingMessage, file: File): boolean {
  // Given the request's Cache-Control too, the library would answer as a cache does, and this is the origin.
  return fresh({ 'if-none-match': headers['if-none-match'] }, { etag: etagOf(file) });
}

export function requireMatch({ headers }: IncomingMessage, file: File | undefined): void {
  const wanted = headers['if-match']?.split(',').map((tag) => tag.trim());
  if (wanted && !(file && (wanted.includes('*') || wanted.includes(etagOf(file)))))
    throw new ClientError('PRECONDITION_FAILED', 'The path does not have the file that If-Match names.');
}

/** Refuses a PUT or a DELETE whose conditions do not hold for the file that the path has now. */
export function requireWritable(request: IncomingMessage, current: File | undefined): void {
  requireMatch(request, current);
  if (current && isKnown(request, current))
    throw new ClientError('PRECONDITION_FAILED', 'The path has a file already, and If-None-Match forbids changing it.');
}

/** Undefined for the whole file, which is also the answer to a malformed header or to several ranges. */
export function rangeOf({ method, headers }: IncomingMessage, file: File): ByteRange | 'unsatisfiable' | undefined {
  const { range, 'if-range': ifRange = etagOf(file) } = headers;
  if (method !== 'GET' || !range || !/^bytes=/i.test(range) || ifRange !== etagOf(file)) return undefined;
  const size = Number(file.size);
  // Asking for more last bytes than there are means all of them, where the library would find none.
  const clamped = range.replace(/(?<=[=, ]-)\d+/g, (count) => String(Math.min(Number(count), size)));
  const ranges = parseRange(size, clamped, { combine: true });
  if (ranges === -1) return 'unsatisfiable';
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
