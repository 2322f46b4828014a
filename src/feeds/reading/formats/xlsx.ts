import { badInput } from '../../../errors.ts';
import type { Entry, Reading } from '../format.ts';
import type { Archive } from '../syntax/archive.ts';
import { Workbook, type WorkbookSheet } from '../syntax/workbook.ts';
import { byFit, type Header, headerIn, SEARCHED_ROWS } from './header.ts';
import { sheetEntries } from './sheet.ts';

/** The jobs on the sheet whose header names the most fields. */
export async function* xlsxEntries(archive: Archive, reading: Reading): AsyncGenerator<Entry> {
  const { context, warn } = reading;
  const workbook = await Workbook.open(archive);
  const found: { sheet: WorkbookSheet; header: Header }[] = [];
  for (const sheet of workbook.sheets) {
    const rows: string[][] = [];
    for await (const { cells } of workbook.rows(sheet)) if (rows.push(cells) === SEARCHED_ROWS) break;
    const header = headerIn(rows, context);
    if (header) found.push({ sheet, header });
  }
  const names = (sheets: typeof found): string =>
    sheets
      .map(({ sheet }) => sheet.name)
      .join(', ')
      .slice(0, 500);
  const wanted = context.records?.toLowerCase();
  const chosen = found
    .filter(({ sheet }) => !wanted || sheet.name.toLowerCase() === wanted)
    .sort((a, b) => byFit({ ...a.header, fittingRows: 0 }, { ...b.header, fittingRows: 0 }))[0];
  if (!chosen)
    throw badInput(found.length > 0 ? `The workbook has only these sheets: ${names(found)}.` : 'The file is empty.');
  const others = names(found.filter((each) => each !== chosen));
  if (others && !wanted) warn(`These sheets were not read: ${others}. The records option can choose one.`);
  const rows = workbook.rows(chosen.sheet, await workbook.linksOf(chosen.sheet));
  yield* sheetEntries(rows, chosen.header, reading);
}
