import { Columns } from '../records/columns.ts';

/** How many of a table's first rows may be its header. */
export const SEARCHED_ROWS = 50;
/** A wider row is not searched for names. */
const MAX_COLUMNS = 16_384;

export interface Header {
  /** Its place among the table's rows, from 0. */
  index: number;
  names: string[];
  /** The most cells that a row may have: as many as the header, or as most rows if those end in a separator. */
  width: number;
  /** How many fields it names. */
  fieldCount: number;
  /** How many of the first rows have as many cells. */
  fittingRows: number;
}

/** The better header first: that which names more fields. */
export function byFit(a: Header, b: Header): number {
  return (
    b.fieldCount - a.fieldCount ||
    Number(b.names.length > 1) - Number(a.names.length > 1) ||
    b.fittingRows - a.fittingRows
  );
}

/** The best header among a table's first rows. */
export function headerIn(rows: readonly string[][], options: Columns['options']): Header | undefined {
  const columns = new Columns({ columns: options.columns });
  const headers = rows.map((cells, index) => {
    const names = cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1).map((cell) => cell.trim());
    const below = rows.slice(index + 1);
    const padded = below.filter((row) => row.length === cells.length + 1 && !row.at(-1)?.trim());
    const width = cells.length + (padded.length * 2 > below.length ? 1 : 0);
    const fittingRows = below.filter((row) => row.length === width).length;
    const roles = names.slice(0, MAX_COLUMNS).flatMap((name) => columns.within(columns.root, name).role ?? []);
    // One word such as "Contract" or "Remote" in a row of data does not make it the header.
    const fieldCount = roles.includes('title') || roles.length > 1 || index === 0 ? new Set(roles).size : 0;
    return { index, names, width, fieldCount, fittingRows };
  });
  return headers.sort(byFit)[0];
}
