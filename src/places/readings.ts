import { type Entry, LEVELS } from './gazetteer.ts';
import type { Mention } from './mentions.ts';

/** One way to understand some mentions as a single place: an entry for each, all lying within one another. */
export interface Reading {
  entries: readonly Entry[];
  /** The smallest of them, which is the place. */
  place: Entry;
  weight: number;
}

/** The mentions that make one place, such as "Austin", "TX" and "US". */
export interface Item {
  mentions: Mention[];
  readings: Reading[];
  /** The name before it, of a town that the gazetteer does not have there. */
  town?: string;
  /** The name between its city and its country, of a region that the gazetteer does not have. */
  region?: string;
  /** An unknown name follows it, which may say that it is not the well-known place. */
  isQualified?: boolean;
}

/** "Richmond, CA" is the usual way to write a place in the United States, and a rare one for Canada. */
const STATE_CODE_BONUS = 20;
/** For a region of which it is not known whether the city lies in it. */
const UNCHECKED_REGION = 0.3;
/** A city that stays itself beside a name that does not fit it, or among unknown words. */
export const LARGE_CITY = 200_000;
const MAX_MENTIONS = 6;

function rank({ level }: Entry): number {
  return LEVELS.indexOf(level);
}

function holds(outer: Entry, inner: Entry): boolean {
  if (outer.level === 'area') return inner.level !== 'area' && outer.country.includes(inner.country);
  if (outer.country !== inner.country) return false;
  if (outer.level === 'country' || !outer.regionId || !inner.regionId) return true;
  if (outer.regionId !== inner.regionId) return false;
  return outer.level === 'region' || outer.countyId === inner.countyId;
}

function fit(earlier: Entry, later: Entry): boolean {
  if (earlier.level !== later.level) return rank(earlier) < rank(later) ? holds(later, earlier) : holds(earlier, later);
  if (earlier.level === 'area' || !holds(later, earlier)) return false;
  // A district before its city, as in "Hollywood, Los Angeles", or one place named twice.
  return earlier.level !== 'city' || earlier.name === later.name || later.weight > 3 * earlier.weight;
}

export function isCountryName({ entries }: Mention): boolean {
  return entries.some(({ level, isCode }) => (level === 'country' || level === 'area') && !isCode);
}

function extended({ entries, place }: Reading, entry: Entry): Reading {
  const all = [...entries, entry];
  const smallest = rank(entry) < rank(place) ? entry : place;
  let { weight } = smallest;
  for (const { level, isCode, country, regionId } of all) {
    if (level !== 'region' || smallest.level === 'region') continue;
    if (!regionId) weight *= UNCHECKED_REGION;
    else if (isCode && country === 'US') weight *= STATE_CODE_BONUS;
  }
  return { entries: all, place: smallest, weight };
}

function joined(item: Item, mention: Mention): Reading[] {
  if (item.mentions.length === MAX_MENTIONS) return [];
  // "Poland, US" is two countries, though there is a Poland in Ohio.
  const isList = isCountryName(mention) && item.mentions.every(isCountryName);
  const readings: Reading[] = [];
  for (const reading of item.readings) {
    const { country, level } = reading.place;
    for (const entry of mention.entries) {
      if (entry.country !== country && entry.level !== 'area' && level !== 'area') continue;
      if (!reading.entries.every((earlier) => fit(earlier, entry))) continue;
      const next = extended(reading, entry);
      const isOneCountry = next.entries.some(({ level, country }) => level === 'country' && country === entry.country);
      if (!isList || next.place.weight >= LARGE_CITY || (next.place.level === 'country' && isOneCountry))
        readings.push(next);
    }
  }
  // Two names that many villages share would otherwise multiply.
  return readings.sort((a, b) => b.weight - a.weight).slice(0, 50);
}

function itemOf(mention: Mention, town?: string): Item {
  const readings = mention.entries.map((entry) => ({ entries: [entry], place: entry, weight: entry.weight }));
  return { mentions: [mention], readings, town };
}

/** Whether `mention` says where the lone name before it is, rather than being the next in a list. */
function locates(mention: Mention, { mentions, readings }: Item): boolean {
  const [name] = mentions;
  if (mentions.length > 1 || !name || isCountryName(name) || readings.some(({ weight }) => weight >= LARGE_CITY))
    return false;
  return isLargerThanCity(mention);
}

function isLargerThanCity(mention: Mention): boolean {
  const [heaviest] = mention.entries.toSorted((a, b) => b.weight - a.weight);
  return heaviest !== undefined && (isCountryName(mention) || heaviest.level !== 'city');
}

/** Groups mentions into places. Each joins the place before it if some meaning of the two lets one hold the other. */
export function itemsOf(mentions: readonly Mention[]): Item[] {
  const items: Item[] = [];
  let open: Item | undefined;
  let unknown: string | undefined;
  for (const [index, mention] of mentions.entries()) {
    if (mention.opensItem) [open, unknown] = [undefined, undefined];
    if (mention.entries.length === 0) {
      unknown = mention.text;
      if (open) open.isQualified = true;
      continue;
    }
    const readings = open ? joined(open, mention) : [];
    if (open && readings.length > 0) {
      const isRegion = !mention.isBuried && readings[0]?.entries.at(-1)?.level === 'country';
      Object.assign(open, { readings, isQualified: false, region: open.region ?? (isRegion ? unknown : undefined) });
      open.mentions.push(mention);
    } else if (open && isStray(mention, open, mentions[index + 1])) {
      open.isQualified ||= !mention.entries.some(({ isCode }) => isCode);
      unknown = mention.text;
      continue;
    } else if (open && !mention.isBuried && locates(mention, open)) {
      const [name] = open.mentions as [Mention];
      open = itemOf(mention, open.town ?? (name.isBuried || name.entries[0]?.isCode ? undefined : name.text));
      items[items.length - 1] = open;
    } else {
      open = itemOf(mention, mention.isBuried || isLargerThanCity(mention) ? unknown : undefined);
      items.push(open);
    }
    if (!mention.isBuried) unknown = undefined;
  }
  return items.flatMap((item, index) => asDistrict(item, items[index + 1]));
}

/** A small name before a full address, like the first of "Dorchester, Boston, MA", is in that state or is nothing. */
function asDistrict(item: Item, next: Item | undefined): Item[] {
  const isLone = item.mentions.length === 1 && !item.mentions.some(isCountryName);
  if (!isLone || !next || next.mentions.length < 2 || next.mentions[0]?.opensItem) return [item];
  if (item.readings.some(({ weight }) => weight >= LARGE_CITY)) return [item];
  const around = next.readings[0]?.entries.find(({ level }) => level !== 'city');
  const readings = item.readings.filter(({ place }) => place.level === 'city' && around && holds(around, place));
  return readings.length > 0 ? [{ ...item, readings }] : [];
}

/** A name that means something else here, like the TG of "Hyderabad, TG" or the Centro of "Coimbra, Centro, PT". */
function isStray(mention: Mention, item: Item, next: Mention | undefined): boolean {
  const [{ entries }, { readings }] = [mention, item];
  if (item.mentions.length > 1 || item.mentions.some(isCountryName) || isCountryName(mention)) return false;
  if (next && !next.opensItem && isLargerThanCity(next) && joined(item, next).length > 0)
    return joined(itemOf(mention), next).length === 0;
  const isAfterCity = readings.some(({ place, weight }) => place.level === 'city' && weight >= LARGE_CITY);
  return isAfterCity && entries.every(({ isCode, weight }) => (isCode ? weight < 1_000_000 : weight < 10_000));
}
