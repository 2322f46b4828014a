import { z } from 'zod';
import { countryInput } from '../countries.ts';
import { storableText } from '../text.ts';
import { asGiven, MAX_PLACES, type Place } from './place.ts';
import { placesIn } from './resolve.ts';

const placeInput = z
  .object({
    city: storableText(200).nullish(),
    region: storableText(200).nullish(),
    country: countryInput,
    latitude: z.number().min(-90).max(90).nullish(),
    longitude: z.number().min(-180).max(180).nullish(),
  })
  .refine(({ latitude, longitude }) => (latitude == null) === (longitude == null), {
    error: 'must have both a latitude and a longitude, or neither',
  });

/** A city that the gazetteer has takes its name from there, so that it is counted with its other spellings. */
function completed({ city, region, country, latitude, longitude }: z.output<typeof placeInput>): Place {
  const written = { ...(city && { city }), ...(region && { region }), country };
  const [found, ...others] = placesIn([city, region, country].filter(Boolean).join(', '), { country });
  const isFound = found?.country === country && others.length === 0 && (city ? 'latitude' in found : !found.city);
  return asGiven({
    ...written,
    ...(isFound && found),
    ...(latitude != null && longitude != null && { latitude, longitude }),
  });
}

/** Places as an author sets them. None at all leaves them to be read from the location. */
export const givenPlaces: z.ZodType<readonly Place[] | null> = z
  .array(placeInput)
  .max(MAX_PLACES, `must have at most ${MAX_PLACES} entries`)
  .nullish()
  .transform((places) => (places?.length ? places.map(completed) : null));
