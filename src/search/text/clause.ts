import { FIELDS, type Field, pairsOf } from '../index/entry.ts';
import type { KeyRange } from '../index/lists.ts';
import type { Sieve } from '../sieves.ts';
import { inflectionsOf, relativesOf } from './forms.ts';

/** Words of one field, each with what a posting earns for having it. */
export interface Lookup extends KeyRange {
  /** 0 for a word in the range that is not wanted. */
  weightOf(word: string): number;
}

/** Gives each posting a weight, which is 0 unless it matches. `any` gives the highest of its parts, `all` the lowest. */
export type Clause = Lookup | { any: Clause[] } | { all: Clause[] } | { where: Sieve; weight: number };

const { title, titlePairs, labels, labelPairs, description } = FIELDS;

/** By field: for the word as typed, for another spelling or a synonym, and for a related or longer word. */
const WEIGHTS: Record<Field, readonly [typed: number, alike: number, related: number]> = {
  [titlePairs]: [26, 23, 0],
  [title]: [24, 22, 16],
  [labelPairs]: [13, 13, 0],
  [labels]: [12, 11, 8],
  // In a description, "manage" and "development" say little about whether the job is a manager's or a developer's.
  [description]: [3, 2, 0],
};
export const [TYPED, ALIKE, RELATED] = [0, 1, 2] as const;
export type Likeness = typeof TYPED | typeof ALIKE | typeof RELATED;
export const AREA_WEIGHT = WEIGHTS[labelPairs][TYPED];

export const HEADING: readonly Field[] = [title, labels];
export const EVERYWHERE: readonly Field[] = [...HEADING, description];
export const PAIRS: readonly Field[] = [titlePairs, labelPairs];

function formsIn(field: Field, forms: ReadonlyMap<string, Likeness>): Lookup {
  const weightOf = (word: string): number => (forms.has(word) ? WEIGHTS[field][forms.get(word) as Likeness] : 0);
  const words = [...forms.keys()].filter(weightOf).sort();
  return { from: field + words[0], to: field + words.at(-1), weightOf };
}

export function exactly(word: string, fields: readonly Field[]): Clause {
  return { any: fields.map((field) => formsIn(field, new Map([[word, TYPED]]))) };
}

/** The word in its forms. None counts for more than `best`, or for less than `worst`. */
export function anyForm(
  word: string,
  fields: readonly Field[],
  best: Likeness = TYPED,
  worst: Likeness = ALIKE,
): Clause {
  const forms = new Map<string, Likeness>();
  if (worst === RELATED) for (const form of relativesOf(word)) forms.set(form, RELATED);
  for (const form of inflectionsOf(word)) forms.set(form, ALIKE);
  forms.set(word, best);
  return { any: fields.map((field) => formsIn(field, forms)) };
}

export function beginningWith(start: string, fields: readonly Field[]): Lookup[] {
  return fields.map((field) => ({
    from: field + start,
    to: `${field}${start}\uffff`,
    weightOf: () => WEIGHTS[field][RELATED] || 1,
  }));
}

/** Words side by side in a title or a label. The index has no positions for a description. */
export function phrase(words: readonly string[], best: Likeness = TYPED): Clause {
  return { all: pairsOf(words).map((pair) => anyForm(pair, PAIRS, best)) };
}

export function lookupsOf(clause: Clause): Lookup[] {
  if ('where' in clause) return [];
  return 'from' in clause ? [clause] : ('any' in clause ? clause.any : clause.all).flatMap(lookupsOf);
}
