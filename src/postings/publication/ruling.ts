import { addMs, MINUTE } from '../../clock.ts';
import type { PostingRow } from '../../db/models.ts';
import { badField, type ClientError } from '../../errors.ts';
import { type EditableField, fieldsThatDiffer } from '../edits.ts';
import { DIRECT } from '../row.ts';
import { placesOf } from '../whereabouts.ts';
import { type Ad, columnsToKeep, type SubmissionState } from './ad.ts';
import { GRANTED, NO_PLACE, RESERVED } from './room.ts';
import { endOfRun, hasClosed, outlasts, type Rules, runTooLong } from './rules.ts';
import type { NewSubmission } from './submissions.ts';

/** Who writes, as far as the rules care. */
export interface Author {
  /** Staff may date an ad in the future. */
  isStaff: boolean;
  /** When what they write has to wait for approval. One who never waits is called trusted. */
  waits: 'always' | 'byRule' | 'never';
}

/** What an author wants an ad to be. */
export interface Proposal {
  posting: PostingRow;
  /** What it replaces. Absent for an ad that has never been stored. */
  was?: Ad;
  /** These two stay as they were unless given. */
  isDraft?: boolean | null;
  publishAt?: Date | null;
  /** The dates that a caller named. One that breaks a rule is refused, where any other is fitted to it. */
  named?: { postedAt?: unknown; expiresAt?: unknown };
  /** A trusted author approves it, and does not just edit it. */
  isApproval?: boolean;
}

export interface Terms {
  rules: Rules;
  author: Author;
  now: Date;
  zone: string;
  defaultCountry: string | undefined;
}

/** What is to be stored for a proposal: a submission if there is one, and else the published posting. */
export interface Ruling {
  was?: Ad;
  posting: PostingRow;
  submission?: NewSubmission;
  /** The submission that is hereby approved. */
  approves?: NewSubmission;
}

/** A client's clock may be this far ahead of the server's. */
const CLOCK_SKEW_MS = 5 * MINUTE;

/** Applies the rules that need no database to one proposal. */
export function ruleOn(proposal: Proposal, terms: Terms): Ruling | ClientError {
  const { was, isDraft } = proposal;
  const { live, submission } = was ?? {};
  const publishAt = proposal.publishAt === undefined ? (submission?.publishAt ?? null) : proposal.publishAt;
  const start = publishAt && publishAt > terms.now ? publishAt : terms.now;
  if (live && (isDraft || start > terms.now))
    return badField(isDraft ? 'isDraft' : 'publishAt', 'the ad is published already.');
  const refusal = refusalOfDates(proposal, start, terms);
  if (refusal) return refusal;

  const posting = fitted(proposal.posting, start, live, terms);
  const fields = live && mayWait(was, terms) ? visibleChanges(live, posting, terms) : undefined;
  const state = live && isHarmless(live, posting, fields) ? undefined : stateOf(proposal, start, terms);
  const approves = proposal.isApproval && submission ? { ...submission, rejectionReason: null } : undefined;
  if (!state) return { was, approves, posting: was ? published(posting, was, terms.now) : posting };

  const held = { ...posting };
  // Its run begins when it is published, and only then can a missing closing date be set.
  if (!live && proposal.posting.expiresAt === null) held.expiresAt = null;
  // This marks an ad that has been published before.
  if (was && (live || !submission)) held.runStartedAt ??= held.createdAt;
  const changed = live ? columnsToKeep(live, held, fields ?? []) : null;
  const rejectionReason = state === 'REJECTED' ? (submission?.rejectionReason ?? null) : null;
  return { was, approves, posting: held, submission: { state, publishAt, rejectionReason, changed, posting: held } };
}

export function placeOf({ live, submission }: { live?: PostingRow; submission?: NewSubmission }, now: Date): number {
  if (live) return hasClosed(live, now) ? NO_PLACE : GRANTED;
  if (submission?.state === 'SCHEDULED') return GRANTED;
  return submission?.state === 'WAITING' && !submission.changed ? RESERVED : NO_PLACE;
}

