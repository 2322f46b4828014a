import { z } from 'zod';
import { countryInput } from '../countries.ts';
import { EMPLOYMENT_TYPES, GOOGLE_GAPS, SALARY_PERIODS, WORKPLACE_TYPES } from '../db/enums.ts';
import { MAX_PAGE_SIZE } from '../db/paging.ts';
import { requiredText, storableText } from '../text.ts';

const MAX_VALUES = 50;
export const DEFAULT_RADIUS_KM = 50;

function several<T>(value: z.ZodType<T>): z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodType<T>>>> {
  return z.array(value).max(MAX_VALUES, `must have at most ${MAX_VALUES} entries`).nullish();
}

const near = z
  .object({
    place: requiredText(200).nullish(),
    latitude: z.number().min(-90).max(90).nullish(),
    longitude: z.number().min(-180).max(180).nullish(),
    radiusKm: z.number().min(0, 'must not be negative').nullish(),
  })
  .refine(
    ({ place, latitude, longitude }) =>
      (place == null) === (latitude != null) && (latitude == null) === (longitude == null),
    'needs either a place, or a latitude and a longitude',
  );

/** A form sends an empty text for a box that was left blank. */
const country = z.preprocess(
  (text) => (typeof text === 'string' && !text.trim() ? null : text),
  countryInput.nullish(),
);
const tag = storableText(100).toLowerCase();

export const jobFilter = z.object({
  accountId: storableText(200).nullish(),
  ids: z.array(storableText(200)).max(MAX_PAGE_SIZE).nullish(),
  feedId: storableText(200).nullish(),
  importId: storableText(200).nullish(),
  includeTwins: z.boolean().nullish(),
  text: storableText(500).nullish(),
  originType: storableText(100).toLowerCase().nullish(),
  location: storableText(200).nullish(),
  near: near.nullish(),
  country: country.optional(),
  countries: several(countryInput),
  cities: several(storableText(200)),
  company: storableText(500).nullish(),
  companies: several(storableText(500)),
  workplaceType: z.enum(WORKPLACE_TYPES).nullish(),
  workplaceTypes: several(z.enum(WORKPLACE_TYPES)),
  employmentType: z.enum(EMPLOYMENT_TYPES).nullish(),
  employmentTypes: several(z.enum(EMPLOYMENT_TYPES)),
  tags: z.array(tag).max(20).nullish(),
  anyTags: several(tag),
  salaryAtLeast: z.number().nullish(),
  salaryCurrency: storableText(3).toUpperCase().nullish(),
  salaryPeriod: z.enum(SALARY_PERIODS).nullish(),
  missingForGoogle: z.enum(GOOGLE_GAPS).nullish(),
  isFeatured: z.boolean().nullish(),
  postedSince: z.date().nullish(),
  storedSince: z.date().nullish(),
});

export type JobFilter = z.output<typeof jobFilter>;

/** Whether it has a part that only the database can answer. */
export function namesPostings({ ids, feedId, importId }: JobFilter): boolean {
  return (ids ?? feedId ?? importId) != null;
}

/** Whoever asks for postings by their ids, their feed or their import means all of them. */
export function includesTwins(filter: JobFilter): boolean {
  return filter.includeTwins ?? namesPostings(filter);
}
