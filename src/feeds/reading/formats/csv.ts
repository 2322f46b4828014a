import MarkdownIt from 'markdown-it';
import { type Draft, RowError } from '../draft.ts';
import { type Field, nameKey } from '../field-names.ts';
import type { Format } from '../format.ts';
import { checkFieldLengths, MAX_ROWS, overLimit } from '../limits.ts';
import { type TableRow, tableRows } from '../syntax/table.ts';
import { hasTags } from '../values/description.ts';
import { currencyIn, periodIn } from '../values/salary.ts';
import { splitList } from '../values/words.ts';
import { findHeader, type Header } from './csv-header.ts';

const markdown = new MarkdownIt({ html: false }).disable(['code', 'image']);
const OTHER_SYNTAX = /^(<|{|\[\s*[[{"\]\d])/;
const AFTER_A_REMARK = /^[^\n"]*\n\s*(<\?xml|(\[\s*)?{\s*")/;
// A longer description is refused anyway.
const MAX_MARKDOWN_LENGTH = 200_000;
const TOTAL = /^((grand |sub)?totals?|sum(me)?|gesamt):?$/i;

/** A cell's text, without the `="007"` with which exports keep leading zeros. */
function cellText(cell = ''): string {
  const text = cell.trim();
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : text;
}

/** JobSpy writes Markdown, and its usual export doubles each backslash. */
function jobSpyDescription(text: string): string {
  return text.length > MAX_MARKDOWN_LENGTH || hasTags(text) ? text : markdown.render(text.replaceAll('\\\\', '\\'));
}

function isWrittenAsDollars(currency: string): boolean {
  if (currency === '$') return true;
  return (1).toLocaleString('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }).includes('$');
}

/** Reads a row's currency and period under a header such as "Annual salary (EUR)". A cell that names its own wins. */
function payUnitsUnder(header: string): (row: Draft) => Draft {
  const [currency, period] = [currencyIn(header), periodIn(header)];
  if (!currency && !period) return () => ({});
  const saysWhichDollar = currency !== undefined && isWrittenAsDollars(currency);
  return ({ salary = '', salaryMin, salaryMax }) => {
    const pay = [salaryMin, salaryMax].join(' ').trim() || salary;
    const own = currencyIn(pay);
    return {
      salaryCurrency: own === '$' && saysWhichDollar ? currency : (own ?? currency),
      salaryPeriod: periodIn(pay) ?? period,
    };
  };
}

class Sheet {
  private readonly siteColumn: number;
  private readonly isJobSpy: boolean;
  private readonly payUnits: (row: Draft) => Draft;

  constructor(private readonly header: Header) {
    const keys = header.names.map(nameKey);
    this.siteColumn = keys.indexOf('site');
    this.isJobSpy = keys.includes('joburl') && ['site', 'joburldirect', 'minamount'].some((key) => keys.includes(key));
    const payNames = (['salary', 'salaryMin', 'salaryMax'] as const)
      .flatMap((field) => this.columnsOf(field).map((column) => header.names[column]))
      .join(' ');
    this.payUnits = payUnitsUnder(payNames);
  }

  get unreadColumns(): string[] {
    const read = new Set([...this.header.fields.keys()].flatMap((field) => this.columnsOf(field)));
    return this.isJobSpy ? [] : this.header.names.filter((name, column) => name && !read.has(column));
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
    const stated = checkFieldLengths(this.fieldsIn(row));
    const draft = { ...this.payUnits(stated), ...stated };
    if (!this.isJobSpy) return draft;
    return {
      ...draft,
      // Bayt's ids change with every run.
      id: draft.id?.startsWith('bayt-') ? undefined : draft.id,
      idScope: row.cells[this.siteColumn]?.trim().toLowerCase(),
      description: draft.description && jobSpyDescription(draft.description),
    };
  }

  private fieldsIn({ cells }: TableRow): Draft {
    const draft: Draft = {};
    for (const field of this.header.fields.keys()) {
      const values = this.columnsOf(field).map((column) => cellText(cells[column]));
      const value = values.find(Boolean);
      if (field === 'tags') draft.tags = values.flatMap(splitList);
      else if (value) draft[field] = value;
    }
    return draft;
  }

  /** A blank title is not made up for by a "Name" column, but no closing date may go unread. */
  private columnsOf(field: Field): number[] {
    const columns = this.header.fields.get(field) ?? [];
    return field === 'tags' || field === 'expiresAt' ? columns : columns.slice(0, 1);
  }

  private checkShape({ cells, badQuote }: TableRow): void {
    if (badQuote) throw new RowError('has a quote that is not closed. Inside a quoted cell, write a quote twice');
    const width = this.header.names.length;
    if (cells.length < width || cells.length > this.header.width) {
      const hint = cells.length > width ? `. Put quotes around a cell that holds "${this.header.delimiter}"` : '';
      throw new RowError(
        `has ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'}, but the header has ${width}${hint}`,
      );
    }
    const words = cells.filter((cell) => /\p{L}/u.test(cell));
    if (words.length === 1 && TOTAL.test(cellText(words[0]))) throw new RowError('is a row of totals, not a job');
  }
}

export const csv: Format = {
  recognises: (head) => !OTHER_SYNTAX.test(head.trimStart()) && !AFTER_A_REMARK.test(head),

  async *entries({ head, text, context, warn }) {
    const header = findHeader(head, context.columns);
    const sheet = new Sheet(header);
    const unread = sheet.unreadColumns.join(', ').slice(0, 1000);
    if (unread) warn(`These columns were not read: ${unread}. The columns option can map them to fields.`);
    let row = 0;
    for await (const cells of tableRows(text, header.delimiter)) {
      // A sheet that was formatted to its last row is saved with a million empty ones.
      if (row > 2 * MAX_ROWS) throw overLimit('The file', MAX_ROWS, 'rows');
      if (row++ > header.index && !sheet.isDecoration(cells)) yield { row, draft: () => sheet.toDraft(cells) };
    }
  },
};
