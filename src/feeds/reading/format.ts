import type { Draft } from './draft.ts';
import type { ReadContext } from './options.ts';
import type { Columns, DialectNames } from './records/columns.ts';

export interface Entry {
  /** The row that a spreadsheet shows; otherwise the entry's place in the file, from 1. */
  row: number;
  /** Throws a `RowError` for an entry that cannot be read. */
  draft(): Draft;
}

/** What a format is given for one file, whatever that holds. */
export interface Reading {
  context: ReadContext;
  columns: Columns;
  /** Takes a remark for the operator about the file as a whole. */
  warn(message: string): void;
}

export interface Source extends Reading {
  /** The start of the text, which `text` yields too. */
  head: string;
  text: AsyncIterable<string>;
}

export interface Format {
  syntax: 'json' | 'xml' | 'table';
  names?: DialectNames;
  recognises(head: string): boolean;
  /** Throws a `ClientError` when the rest of the file cannot be read. */
  entries(source: Source): AsyncIterable<Entry>;
}
