import type { PostingRow } from '../row.ts';
import { facetTerms } from './facets.ts';
import { textTerms } from './ranks.ts';

/** Keeps a document under PostgreSQL's 1 MB. Only tens of thousands of different words reach it. */
const MAX_TERMS_LENGTH = 300_000;

/** Everything by which a posting is found, separated by spaces. */
export function searchTerms(posting: PostingRow): string {
  const terms = `${facetTerms(posting).join(' ')} ${textTerms(posting).join(' ')}`;
  return terms.length > MAX_TERMS_LENGTH ? terms.slice(0, terms.lastIndexOf(' ', MAX_TERMS_LENGTH)) : terms;
}
