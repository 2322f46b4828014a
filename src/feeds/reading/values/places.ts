import { countryCode, countryName } from '../../../countries.ts';
import { textMemo } from '../../../memos.ts';
import { writtenPlaces } from '../../../places/written.ts';
import type { DraftPlace } from '../draft.ts';
import { nameKey } from '../field-names.ts';
import { checkFieldLengths } from '../limits.ts';
import { isUnstated, joinParts, oneLine } from './words.ts';

const SEVERAL_PLACES = /[;|]|\s(?:\/|or)\s/;
const LONGEST_PLACE = 300;

function said(text: string | undefined): string | undefined {
  return text && !isUnstated(text) ? oneLine(text) : undefined;
}

/** Spells the country out where its code would be taken for a state, as in "Berlin, DE". */
function endingIn(parts: (string | undefined)[], country: string | undefined): string | undefined {
  const code = country && countryCode(country);
  const text = joinParts([...parts, country?.length === 2 ? (code ?? country) : country], ', ');
  if (!code || writtenPlaces(text ?? '')[0]?.country === code) return text;
  return joinParts([...parts, countryName(code)], ', ');
}

function completed(text: string, { city, state, country }: DraftPlace): string {
  const code = country && countryCode(country);
  const parts = text.split(',').map((part) => part.trim());
  const named = writtenPlaces(text)[0]?.country;
  // The text wins over a country that contradicts it, which is often that of the employer.
  if (named && code && named !== code) return text;
  const last = parts.at(-1) ?? '';
  const ownCountry = (named ?? code) && countryCode(last) === (named ?? code) ? parts.pop() : undefined;
  if (!ownCountry && (named || parts.some((part) => code && countryCode(part) === code))) return text;
  const lacks = (part: string | undefined): string | undefined =>
    part && !nameKey(text).includes(nameKey(part)) ? part : undefined;
  const region = state && nameKey(parts.at(-1) ?? '') === nameKey(state) ? parts.pop() : undefined;
  // What follows a city is its region, if in another spelling.
  const hasRegion = parts.length > 1 && !lacks(city);
  const added = [...parts, lacks(city), region ?? (hasRegion ? undefined : lacks(state))];
  const isNamed = !code && country && nameKey(text).includes(nameKey(country));
  return endingIn(added, ownCountry ?? (isNamed ? undefined : country)) ?? text;
}

function textOf(given: DraftPlace): string {
  const [text, city, state, country] = [given.location, given.city, given.state, given.country].map(said);
  if (!text) return endingIn([city, state], country) ?? '';
  if (text.length > LONGEST_PLACE || !(city || state || country)) return text;
  const end = text.search(SEVERAL_PLACES);
  if (end === -1) return completed(text, { city, state, country });
  // The parts are those of the first place, unless the text names their country elsewhere.
  const hasCountry = writtenPlaces(text).some((place) => place.country);
  return hasCountry ? text : completed(text.slice(0, end).trim(), { country }) + text.slice(end);
}

// A file repeats few places.
const recent = textMemo<string>({
  max: 5000,
  maxSize: 500_000,
  sizeCalculation: (_text, key) => key.length,
});

/** Each place as text that has the city, region and country which the source gives beside it. */
export function placeTexts(places: readonly DraftPlace[]): string[] {
  const seen = new Set<string>();
  const texts: string[] = [];
  for (const place of places) {
    const { location, city, state, country } = checkFieldLengths(place);
    const key = [location, city, state, country].join('\0');
    const text = recent.get(key) ?? textOf(place);
    recent.set(key, text);
    if (places.length === 1) return text ? [text] : [];
    const spellings = [text, location, city && `${city}${state ?? ''}`].flatMap((each) => (each ? nameKey(each) : []));
    if (text && !spellings.some((spelling) => seen.has(spelling))) texts.push(text);
    for (const spelling of spellings) seen.add(spelling);
  }
  return texts;
}
