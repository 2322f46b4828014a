import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { z } from 'zod';
import { countryInput } from '../../countries.ts';
import { requiredText, storableText } from '../../text.ts';
import { FIELDS, meaningOf } from './field-names.ts';

export const FORMAT_NAMES = [
  'stillopen',
  'greenhouse',
  'lever',
  'ashby',
  'xml',
  'rss',
  'atom',
  'jsonld',
  'json',
  'csv',
  'xlsx',
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

function oneOf<const Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  return z.preprocess(
    (given) => values.find((value) => value.toLowerCase() === String(given).toLowerCase()),
    z.enum(values, `must be one of ${values.join(', ')}`),
  );
}

/** A field may be called by any name that a file could give it, such as "url" or "closing date". */
function withFieldNames(columns: unknown): unknown {
  if (typeof columns !== 'object' || columns === null) return columns;
  const fieldFor = (name: string): string => FIELDS.find((field) => field === name) ?? meaningOf(name)?.role ?? name;
  return Object.fromEntries(Object.entries(columns).map(([name, path]) => [fieldFor(name), path]));
}

/** What an operator can say about a file that the file does not say itself. */
export const readOptions = z.strictObject({
  format: oneOf(FORMAT_NAMES).optional(),
  encoding: z
    .string()
    .refine(
      (label) => ![null, 'replacement'].includes(normalizeEncoding(label)),
      'must name an encoding such as windows-1252',
    )
    .optional(),
  dateOrder: oneOf(['DMY', 'MDY']).optional(),
  decimalMark: oneOf(['point', 'comma']).optional(),
  /** For rows that name no company. */
  company: requiredText(500).optional(),
  /** For rows whose location leaves the country open. */
  defaultCountry: countryInput.optional(),
  /** The header or path that holds each field. An empty one says that the field is not to be read. */
  columns: z.preprocess(withFieldNames, z.partialRecord(z.enum(FIELDS), storableText(200))).optional(),
  /** Headers or paths that are not to be read as any field. */
  ignore: z.array(requiredText(200)).max(200).optional(),
  /** Where the jobs are: the path of a list in JSON, the name of an element, or the name of a sheet. */
  records: requiredText(200).optional(),
  /** Keeps only the rows whose title has one of these words or phrases. */
  keywords: z.array(requiredText(100)).max(200).optional(),
});

export type ReadOptions = z.output<typeof readOptions>;

export interface ReadContext extends ReadOptions {
  timeZone: string;
  /** The board's default country, which the file's own overrides. */
  boardCountry?: string;
  /** Where the file was fetched from, if it was. */
  url?: string;
  /** The charset in its Content-Type. */
  charset?: string;
  /** A file without a title column is then read all the same, for its fields. */
  dryRun?: boolean;
}
