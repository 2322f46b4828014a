import Papa from 'papaparse';
import { withPlainLineEnds } from '../../../text.ts';
import { checkEntryLength, MAX_ENTRY_LENGTH, MAX_ROW_MARKS, MAX_UNCLOSED_QUOTES, overLimit } from '../limits.ts';

const FIRST_REACH = 4096;

export interface TableRow {
  cells: string[];
  /** A quote opens a cell and is not closed at its end. */
  badQuote: boolean;
  /** In a workbook, which leaves out empty rows: the number that it shows. */
  number?: number;
  /** In a workbook, by position: where a cell links to, and a number as pay, with the currency of its format. */
  links?: ReadonlyMap<number, string>;
  amounts?: ReadonlyMap<number, number | string>;
}

/** Cuts delimited text into rows, whichever way its lines end. */
export class TableSplitter {
  private pending = '';
  private endedInReturn = false;
  private badQuotes = 0;
  /**
   * How much text the parser is shown. It searches all that it is given, and starts over when a row is unfinished,
   * so this begins small and doubles. The work then stays in proportion to the row.
   */
  private reach = FIRST_REACH;

  constructor(private readonly delimiter: string) {}

  *write(chunk: string, isLast = false): Generator<TableRow> {
    const fresh = this.endedInReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    if (chunk) this.endedInReturn = chunk.endsWith('\r');
    this.pending += withPlainLineEnds(fresh);
    while (this.pending.length > (isLast ? 0 : this.reach)) {
      const row = this.rowIn(this.pending.slice(0, this.reach), isLast && this.pending.length <= this.reach);
      if (row) {
        this.reach = FIRST_REACH;
        yield row;
      } else {
        checkEntryLength(this.reach + 1);
        this.reach = Math.min(2 * this.reach, MAX_ENTRY_LENGTH);
      }
    }
  }

  /** Takes the first row off the pending text, if `text` holds enough of it. */
  private rowIn(text: string, isAllThereIs: boolean): TableRow | undefined {
    const allowed = text.slice(0, this.lengthWithinLimit(text));
    const isOverLimit = allowed.length < text.length;
    const isEnd = isAllThereIs && !isOverLimit;
    // What a quote means depends on the rest of its line, so only whole lines are parsed.
    const lines = isEnd ? text : allowed.slice(0, allowed.lastIndexOf('\n') + 1);
    const { data, errors, meta } = this.parse(lines, isEnd);
    const badQuote = errors.length > 0;
    const cells = data[0] ?? (badQuote ? this.parse(lines, true).data[0] : undefined);
    if (!cells && isOverLimit) throw overLimit('One row of the file', MAX_ROW_MARKS, 'separators and quotes');
    if (!cells) return undefined;
    if (badQuote && ++this.badQuotes > MAX_UNCLOSED_QUOTES)
      throw overLimit('The file', MAX_UNCLOSED_QUOTES, 'unclosed quotes');
    // A stray quote takes the following rows into its cell. Going on from the next line gives them back.
    this.pending = this.pending.slice(badQuote ? lines.indexOf('\n') + 1 || lines.length : meta.cursor);
    return { cells, badQuote };
  }

  private parse(text: string, isEnd: boolean): Papa.ParseResult<string[]> {
    const parser = new Papa.Parser({ delimiter: this.delimiter, newline: '\n', preview: 1, fastMode: false });
    return parser.parse(text, 0, !isEnd);
  }

  /** How much of `text` comes before it has more separators and quotes than one row may have. */
  private lengthWithinLimit(text: string): number {
    if (text.length <= MAX_ROW_MARKS) return text.length;
    let marks = 0;
    for (let at = 0; at < text.length; at++) {
      if ((text[at] === '"' || text[at] === this.delimiter[0]) && ++marks > MAX_ROW_MARKS) return at;
    }
    return text.length;
  }
}

export async function* tableRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<TableRow> {
  const splitter = new TableSplitter(delimiter);
  for await (const chunk of text) yield* splitter.write(chunk);
  yield* splitter.write('', true);
}
