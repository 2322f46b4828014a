import type { Draft } from './draft.ts';
import type { ReadContext } from './options.ts';

export interface Entry {
  /** The row that a spreadsheet shows for CSV; otherwise the entry's place in the file, from 1. */
  row: number;
  /** Throws a `RowError` for an entry that cannot be read. */
  draft(): Draft;
}

export interface Source {
  /** The start of the text, which `text` yields too. */
  head: string;
  text: AsyncIterable<string>;
  context: ReadContext;
  /** Takes a remark for the operator about the file as a whole. */
  warn(message: string): void;
}

export interface Format {
  recognises(head: string): boolean;
  /** Throws a `ClientError` when the rest of the file cannot be read. */
  entries(source: Source): AsyncIterable<Entry>;
}
