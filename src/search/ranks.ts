import type { PostingRow } from '../db/models.ts';
import type { Mark, MarkQuery, TermDocument, TermQuery } from '../db/term-index.ts';
import { indexWords, queryWords, visibleText } from './words.ts';

// A rank is a query of its own, not a score. The best matches of a million are then found without looking at the
// others, and a posting's rank does not move when other postings come and go, so a cursor stays true.

const MAX_WHOLE_TITLE_LENGTH = 200;
const WORD = /[^ ]+/g;

const inTitle = (word: string): Mark => `t=${word}`;
const inLabels = (word: string): Mark => `b=${word}`;
const wholeTitle = (words: readonly string[]): Mark =>
  `x=${words.join('_').slice(0, MAX_WHOLE_TITLE_LENGTH).toWellFormed()}`;

type PostingText = Pick<PostingRow, 'title' | 'company' | 'location' | 'tags' | 'description'>;

export type TextTerms = Omit<TermDocument, 'seq'>;

/** The marks that rank a posting, and the words that it is found by. */
export function textTerms({ title, company, location, tags, description }: PostingText): TextTerms {
  const labels = [company, location, ...(tags as string[])].join('\n');
  const marks = [
    wholeTitle(queryWords(title)),
    indexWords(title).replace(WORD, inTitle('$&')),
    indexWords(labels).replace(WORD, inLabels('$&')),
  ];
  return {
    marks: marks.filter(Boolean).join(' '),
    words: indexWords(`${title}\n${labels}\n${visibleText(description ?? '')}`),
  };
}

/** One query for each rank, best first. A posting that has all the words matches exactly one of them. */
export function rankQueries(words: readonly string[]): TermQuery[] {
  const distinct = [...new Set(words)];
  const exact: TermQuery = { all: [wholeTitle(words), ...distinct.map(inTitle)] };
  const allInTitle: MarkQuery = { all: distinct.map(inTitle) };
  const allInHeading: MarkQuery = { all: distinct.map((word) => ({ any: [inTitle(word), inLabels(word)] })) };
  const someInTitle: MarkQuery = { any: distinct.map(inTitle) };
  return [
    exact,
    { match: allInTitle, except: wholeTitle(words) },
    { match: allInHeading, except: allInTitle },
    ...(distinct.length > 1 ? [{ match: { all: [someInTitle, ...distinct] }, except: allInHeading }] : []),
    { match: { all: distinct }, except: { any: [someInTitle, { all: distinct.map(inLabels) }] } },
  ];
}
