import type { PostingDetailFragment, SubmissionFactsFragment, UpdateJobInput } from '../generated/graphql.ts';
import type { Fields } from '../ui/actions.tsx';
import { FieldError } from '../ui/field-errors.tsx';
import { splitList } from '../ui/format.ts';
import { withScheme } from './addresses.ts';
import { readAmount } from './amount.ts';
import { newClosingDayIn } from './closing-date.tsx';
import { dayOf, localTime } from './closing-day.ts';
import { placeLines, placesFromLines } from './places.ts';

const NAMES = [
  'title',
  'company',
  'companyUrl',
  'companyLogoUrl',
  'location',
  'places',
  'workplaceType',
  'employmentType',
  'description',
  'salaryMin',
  'salaryMax',
  'salaryCurrency',
  'salaryPeriod',
  'tags',
  'applyUrl',
  'originType',
  'sourceUrl',
  'expiresAt',
  'publishAt',
] as const;
export type Name = (typeof NAMES)[number];

/** What a form edits. It has a submission only if it is not published. */
export type Ad = PostingDetailFragment & { submission?: SubmissionFactsFragment | null };

/** A field's text as the form first shows it. */
export function textOf(ad: Ad | undefined, name: Name, timeZone: string): string {
  if (name === 'places') return placeLines(ad?.places ?? []);
  if (name === 'tags') return ad?.tags.join(', ') ?? '';
  if (name === 'expiresAt') return ad?.expiresAt ? dayOf(ad.expiresAt, timeZone) : '';
  if (name === 'publishAt') return ad?.submission?.publishAt ? localTime(ad.submission.publishAt, timeZone) : '';
  const value = ad?.[name] ?? (name === 'originType' ? 'direct' : '');
  // A third decimal would be read as thousands.
  return typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(2) : String(value);
}

function valueFrom(name: Name, text: string): unknown {
  if (name === 'places') return placesFromLines(text);
  if (name === 'tags') return splitList(text);
  if (text === '') return null;
  if (name.endsWith('Url')) return withScheme(text);
  if (name !== 'salaryMin' && name !== 'salaryMax') return text;
  const amount = readAmount(text);
  if (amount === undefined) throw new FieldError(name, 'Write one amount, such as 45000, 45k or 17.50.');
  return amount;
}

/** A one-line field drops the line breaks of its value, and the others change their kind. */
function isSameText(typed: string, stored: string): boolean {
  const lines = stored.trim().split(/\r\n?|\n/);
  return [lines.join('\n'), lines.join('')].includes(typed.replace(/\r\n?/g, '\n'));
}

/** Only what was changed is sent, so that an edit keeps a closing time and whatever others changed meanwhile. */
export function changesIn(fields: Fields, ad?: Ad): UpdateJobInput {
  const changed = NAMES.filter(
    (name) => fields.has(name) && !isSameText(fields.text(name), textOf(ad, name, fields.text('timeZone'))),
  );
  const changes: UpdateJobInput = Object.fromEntries(changed.map((name) => [name, valueFrom(name, fields.text(name))]));
  if (changes.expiresAt && (changes.originType ?? ad?.originType ?? 'direct') === 'direct')
    changes.expiresAt = newClosingDayIn(fields);
  return fields.has('publishAt') ? { ...changes, isDraft: fields.has('isDraft') } : changes;
}
