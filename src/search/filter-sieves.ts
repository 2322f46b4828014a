import { gapBit } from '../db/enums.ts';
import { badInput } from '../errors.ts';
import { areaNamed, distanceKm, type Point } from '../places/areas.ts';
import type { Place } from '../places/place.ts';
import { placesIn } from '../places/resolve.ts';
import { fold, quoted } from '../text.ts';
import { includesTwins, type JobFilter } from './filter.ts';
import type { Dictionaries } from './index/dictionaries.ts';
import type { Kind } from './index/entry.ts';
import { FLAGS } from './index/entry.ts';
import { tagsStart } from './index/shard.ts';
import { perYear, yearlyPay } from './pay.ts';
import { bySlot, byValue, type Sieve, withoutFlags } from './sieves.ts';
import { placeWords } from './text/words.ts';

export function centreOf(
  { place, latitude, longitude }: NonNullable<JobFilter['near']>,
  defaultCountry?: string,
): Point {
  const [centre, other] = place == null ? [{ latitude, longitude }] : placesIn(place, { defaultCountry });
  if (!other && centre?.latitude != null && centre.longitude != null) return centre as Point;
  throw badInput(`near.place: ${quoted(place ?? '')} is not one town that is known. Add its region or country`);
}

/** Each part between commas names where the job is, or its words begin words of the location. */
function locationSieve(location: string): Sieve {
  const parts = location
    .split(',')
    .map((part) => ({ area: areaNamed(part), starts: placeWords(part).map((word) => ` ${word}`) }))
    .filter(({ starts }) => starts.length > 0);
  return byValue(
    'place',
    ({ words, places }) =>
      parts.length > 0 &&
      parts.every(
        ({ area, starts }) => starts.every((start) => words.includes(start)) || (area && places.some(area.contains)),
      ),
  );
}

function withAnyTag(codes: readonly (number | undefined)[]): Sieve {
  return bySlot(({ columns: { tagsEnd }, tags }, slot) => {
    for (let at = tagsStart(tagsEnd, slot); at < (tagsEnd[slot] as number); at++)
      if (codes.includes(tags[at])) return true;
    return false;
  });
}

/** Every part of a filter but its text, and those that only the database knows. An empty list of choices asks nothing. */
export function sievesOf(
  filter: JobFilter,
  dictionaries: Dictionaries,
  now: number,
  circle?: Point & { radiusKm: number },
): Sieve[] {
  const { accountId, location, salaryAtLeast, salaryPeriod, missingForGoogle, isFeatured, postedSince, storedSince } =
    filter;
  const sieves: Sieve[] = [];
  const choices = (one: string | null | undefined, some?: readonly string[] | null): (readonly string[])[] => [
    ...(one ? [[one]] : []),
    ...(some?.length ? [some] : []),
  ];
  const ofKind = (column: keyof Kind, one: string | null | undefined, some?: readonly string[] | null): void => {
    for (const values of choices(one, some))
      sieves.push(byValue('kind', (kind) => values.includes(kind[column] as string)));
  };
  const atPlace = (passes: (place: Place) => boolean): void => {
    sieves.push(byValue('place', ({ places }) => places.some(passes)));
  };

  if (accountId != null) sieves.push(byValue('account', (id) => id === accountId));
  for (const names of choices(filter.company, filter.companies)) {
    const codes = names.map((name) => dictionaries.company.find(name));
    sieves.push(byValue('company', (_name, code) => codes.includes(code)));
  }
  ofKind('originType', filter.originType);
  ofKind('workplaceType', filter.workplaceType, filter.workplaceTypes);
  ofKind('employmentType', filter.employmentType, filter.employmentTypes);
  ofKind('salaryCurrency', filter.salaryCurrency);
  ofKind('salaryPeriod', salaryPeriod);
  if (missingForGoogle) sieves.push(byValue('kind', ({ gapBits }) => ((gapBits ?? 0) & gapBit(missingForGoogle)) > 0));
  if (isFeatured != null) sieves.push(byValue('kind', ({ featuredUntil = 0 }) => featuredUntil > now === isFeatured));
  for (const codes of choices(filter.country, filter.countries)) atPlace(({ country = '' }) => codes.includes(country));
  for (const names of choices(null, filter.cities?.map(fold)))
    atPlace(({ city }) => !!city && names.includes(fold(city)));
  if (circle) atPlace((place) => distanceKm(circle, place) <= circle.radiusKm);
  if (location) sieves.push(locationSieve(location));
  sieves.push(withoutFlags(FLAGS.removed | (includesTwins(filter) ? 0 : FLAGS.folded)));

  for (const [column, since] of [
    ['postedAt', postedSince?.getTime()],
    ['storedAt', storedSince?.getTime()],
  ] as const)
    if (since !== undefined) sieves.push(bySlot(({ columns }, slot) => (columns[column][slot] as number) >= since));
  if (salaryAtLeast != null) {
    const least = perYear(Math.max(0, salaryAtLeast), salaryPeriod);
    sieves.push(bySlot((shard, slot) => yearlyPay(shard, slot) >= least));
  }
  for (const tags of [...(filter.tags ?? []).map((tag) => [tag]), ...choices(null, filter.anyTags)])
    sieves.push(withAnyTag(tags.map((tag) => dictionaries.tags.find(tag))));
  return sieves;
}
