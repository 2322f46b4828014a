import type { PostingRow } from '../row.ts';
import { facetTerms } from './facets.ts';
import { textTerms } from './ranks.ts';

/** Keeps a document under PostgreSQL's 1 MB. Only tens of thousands of different words reach it. */
const MAX_TERMS_LENGTH = 300_000;

/** A posting, with its `textTerms` if another thread has worked them out already. */
export type IndexableRow = PostingRow & { textTerms?: string };

/** Everything by which a posting is found, separated by spaces. */
export function searchTerms(posting: IndexableRow): string {
  const terms = `${facetTerms(posting).join(' ')} ${posting.textTerms ?? textTerms(posting)}`;
  return terms.length > MAX_TERMS_LENGTH ? terms.slice(0, terms.lastIndexOf(' ', MAX_TERMS_LENGTH)) : terms;
}
