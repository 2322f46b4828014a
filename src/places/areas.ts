import { type Entry, lookUp } from './gazetteer.ts';
import { nameKey } from './name-key.ts';
import type { Place } from './place.ts';

export interface Point {
  latitude: number;
  longitude: number;
}

/** What a name stands for on the map. */
export interface Area {
  /** As for a gazetteer's entry. */
  weight: number;
  contains(place: Place): boolean;
}

const EARTH_RADIUS_KM = 6371;
/** A namesake this many times smaller than the largest is not what the name means. */
const MINOR = 8;

/** Along the earth's surface. Infinity for a place without coordinates. */
export function distanceKm(from: Point, { latitude, longitude }: Place): number {
  if (latitude === undefined || longitude === undefined) return Infinity;
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const across = Math.cos(radians(from.latitude)) * Math.cos(radians(latitude)) * haversine(longitude - from.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(haversine(latitude - from.latitude) + across));
}

function contains(entry: Entry, place: Place): boolean {
  if (!place.country || !entry.country.includes(place.country)) return false;
  if (entry.level === 'region') return !!entry.region && place.region === entry.region;
  if (entry.level !== 'city') return entry.level !== 'county';
  // A city reaches further the more people it has: 20 km for New York, which takes in Brooklyn, and 5 km for Leeds.
  return distanceKm(entry, place) <= Math.sqrt(entry.weight) / 150;
}

/** Undefined unless the whole of `name` is that of a city, region, country or area. */
export function areaNamed(name: string): Area | undefined {
  const entries = lookUp(nameKey(name));
  const weight = Math.max(...entries.map((entry) => entry.weight));
  const meant = entries.filter((entry) => entry.weight * MINOR >= weight);
  return meant.length > 0 ? { weight, contains: (place) => meant.some((entry) => contains(entry, place)) } : undefined;
}
