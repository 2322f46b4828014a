import { countryWritten } from '../countries.ts';
import { fold } from '../text.ts';

// How a location is written, with no look at what it means. Twins' keys and imports' fingerprints are made from this,
// so it must give the same answer whatever the gazetteer or a default country says. Publish nothing from it.

interface WrittenPlace {
  city?: string;
  region?: string;
  /** ISO 3166-1 alpha-2. */
  country?: string;
}

/** Also a state or province of the United States, Canada, Australia or Brazil: "Wilmington, DE". */
const ALSO_A_REGION = new Set(
  'al am ar az ba ca co de es ga id il in ky la ma md me mg mn mo ms mt nc ne nl nu pa pe pr ro rs sa sc sd se sk tn to va yt georgia'.split(
    ' ',
  ),
);
/** States that also end "Hollywood, Los Angeles, CA". DE and IN in that place are far more often the countries. */
const US_STATES = new Set('al ar az ca co ga id il ky la ma md me mn mo ms mt nc ne pa sc sd tn va georgia'.split(' '));
const REGION_CODE = /^[A-Z]{2,3}$/;
const CANADIAN_PROVINCE =
  /^(alberta|british columbia|manitoba|new brunswick|newfoundland|northwest terr|nova scotia|nunavut|ontario|prince edward|quebec|saskatchewan|yukon)/;
const NO_PLACE = /\b(?:(?:fully )?remote|hybrid|on-?site|anywhere|worldwide)(?: in(?: the)?)?\b/gi;
/** What is left of "US-Remote" or "Berlin or remote" once the words for no place are gone. */
const LOOSE_JOINER = /^[-–/:]|[-–/:]$|(?:^|\s)or$|^or\s/g;

/** The parts of a location such as "Austin, TX, US; Berlin, Germany", by their order alone. */
export function writtenPlaces(location: string | null): WrittenPlace[] {
  return (location?.split(/[;|]/) ?? []).flatMap((text) => {
    const parts = text
      .replace(NO_PLACE, ',')
      .split(/[,()]|\s[-–/]\s/)
      .map((part) => part.trim().replace(LOOSE_JOINER, '').trim())
      .filter(Boolean);
    const country = countryOf(parts);
    if (country) parts.pop();
    if (!country && parts.length === 0) return [];
    const region = parts.length > 1 ? parts.pop() : undefined;
    return [{ city: parts.join(', ') || undefined, region, country }];
  });
}

function countryOf(parts: readonly string[]): string | undefined {
  const last = parts.at(-1) ?? '';
  const name = fold(last);
  // After a city and a region it is the country. A street or a postcode is neither of those.
  const namesBefore = parts.slice(0, -1).filter((part) => !/\d/.test(part)).length;
  if (namesBefore < 2 && ALSO_A_REGION.has(name)) return undefined;
  const before = parts.at(-2) ?? '';
  if (US_STATES.has(name) && !REGION_CODE.test(before) && !CANADIAN_PROVINCE.test(fold(before))) return undefined;
  return countryWritten(last);
}
