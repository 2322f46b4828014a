import type { Transaction } from './database.ts';

// A term is a word or a mark. It is made of lower-case ASCII letters, digits, `+#.&=_` and characters outside ASCII.

/** A term that says something about a posting, such as `t=nurse` for a word of its title. No word has a `=`. */
export type Mark = `${string}=${string}`;
export type MarkQuery = Mark | { all: readonly MarkQuery[] } | { any: readonly MarkQuery[] };
/** A word can only be required. Alternatives and exclusions are made of marks. */
export type TermQuery = string | MarkQuery | { all: readonly TermQuery[] } | { match: TermQuery; except: MarkQuery };

/** Each list is separated by single spaces. */
export interface TermDocument {
  seq: number;
  marks: string;
  words: string;
}

/** Above every `seq`. */
export const END_OF_INDEX = 2 ** 31 - 1;

export interface TermSearch {
  query: TermQuery;
  /** Only documents with a lower `seq`. */
  before: number;
  take: number;
}

/** The provider's own inverted index. It knows nothing of words or ranks, so both providers find the same. */
export interface TermIndex {
  add(tx: Transaction, documents: readonly TermDocument[]): Promise<void>;
  remove(tx: Transaction, seqs: readonly number[]): Promise<void>;
  clear(tx: Transaction): Promise<void>;
  /** The `seq` of each match, highest first. Fewer than `take` means that there are no more. */
  find(search: TermSearch): Promise<number[]>;
  /** Takes the terms of removed documents out of the index's pages. Calls `onStep` to show that it is alive. */
  compact(onStep: () => void, signal: AbortSignal): Promise<void>;
}

/** Whether the index would find a document that has these terms. */
export function isMatch(query: TermQuery, terms: ReadonlySet<string>): boolean {
  if (typeof query === 'string') return terms.has(query);
  if ('all' in query) return query.all.every((part) => isMatch(part, terms));
  if ('any' in query) return query.any.some((part) => isMatch(part, terms));
  return isMatch(query.match, terms) && !isMatch(query.except, terms);
}

export interface QuerySyntax {
  quote: string;
  and: string;
  or: string;
  andNot: string;
}

export function renderQuery(query: TermQuery, syntax: QuerySyntax): string {
  if (typeof query === 'string') return `${syntax.quote}${query}${syntax.quote}`;
  const group = (parts: readonly TermQuery[], operator: string): string =>
    `(${parts.map((part) => renderQuery(part, syntax)).join(` ${operator} `)})`;
  if ('all' in query) return group(query.all, syntax.and);
  if ('any' in query) return group(query.any, syntax.or);
  return group([query.match, query.except], syntax.andNot);
}
