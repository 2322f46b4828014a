import { badInput } from '../../../errors.ts';
import type { Format } from '../format.ts';
import { TableSplitter, tableRows } from '../syntax/table.ts';
import { byFit, headerIn, SEARCHED_ROWS } from './header.ts';
import { sheetEntries } from './sheet.ts';

const OTHER_SYNTAX = /^(<|{|\[\s*[[{"\]\d])/;
const AFTER_A_REMARK = /^[^\n"]*\n\s*(<\?xml|(\[\s*)?{\s*")/;
// A space after the separator hides a cell's opening quote, unless it is taken as part of the separator.
const DELIMITERS = [', ', '; ', ',', ';', '\t', '|'];
const SEARCHED_LENGTH = 32_768;

function firstRows(head: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  for (const { cells } of new TableSplitter(delimiter).write(head.slice(0, SEARCHED_LENGTH), true)) {
    if (rows.push(cells) === SEARCHED_ROWS) break;
  }
  return rows;
}

export const csv: Format = {
  syntax: 'table',
  recognises: (head) => !OTHER_SYNTAX.test(head.trimStart()) && !AFTER_A_REMARK.test(head),

  /** Finds the separator and the header together: the reading in which one row names the most fields. */
  entries(source) {
    const { head, text, context } = source;
    const declared = /^"?sep=(.)/i.exec(head)?.[1];
    const [header] = (declared ? [declared] : DELIMITERS)
      .flatMap((delimiter) => {
        const best = headerIn(firstRows(head, delimiter), context);
        return best ? [{ ...best, delimiter }] : [];
      })
      .sort(byFit);
    if (!header) throw badInput('The file is empty.');
    return sheetEntries(tableRows(text, header.delimiter), header, source, header.delimiter);
  },
};
