import { crc32 } from 'node:zlib';
import { countryName } from '../../countries.ts';
import type { JobPosting } from '../../db/models.ts';
import type { Place } from '../../places/place.ts';
import { indexWords, queryWords, visibleText } from '../text/words.ts';

// What the index keeps of a posting. Raise `FORMAT` with any change to it, or to how words are split.

/** Shards that were stored in another format are ignored, and made again from the postings. */
export const FORMAT = 1;

/**
 * Where in a posting a word stands, as the letter that begins its key. Labels are its company, places, tags and kind.
 * A pair is two neighbouring words written as one, which finds phrases and "fullstack".
 */
export const FIELDS = { title: 't', titlePairs: 'p', labels: 'l', labelPairs: 'q', description: 'd' } as const;
export type Field = (typeof FIELDS)[keyof typeof FIELDS];

/** What can change about a posting without an edit. These bits are read from the table, and never stored. */
export const FLAGS = { folded: 1, waiting: 2, removed: 4 } as const;

/** Enough of a row to see whether its entry is up to date. */
export interface Standing {
  seq: number;
  version: number;
  flags: number;
}

/** The columns that have few values between them. Postings that agree in all of them share one copy. */
export const KIND_COLUMNS = [
  'originType',
  'workplaceType',
  'employmentType',
  'salaryCurrency',
  'salaryPeriod',
  'gapBits',
] as const;

export const INDEXED_COLUMNS = [
  ...KIND_COLUMNS,
  ...(['accountId', 'title', 'company', 'companyUrl', 'companyLogoUrl', 'location', 'tags', 'description'] as const),
  ...(['salaryMin', 'salaryMax', 'postedAt', 'createdAt', 'runStartedAt', 'expiresAt', 'featuredUntil'] as const),
];

export type IndexedPosting = Pick<JobPosting, (typeof INDEXED_COLUMNS)[number]> &
  Standing & { places: readonly Place[] };

export type Kind = Pick<JobPosting, (typeof KIND_COLUMNS)[number]> & {
  featuredUntil?: number;
  /** How many of its company's site and logo the posting gives. */
  brandParts: number;
};

export interface Whereabouts {
  location: string | null;
  places: readonly Place[];
}

export const NO_PAY = -1;
/** For a posting that no closing date ends. Infinity would not survive JSON. */
const NEVER = 9e15;

export const NUMBER_COLUMNS = ['postedAt', 'storedAt', 'closesAt', 'pay'] as const;
export const INTEGER_COLUMNS = ['seq', 'version', 'titleHash'] as const;
export const CODED_COLUMNS = ['account', 'kind', 'company', 'place'] as const;

export type NumberColumn = (typeof NUMBER_COLUMNS | typeof INTEGER_COLUMNS)[number];
export type CodedColumn = (typeof CODED_COLUMNS)[number];

export type Entry = Record<NumberColumn, number> &
  Record<CodedColumn, string> & { tags: readonly string[]; flags: number; words: Record<Field, string[]> };

/** Equal for titles that have the same words in the same order. */
export function titleHashOf(words: readonly string[]): number {
  return crc32(words.join(' ')) | 0;
}

export function pairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => words[index] + word);
}

function labelsOf({ company, location, places, tags, workplaceType, employmentType }: IndexedPosting): string[][] {
  const kinds = [workplaceType, employmentType === 'OTHER' ? null : employmentType];
  const labels = [
    company,
    location,
    ...places.flatMap(({ city, country, area }) => (area ? [] : [city, country && countryName(country)])),
    ...(tags as string[]),
    // As one word, or "full" would find every full-time job.
    ...kinds.map((kind) => kind?.replace('_', '')),
  ];
  return labels.flatMap((label) => (label ? [indexWords(label)] : []));
}

export function entryOf(posting: IndexedPosting): Entry {
  const { seq, version, flags, location, places } = posting;
  const [title, labels] = [indexWords(posting.title), labelsOf(posting)];
  const kind = {
    ...Object.fromEntries(KIND_COLUMNS.map((column) => [column, posting[column]])),
    featuredUntil: posting.featuredUntil?.getTime(),
    brandParts: Number(!!posting.companyUrl) + Number(!!posting.companyLogoUrl),
  };
  return {
    seq,
    version,
    flags,
    titleHash: titleHashOf(queryWords(posting.title)),
    postedAt: posting.postedAt.getTime(),
    storedAt: (posting.runStartedAt ?? posting.createdAt).getTime(),
    closesAt: posting.expiresAt?.getTime() ?? NEVER,
    pay: posting.salaryMax ?? posting.salaryMin ?? NO_PAY,
    account: posting.accountId,
    kind: JSON.stringify(kind),
    company: posting.company ?? '',
    place: JSON.stringify({ location, places }),
    tags: posting.tags as string[],
    words: {
      [FIELDS.title]: title,
      [FIELDS.titlePairs]: pairsOf(title),
      [FIELDS.labels]: labels.flat(),
      [FIELDS.labelPairs]: labels.flatMap(pairsOf),
      [FIELDS.description]: indexWords(visibleText(posting.description ?? '')),
    },
  };
}
