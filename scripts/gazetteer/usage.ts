// What job postings call places, beyond what the data sets have.

const set = (words: string): Set<string> => new Set(words.split(' '));

/** Where most online postings are for. A bare "Barcelona" is the one in Spain, though Venezuela's is half as large. */
export const LARGE_MARKETS = set(
  'US CA GB IE AU NZ DE AT CH FR BE NL LU ES PT IT DK SE NO FI PL CZ RO HU GR EE LT UA IL AE IN SG JP KR HK TW BR MX ZA',
);
/** Here an address has the region's code, so that is what is published. */
export const WRITES_REGION_CODES = set('US CA AU');
/** Here a region's code is seen often enough to be read after a city. */
export const KNOWS_REGION_CODES = set('US CA AU BR IN DE CH MX NL ES GB');
export const COUNTRY_LANGUAGES = [...set('en de fr es pt it nl pl cs sv da nb fi ro hu tr el ru uk ja zh ko ar id vi')];

/** With parts of a country that are no region of it. */
export const COUNTRY_NAMES: Record<string, string[]> = {
  US: ['US', 'USA', 'United States of America', 'EEUU', 'EUA', 'New England', 'Mid-Atlantic', 'Pacific Northwest'],
  GB: ['UK', 'Great Britain', 'Britain', 'West Midlands', 'East Midlands'],
  AE: ['UAE'],
  SA: ['KSA', 'Kingdom of Saudi Arabia'],
  KR: ['Korea', 'Republic of Korea'],
  CZ: ['Czech Republic'],
  TR: ['Turkey'],
  NL: ['Holland', 'The Netherlands'],
  HK: ['Hong Kong', 'Hong Kong SAR'],
  MO: ['Macau', 'Macao'],
  CN: ['Mainland China', 'PRC'],
  IE: ['Republic of Ireland'],
  CI: ['Ivory Coast'],
  CD: ['DRC', 'Democratic Republic of the Congo'],
  MM: ['Myanmar', 'Burma'],
  PS: ['Palestine'],
  MK: ['Macedonia'],
};

/** By GeoNames' code. */
export const REGION_NAMES: Record<string, string[]> = {
  'US.CA': ['Bay Area', 'Silicon Valley', 'SoCal', 'NorCal'],
  'US.DC': ['District of Columbia', 'National Capital Region'],
  'CA.08': ['National Capital Region'],
  'CA.05': ['Newfoundland'],
  'DE.07': ['NRW'],
  'IN.07': ['NCR', 'Delhi NCR'],
};

/** By country and GeoNames' name. The first is the one that is published. */
export const CITY_NAMES: Record<string, string[]> = {
  'US New York City': ['New York', 'NYC'],
  'US San Francisco': ['San Francisco', 'SF', 'SF Bay', 'San Francisco Bay'],
  'US Los Angeles': ['Los Angeles', 'LA'],
  'US Dallas': ['Dallas', 'DFW'],
  'CH Genève': ['Geneva'],
  'DE Frankfurt am Main': ['Frankfurt am Main', 'Frankfurt', 'Frankfurt Main'],
  'GB London': ['London', 'East London'],
  'GB Newcastle upon Tyne': ['Newcastle upon Tyne', 'Newcastle'],
  'MX Mexico City': ['Mexico City', 'CDMX'],
};

/** Each area's names, and what it holds: countries, and the UN's numbered regions. */
export const AREAS: [names: string[], members: string][] = [
  [['Europe', 'Europa'], '150 EU'],
  [['European Union', 'EU'], 'EU'],
  [['EEA', 'European Economic Area'], 'EU IS LI NO'],
  [['Western Europe'], '155 GB IE ES PT IT'],
  [['Eastern Europe', 'CEE', 'Central and Eastern Europe'], '151 EE LV LT SI HR RS BA ME MK AL'],
  [['Northern Europe'], '154'],
  [['Southern Europe'], '039'],
  [['DACH'], 'DE AT CH'],
  [['Benelux'], 'BE NL LU'],
  [['Nordics', 'Nordic'], 'DK FI IS NO SE'],
  [['Scandinavia'], 'DK NO SE'],
  [['Baltics'], 'EE LV LT'],
  [['Iberia'], 'ES PT'],
  [['UKI', 'UK&I'], 'GB IE'],
  [['EMEA'], '150 145 002'],
  [['Middle East'], 'AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE'],
  [['MENA'], '015 AE BH IL IQ IR JO KW LB OM PS QA SA SY YE'],
  [['Africa'], '002'],
  [['Asia'], '142'],
  [['Southeast Asia', 'South East Asia'], '035'],
  [['APAC', 'Asia Pacific', 'APJ'], '030 034 035 009'],
  [['Oceania'], '009'],
  [['ANZ'], 'AU NZ'],
  [['Americas', 'AMER'], '019'],
  [['North America', 'Northern America', 'NORAM', 'NAMER'], 'US CA MX'],
  [['Latin America', 'LATAM', 'Latinoamérica', 'América Latina'], '419'],
  [['South America'], '005'],
  [['Central America'], '013'],
];
