import type { Columns, Row } from '../../../db/columns.ts';
import type { ImportChange, JobPosting, PostingRow } from '../../../db/models.ts';
import { type Supplied, suppliedOf } from '../../../postings/edits.ts';
import { decodePosting, type FeedLink } from '../../../postings/row.ts';

export type ImportState = 'UNFINISHED' | 'DONE' | 'FAILED' | 'UNDOING' | 'UNDONE';

/** What an import overwrites of a posting. Edits by hand are not among it, so an undo leaves them alone too. */
export type Before = Supplied & FeedLink & Pick<JobPosting, 'importKey' | 'contentHash'>;

export type NewChange = Pick<ImportChange, 'importId' | 'postingId'> &
  Partial<Pick<ImportChange, 'departedAs' | 'revision'> & { before: Before }>;

export const CHANGE_COLUMNS: Columns<NewChange> = {
  importId: 'text',
  postingId: 'text',
  departedAs: 'text',
  revision: 'int',
  before: 'json',
};

export function beforeOf(posting: PostingRow): Before {
  const { importKey, contentHash, feedId, feedDroppedAtMs, feedMissedReads } = posting;
  return { ...suppliedOf(posting), importKey, contentHash, feedId, feedDroppedAtMs, feedMissedReads };
}

export function decodeBefore({ before }: ImportChange): Before {
  return decodePosting({ ...(before as Row) }) as Before;
}
