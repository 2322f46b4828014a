import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { z } from 'zod';
import { requiredText } from '../../text.ts';
import { FIELDS } from './field-names.ts';

export const FORMAT_NAMES = ['greenhouse', 'lever', 'ashby', 'xml', 'rss', 'atom', 'jsonld', 'csv'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

function oneOf<const Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  return z.preprocess(
    (given) => values.find((value) => value.toLowerCase() === String(given).toLowerCase()),
    z.enum(values, `must be one of ${values.join(', ')}`),
  );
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
  /** The CSV header that holds each field. */
  columns: z.partialRecord(z.enum(FIELDS), requiredText(200)).optional(),
  /** Keeps only the rows whose title has one of these words or phrases. */
  keywords: z.array(requiredText(100)).max(200).optional(),
});

export type ReadOptions = z.output<typeof readOptions>;

export interface ReadContext extends ReadOptions {
  timeZone: string;
  /** Where the file was fetched from, if it was. */
  url?: string;
  /** The charset in its Content-Type. */
  charset?: string;
}
