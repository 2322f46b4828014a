import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_PLACES } from '../../src/places/place.ts';
import { type Hints, placesIn } from '../../src/places/resolve.ts';

const read = (location: string, hints?: Hints) =>
  placesIn(location, hints)
    .map(({ city, region, country }) => [city, region, country ?? '?'].filter(Boolean).join(', '))
    .join(' | ');

describe('a location', () => {
  it.each([
    ['Bombay, MH', 'Mumbai, Maharashtra, IN'],
    ['München, BY', 'Munich, Bavaria, DE'],
    ['Muenchen, Germany', 'Munich, Bavaria, DE'],
    ['Hafnarfjordur', 'Hafnarfjörður, Capital Region, IS'],
    ['Москва', 'Moscow, Moscow, RU'],
    ['Buffalo, NY', 'Buffalo, NY, US'],
    ['Boise, ID', 'Boise, ID, US'],
    ['Dayton, Ohio', 'Dayton, OH, US'],
    ['Guelph, ON', 'Guelph, ON, CA'],
    ['Savannah, Georgia', 'Savannah, GA, US'],
    ['Batumi, Georgia', 'Batumi, Adjara, GE'],
    ['Toledo, ES', 'Toledo, Castille-La Mancha, ES'],
    ['Berlin, DE', 'Berlin, Berlin, DE'],
    ['Wilmington, DE', 'Wilmington, DE, US'],
    ['Milano, MI', 'Milan, Lombardy, IT'],
    ['Hyderabad, TG', 'Hyderabad, Telangana, IN'],
    ['Ludlow, Shropshire', 'Ludlow, England, GB'],
    ['Coimbra, Centro, PT', 'Coimbra, Centro, PT'],
    ['Washington, D.C.', 'Washington, DC, US'],
    ['Fairfax, VA', 'Fairfax, VA, US'],
    ['US-CA-Santa Clara', 'Santa Clara, CA, US'],
    ['Greater Boston Area', 'Boston, MA, US'],
    ['Winston-Salem, NC (Hybrid)', 'Winston-Salem, NC, US'],
    ['12 Mill Street, Chicago, IL', 'Chicago, IL, US'],
    ['Dorchester, Boston, MA', 'Boston, MA, US'],
    ['Kleinkleckersdorf, Germany', 'Kleinkleckersdorf, DE'],
    ['Salvador', 'Salvador, Bahia, BR'],
    ['162-24 Jamaica Ave, Jamaica Ny', 'Jamaica, NY, US'],
    ['Oregon', 'OR, US'],
    ['Trinidad and Tobago', 'TT'],
    ['REMOTE IN SPAIN', 'ES'],
    ['Remote - US (excluding California)', 'US'],
    ['Waco, TX 76701', 'Waco, TX, US'],
    ['Windsor, CA 95492', 'Windsor, CA, US'],
    ['Cambridge CB2 1TN', 'Cambridge, England, GB'],
    ['10115 Berlin', 'Berlin, Berlin, DE'],
    ['M5V 2T6', 'CA'],
  ])('%j is %s', (location, place) => expect(read(location)).toBe(place));

  it.each([
    ['Austin, TX, US / Pune, MH, IN', 'Austin, TX, US | Pune, Maharashtra, IN'],
    ['Fresno, CA, US / Remote (CA; US)', 'Fresno, CA, US | CA | US'],
    ['US or Canada', 'US | CA'],
    ['Poland, US', 'PL | US'],
    ['Remote or Portland, OR', 'Portland, OR, US'],
    ['Austin, TX Chicago, IL', 'Austin, TX, US | Chicago, IL, US'],
    ['San Francisco, New York, Toronto', 'San Francisco, CA, US | New York, NY, US | Toronto, ON, CA'],
    ['London; Cambridge', 'London, England, GB | Cambridge, England, GB'],
  ])('%j is the places %s', (location, places) => expect(read(location)).toBe(places));

  it.each([
    'Anywhere in the World',
    'Remote',
    'Remote (EST)',
    'Home Office',
    'Airport',
    'Rikers Island',
    '199 River Road North',
    'Victoria Hospital',
    'Georgia',
    'Remote, CA',
    '',
  ])('%j names no sure place', (location) => expect(placesIn(location)).toEqual([]));

  it.each(['Cambridge', 'Windsor, CA', 'Salem, IN', 'Boston, Lincs', 'Kleinkleckersdorf, BY'])(
    '%j gets no country',
    (location) => expect(read(location)).toMatch(/^[^|]*\?$/),
  );

  it('has coordinates only where the city is sure', () => {
    expect(placesIn('Springfield')).toEqual([{ city: 'Springfield', country: 'US' }]);
    expect(placesIn('Springfield, IL')).toMatchObject([
      { latitude: expect.closeTo(39.8, 1), longitude: expect.closeTo(-89.64, 1) },
    ]);
  });

  it('stands for each country of an area', () => {
    const places = placesIn('Remote - Europe');
    expect(places.map(({ country }) => country)).toEqual(expect.arrayContaining(['CY', 'DE', 'GB', 'NO', 'PT']));
    expect(places.filter(({ area, city, country }) => area !== 'Europe' || city || country === 'US')).toEqual([]);
  });

  it.each([
    ['Cambridge', 'GB', 'Cambridge, England, GB'],
    ['Perth', 'GB', 'Perth, Scotland, GB'],
    ['Georgia', 'US', 'GA, US'],
    ['Remote', 'DE', 'DE'],
    ['Paris', 'US', 'Paris, Île-de-France, FR'],
    ['Buffalo, NY', 'GB', 'Buffalo, NY, US'],
    ['Cambridge', 'DE', 'Cambridge, ?'],
    ['Worldwide', 'DE', ''],
  ])('%j with the default country %s is %j', (location, defaultCountry, place) =>
    expect(read(location, { defaultCountry })).toBe(place),
  );

  it("is in its source's country wherever the text allows", () => {
    expect([read('Paris', { country: 'US' }), read('Remote - Poland', { country: 'US' })]).toEqual([
      'Paris, TX, US',
      'PL',
    ]);
  });

  it('gives a bounded list of well-formed places, whatever it says', () => {
    const piece = fc.constantFrom(
      ...'San José|Santa Maria|EMEA|Americas|Asia|IN|or|CA|Union|1|,|;| - |/|(|__proto__'.split('|'),
    );
    const text = fc.array(fc.oneof(piece, fc.string({ unit: 'grapheme', maxLength: 4 })), {
      maxLength: 200,
      size: 'max',
    });
    fc.assert(
      fc.property(text, (pieces) => {
        const places = placesIn(pieces.join(' '));
        expect(places.length).toBeLessThanOrEqual(MAX_PLACES);
        expect(places.filter(({ city, country }) => (country ? !/^[A-Z]{2}$/.test(country) : !city))).toEqual([]);
      }),
      { seed: 16, numRuns: 50 },
    );
  });
});
