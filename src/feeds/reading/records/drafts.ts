import { hasTags } from '../../../postings/plain-text.ts';
import { escapeTags } from '../../../text.ts';
import type { Draft, DraftPlace } from '../draft.ts';
import { type Field, RANKS } from '../field-names.ts';
import { checkFieldLengths } from '../limits.ts';
import { descriptionHtml } from '../values/description.ts';
import { payUnitsUnder, periodIn } from '../values/salary.ts';
import { isClosedStatus, isYes, MAX_LIST_ITEMS, splitList } from '../values/words.ts';
import type { Cell } from './cells.ts';
import { fieldOf } from './columns.ts';

type PlacePart = keyof DraftPlace;

const PLACE_PARTS = new Set<string | undefined>(['location', 'city', 'state', 'country']);
/** Such a list adds to the job's first place. Any other column is another way to say the same. */
const MORE_PLACES = /(locations|offices)$/;
/** Only a remote job says this in place of a location. */
const WHERE_ONE_MAY_LIVE = /^(candidaterequiredlocation|locationrestrictions)$/;
const STATUS = /^(published|open|active|draft|closed|archived)$/i;
const MAX_SEARCHES = 20;

function read(cell: Cell): string {
  const { column } = cell;
  column.readAs ??= column.role ? fieldOf(column.role) : null;
  return String(cell.value);
}