/** The posting with its account's company name, and with dates that the rules allow. */
export function fitted(posting: PostingRow, start: Date, live: PostingRow | undefined, terms: Terms): PostingRow {
  const { rules, author, now, zone } = terms;
  let fit = posting;
  if (rules.company !== null && fit.company !== rules.company) fit = { ...fit, company: rules.company };
  if (!author.isStaff && fit.postedAt > now) fit = { ...fit, postedAt: now };
  if (live && hasClosed(live, now)) fit = { ...fit, runStartedAt: now };
  const end = latestEnd(fit, start, live, terms);
  return end && (!fit.expiresAt || outlasts(fit.expiresAt, end, zone)) ? { ...fit, expiresAt: end } : fit;
}

/** Only a direct posting ends by its closing date. */
function latestEnd(posting: PostingRow, start: Date, live: PostingRow | undefined, terms: Terms): Date | undefined {
  const { maxDays } = terms.rules;
  if (maxDays === null || posting.originType !== DIRECT) return undefined;
  return endOfRun(maxDays, start, live && !hasClosed(live, terms.now) ? live : undefined);
}

function refusalOfDates({ posting, was, named }: Proposal, start: Date, terms: Terms): ClientError | undefined {
  if (!named) return undefined;
  const { rules, author, now, zone } = terms;
  const { postedAt, expiresAt } = posting;
  if (named.postedAt && !author.isStaff && postedAt > addMs(now, CLOCK_SKEW_MS))
    return badField('postedAt', 'must not be in the future. To publish the ad later, give publishAt.');
  if (start > now && hasClosed(posting, start)) return badField('publishAt', 'must be before the closing date.');
  const end = latestEnd(posting, start, was?.live, terms);
  if (named.expiresAt && expiresAt && end && outlasts(expiresAt, end, zone))
    return runTooLong(rules.maxDays as number, end, zone);
  return undefined;
}

export function needsApproval({ rules, author }: Pick<Terms, 'rules' | 'author'>): boolean {
  return author.waits === 'always' || (author.waits === 'byRule' && rules.needsApproval);
}

function mayWait(was: Ad | undefined, terms: Terms): boolean {
  return needsApproval(terms) || was?.submission !== undefined;
}

function visibleChanges(live: PostingRow, edited: PostingRow, { defaultCountry }: Terms): EditableField[] {
  const placed = (posting: PostingRow) => ({ ...posting, places: placesOf(posting, defaultCountry) });
  return fieldsThatDiffer(placed(live), placed(edited));
}

/** Nobody has to approve that a job closes sooner. */
function isHarmless(live: PostingRow, { expiresAt }: PostingRow, fields: readonly EditableField[] = []): boolean {
  const closesSooner = expiresAt !== null && (live.expiresAt === null || expiresAt < live.expiresAt);
  return fields.every((field) => field === 'EXPIRES_AT' && closesSooner);
}

/** Undefined to publish it now. */
function stateOf({ was, isDraft, isApproval }: Proposal, start: Date, terms: Terms): SubmissionState | undefined {
  const before = was?.submission?.state;
  if (isDraft ?? before === 'DRAFT') return 'DRAFT';
  if (needsApproval(terms)) return 'WAITING';
  // A moderator who mends a typo has not yet decided.
  if (terms.author.waits === 'never' && !isApproval && (before === 'WAITING' || before === 'REJECTED')) return before;
  return start > terms.now ? 'SCHEDULED' : undefined;
}

/** An ad that was not live begins a run. If it has never had one and was given no date, it is posted today. */
function published(posting: PostingRow, { live, submission }: Ad, now: Date): PostingRow {
  if (live) return posting;
  const isUndated = submission && !posting.runStartedAt && posting.postedAt.getTime() === posting.createdAt.getTime();
  return { ...posting, runStartedAt: now, ...(isUndated && { postedAt: now, updatedAt: now }) };
}
