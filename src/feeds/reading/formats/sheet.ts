import MarkdownIt from 'markdown-it';
import { badInput } from '../../../errors.ts';
import { hasTags } from '../../../postings/plain-text.ts';
import { type Draft, NAMING_FIELDS, RowError } from '../draft.ts';
import { type Field, locateFirstNames, nameKey, RANKS } from '../field-names.ts';
import type { Entry, Reading } from '../format.ts';
import { MAX_LISTED_FIELDS, MAX_ROWS, overLimit } from '../limits.ts';
import type { Cell } from '../records/cells.ts';
import { type Column, type Columns, fieldOf } from '../records/columns.ts';
import { draftOf } from '../records/drafts.ts';
import type { TableRow } from '../syntax/table.ts';
import type { Header } from './header.ts';

const markdown = new MarkdownIt({ html: false }).disable(['code', 'image']);
// A longer description is refused anyway.
const MAX_MARKDOWN_LENGTH = 200_000;
const TOTAL = /^((grand |sub)?totals?|sum(me)?|gesamt):?$/i;
/** A blank title is not made up for by a "Name" column, but no closing date may go unread. */
const FROM_EVERY_COLUMN: readonly Field[] = [
  'tags',
  'expiresAt',
  'descriptionPart',
  'employmentType',
  'isOpen',
  'isClosed',
];
const SAMPLED_ROWS = 1000;

/** A cell's text, without the `="007"` with which exports keep leading zeros. */
function cellText(cell = ''): string {
  const text = cell.trim();
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : text;
}

/** JobSpy writes Markdown, and its usual export doubles each backslash. */
function jobSpyDescription(text: string): string {
  return text.length > MAX_MARKDOWN_LENGTH || hasTags(text) ? text : markdown.render(text.replaceAll('\\\\', '\\'));
}

/** A name for each column by which the operator can map it, also where the header has none or the same twice. */
function distinct(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names.slice(0, MAX_LISTED_FIELDS).map((name, at) => {
    const given = !name ? `Column ${at + 1}` : seen.has(name) ? `${name} (column ${at + 1})` : name;
    seen.add(given);
    return given;
  });
}

/** Reads the rows under one header. */
class Sheet {
  private readonly columns: Column[];
  /** The positions of the columns that are read. */
  private readonly read: number[];
  /** Where a row has what tells it from the others, unless any column may serve. */
  private readonly naming: [(typeof NAMING_FIELDS)[number], number][] | undefined;
  private readonly siteColumn: number;
  private readonly isJobSpy: boolean;
  private rows = 0;

  constructor(
    private readonly header: Header,
    all: Columns,
    private readonly delimiter: string,
  ) {
    this.columns = distinct(header.names).map((name) => all.within(all.root, name));
    const first = locateFirstNames(
      this.columns.map(({ name, role, rank }) => (role && rank !== RANKS.mapped ? name : '')),
    );
    for (const [at, { role, rank }] of this.columns.entries()) if (role && rank === RANKS.mapped) first.set(role, at);
    this.naming = first.has('title') ? NAMING_FIELDS.map((field) => [field, first.get(field) ?? -1]) : undefined;
    const taken = new Set<Field>(this.naming && !first.has('id') ? ['id'] : []);
    this.read = [];
    for (const [at, column] of [...this.columns.entries()].sort(([, a], [, b]) => a.rank - b.rank)) {
      column.sample(undefined);
      const field = column.role && fieldOf(column.role);
      if (!field || taken.has(field)) continue;
      if (!FROM_EVERY_COLUMN.includes(field)) taken.add(field);
      // A name that only suggests a field waits for a value that bears it out.
      if (column.rank < RANKS.more) column.readAs = field;
      this.read.push(at);
    }
    const keys = this.columns.map(({ name }) => nameKey(name));
    this.siteColumn = keys.indexOf('site');
    this.isJobSpy = keys.includes('joburl') && ['site', 'joburldirect', 'minamount'].some((key) => keys.includes(key));
  }

  /** Empty rows, rules, and the header again where two exports were joined. */
  isDecoration({ cells }: TableRow): boolean {
    return (
      cells.every((cell) => /^[\s=_*-]*$/.test(cell)) ||
      this.header.names.every((name, column) => cells[column]?.trim() === name)
    );
  }

  toDraft(row: TableRow): Draft {
    this.checkShape(row);
    if (this.rows++ < SAMPLED_ROWS)
      for (const [at, column] of this.columns.entries()) column.sample(cellText(row.cells[at]));
    const cells: Cell[] = [];
    for (const at of this.read) {
      const value = this.valueAt(row, at);
      if (value !== '') cells.push({ column: this.columns[at] as Column, value, place: 0 });
    }
    const draft = draftOf(cells);
    if (this.naming) {
      draft.naming = {};
      for (const [field, at] of this.naming)
        if (at !== -1) draft.naming[field] = String(this.valueAt(row, at)) || undefined;
    }
    if (!this.isJobSpy) return draft;
    const naming = draft.naming ?? draft;
    // Bayt's ids change with every run.
    if (naming.id?.startsWith('bayt-')) naming.id = undefined;
    naming.idScope = row.cells[this.siteColumn]?.trim().toLowerCase();
    draft.description &&= jobSpyDescription(draft.description);
    return draft;
  }

  private valueAt({ cells, links, amounts }: TableRow, at: number): string | number {
    const text = cellText(cells[at]);
    const role = this.columns[at]?.role;
    if (role === 'sourceUrl' || role === 'applyUrl') return /^https?:/i.test(text) ? text : (links?.get(at) ?? text);
    return (role?.startsWith('salary') ? amounts?.get(at) : undefined) ?? text;
  }

  private checkShape({ cells, badQuote }: TableRow): void {
    if (badQuote) throw new RowError('has a quote that is not closed. Inside a quoted cell, write a quote twice');
    const width = this.header.names.length;
    if (this.delimiter && (cells.length < width || cells.length > this.header.width)) {
      const hint = cells.length > width ? `. Put quotes around a cell that holds "${this.delimiter}"` : '';
      throw new RowError(
        `has ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'}, but the header has ${width}${hint}`,
      );
    }
    const words = cells.filter((cell) => /\p{L}/u.test(cell));
    if (words.length === 1 && TOTAL.test(cellText(words[0]))) throw new RowError('is a row of totals, not a job');
  }
}

/** The jobs below a table's header. A workbook has no `delimiter`, and its rows no fixed width. */
export async function* sheetEntries(
  rows: AsyncIterable<TableRow>,
  header: Header,
  { columns }: Reading,
  delimiter = '',
): AsyncGenerator<Entry> {
  const sheet = new Sheet(header, columns, delimiter);
  if (columns.missing) {
    const found = JSON.stringify(header.names.join(', ').slice(0, 300));
    throw badInput(`${columns.missing} Its header reads ${found}.`);
  }
  let count = 0;
  for await (const cells of rows) {
    // A sheet that was formatted to its last row is saved with a million empty ones.
    if (count > 2 * MAX_ROWS) throw overLimit('The file', MAX_ROWS, 'rows');
    if (count++ > header.index && !sheet.isDecoration(cells))
      yield { row: cells.number ?? count, draft: () => sheet.toDraft(cells) };
  }
}
