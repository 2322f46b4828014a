import Papa from 'papaparse';
import { withPlainLineEnds } from '../../../text.ts';
import { checkEntryLength, MAX_UNCLOSED_QUOTES, overLimit } from '../limits.ts';

export interface TableRow {
  cells: string[];
  /** A quote opens a cell and is not closed at its end. */
  badQuote: boolean;
}

/** Cuts delimited text into rows, whichever way its lines end. */
export class TableSplitter {
  private pending = '';
  private endedInReturn = false;
  private badQuotes = 0;

  constructor(private readonly delimiter: string) {}

  *write(chunk: string, isLast = false): Generator<TableRow> {
    const fresh = this.endedInReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    if (chunk) this.endedInReturn = chunk.endsWith('\r');
    this.pending += withPlainLineEnds(fresh);
    for (let row = this.next(isLast); row; row = this.next(isLast)) yield row;
    checkEntryLength(this.pending.length);
  }

  private next(isLast: boolean): TableRow | undefined {
    if (!this.pending) return undefined;
    const parser = new Papa.Parser({ delimiter: this.delimiter, newline: '\n', preview: 1, fastMode: false });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(this.pending, 0, !isLast);
    const cells = data[0];
    if (!cells) return undefined;
    const badQuote = errors.length > 0;
    if (badQuote && ++this.badQuotes > MAX_UNCLOSED_QUOTES)
      throw overLimit('The file', MAX_UNCLOSED_QUOTES, 'unclosed quotes');
    // A stray quote takes the following rows into its cell. Going on from the next line gives them back.
    const end = badQuote ? this.pending.indexOf('\n') + 1 || this.pending.length : meta.cursor;
    this.pending = this.pending.slice(end);
    return { cells, badQuote };
  }
}

export async function* tableRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<TableRow> {
  const splitter = new TableSplitter(delimiter);
  for await (const chunk of text) yield* splitter.write(chunk);
  yield* splitter.write('', true);
}
