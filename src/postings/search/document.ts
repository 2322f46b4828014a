import type { TermDocument } from '../../db/term-index.ts';
import type { PostingRow } from '../row.ts';
import { facetTerms } from './facets.ts';
import { textTerms } from './ranks.ts';

/** Keeps a document under PostgreSQL's 1 MB. Only tens of thousands of different words reach it. */
const MAX_TERMS_LENGTH = 300_000;

export function searchDocument(posting: PostingRow, seq: number): TermDocument {
  const terms = `${facetTerms(posting).join(' ')} ${textTerms(posting).join(' ')}`;
  return {
    seq,
    terms: terms.length > MAX_TERMS_LENGTH ? terms.slice(0, terms.lastIndexOf(' ', MAX_TERMS_LENGTH)) : terms,
  };
}
