import { ClientError } from '../../errors.ts';

/** What one file may hold. docs/importing.md states each. */
const MAX_FILE_GB = 2;
export const MAX_ROWS = 1_000_000;
export const MAX_ENTRY_LENGTH = 8_000_000;
export const MAX_DEPTH = 256;
export const MAX_UNCLOSED_QUOTES = 200;

export function overLimit(what: string, limit: number, unit: string): ClientError {
  return new ClientError('PAYLOAD_TOO_LARGE', `${what} is over the limit of ${limit.toLocaleString('en')} ${unit}.`);
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_GB * 1024 ** 3) throw overLimit('The file', MAX_FILE_GB, 'GB');
}

export function checkEntryLength(length: number): void {
  if (length > MAX_ENTRY_LENGTH) throw overLimit('One entry of the file', MAX_ENTRY_LENGTH, 'characters');
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw overLimit("The file's nesting", MAX_DEPTH, 'levels');
}
