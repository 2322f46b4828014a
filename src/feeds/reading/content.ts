import { countryCode } from '../../countries.ts';
import { describeIssues } from '../../errors.ts';
import { asGiven, type Place } from '../../places/place.ts';
import { placesIn } from '../../places/resolve.ts';
import { type PostingContent, postingContent } from '../../postings/content.ts';
import { httpUrl, quoted } from '../../text.ts';
import { type Draft, type Lose, RowError } from './draft.ts';
import type { ReadContext } from './options.ts';
import { readClosingDate, readPostingDate } from './values/dates.ts';
import { descriptionHtml } from './values/description.ts';
import { readUrl } from './values/links.ts';
import { placeTexts } from './values/places.ts';
import { readSalary } from './values/salary.ts';
import {
  isUnstated,
  isYes,
  MAX_LIST_ITEMS,
  oneLine,
  readEmploymentType,
  readRemoteFlag,
  readWorkplaceType,
  saysNoKind,
  workplaceInLocation,
} from './values/words.ts';

const MAX_TAGS = 50;
const MAX_TAG_LENGTH = 100;
const MAX_LOCATION_LENGTH = 2000;
const MAIL_ADDRESS = /^(mailto:|[^\s/@]+@[^\s/@]+$)/i;

function readTags(tags: Draft['tags'] = []): string[] {
  const words = tags
    .slice(0, MAX_LIST_ITEMS)
    .map(oneLine)
    .filter((tag): tag is string => !!tag && tag.length <= MAX_TAG_LENGTH && !isUnstated(tag));
  return words.slice(0, MAX_TAGS);
}

/** A job is not refused over its company's site or logo. */
function linkOrNothing(text: string | undefined): string | undefined {
  return text && httpUrl.safeParse(readUrl(text.trim().replace(/^[\w.-]+\.[a-z]{2,}$/i, '$&/'))).data;
}

function readLocation({ location, city, state, country, otherPlaces = [] }: Draft, lose: Lose): string | undefined {
  const all = placeTexts([{ location, city, state, country }, ...otherPlaces]).join('; ');
  const end = all.length > MAX_LOCATION_LENGTH ? all.lastIndexOf('; ', MAX_LOCATION_LENGTH) : -1;
  if (end === -1) return all || undefined;
  lose('The list of places was cut short', `no room was left for ${quoted(all.slice(end + 2))}`);
  return all.slice(0, end);
}

function readPlaces(location: string | null, draft: Draft, context: ReadContext): readonly Place[] {
  const country = draft.country ? countryCode(draft.country.trim()) : undefined;
  const places = placesIn(location, { country, defaultCountry: context.defaultCountry ?? context.boardCountry });
  return country || context.defaultCountry ? places.map(asGiven) : places;
}

function readKinds(draft: Draft, location: string | undefined, lose: Lose): Record<string, string | undefined> {
  const workplaceType =
    readWorkplaceType(draft.workplaceType) ??
    (isYes(draft.hybrid) ? 'HYBRID' : readRemoteFlag(draft.remote)) ??
    workplaceInLocation(location) ??
    workplaceInLocation(draft.employmentType);
  const employmentType = readEmploymentType(draft.employmentType);
  if (!workplaceType && draft.workplaceType && !saysNoKind(draft.workplaceType))
    lose('The workplace was not understood', quoted(draft.workplaceType));
  if (!employmentType && draft.employmentType && !saysNoKind(draft.employmentType))
    lose('The employment type was not understood', quoted(draft.employmentType));
  return { workplaceType, employmentType };
}

function exactContent(exact: object, context: ReadContext): PostingContent {
  const { data, error } = postingContent.safeParse(exact);
  if (!data) throw new RowError(describeIssues(error));
  return { ...data, places: data.places ?? readPlaces(data.location, {}, context) };
}

/**
 * What a row means, by the same rules for every format. It never guesses: it throws a `RowError`, or for a value
 * that a job can do without, calls `lose`.
 */
export function toContent(draft: Draft, context: ReadContext, lose: Lose = () => {}): PostingContent {
  if (draft.exact) return exactContent(draft.exact, context);
  const { applyUrl, postedAt, expiresAt } = draft;
  const location = readLocation(draft, lose);
  const salary = readSalary(draft, `${location ?? ''} ${draft.country ?? ''}`, context.decimalMark);
  const { workplaceType, employmentType } = readKinds(draft, location, lose);
  const result = postingContent.safeParse({
    title: oneLine(draft.title) ?? '',
    company: oneLine(draft.company) ?? context.company,
    companyUrl: linkOrNothing(draft.companyUrl),
    companyLogoUrl: linkOrNothing(draft.companyLogoUrl),
    location,
    workplaceType,
    employmentType,
    salaryMin: salary.min,
    salaryMax: salary.max,
    salaryCurrency: salary.currency,
    salaryPeriod: salary.period,
    description: draft.description && descriptionHtml(draft.description),
    applyUrl: applyUrl && (isUnstated(applyUrl) || MAIL_ADDRESS.test(applyUrl)) ? undefined : readUrl(applyUrl),
    sourceUrl: readUrl(draft.sourceUrl),
    postedAt: postedAt && readPostingDate(postedAt, context, lose),
    expiresAt: expiresAt && readClosingDate(expiresAt, context),
    tags: readTags(draft.tags),
    metadata: salary.text ? { salaryText: salary.text } : undefined,
  });
  if (!result.success) throw new RowError(describeIssues(result.error));
  if (!draft.sourceUrl && /^https?:\/\//i.test(draft.id ?? ''))
    lose('An id that is a URL was not taken for the link', 'column.sourceUrl can say that it is one');
  if (salary.problem) lose('The pay was not read as amounts', salary.problem);
  result.data.places = readPlaces(result.data.location, draft, context);
  return result.data;
}
