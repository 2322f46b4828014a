import { DateTime } from 'luxon';
import { z } from 'zod';
import { EMPLOYMENT_TYPES, SALARY_PERIODS, WORKPLACE_TYPES } from '../db/enums.ts';
import { givenPlaces } from '../places/given.ts';
import { httpUrl, isStorable, requiredText, storableText } from '../text.ts';
import { hasTags, plainTextAsHtml } from './plain-text.ts';
import { MAX_HTML_DEPTH, sanitizeDescription } from './sanitize.ts';

const MAX_DESCRIPTION_LENGTH = 200_000;
const MAX_METADATA_LENGTH = 32_768;
const MAX_METADATA_DEPTH = 16;

/** A field that may be left out, set to null or left blank, all of which mean "none". */
function optional<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return z.preprocess(
    (value) => (typeof value === 'string' && !value.trim() ? null : (value ?? null)),
    schema.nullable(),
  );
}

function isStorableJson(value: unknown, depthLeft: number): boolean {
  if (typeof value === 'string') return isStorable(value);
  if (typeof value !== 'object' || value === null) return true;
  return (
    depthLeft > 0 &&
    Object.entries(value).every(([key, item]) => isStorable(key) && isStorableJson(item, depthLeft - 1))
  );
}

const metadata = z
  .record(z.string(), z.unknown(), 'must be a JSON object')
  .refine((value) => isStorableJson(value, MAX_METADATA_DEPTH), {
    error: `must be at most ${MAX_METADATA_DEPTH} levels deep, without NUL or broken Unicode characters`,
    abort: true,
  })
  .refine(
    (value) => JSON.stringify(value).length <= MAX_METADATA_LENGTH,
    `must be at most ${MAX_METADATA_LENGTH} characters long`,
  );

const description = storableText(MAX_DESCRIPTION_LENGTH).transform((text, context) => {
  const clean = sanitizeDescription(hasTags(text) ? text : plainTextAsHtml(text));
  if (clean !== undefined) return clean.trim() || null;
  context.addIssue(`must not nest its tags more than ${MAX_HTML_DEPTH} deep`);
  return z.NEVER;
});

const amount = optional(z.number().min(0, 'must not be negative').max(1e12));
const date = optional(
  z.date().min(new Date('1000-01-01'), 'is too early').max(new Date('9999-12-31T23:59:59.999Z'), 'is too late'),
);

/** What an author says about a vacancy. Every write, from the API or an import, passes through these rules. */
export const contentFields = {
  title: requiredText(500),
  company: optional(storableText(500)),
  companyUrl: optional(httpUrl),
  companyLogoUrl: optional(httpUrl),
  location: optional(storableText(2000)),
  places: givenPlaces,
  workplaceType: optional(z.enum(WORKPLACE_TYPES)),
  employmentType: optional(z.enum(EMPLOYMENT_TYPES)),
  salaryMin: amount,
  salaryMax: amount,
  salaryCurrency: optional(
    z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]{3}$/, 'must be a three-letter code such as EUR'),
  ),
  salaryPeriod: optional(z.enum(SALARY_PERIODS)),
  description: optional(description),
  applyUrl: optional(httpUrl),
  sourceUrl: optional(httpUrl),
  postedAt: date,
  expiresAt: date,
  tags: z
    .array(requiredText(100).toLowerCase())
    .max(50, 'must have at most 50 entries')
    .nullish()
    .transform((tags) => [...new Set(tags)]),
  metadata: optional(metadata),
};

export const postingContent = z
  .object(contentFields)
  .refine(({ salaryMin, salaryMax }) => salaryMin === null || salaryMax === null || salaryMin <= salaryMax, {
    path: ['salaryMin'],
    error: 'must not be above salaryMax',
  });

export type PostingContent = z.output<typeof postingContent>;

/**
 * Reads an ISO 8601 date, with `zone` for one that has no offset. A date without a time stands for the start of
 * that day or, as a closing date, for its end.
 */
export function parseIsoDate(text: string, zone: string, dayEdge: 'start' | 'end'): Date | undefined {
  const parts = /^\d{4}-\d{2}-\d{2}([T ]\d.*)?$/i.exec(text.trim());
  const parsed = parts && DateTime.fromISO(parts[0].replace(' ', 'T'), { zone });
  if (!parsed?.isValid) return undefined;
  return (dayEdge === 'end' && !parts?.[1] ? parsed.endOf('day') : parsed).toJSDate();
}
