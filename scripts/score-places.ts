import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import Papa from 'papaparse';
import { countryCode } from '../src/countries.ts';
import { placesIn } from '../src/places/resolve.ts';

// Scores the countries that are read from a location's text alone against those that the source gives beside it.
//
//   npm run score:places -- [--list] FILE...
//
// A file is a reply of Lever or Ashby, a CSV of JobSpy, or a JSON list of { location, country }.

interface Sample {
  location?: string;
  country?: string;
}

interface Job extends Sample {
  categories?: Sample;
  address?: { postalAddress?: { addressCountry?: string } };
  secondaryLocations?: Job[];
}

const NAMES_NO_PLACE =
  /^\W*((fully|remote|hybrid|anywhere|global|worldwide|flexible|various|multiple|locations?)\W*)*$/i;

function fromJson({ location, categories, country, address, secondaryLocations }: Job): Sample[] {
  const own = {
    location: categories?.location ?? location,
    country: country ?? address?.postalAddress?.addressCountry,
  };
  return [own, ...(secondaryLocations ?? []).flatMap(fromJson)];
}

/** JobSpy ends a location with the source's country field, so that is cut off. */
function fromJobSpy({ location = '', site }: { location?: string; site?: string }): Sample[] {
  const parts = location.split(', ');
  return parts.length === 3 || (parts.length === 2 && site === 'indeed')
    ? [{ country: parts.pop(), location: parts.join(', ') }]
    : [];
}

function samplesIn(path: string): Sample[] {
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.csv')) return Papa.parse<object>(text, { header: true }).data.flatMap(fromJobSpy);
  const json = JSON.parse(text);
  return [json.jobs ?? json].flat().flatMap(fromJson);
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: 'boolean' } } });
const outcomes = { right: [] as string[], none: [] as string[], wrong: [] as string[] };
for (const { location, country } of positionals.flatMap(samplesIn)) {
  const truth = typeof country === 'string' && countryCode(country.trim());
  if (!truth || typeof location !== 'string' || NAMES_NO_PLACE.test(location)) continue;
  const found = placesIn(location).flatMap((place) => place.country ?? []);
  const outcome = found.includes(truth) ? 'right' : found.length > 0 ? 'wrong' : 'none';
  outcomes[outcome].push(`${location} (${truth}): ${found.slice(0, 5).join(' ')}`);
}

const total = Object.values(outcomes).flat().length;
for (const [outcome, lines] of Object.entries(outcomes)) {
  const texts = new Set(lines);
  console.log(
    `${outcome}: ${lines.length} of ${total}, ${((100 * lines.length) / total).toFixed(1)}% (${texts.size} texts)`,
  );
  if (values.list && outcome !== 'right') for (const text of texts) console.log(`  ${text}`);
}
