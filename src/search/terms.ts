import type { PostingRow } from '../db/models.ts';
import type { TermDocument } from '../db/term-index.ts';
import { facetTerms } from './facets.ts';
import { type TextTerms, textTerms } from './ranks.ts';

/** A posting, with the terms of its text if another thread has worked them out already. */
export type IndexableRow = PostingRow & { terms?: TextTerms };

/** Everything by which a posting is found. */
export function searchDocument(seq: number, posting: IndexableRow): TermDocument {
  const { marks, words } = posting.terms ?? textTerms(posting);
  return { seq, marks: `${facetTerms(posting).join(' ')} ${marks}`, words };
}
