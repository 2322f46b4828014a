import { isDeepStrictEqual } from 'node:util';
import { rowDecoder } from '../db/columns.ts';
import type { PostingRow } from '../db/models.ts';
import type { PostingContent } from './content.ts';
import { editedPosting, POSTING_COLUMNS } from './row.ts';

// A field of an imported posting that is edited by hand keeps that value, while the posting remembers what its feed or
// file says. Handing the field back therefore needs no sync.

/** What a feed or a file says of a job. */
export type Supplied = PostingContent & { originType: string };
type Column = keyof Supplied;

/** Columns that make sense only together are one field: an amount must not end up in another currency. */
const FIELD_COLUMNS = {
  TITLE: ['title'],
  COMPANY: ['company', 'companyUrl', 'companyLogoUrl'],
  LOCATION: ['location', 'places'],
  WORKPLACE_TYPE: ['workplaceType'],
  EMPLOYMENT_TYPE: ['employmentType'],
  SALARY: ['salaryMin', 'salaryMax', 'salaryCurrency', 'salaryPeriod'],
  DESCRIPTION: ['description'],
  APPLY_URL: ['applyUrl'],
  SOURCE: ['sourceUrl', 'originType'],
  POSTED_AT: ['postedAt'],
  EXPIRES_AT: ['expiresAt'],
  TAGS: ['tags'],
  METADATA: ['metadata'],
} as const satisfies Record<string, readonly Column[]>;

export type EditableField = keyof typeof FIELD_COLUMNS;
type Overriding = Pick<PostingRow, 'overridden'>;

const FIELDS = Object.keys(FIELD_COLUMNS) as EditableField[];
const withDates = rowDecoder(POSTING_COLUMNS);

/** What an edit changes, by the names that the API uses. */
export function changedColumns(before: PostingRow, after: PostingRow): string[] {
  const columns = [...Object.values(FIELD_COLUMNS).flat(), 'externalId'] as const;
  return columns.filter((column) => !isDeepStrictEqual(before[column], after[column]));
}

export function columnsOf(fields: readonly EditableField[]): Column[] {
  return fields.flatMap((field) => FIELD_COLUMNS[field]);
}

function valuesOf(source: Record<Column, unknown>, fields: readonly EditableField[]): Partial<Supplied> {
  return Object.fromEntries(columnsOf(fields).map((column) => [column, source[column]]));
}

function overriding(supplied: Supplied, fields: readonly EditableField[]): Overriding {
  return { overridden: fields.length > 0 ? (valuesOf(supplied, fields) as Overriding['overridden']) : null };
}

export function fieldsAmong(columns: readonly string[]): EditableField[] {
  return FIELDS.filter((field) => columns.includes(FIELD_COLUMNS[field][0]));
}

export function editedFieldsOf({ overridden }: Overriding): EditableField[] {
  return overridden ? FIELDS.filter((field) => FIELD_COLUMNS[field][0] in (overridden as object)) : [];
}

/** The posting, or as much of it as is given, with the values that it would have had without edits. */
export function unedited<Posting extends Overriding>(posting: Posting): Posting {
  if (!posting.overridden) return posting;
  const supplied = withDates({ ...(posting.overridden as object) });
  // A location that was edited before places were stored has none beside it.
  return { ...posting, ...('location' in supplied && { places: null }), ...supplied };
}

export function suppliedOf(posting: PostingRow): Supplied {
  return valuesOf(unedited(posting), FIELDS) as Supplied;
}

export function fieldsThatDiffer(a: Record<Column, unknown>, b: Record<Column, unknown>): EditableField[] {
  return FIELDS.filter((field) => !isDeepStrictEqual(valuesOf(a, [field]), valuesOf(b, [field])));
}

/** `after`, with the fields in which it differs from `before` counted as edited. */
export function withEditsNoted(before: PostingRow, after: PostingRow): PostingRow {
  if (before.importKey === null) return after;
  const fields = [...editedFieldsOf(before), ...fieldsThatDiffer(before, after)];
  return { ...after, ...overriding(suppliedOf(before), fields) };
}

/** The next revision of `posting`: what is supplied, except in the fields that stay as they were edited. */
export function resupplied(
  posting: PostingRow,
  supplied: Supplied,
  now: Date,
  kept: readonly EditableField[] = editedFieldsOf(posting),
): PostingRow {
  const dated = { ...supplied, postedAt: supplied.postedAt ?? unedited(posting).postedAt };
  const { originType, ...content } = { ...dated, ...valuesOf(posting, kept) };
  return { ...editedPosting(posting, content, originType, now), ...overriding(dated, kept) };
}

export function handedBack(posting: PostingRow, fields: readonly EditableField[], now: Date): PostingRow {
  const kept = editedFieldsOf(posting).filter((field) => !fields.includes(field));
  return resupplied(posting, suppliedOf(posting), now, kept);
}

/** A posting that an import brings back, with its edits. Those that may have ended it are left behind. */
export function withEditsOf(removed: PostingRow, returning: PostingRow, now: Date): PostingRow {
  const hasClosed = removed.expiresAt !== null && removed.expiresAt <= now;
  const kept = editedFieldsOf(removed).filter((field) => field !== 'SOURCE' && !(field === 'EXPIRES_AT' && hasClosed));
  const edited = { ...returning, ...valuesOf(removed, kept) } as PostingRow;
  return { ...resupplied(edited, suppliedOf(returning), now, kept), revision: returning.revision };
}
