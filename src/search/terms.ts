import { asString, type Text } from '../db/columns.ts';
import type { PostingRow } from '../db/models.ts';
import type { TermDocument } from '../db/term-index.ts';
import { facetTerms } from './facets.ts';
import { textTerms } from './ranks.ts';

type TextTerms = Omit<TermDocument, 'seq'>;

/** A posting, with its `textTerms` if another thread has worked them out already. */
export type IndexableRow = Omit<PostingRow, 'description'> & { description: Text | null; textTerms?: TextTerms };

/** Everything by which a posting is found. */
export function searchDocument(seq: number, posting: IndexableRow): TermDocument {
  const { description } = posting;
  const { marks, words } =
    posting.textTerms ?? textTerms({ ...posting, description: description && asString(description) });
  return { seq, marks: `${facetTerms(posting).join(' ')} ${marks}`, words };
}
