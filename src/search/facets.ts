import type { Dictionaries, Values } from './index/dictionaries.ts';
import { firstPosition } from './index/lists.ts';
import { tagsStart } from './index/shard.ts';
import type { Matches } from './matches.ts';

export interface FacetCount {
  value: string;
  count: number;
}

export interface FacetRequest {
  take: number;
  after?: FacetCount;
  isWanted?(value: string): boolean;
}

type Column = keyof Values;
/** A facet's values, and the count of each. */
type Counts = [values: readonly string[], counts: ArrayLike<number>];

export type Facet = 'COMPANY' | 'COUNTRY' | 'CITY' | 'WORKPLACE_TYPE' | 'EMPLOYMENT_TYPE' | 'TAG';

const FACETS: Record<Facet, (tally: Tally) => Counts> = {
  COMPANY: (tally) => tally.ofTexts('company'),
  COUNTRY: (tally) => tally.within('place', ({ places }) => places.map(({ country }) => country)),
  CITY: (tally) => tally.within('place', ({ places }) => places.map(({ city }) => city)),
  WORKPLACE_TYPE: (tally) => tally.within('kind', ({ workplaceType }) => [workplaceType]),
  EMPLOYMENT_TYPE: (tally) => tally.within('kind', ({ employmentType }) => [employmentType]),
  TAG: (tally) => tally.ofTexts('tags'),
};

function precedes(a: FacetCount, b: FacetCount): boolean {
  return a.count === b.count ? a.value < b.value : a.count > b.count;
}

/** Counts some matches by the values of their columns. */
export class Tally {
  private readonly byColumn = new Map<Column, Int32Array>();

  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly matches: readonly Matches[],
  ) {}

  /** The commonest values first, and of those that are as common the first in the alphabet. */
  commonest(facet: Facet, { take, after, isWanted }: FacetRequest): FacetCount[] {
    const [values, counts] = FACETS[facet](this);
    const best: FacetCount[] = [];
    for (let index = 0, least = take > 0 ? 1 : Infinity; index < counts.length; index++) {
      if ((counts[index] as number) < least) continue;
      const next = { value: values[index] as string, count: counts[index] as number };
      const last = best[take - 1];
      if (!next.value || (last && !precedes(next, last)) || (after && !precedes(after, next))) continue;
      if (isWanted?.(next.value) === false) continue;
      best.splice(
        firstPosition(best.length, (at) => precedes(next, best[at] as FacetCount)),
        0,
        next,
      );
      if (best.length > take) best.pop();
      least = best[take - 1]?.count ?? least;
    }
    return best;
  }

  ofTexts(column: 'company' | 'tags'): Counts {
    return [this.dictionaries[column].texts, this.countsOf(column)];
  }

  /** A posting counts once for each different value that `valuesOf` finds in its column. */
  within<Name extends 'kind' | 'place'>(
    column: Name,
    valuesOf: (value: Values[Name]) => (string | null | undefined)[],
  ): Counts {
    const totals = new Map<string, number>();
    this.countsOf(column).forEach((count, code) => {
      const stored = count > 0 && this.dictionaries[column].values[code];
      const values = stored ? valuesOf(stored) : [];
      for (const value of values.length > 1 ? new Set(values) : values)
        if (value) totals.set(value, (totals.get(value) ?? 0) + count);
    });
    return [[...totals.keys()], Int32Array.from(totals.values())];
  }

  /** By code. */
  private countsOf(column: Column): Int32Array {
    let counts = this.byColumn.get(column);
    if (counts) return counts;
    counts = new Int32Array(this.dictionaries[column].size);
    for (const { shard, slots } of this.matches) {
      if (column === 'tags') countTags(slots, shard.columns.tagsEnd, shard.tags, counts);
      else countCodes(slots, shard.columns[column], counts);
    }
    this.byColumn.set(column, counts);
    return counts;
  }
}

function countCodes(slots: Int32Array, codes: Int32Array, counts: Int32Array): void {
  for (let index = 0; index < slots.length; index++) (counts[codes[slots[index] as number] as number] as number)++;
}

function countTags(slots: Int32Array, ends: Int32Array, tags: readonly number[], counts: Int32Array): void {
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as number;
    for (let at = tagsStart(ends, slot); at < (ends[slot] as number); at++) (counts[tags[at] as number] as number)++;
  }
}
