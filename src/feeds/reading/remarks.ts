import { makeStorable } from '../../text.ts';
import type { Columns, FileField } from './records/columns.ts';

const MAX_WARNINGS = 20;
const ABOUT_THE_SYNTAX = /(@type|@context|\.ispermalink|\.rel)$/i;

/** An option on which the reading depends, and which the file does not settle. */
export interface Doubt {
  option: 'encoding' | 'dateOrder';
  choices: string[];
}

/** What there is to say about a file as a whole. */
export interface FileNotes {
  warnings: readonly string[];
  /** Its samples are of any field, read or not, so they are for the sender alone and must not be stored. */
  fields: readonly FileField[];
  doubts: readonly Doubt[];
}

/** Gathers the notes while a file is read. */
export class Remarks implements FileNotes {
  readonly warnings: string[] = [];
  readonly fields: FileField[] = [];
  readonly doubts: Doubt[] = [];
  /** By what happened: how often, and why in the first row. */
  private readonly losses = new Map<string, { count: number; first: string }>();

  warn(message: string): void {
    if (this.warnings.length < MAX_WARNINGS) this.warnings.push(makeStorable(message));
  }

  /** Counts a row towards one warning for all that lost the same thing. */
  noteLoss(what: string, row: number, cause: string): void {
    const known = this.losses.get(what);
    if (known) known.count++;
    else this.losses.set(what, { count: 1, first: `Row ${row}: ${cause}` });
  }

  doubtDateOrder(): void {
    if (this.doubts.length === 0) this.doubts.push({ option: 'dateOrder', choices: ['DMY', 'MDY'] });
  }

  finish(columns: Columns): void {
    this.fields.push(...columns.fields);
    const unread = this.fields
      .filter(({ name, readAs, samples }) => !readAs && samples.length > 0 && !ABOUT_THE_SYNTAX.test(name))
      .map(({ name }) => name);
    // These are few, and none may be crowded out.
    const remarks = [
      columns.missing,
      columns.isListFull && 'The file has too many fields for all to be listed, and the rest may not have been read.',
      ...[...this.losses].map(
        ([what, { count, first }]) => `${what} in ${count} ${count === 1 ? 'row' : 'rows'}. ${first}.`,
      ),
      unread.length > 0 && `These fields were not read: ${listOf(unread)}. The columns option can map them.`,
    ];
    this.warnings.push(...remarks.flatMap((remark) => (remark ? makeStorable(remark) : [])));
  }
}

export function listOf(names: readonly string[]): string {
  const all = names.join(', ');
  return all.length > 1000 ? `${all.slice(0, 1000)}…` : all;
}
