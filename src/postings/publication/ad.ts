import { isDeepStrictEqual } from 'node:util';
import type { JobPosting, PostingRow, Submission as SubmissionRow } from '../../db/models.ts';
import type { PostingContent } from '../content.ts';
import { columnsOf, type EditableField } from '../edits.ts';
import { editedPosting } from '../row.ts';

export type SubmissionState = 'DRAFT' | 'WAITING' | 'REJECTED' | 'SCHEDULED';
export type PublicationState = SubmissionState | 'PUBLISHED' | 'EXPIRED';

type Column = keyof PostingRow;

export interface Submission extends Omit<SubmissionRow, 'state' | 'changed' | 'posting'> {
  state: SubmissionState;
  changed: Column[] | null;
  posting: PostingRow;
}

/** All that is stored under one id. With both parts, the submission is an edit of the published posting. */
export interface Ad {
  live?: JobPosting;
  submission?: Submission;
}

/** A posting for its owner or staff, which says so if it is not what visitors get. */
export type ShownPosting = JobPosting & { publicationState?: PublicationState };

/** Columns that visitors never see, and that so need no approval. */
const BOOKKEEPING: readonly Column[] = [
  'externalId',
  'overridden',
  'importKey',
  'contentHash',
  'feedId',
  'feedDroppedAtMs',
  'feedMissedReads',
];

export function shownAs(posting: PostingRow, publicationState: PublicationState): ShownPosting {
  return { seq: 0, ...posting, publicationState };
}

/** The columns that an edit of these fields has to keep. */
export function columnsToKeep(live: PostingRow, edited: PostingRow, fields: readonly EditableField[]): Column[] {
  return [...columnsOf(fields), ...BOOKKEEPING.filter((name) => !isDeepStrictEqual(live[name], edited[name]))];
}

/** The ad as its author last wrote it. An edit is laid over the live posting, and so undoes nothing that came since. */
export function latestOf({ live, submission }: Ad): PostingRow {
  if (!live || !submission?.changed) return (live ?? submission?.posting) as PostingRow;
  const { changed, posting, updatedAt } = submission;
  const merged = { ...live, ...Object.fromEntries(changed.map((name) => [name, posting[name]])) };
  return editedPosting(live, merged as PostingContent, merged.originType, updatedAt);
}
