import type { Place } from '../../places/place.ts';
import { placesOf } from '../../postings/whereabouts.ts';
import { builder } from '../builder.ts';
import { JobPosting } from './postings.ts';

const ABOUT = {
  city: 'The city or town.',
  region: 'The state or province: its code in the United States, Canada and Australia, and its name elsewhere.',
  latitude: 'In degrees north.',
  longitude: 'In degrees east.',
};

const PlaceType = builder.objectRef<Place>('Place').implement({
  description: 'A city, a region or a whole country. Names and coordinates are from GeoNames (CC BY 4.0).',
  fields: (t) => ({
    city: t.exposeString('city', { nullable: true, description: ABOUT.city }),
    region: t.exposeString('region', { nullable: true, description: ABOUT.region }),
    country: t.exposeString('country', {
      nullable: true,
      description: 'Its ISO 3166-1 alpha-2 code. Null if the place could be in several countries.',
    }),
    latitude: t.exposeFloat('latitude', {
      nullable: true,
      description: `${ABOUT.latitude} Null but for a known city.`,
    }),
    longitude: t.exposeFloat('longitude', { nullable: true, description: ABOUT.longitude }),
    area: t.exposeString('area', {
      nullable: true,
      description: 'The area, such as Europe, as one of whose countries it is listed.',
    }),
  }),
});

export const PlaceInput = builder.inputType('PlaceInput', {
  description: 'A place. A known city gets its usual name, its region and, unless they are given, its coordinates.',
  fields: (t) => ({
    city: t.string({ description: ABOUT.city }),
    region: t.string({ description: 'The state or province.' }),
    country: t.string({ required: true, description: 'Its ISO 3166-1 alpha-2 code, or its name.' }),
    latitude: t.float({ description: ABOUT.latitude }),
    longitude: t.float({ description: ABOUT.longitude }),
  }),
});

builder.prismaObjectField(JobPosting, 'places', (t) =>
  t.field({
    type: [PlaceType],
    description: 'Where the job is or, for a remote one, may be done from: read from `location`, unless they were set.',
    resolve: (posting, _args, { services }) => placesOf(posting, services.config.DEFAULT_COUNTRY),
  }),
);
