import { fold } from '../text.ts';

export interface Place {
  city?: string;
  region?: string;
  /** ISO 3166-1 alpha-2. */
  country?: string;
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Regions that have a name and are no country. */
const NOT_COUNTRIES = new Set(['EU', 'EZ', 'UN', 'QO', 'XA', 'XB', 'ZZ']);
const OTHER_NAMES = {
  US: ['usa', 'u.s.', 'u.s.a.', 'united states of america'],
  GB: ['uk', 'england', 'scotland', 'wales', 'northern ireland'],
};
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

/** Codes by themselves and by folded name. Built on first use, since it would slow every start. */
let countries: Map<string, string> | undefined;

/** The places in a free-text location such as "Austin, TX, US; Berlin, Germany". A country is never guessed. */
export function placesIn(location: string | null): Place[] {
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
  return lookUp(last);
}

/** The code for text that is known to be a country's name or code. */
export function countryCode(country: string): string | undefined {
  return lookUp(country.length === 2 ? country.toUpperCase() : country);
}

function lookUp(text: string): string | undefined {
  countries ??= readCountries();
  return countries.get(text) ?? countries.get(fold(text));
}

function readCountries(): Map<string, string> {
  // A code that the locale replaces is a former one, such as YU.
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => !NOT_COUNTRIES.has(code) && new Intl.Locale('und', { region: code }).region === code,
  );
  const found = new Map<string, string>();
  for (const language of ['en', 'de', 'fr', 'es']) {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    for (const code of codes) {
      const name = names.of(code);
      if (name) found.set(code, code).set(fold(name), code);
    }
  }
  for (const [code, names] of Object.entries(OTHER_NAMES)) for (const name of names) found.set(name, code);
  return found;
}
