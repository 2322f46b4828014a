import type { Dictionaries, Values } from './index/dictionaries.ts';
import { firstPosition } from './index/lists.ts';
import type { Matches } from './matches.ts';

export interface FacetCount {
  value: string;
  count: number;
}

type Tally = (
  dictionaries: Dictionaries,
  matches: readonly Matches[],
  add: (value: string, count: number) => void,
) => void;

/** How many of the matches have each code of the column. */
export function countCodes(column: keyof Values, dictionaries: Dictionaries, matches: readonly Matches[]): Int32Array {
  const counts = new Int32Array(dictionaries[column].size);
  for (const { shard, slots } of matches) {
    const { tags, columns } = shard;
    if (column === 'tags') {
      for (let index = 0; index < slots.length; index++) {
        const slot = slots[index] as number;
        for (
          let at = slot === 0 ? 0 : (columns.tagsEnd[slot - 1] as number);
          at < (columns.tagsEnd[slot] as number);
          at++
        )
          (counts[tags[at] as number] as number)++;
      }
    } else {
      const codes = columns[column];
      for (let index = 0; index < slots.length; index++) (counts[codes[slots[index] as number] as number] as number)++;
    }
  }
  return counts;
}

/** For a column whose every value is a facet's value. */
function ofTexts(column: 'company' | 'tags'): Tally {
  return (dictionaries, matches, add) => {
    const counts = countCodes(column, dictionaries, matches);
    const { texts } = dictionaries[column];
    for (let code = 0; code < counts.length; code++)
      if (counts[code] && texts[code]) add(texts[code] as string, counts[code] as number);
  };
}

/** A posting counts once for each different value that `valuesOf` finds in its column. */
function within<Column extends 'kind' | 'place'>(
  column: Column,
  valuesOf: (value: Values[Column]) => (string | null | undefined)[],
): Tally {
  return (dictionaries, matches, add) => {
    const totals = new Map<string, number>();
    countCodes(column, dictionaries, matches).forEach((count, code) => {
      const stored = count > 0 && dictionaries[column].values[code];
      const values = stored ? valuesOf(stored) : [];
      for (const value of values.length > 1 ? new Set(values) : values)
        if (value) totals.set(value, (totals.get(value) ?? 0) + count);
    });
    for (const [value, count] of totals) add(value, count);
  };
}

const TALLIES = {
  COMPANY: ofTexts('company'),
  COUNTRY: within('place', ({ places }) => places.map(({ country }) => country)),
  CITY: within('place', ({ places }) => places.map(({ city }) => city)),
  WORKPLACE_TYPE: within('kind', ({ workplaceType }) => [workplaceType]),
  EMPLOYMENT_TYPE: within('kind', ({ employmentType }) => [employmentType]),
  TAG: ofTexts('tags'),
};

export type Facet = keyof typeof TALLIES;

export interface FacetRequest {
  take: number;
  after?: FacetCount;
  isWanted?(value: string): boolean;
}

function precedes(value: string, count: number, other: FacetCount): boolean {
  return count === other.count ? value < other.value : count > other.count;
}

/** The commonest values first, and of those that are as common the first in the alphabet. */
export function commonest(
  facet: Facet,
  dictionaries: Dictionaries,
  matches: readonly Matches[],
  { take, after, isWanted }: FacetRequest,
): FacetCount[] {
  const best: FacetCount[] = [];
  TALLIES[facet](dictionaries, matches, (value, count) => {
    if (take === 0 || (best.length === take && !precedes(value, count, best[take - 1] as FacetCount))) return;
    if ((after && !precedes(after.value, after.count, { value, count })) || isWanted?.(value) === false) return;
    best.splice(
      firstPosition(best.length, (at) => precedes(value, count, best[at] as FacetCount)),
      0,
      { value, count },
    );
    if (best.length > take) best.pop();
  });
  return best;
}
