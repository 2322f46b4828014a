import { ClientError } from '../../errors.ts';
import { type Draft, RowError } from './draft.ts';

// What one file may hold. docs/importing.md states each. They must keep a reading thread well within its heap,
// because a thread that runs out in one very large allocation takes the whole process with it.
const MAX_FILE_GB = 2;
export const MAX_ROWS = 1_000_000;
export const MAX_ENTRY_LENGTH = 8_000_000;
/** Each element of XML or value of JSON takes far more memory than the few characters that spell it. */
const MAX_ENTRY_PARTS = {
  'elements and attributes': 50_000,
  attributes: 250_000,
  'strings, brackets and commas': 250_000,
};
export const MAX_ROW_MARKS = 1_000_000;
export const MAX_FIELD_LENGTH = 20_000;
/** Ten times what can be stored, since a description may come escaped twice. */
const MAX_RAW_DESCRIPTION_LENGTH = 2_000_000;
export const MAX_PAGE_POSTINGS = 10_000;
export const MAX_WORKBOOK_MB = { packed: 100, unpacked: 250 };
export const MAX_WORKBOOK_PARTS = 10_000;
export const MAX_SHEETS = 100;
/** The headers or paths that a report lists. A table's further columns are not read. */
export const MAX_LISTED_FIELDS = 1000;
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

export function checkEntryParts(count: number, unit: keyof typeof MAX_ENTRY_PARTS): void {
  if (count > MAX_ENTRY_PARTS[unit]) throw overLimit('One entry of the file', MAX_ENTRY_PARTS[unit], unit);
}

/** Rejects a row with a value that is far too long, before any work is spent on finding out what it means. */
export function checkFieldLengths(draft: Draft): Draft {
  for (const field in draft) {
    const value = draft[field as keyof Draft];
    const limit = field === 'description' ? MAX_RAW_DESCRIPTION_LENGTH : MAX_FIELD_LENGTH;
    if (typeof value === 'string' && value.length > limit)
      throw new RowError(`${field}: is far too long, at over ${limit.toLocaleString('en')} characters`);
  }
  return draft;
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw overLimit("The file's nesting", MAX_DEPTH, 'levels');
}
