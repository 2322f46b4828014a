import { textMemo } from '../memos.ts';
import type { Entry } from './gazetteer.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { MAX_PLACES, type Place } from './place.ts';
import { countryOfPostcode } from './postcodes.ts';
import { type Item, isCountryName, itemsOf, LARGE_CITY, type Reading } from './readings.ts';

export interface Hints {
  /** What the source gives as the country of the first place. It wins wherever the text allows it. */
  country?: string;
  /** For a text that leaves the country open. */
  defaultCountry?: string;
}

/** How many times as likely as any other country's a reading must be, to be taken with nothing else to go by. */
const SURE = 8;
/** A reading this many times less likely than the best is not taken even for the default country. */
const FAR_FETCHED = 50;
/** Below these weights, a lone name or code is too likely to be some other word. */
const LEAST = { name: 3000, longName: 500, code: 500_001 };
const LONG_NAME_LENGTH = 7;
/** Added to a rival's weight, since the sizes of villages say little. */
const VILLAGE = 2000;
const EVERYWHERE = /\b(world(wide)?|global(ly)?|international|weltweit)\b|^anywhere$/i;

function heaviest(readings: readonly Reading[]): Reading | undefined {
  return readings.reduce<Reading | undefined>(
    (best, one) => (best && best.weight >= one.weight ? best : one),
    undefined,
  );
}

/** The readings that are worth weighing. A country's name alone is that country, unless it is a state's too. */
function candidatesOf({ mentions, readings, town }: Item): Reading[] {
  const [first] = mentions;
  if (mentions.length > 1 || !first) return readings;
  if (isCountryName(first))
    return readings.filter(
      ({ place: { level, country } }) =>
        level === 'country' || level === 'area' || (level === 'region' && country === 'US'),
    );
  return town && !first.isBuried ? readings.filter(({ place }) => place.level !== 'city') : readings;
}

function inCountry(readings: readonly Reading[], country: string | undefined): Reading | undefined {
  const there = readings.filter(({ place }) => place.country === country);
  const best = heaviest(there);
  if (!best || best.place.level === 'city' || best.place.isCode) return best;
  // "New York" and "São Paulo" are the cities, not the states around them.
  const city = heaviest(there.filter(({ place }) => place.level === 'city'));
  const isWithin =
    best.place.level === 'country' || !best.place.regionId || best.place.regionId === city?.place.regionId;
  return city && isWithin && (best.place.level === 'county' || city.weight * 3 > best.weight) ? city : best;
}

function leastWeightOf({ text, isBuried }: Mention, { isCode, level, country }: Entry): number {
  // Most regions have names such as Capital or Centre.
  const isVague = isCode || level === 'county' || (level === 'region' && country !== 'US');
  if (isBuried) return isVague ? Infinity : LARGE_CITY;
  if (isCode) return LEAST.code;
  return text.length < LONG_NAME_LENGTH ? LEAST.name : LEAST.longName;
}

/** The reading that the text alone leaves no real doubt about. */
function sureReading(item: Item, readings: readonly Reading[]): Reading | undefined {
  const best = heaviest(readings);
  if (!best) return undefined;
  const [first, second] = item.mentions;
  if (first && !second && best.weight < leastWeightOf(first, best.place)) return undefined;
  const rival = heaviest(readings.filter(({ place }) => place.country !== best.place.country));
  const margin = item.isQualified ? FAR_FETCHED : SURE;
  return rival && (rival.weight + (second ? 0 : VILLAGE)) * margin > best.weight
    ? undefined
    : inCountry(readings, best.place.country);
}

function plausible(readings: readonly Reading[]): Reading[] {
  const best = heaviest(readings)?.weight ?? 0;
  return readings.filter(({ weight }) => weight * FAR_FETCHED >= best);
}

/** Whether its country has another city of that name, far away and not much smaller. */
function hasNamesake({ place, weight }: Reading, readings: readonly Reading[]): boolean {
  return readings.some(
    ({ place: other, weight: otherWeight }) =>
      other.level === 'city' &&
      other.country === place.country &&
      otherWeight * 2 > weight &&
      Math.abs(other.latitude - place.latitude) + Math.abs(other.longitude - place.longitude) > 1,
  );
}

