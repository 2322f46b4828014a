import type { PostingRow } from '../db/models.ts';
import type { Place } from '../places/place.ts';
import { placesIn } from '../places/resolve.ts';

type Located = Pick<PostingRow, 'location' | 'places'>;

/** A posting that was stored before places were, or is about to be stored, has them read from its text. */
export function placesOf({ location, places }: Located, defaultCountry: string | undefined): readonly Place[] {
  return (places as Place[] | null) ?? placesIn(location, { defaultCountry });
}

/** Whether its places came from its text and the board's default country alone. */
export function hasPlacesFromText({ places }: Located): boolean {
  return !(places as Place[] | null)?.some(({ isGiven }) => isGiven);
}
