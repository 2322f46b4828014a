import type { PostingRow } from '../db/models.ts';
import type { Mark, TermQuery } from '../db/term-index.ts';
import type { JobFilter } from './filter.ts';
import { placeWords } from './words.ts';

// A posting's filterable fields are terms too, so that the index finds a rare filter's matches as fast as a rare
// word's. These terms only narrow a search: they may let too much through, and `filterConditions` has the last word.

const EXACT_FIELDS = [
  ['a', 'accountId'],
  ['o', 'originType'],
  ['w', 'workplaceType'],
  ['e', 'employmentType'],
  ['c', 'salaryCurrency'],
  ['p', 'salaryPeriod'],
] as const;

const PLACE_PREFIX_LENGTHS = [1, 2, 3, 4, 5, 6, 7, 9];
const MAX_PLACE_WORDS_ASKED = 6;
const RADIX = 8;

/** A number on a scale, indexed by each beginning of its digits, so that "at least" takes few terms. */
class Scale {
  constructor(
    private readonly name: string,
    private readonly digits: number,
    private readonly stepOf: (value: number) => number,
  ) {}

  termsOf(value: number): string[] {
    const code = this.codeOf(value);
    return Array.from(code, (_, index) => `${this.name}=${code.slice(0, index + 1)}`);
  }

  atLeast(value: number): TermQuery {
    const code = this.codeOf(value);
    const any: Mark[] = [`${this.name}=${code}`];
    for (let index = 0; index < code.length; index++) {
      for (let digit = Number(code[index]) + 1; digit < RADIX; digit++) {
        any.push(`${this.name}=${code.slice(0, index)}${digit}`);
      }
    }
    return { any };
  }

  private codeOf(value: number): string {
    const step = Math.min(Math.max(0, Math.floor(this.stepOf(value))), RADIX ** this.digits - 1);
    return step.toString(RADIX).padStart(this.digits, '0');
  }
}

/** Steps of about 4%. */
const SALARY = new Scale('s', 3, (amount) => Math.log2(Math.max(1, amount)) * 16);
/** Steps of about 9 hours, until the year 2264. */
const POSTED = new Scale('d', 6, (ms) => ms / 2 ** 25);

function facet(name: string, value: string): string {
  return `${name}=${value.toLowerCase().replace(/[^\p{L}\p{N}+#.]/gu, '_')}`;
}

function exactTerms(source: PostingRow | JobFilter): string[] {
  const terms = ((source.tags ?? []) as string[]).map((tag) => facet('g', tag));
  for (const [name, field] of EXACT_FIELDS) {
    const value = source[field];
    if (value) terms.push(facet(name, value));
  }
  return terms;
}

/** Shortest first. */
function placeTerms(word: string): string[] {
  const letters = [...word];
  return PLACE_PREFIX_LENGTHS.filter((length) => length <= letters.length).map(
    (length) => `l=${letters.slice(0, length).join('')}`,
  );
}

export function facetTerms(posting: PostingRow): string[] {
  const salary = posting.salaryMax ?? posting.salaryMin;
  return [
    ...exactTerms(posting),
    ...placeWords(posting.location ?? '').flatMap(placeTerms),
    ...(salary === null ? [] : SALARY.termsOf(salary)),
    ...POSTED.termsOf(posting.postedAt.getTime()),
  ];
}

/** Queries that every posting which passes `filter` matches. */
export function facetQueries(filter: JobFilter): TermQuery[] {
  const { location, salaryAtLeast, postedSince } = filter;
  return [
    ...exactTerms(filter),
    ...placeWords(location ?? '')
      .slice(0, MAX_PLACE_WORDS_ASKED)
      .flatMap((word) => placeTerms(word).slice(-1)),
    ...(salaryAtLeast == null ? [] : [SALARY.atLeast(salaryAtLeast)]),
    ...(postedSince ? [POSTED.atLeast(postedSince.getTime())] : []),
  ];
}
