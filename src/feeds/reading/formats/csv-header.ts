import { badInput } from '../../../errors.ts';
import { type Field, locateFields, nameKey } from '../field-names.ts';
import type { ReadOptions } from '../options.ts';
import { TableSplitter } from '../syntax/table.ts';

// A space after the separator hides a cell's opening quote, unless it is taken as part of the separator.
const DELIMITERS = [', ', '; ', ',', ';', '\t', '|'];
const SEARCHED_ROWS = 50;
const SEARCHED_LENGTH = 32_768;

export interface Header {
  delimiter: string;
  /** Its place among the file's rows, from 0. */
  index: number;
  names: string[];
  /** The most cells that a row may have: as many as the header, or as most rows if those end in a separator. */
  width: number;
  fields: Map<Field, number[]>;
  /** How many of the first rows have as many cells. */
  fittingRows: number;
}

/** The operator's column map wins over the usual names. */
function fieldsOf(names: string[], columns: ReadOptions['columns'] = {}): Header['fields'] {
  const keys = names.map(nameKey);
  const mapped = Object.entries(columns).map(([field, name]) => [field as Field, keys.indexOf(nameKey(name))] as const);
  const fields = locateFields(names.map((name, at) => (mapped.some(([, position]) => position === at) ? '' : name)));
  for (const [field, position] of mapped) {
    if (position === -1) fields.delete(field);
    else fields.set(field, [position]);
  }
  return fields;
}

function candidates(head: string, delimiter: string, columns: ReadOptions['columns']): Header[] {
  const rows: string[][] = [];
  for (const { cells } of new TableSplitter(delimiter).write(head.slice(0, SEARCHED_LENGTH), true)) {
    if (rows.push(cells) === SEARCHED_ROWS) break;
  }
  return rows.map((cells, index) => {
    const names = cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1).map((cell) => cell.trim());
    const below = rows.slice(index + 1);
    const padded = below.filter((row) => row.length === cells.length + 1 && !row.at(-1)?.trim());
    const width = cells.length + (padded.length * 2 > below.length ? 1 : 0);
    const fittingRows = below.filter((row) => row.length === width).length;
    return { delimiter, index, names, width, fields: fieldsOf(names, columns), fittingRows };
  });
}

/** Finds the separator and the header together: the reading in which one row names the most fields. */
export function findHeader(head: string, columns: ReadOptions['columns']): Header {
  const declared = /^"?sep=(.)/i.exec(head)?.[1];
  const ranked = (declared ? [declared] : DELIMITERS)
    .flatMap((delimiter) => candidates(head, delimiter, columns))
    .sort((a, b) => b.fields.size - a.fields.size || b.fittingRows - a.fittingRows);
  const [header] = ranked;
  const found = `Its header reads ${JSON.stringify(header?.names.join(', ').slice(0, 300))}`;
  for (const [field, name] of Object.entries(columns ?? {})) {
    if (!header?.fields.has(field as Field)) throw badInput(`The file has no column "${name}" for ${field}. ${found}.`);
  }
  if (header?.fields.has('title')) return header;
  throw badInput(`The file was read as CSV, but has no title column. ${found}. Name one with the columns option.`);
}
