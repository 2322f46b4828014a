import { z } from 'zod';
import { badInput, parseInput } from '../errors.ts';
import { parseIsoDate } from '../postings/content.ts';
import { SORTS, type Sort } from '../search/order.ts';
import { quoted } from '../text.ts';

/** A search as a URL gives it. The filter's values have their types, and are checked when the search starts. */
export interface SearchQuery {
  filter: Record<string, unknown>;
  sort?: Sort;
  first?: number;
}

/** What some readers and campaigns add to any URL. */
const TRACKING = /^utm_/;

function parameters(zone: string) {
  const once = <T>(value: z.ZodType<T, string>) =>
    z
      .array(z.string())
      .max(1, 'must be given only once')
      .transform(([text = '']) => text)
      .pipe(value)
      .optional();
  const text = once(z.string());
  const several = z.array(z.string()).optional();
  const number = once(z.string().transform(Number).pipe(z.number('must be a number')));
  const flag = once(z.stringbool());
  const date = once(
    z
      .string()
      .transform((value) => parseIsoDate(value, zone, 'start'))
      .pipe(z.date('must be a date such as 2027-03-01')),
  );
  return z.object({
    text,
    accountId: text,
    ids: several,
    includeTwins: flag,
    originType: text,
    location: text,
    'near.place': text,
    'near.latitude': number,
    'near.longitude': number,
    'near.radiusKm': number,
    country: text,
    countries: several,
    cities: several,
    company: text,
    companies: several,
    workplaceType: text,
    workplaceTypes: several,
    employmentType: text,
    employmentTypes: several,
    anyTags: several,
    tags: several,
    salaryAtLeast: number,
    salaryCurrency: text,
    salaryPeriod: text,
    missingForGoogle: text,
    postedSince: date,
    storedSince: date,
    isFeatured: flag,
    sort: once(z.enum(SORTS)),
    first: number.pipe(z.int().optional()),
  });
}

/** Reads `JobFilter`'s public fields from a URL. A list repeats its name, and an empty value counts as not given. */
export function searchQueryReader(zone: string): (query: URLSearchParams) => SearchQuery {
  const schema = parameters(zone);
  return (query) => {
    const given: Record<string, string[]> = {};
    for (const [name, value] of query) {
      if (TRACKING.test(name)) continue;
      // A misspelt filter would otherwise give every posting, and nobody would notice.
      if (!Object.hasOwn(schema.shape, name)) throw badInput(`${quoted(name)} is not a parameter of a search.`);
      given[name] ??= [];
      if (value) given[name].push(value);
    }
    const filled = Object.entries(given).filter(([, values]) => values.length > 0);
    const { sort, first, ...fields } = parseInput(schema, Object.fromEntries(filled));
    const near = Object.entries(fields).flatMap(([name, value]) =>
      name.startsWith('near.') ? [[name.slice('near.'.length), value]] : [],
    );
    return { filter: { ...fields, near: near.length > 0 ? Object.fromEntries(near) : undefined }, sort, first };
  };
}
