import { addMs, MINUTE } from '../clock.ts';
import { type Columns, rowDecoder } from '../db/columns.ts';
import type { JobPosting, PostingRow } from '../db/models.ts';
import { newId } from '../ids.ts';
import type { PostingContent } from './content.ts';
import { type UrlKeys, urlKeysOf } from './job-urls.ts';

export const DIRECT = 'direct';
export const AGGREGATED = 'aggregated';

export type ProofState = 'WAITING' | 'SHOWN' | 'UNPROVEN';

const SOURCE_STATE_COLUMNS = {
  sourceLastCheckedAt: 'date',
  sourceLastStatus: 'int',
  sourceClearedAt: 'date',
  sourcePageReadAt: 'date',
  sourceSilentMs: 'float',
  sourceCheckDueAt: 'date',
  lastProvenOpenAt: 'date',
  sourceCheckedAtMs: 'float',
  sourceChangedMs: 'float',
  sourcePage: 'text',
  proofState: 'text',
  proofSince: 'date',
  proofEvidence: 'text',
  vouchedAt: 'date',
  vouchedAtMs: 'float',
} as const;

/** What checks, feeds and imports have said about whether a posting is open. */
export type SourceState = Pick<JobPosting, keyof typeof SOURCE_STATE_COLUMNS>;

/** The feed that brought a posting, and whether that has dropped it since. */
export type FeedLink = Pick<JobPosting, 'feedId' | 'feedDroppedAtMs' | 'feedMissedReads'>;

export function listedBy(feedId: string | null): FeedLink {
  return { feedId, feedDroppedAtMs: null, feedMissedReads: null };
}

/** A posting that its feed no longer lists, and that does not end for it. It is still that feed's. */
export const UNLISTED = { feedDroppedAtMs: null, feedMissedReads: 0 } as const;

/** The feed that lists the posting now, if one does. */
export function listingFeedOf({ feedId, feedMissedReads }: Omit<FeedLink, 'feedDroppedAtMs'>): string | null {
  return feedMissedReads == null ? feedId : null;
}

/** What a check of a posting's source reads of it. */
export const CHECKABLE_COLUMNS = [
  ...(['id', 'accountId', 'revision', 'updatedAt', 'title', 'description', 'expiresAt'] as const),
  ...(['sourceUrl', 'sourceSite', 'feedId', 'feedDroppedAtMs', 'feedMissedReads'] as const),
  ...(Object.keys(SOURCE_STATE_COLUMNS) as (keyof SourceState)[]),
];

export type Checkable = Pick<JobPosting, (typeof CHECKABLE_COLUMNS)[number]>;

export const POSTING_COLUMNS: Columns<PostingRow> = {
  id: 'text',
  accountId: 'text',
  externalId: 'text',
  originType: 'text',
  title: 'text',
  company: 'text',
  location: 'text',
  workplaceType: 'text',
  employmentType: 'text',
  salaryMin: 'float',
  salaryMax: 'float',
  salaryCurrency: 'text',
  salaryPeriod: 'text',
  applyUrl: 'text',
  sourceUrl: 'text',
  postedAt: 'date',
  expiresAt: 'date',
  tags: 'json',
  revision: 'int',
  createdAt: 'date',
  updatedAt: 'date',
  sourceSite: 'text',
  ...SOURCE_STATE_COLUMNS,
  feedId: 'text',
  feedDroppedAtMs: 'float',
  feedMissedReads: 'int',
  importKey: 'text',
  sourceKey: 'text',
  applyKey: 'text',
  twinKey: 'text',
  foldedAt: 'date',
  contentHash: 'text',
  overridden: 'json',
  metadata: 'json',
  description: 'text',
  places: 'json',
  gapBits: 'int',
  runStartedAt: 'date',
  companyUrl: 'text',
  companyLogoUrl: 'text',
  featuredUntil: 'date',
  rewrites: 'int',
};

