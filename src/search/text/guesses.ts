import { distance } from 'fastest-levenshtein';
import { FIELDS, type Field } from '../index/entry.ts';
import { beginningWith, type Clause, exactly, HEADING } from './clause.ts';
import { relativesOf } from './forms.ts';
import type { Synonyms } from './job-words.ts';
import { parseQuery, type Query, type Term } from './query.ts';
import type { Reading } from './reading.ts';
import { queryWords } from './words.ts';

// Whether a word is unfinished or misspelt is judged by the board's own postings.

const SHORTEST_START = 2;
/** A word is unfinished if the longer ones are this many times as common. So "eng" is, and "java" is not. */
const UNFINISHED_RATIO = 2;
/** Postings have typos too. A long word may be one if few have it, and a near one is in far more titles and labels. */
const USED_TYPO = { shortest: 6, onePostingIn: 1000, ratio: 50 };
const CORRECTABLE = /^\p{L}{4,}$/u;
const TWO_TYPOS_FROM = 8;
/** Each reads a good part of the index. */
const MAX_CORRECTED = 6;

export interface Guess {
  query: Query;
  /** The text with its typos corrected, if it had any. */
  correctedText?: string;
}

function clausesOf({ terms, required, excluded }: Query): Clause[] {
  return [...terms, ...required, ...excluded];
}

/** Loads the query, and lets its last word be the start of a longer one if that is likely. */
async function loadCompleted(query: Query, reading: Reading): Promise<void> {
  const last = query.terms.at(-1);
  const isOpen = query.isOpenEnded && last && !last.isKnown && !last.isFiller && last.word.length >= SHORTEST_START;
  const longer = { any: isOpen ? beginningWith(last.word, HEADING) : [] };
  await reading.load([...clausesOf(query), longer]);
  if (!isOpen) return;
  const asTyped = reading.wordCounts(last).get(last.word) ?? 0;
  const others = reading.wordCounts(longer);
  others.delete(last.word);
  if ([...others.values()].reduce((sum, count) => sum + count, 0) <= UNFINISHED_RATIO * asTyped) return;
  last.any.push(longer);
  last.isKnown = true;
}

function isCorrectable({ word, isKnown, isFiller }: Term): boolean {
  return !isKnown && !isFiller && CORRECTABLE.test(word);
}

/** Two letters in each other's place are one typo. */
function typosBetween(typed: string, word: string): number {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(distance(typed, word), 1 + distance(swapped, word));
}

/** The commonest of the nearest words, among those with the same first letter or with the first two swapped. */
async function correctionOf(term: Term, reading: Reading): Promise<string | undefined> {
  const { word } = term;
  const share = reading.count(term) / reading.size;
  const isCommon = (reading.wordCounts(term).get(word) ?? 0) * USED_TYPO.onePostingIn > reading.size;
  if (share > 0 && (word.length < USED_TYPO.shortest || isCommon)) return undefined;
  const allowed = word.length < TWO_TYPOS_FROM ? 1 : 2;
  const nearIn = (start: string, fields: readonly Field[]): Clause[] =>
    beginningWith(start, fields).map((lookup) => ({
      ...lookup,
      weightOf: (other) =>
        Number(Math.abs(other.length - word.length) <= allowed && typosBetween(word, other) <= allowed),
    }));
  const near = {
    any: [...nearIn(word.charAt(0), HEADING), exactly(word.charAt(1) + word.charAt(0) + word.slice(2), HEADING)],
  };
  // Descriptions have so many words that two letters must be right to find one there.
  if (share === 0) near.any.push(...nearIn(word.slice(0, 2), [FIELDS.description]));
  // A word that common shows in any large part of the board.
  const sample = share > 0 ? reading.ofLargestShard() : reading;
  await sample.load([near]);
  // "welder" is no slip for "welded", however few welders are wanted.
  const relatives = relativesOf(word);
  return [...sample.wordCounts(near)]
    .filter(([other, count]) => !relatives.has(other) && count / sample.size > USED_TYPO.ratio * share)
    .sort(
      ([a, countA], [b, countB]) =>
        typosBetween(word, a) - typosBetween(word, b) || countB - countA || (a < b ? -1 : 1),
    )[0]?.[0];
}

/** The query as typed and then, if it seems to have typos, as corrected. Each is loaded. */
export async function guessesAt(text: string, synonyms: Synonyms, reading: Reading): Promise<Guess[]> {
  const query = parseQuery(text, synonyms);
  if (!query) return [];
  await loadCompleted(query, reading);
  const corrections = new Map<string, string>();
  for (const term of query.terms.filter(isCorrectable).slice(-MAX_CORRECTED)) {
    const correction = await correctionOf(term, reading);
    if (correction) corrections.set(term.word, correction);
  }
  const corrected = corrections.size > 0 && parseQuery(text, synonyms, (word) => corrections.get(word) ?? word);
  if (!corrected) return [{ query }];
  // The few postings that spell it as it was typed are still found.
  for (const [index, term] of corrected.terms.entries()) term.any.push(query.terms[index] as Term);
  await reading.load(clausesOf(corrected));
  const correctedText = text.replace(/[\p{L}\p{M}]+/gu, (word) => corrections.get(queryWords(word).join()) ?? word);
  return [{ query }, { query: corrected, correctedText }];
}
