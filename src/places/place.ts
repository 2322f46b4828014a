/** One of the places where a job is, as it is stored. A type, since Prisma takes no interface for JSON. */
export type Place = {
  city?: string;
  /** A code in the United States, Canada and Australia, and a name elsewhere. */
  region?: string;
  /** ISO 3166-1 alpha-2. */
  country?: string;
  latitude?: number;
  longitude?: number;
  /** Set on each country that stands for an area such as Europe. */
  area?: string;
  /** More than the location's text went into it, so reading that again must not replace it. */
  isGiven?: true;
};

/** There are about as many countries. */
export const MAX_PLACES = 250;

export function asGiven(place: Place): Place {
  return { ...place, isGiven: true };
}