function placesOf(reading: Reading, { town, region, mentions, readings }: Item): Place[] {
  const { place } = reading;
  const { level, country, name, latitude, longitude } = place;
  if (level === 'area') return country.split(' ').map((code) => ({ country: code, area: name }));
  const regionName = region || place.region;
  const around = regionName ? { region: regionName, country } : { country };
  if (level === 'city' && hasNamesake(reading, readings))
    return [
      readings.every((one) => one.place.region === place.region) ? { city: name, ...around } : { city: name, country },
    ];
  if (level === 'city') return [{ city: name, ...around, latitude, longitude }];
  return [town && !mentions[0]?.isBuried ? { city: town, ...around } : around];
}

/** What can be said of a place whose country is open, or is one in which the gazetteer does not have it. */
function asWritten({ mentions: [first, second], town }: Item, country: string | undefined): Place[] {
  const isTown =
    first &&
    !first.isBuried &&
    !isCountryName(first) &&
    first.entries.some(({ level, weight }) => level === 'city' && weight >= LEAST.name);
  const city = first?.isBuried ? undefined : (town ?? (isTown ? first.text : undefined));
  const region = city && (town ? first : second)?.text;
  return city || country ? [{ ...(city && { city }), ...(region && { region }), ...(country && { country }) }] : [];
}

/** "US; CA" lists countries, and "NY; CA" states. */
function amongCountries(items: readonly Item[], item: Item, readings: readonly Reading[]): Reading | undefined {
  const isBare = ({ mentions, town }: Item): boolean => mentions.length === 1 && !town;
  const country = ({ place }: Reading): boolean => place.level === 'country';
  const others = items.filter((other) => other !== item && isBare(other));
  const isList = isBare(item) && others.length > 0 && others.every((other) => other.readings.some(country));
  return isList && others.some(({ mentions }) => mentions.some(isCountryName)) ? readings.find(country) : undefined;
}

function resolve(location: string, hints: Hints): Place[] {
  const items = itemsOf(mentionsIn(location));
  const byPostcode = countryOfPostcode(location);
  const choices = items.map((item, index) => {
    const readings = candidatesOf(item);
    const stated = (index === 0 && inCountry(readings, hints.country)) || undefined;
    const posted = items.length === 1 ? inCountry(readings, byPostcode) : undefined;
    return { item, readings, stated: stated ?? posted, sure: sureReading(item, readings) };
  });
  const named = new Set(choices.flatMap(({ stated, sure }) => (stated ?? sure)?.place.country ?? []));
  const fallback = hints.country ?? byPostcode ?? (EVERYWHERE.test(location) ? undefined : hints.defaultCountry);

  const places = choices.flatMap(({ item, readings, stated, sure }) => {
    const likely = plausible(readings);
    const isLoneTown = items.length === 1 && item.mentions.length === 1 && sure?.place.level === 'city';
    const atHome = !sure || isLoneTown ? inCountry(likely, fallback) : undefined;
    const besideOthers = new Set(likely.map(({ place }) => place.country).filter((country) => named.has(country)));
    const reading =
      stated ??
      (isLoneTown ? atHome : undefined) ??
      sure ??
      amongCountries(items, item, readings) ??
      (besideOthers.size === 1 && !item.mentions[0]?.isBuried ? inCountry(likely, [...besideOthers][0]) : atHome);
    if (reading) return placesOf(reading, item);
    // A well-known name that the default country does not have is somewhere else.
    const isElsewhere = (heaviest(readings)?.weight ?? 0) >= LEAST.name && !item.mentions[0]?.isBuried;
    return asWritten(item, isElsewhere || named.size > 0 ? undefined : fallback);
  });
  return places.length === 0 && fallback ? [{ country: fallback }] : distinct(places);
}

function distinct(places: readonly Place[]): Place[] {
  if (places.length < 2) return [...places];
  const byName = new Map<string, Place>();
  for (const place of places) {
    const key = [place.city, place.region, place.country].join('\0');
    if (!byName.has(key)) byName.set(key, place);
  }
  return [...byName.values()].slice(0, MAX_PLACES);
}

const recent = textMemo<readonly Place[]>({
  max: 5000,
  maxSize: 1_000_000,
  sizeCalculation: (places, key) => key.length + 60 * (places.length + 1),
});

/** The places that a location's text names. One that could be in several countries gets none. */
export function placesIn(location: string | null, hints: Hints = {}): readonly Place[] {
  const key = `${hints.country ?? ''},${hints.defaultCountry ?? ''},${location ?? ''}`;
  let places = recent.get(key);
  if (!places) {
    places = resolve(location ?? '', hints);
    recent.set(key, places);
  }
  return places;
}
