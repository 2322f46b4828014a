import type { GoogleGap, PlaceInput, PostingDetailFragment } from '../generated/graphql.ts';

type Places = PostingDetailFragment['places'];

export const GOOGLE_GAPS: Record<GoogleGap, string> = {
  DESCRIPTION: 'a description',
  COMPANY: 'a company',
  COUNTRY: 'a country',
};

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

/** An area is named once, in place of its countries. */
export function placeNames(places: Places): string[] {
  const names = places.map(
    ({ city, region, country, area }) =>
      area ?? [city, region, country ? countryNames.of(country) : 'country unknown'].filter(Boolean).join(', '),
  );
  return [...new Set(names)];
}

/** As the form shows them: a line for each, which for a region begins with a comma. */
export function placeLines(places: Places): string {
  const lines = places.map(({ city, region, country }) =>
    country ? [...(region ? [city, region] : city ? [city] : []), country].join(', ') : '',
  );
  return lines.filter(Boolean).join('\n');
}

export function placesFromLines(text: string): PlaceInput[] {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const parts = line.split(',').map((part) => part.trim());
      const country = parts.pop() ?? '';
      const region = parts.length > 1 ? parts.pop() : undefined;
      return { city: parts.join(', '), region, country };
    });
}