/** Whether a value bears out what its name only suggests. If not, its column is reported as not read. */
function fits({ column: { role, rank, name }, value }: Cell): boolean {
  if (rank === RANKS.mapped) return true;
  const text = String(value);
  switch (role) {
    case 'sourceUrl':
    case 'applyUrl':
      return rank < RANKS.more || /^(https?:\/\/|www\.)/i.test(text);
    case 'salaryPeriod':
      return !/^(type|description)$/i.test(name) || periodIn(text.slice(0, 100)) !== undefined;
    case 'location':
      return !/^((\d+|multiple) locations$|{)/i.test(text);
    case 'state':
      return !STATUS.test(text);
    default:
      return true;
  }
}

function surest(cells: readonly Cell[]): Cell | undefined {
  let best: Cell | undefined;
  for (const cell of cells) if (!best || cell.column.rank < best.column.rank) best = cell;
  return best;
}

type PlaceCells = Partial<Record<PlacePart, Cell>>;

function grouped(cells: readonly Cell[]): PlaceCells[] {
  const places: PlaceCells[] = [];
  let last: Cell | undefined;
  for (const cell of cells) {
    const part = cell.column.role as PlacePart;
    const isNext = cell.place !== last?.place || (cell.column === last.column && cell.value !== last.value);
    const place = (isNext ? undefined : places.at(-1)) ?? {};
    if (isNext && places.push(place) > MAX_LIST_ITEMS) break;
    if (cell.column.rank < (place[part]?.column.rank ?? Infinity)) place[part] = cell;
    last = cell;
  }
  return places;
}

function readPlace({ location, city, state, country }: PlaceCells): DraftPlace {
  // Beside an address, a name is that of the building.
  const text = city && location?.column.name.toLowerCase() === 'name' ? undefined : location;
  return {
    location: text && read(text),
    city: city && read(city),
    state: state && read(state),
    country: country && read(country),
  };
}

function placesIn(cells: readonly Cell[]): DraftPlace[] {
  if (cells.length === 1) return grouped(cells).map(readPlace);
  const listed = cells.filter(({ place }) => place > 0);
  const main = surest(listed)?.column.top;
  const [first, ...others] = grouped([
    ...listed.filter(({ column }) => column.top === main),
    ...listed.filter(({ column }) => column.top !== main && MORE_PLACES.test(column.top.key)),
  ]);
  const [beside, ...moreBeside] = grouped(cells.filter(({ place }) => place === 0));
  if (first?.city && beside?.city && first.city.value !== beside.city.value) return [first, ...others].map(readPlace);
  return [{ ...beside, ...first }, ...(first ? others : moreBeside)].map(readPlace);
}

function headingFrom(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function asBlock(text: string): string {
  const html = descriptionHtml(text);
  if (/^<li/i.test(html)) return `<ul>${html}</ul>`;
  return hasTags(html) ? html : `<p>${html}</p>`;
}

/** The surest description, followed by the parts that the file keeps beside it. */
function descriptionIn(cells: readonly Cell[]): string | undefined {
  if (cells.length === 1 && cells[0]?.column.role === 'description') return read(cells[0]);
  const main = surest(cells.filter(({ column }) => column.role === 'description'));
  const own = cells.filter(({ column }) => column.top === main?.column.top);
  const parts = cells.filter(({ column }) => column.top !== main?.column.top && column.top.role !== 'description');
  if (own.length <= 1 && parts.length === 0) return main && read(main);
  parts.sort((a, b) => a.column.top.rank - b.column.top.rank);
  checkFieldLengths({ description: [...own, ...parts].map(({ value }) => value).join('') });
  const mainText = String(main?.value ?? '');
  const blocks = [...own, ...parts].map((cell, at, all) => {
    const [{ column }, text] = [cell, read(cell)];
    if (column.role === 'heading') return `<h3>${escapeTags(text)}</h3>`;
    if (column.role === 'description') return asBlock(text);
    if (at < MAX_SEARCHES && text.length > 20 && mainText.includes(text)) return '';
    const needsHeading = column.top === column && !column.isDialects && all[at - 1]?.column !== column;
    return (needsHeading ? `<h3>${escapeTags(headingFrom(column.name))}</h3>\n` : '') + asBlock(text);
  });
  return blocks.filter(Boolean).join('\n').replaceAll('</h3>\n', '</h3>');
}

function tagsIn(cell: Cell): string[] {
  const { column } = cell;
  return column.top === column && !column.isDialects ? splitList(read(cell)) : [read(cell)];
}

function payIn({ salary, salaryMin, salaryMax }: Partial<Record<Field, Cell>>): Draft {
  const exact = typeof salary?.value === 'number' && !salaryMin && !salaryMax ? salary.value : undefined;
  const pay = checkFieldLengths({
    salary: typeof salary?.value === 'string' ? salary.value : undefined,
    salaryMin: salaryMin?.value ?? exact,
    salaryMax: salaryMax?.value ?? exact,
  });
  const names = [salary, salaryMin, salaryMax].map((cell) => cell?.column.path).join(' ');
  return Object.assign(pay, payUnitsUnder(names)(pay));
}

function withCopies(cell: Cell): Cell[] {
  return [cell, ...(cell.column.copies ?? []).map((column) => ({ ...cell, column }))];
}

/** Picks each field's value from a record's cells, by the same rules for every format. */
export function draftOf(cells: readonly Cell[]): Draft {
  const draft: Draft = {};
  const single: Partial<Record<Field, Cell>> = {};
  const places: Cell[] = [];
  const descriptions: Cell[] = [];
  const employment: Cell[] = [];
  const tags: string[] = [];
  for (const cell of cells.some(({ column }) => column.copies) ? cells.flatMap(withCopies) : cells) {
    const { role, rank } = cell.column;
    if (!role || !fits(cell)) continue;
    if (PLACE_PARTS.has(role)) places.push(cell);
    else if (role === 'description' || role === 'descriptionPart' || role === 'heading') descriptions.push(cell);
    else if (role === 'employmentType') employment.push(cell);
    else if (role === 'tags') tags.push(...(tags.length < MAX_LIST_ITEMS ? tagsIn(cell) : []));
    else if (role === 'isOpen') draft.unlisted = isClosedStatus(read(cell)) || draft.unlisted;
    else if (role === 'isClosed') draft.unlisted = isYes(read(cell)) || draft.unlisted;
    else if (rank < (single[role]?.column.rank ?? Infinity)) single[role] = cell;
  }
  if (single.salary ?? single.salaryMin ?? single.salaryMax) Object.assign(draft, payIn(single));
  for (const field in single) {
    const text = read(single[field as Field] as Cell);
    if (field !== 'salary' && field !== 'salaryMin' && field !== 'salaryMax') draft[field as 'title'] = text;
  }
  if (places.length > 0) {
    const [place, ...otherPlaces] = placesIn(places);
    Object.assign(draft, place).otherPlaces = otherPlaces;
    if (places.some(({ column }) => WHERE_ONE_MAY_LIVE.test(column.top.key))) draft.remote ??= 'yes';
  }
  if (descriptions.length > 0) draft.description = descriptionIn(descriptions);
  if (employment.length > 0) {
    draft.employmentType = employment
      .sort((a, b) => a.column.rank - b.column.rank)
      .map(read)
      .join(', ');
  }
  draft.tags = tags;
  return draft;
}