export type PostingColumn = keyof JobPosting;

/**
 * What a list reads of every posting: what names it, and enough to see whether its validator has work to do.
 */
export const VALIDITY_COLUMNS = [
  'id',
  'seq',
  'accountId',
  'postedAt',
  'originType',
  'expiresAt',
  'sourceUrl',
  'sourceLastCheckedAt',
  'sourceLastStatus',
  'sourceClearedAt',
  'sourceSilentMs',
  'sourceCheckDueAt',
  'feedId',
  'feedMissedReads',
] as const satisfies PostingColumn[];

export type ValidityFields = Pick<JobPosting, (typeof VALIDITY_COLUMNS)[number]>;

/** A row of a list, which has only the columns that its query asks for besides. */
export type ListedPosting = ValidityFields & Partial<JobPosting>;

export const decodePosting = rowDecoder<JobPosting>({ seq: 'int', ...POSTING_COLUMNS });

/** The sweep waits this long before it checks a new posting, because its author usually reads it first. */
const FIRST_SWEEP_DELAY_MS = MINUTE / 4;

/** The state of a posting whose source has never been asked. */
export function uncheckedSource(originType: string, now: Date): SourceState {
  return {
    sourceLastCheckedAt: null,
    sourceLastStatus: null,
    sourceClearedAt: null,
    sourcePageReadAt: null,
    sourceSilentMs: null,
    sourceCheckDueAt: originType === AGGREGATED ? addMs(now, FIRST_SWEEP_DELAY_MS) : null,
    lastProvenOpenAt: null,
    sourceCheckedAtMs: null,
    sourceChangedMs: null,
    sourcePage: null,
    proofState: originType === AGGREGATED ? 'WAITING' : null,
    proofSince: originType === AGGREGATED ? now : null,
    proofEvidence: null,
    vouchedAt: null,
    vouchedAtMs: null,
  };
}

function derivedFrom(content: PostingContent, keys = urlKeysOf(content)): Pick<JobPosting, 'sourceSite'> & UrlKeys {
  const { sourceUrl } = content;
  return {
    sourceSite: sourceUrl && new URL(sourceUrl).origin,
    sourceKey: keys.sourceKey,
    applyKey: keys.applyKey,
  };
}

type Origin = Pick<JobPosting, 'accountId' | 'originType'> &
  Partial<Pick<JobPosting, 'externalId' | 'feedId' | 'importKey' | 'contentHash'>>;

/** `keys` are for a caller that has worked them out already. */
export function newPosting(content: PostingContent, origin: Origin, now: Date, keys?: UrlKeys): PostingRow {
  return {
    id: newId(),
    externalId: null,
    ...listedBy(null),
    importKey: null,
    contentHash: null,
    overridden: null,
    twinKey: null,
    foldedAt: null,
    gapBits: null,
    runStartedAt: null,
    featuredUntil: null,
    rewrites: null,
    ...origin,
    ...(content as Pick<JobPosting, keyof PostingContent>),
    ...derivedFrom(content, keys),
    ...uncheckedSource(origin.originType, now),
    postedAt: content.postedAt ?? now,
    revision: 1,
    createdAt: now,
    updatedAt: now,
  };
}

/** The next revision of `posting`. What checks have said is forgotten if they were of another source. */
export function editedPosting(posting: PostingRow, content: PostingContent, originType: string, now: Date): PostingRow {
  const isSameSource = content.sourceUrl === posting.sourceUrl && originType === posting.originType;
  return {
    ...posting,
    ...(content as Pick<JobPosting, keyof PostingContent>),
    ...derivedFrom(content),
    ...(isSameSource ? {} : uncheckedSource(originType, now)),
    originType,
    // What an import overwrote may have been saved before places were.
    places: (content.places ?? null) as JobPosting['places'],
    postedAt: content.postedAt ?? posting.postedAt,
    revision: posting.revision + 1,
    updatedAt: now,
  };
}
