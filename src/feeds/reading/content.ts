import { describeIssues } from '../../errors.ts';
import { type PostingContent, postingContent } from '../../postings/content.ts';
import { type Draft, RowError } from './draft.ts';
import type { ReadContext } from './options.ts';
import { readDate } from './values/dates.ts';
import { descriptionHtml } from './values/description.ts';
import { readSalary } from './values/salary.ts';
import {
  isFiller,
  joinParts,
  MAX_LIST_ITEMS,
  oneLine,
  readEmploymentType,
  readRemoteFlag,
  readWorkplaceType,
} from './values/words.ts';

const MAX_TAGS = 50;
const MAX_TAG_LENGTH = 100;
const BARE_HOST = /^(www\.[a-z\d.-]+(\/|$)|[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}\/)/i;
const MAIL_ADDRESS = /^(mailto:|[^\s/@]+@[^\s/@]+$)/i;

function readUrl(text: string | undefined): string | undefined {
  if (!text) return undefined;
  return (BARE_HOST.test(text) ? `https://${text}` : text).replace(/&(amp|#0*38);/g, '&');
}

function readTags(tags: Draft['tags'] = []): string[] {
  const words = tags
    .slice(0, MAX_LIST_ITEMS)
    .map(oneLine)
    .filter((tag): tag is string => !!tag && tag.length <= MAX_TAG_LENGTH && !isFiller(tag));
  return words.slice(0, MAX_TAGS);
}

/** What a row means, by the same rules for every format. Throws a `RowError` rather than guess. */
export function toContent(draft: Draft, context: ReadContext): PostingContent {
  const { applyUrl, postedAt, expiresAt } = draft;
  const location = oneLine(
    joinParts([draft.location], '') ?? joinParts([draft.city, draft.state, draft.country], ', '),
  );
  const salary = readSalary(draft, `${location ?? ''} ${draft.country ?? ''}`, context.decimalMark);
  const result = postingContent.safeParse({
    title: oneLine(draft.title) ?? '',
    company: oneLine(draft.company) ?? context.company,
    location,
    workplaceType: readWorkplaceType(draft.workplaceType) ?? readRemoteFlag(draft.remote),
    employmentType: readEmploymentType(draft.employmentType),
    salaryMin: salary.min,
    salaryMax: salary.max,
    salaryCurrency: salary.currency,
    salaryPeriod: salary.period,
    description: draft.description && descriptionHtml(draft.description),
    applyUrl: applyUrl && (isFiller(applyUrl) || MAIL_ADDRESS.test(applyUrl)) ? undefined : readUrl(applyUrl),
    sourceUrl: readUrl(draft.sourceUrl),
    postedAt: postedAt && !isFiller(postedAt) ? readDate(postedAt, 'postedAt', context) : undefined,
    // Not even "n/a" passes for an empty closing date: it may as well stand for a failed lookup.
    expiresAt: expiresAt ? readDate(expiresAt, 'expiresAt', context) : undefined,
    tags: readTags(draft.tags),
    metadata: salary.text ? { salaryText: salary.text } : undefined,
  });
  if (!result.success) throw new RowError(describeIssues(result.error));
  return result.data;
}
