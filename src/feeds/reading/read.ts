import { badInput } from '../../errors.ts';
import type { Entry, Format, Reading } from './format.ts';
import { ashby } from './formats/ashby.ts';
import { atom } from './formats/atom.ts';
import { csv } from './formats/csv.ts';
import { greenhouse } from './formats/greenhouse.ts';
import { json } from './formats/json.ts';
import { jsonLd } from './formats/json-ld.ts';
import { lever } from './formats/lever.ts';
import { rss } from './formats/rss.ts';
import { POSTINGS_ENTRY, stillopen } from './formats/stillopen.ts';
import { xlsxEntries } from './formats/xlsx.ts';
import { xml } from './formats/xml.ts';
import { FORMAT_NAMES, type FormatName, type ReadContext } from './options.ts';
import { Columns, type DialectNames } from './records/columns.ts';
import { type FileNotes, Remarks } from './remarks.ts';
import { type FeedRow, RowReader } from './rows.ts';
import { Archive } from './syntax/archive.ts';
import { peek, textOf, unpacked } from './syntax/text.ts';

export type { FeedRow, JobRow } from './rows.ts';

type TextFormatName = Exclude<FormatName, 'xlsx'>;

/** In the order in which they are tried: a dialect before the syntax that it is one of. */
const FORMATS: Record<TextFormatName, Format> = {
  stillopen,
  greenhouse,
  lever,
  ashby,
  rss,
  atom,
  jsonld: jsonLd,
  xml,
  json,
  csv,
};
const HEAD_LENGTH = 256_000;
const SIGNATURES = { zip: '504b0304', oldOffice: 'd0cf11e0' };

/** Its notes are complete once `rows` has ended. */
export interface FeedFile extends FileNotes {
  format: FormatName;
  /** Throws a `ClientError` where the rest of the file cannot be read, so a cut-off file never looks complete. */
  rows: AsyncIterable<FeedRow>;
}

/** Some XML feeds stamp every job with the time at which the file was built. */
export function restampsDates(format: FormatName): boolean {
  return format === 'xml';
}

function recognise(head: string, named: FormatName | undefined): TextFormatName {
  if (!head.trim()) throw badInput('The file is empty.');
  const found = (Object.keys(FORMATS) as TextFormatName[]).find((name) => FORMATS[name].recognises(head));
  if (named === 'xlsx' || (named && found && !mayOverrule(named, found, head))) {
    throw badInput(`The file was named as ${named}, but looks like ${found ?? 'text'}.`);
  }
  const format = named ?? found;
  if (format) return format;
  if (/^[^<[{]/.test(head.trimStart()))
    throw badInput('The file looks like JSON or XML with other text in front of it. Remove that text.');
  throw badInput(`The format was not recognised. Set the format option to one of ${FORMAT_NAMES.join(', ')}.`);
}

/** The dialects of one syntax are told apart only by their names, so the operator may know better. */
function mayOverrule(named: TextFormatName, found: TextFormatName, head: string): boolean {
  const isPage = found === 'jsonld' && /^\s*</.test(head);
  return named === found || (!isPage && FORMATS[named].syntax === FORMATS[found].syntax);
}

function fileOf(
  format: FormatName,
  context: ReadContext,
  entriesOf: (reading: Reading) => AsyncIterable<Entry>,
  names?: DialectNames,
): FeedFile {
  const remarks = new Remarks();
  const columns = new Columns(context, names);
  const entries = entriesOf({ context, columns, warn: (message) => remarks.warn(message) });
  const { warnings, fields, doubts } = remarks;
  const rows = new RowReader(context, columns, remarks, restampsDates(format)).rows(entries);
  return { format, rows, warnings, fields, doubts };
}

/** Opens a file of postings in any of the formats. It is read only as fast as `rows` is. */
export async function readFeed(file: AsyncIterable<Uint8Array>, context: ReadContext): Promise<FeedFile> {
  const [start, bytes] = await peek(unpacked(file), 4);
  const signature = Buffer.concat(start, 4).toString('hex');
  if (signature === SIGNATURES.oldOffice) {
    throw badInput('The file is an old or password-protected workbook. Save the sheet as xlsx or as CSV UTF-8.');
  }
  const archive = signature === SIGNATURES.zip ? await Archive.open(bytes) : undefined;
  if (archive && !archive.has(POSTINGS_ENTRY)) {
    if ((context.format ?? 'xlsx') !== 'xlsx')
      throw badInput(`The file was named as ${context.format}, but looks like xlsx.`);
    return fileOf('xlsx', context, (reading) => xlsxEntries(archive, reading));
  }
  const [first, text] = await peek(archive?.text(POSTINGS_ENTRY) ?? textOf(bytes, context), HEAD_LENGTH);
  const head = first.join('');
  const format = recognise(head, context.format);
  return fileOf(
    format,
    context,
    (reading) => FORMATS[format].entries({ ...reading, head, text }),
    FORMATS[format].names,
  );
}
