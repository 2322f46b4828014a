import { distance } from 'fastest-levenshtein';
import { FIELDS, type Field } from '../index/entry.ts';
import { beginningWith, type Clause, EVERYWHERE, exactly, HEADING } from './clause.ts';
import type { Synonyms } from './job-words.ts';
import { parseQuery, type Query, type Term } from './query.ts';
import type { Reading } from './reading.ts';
import { queryWords } from './words.ts';

// Whether a word is unfinished or misspelt is judged by the board's own postings.

const SHORTEST_START = 2;
/** A word is unfinished if the longer ones are this many times as common. So "eng" is, and "java" is not. */
const UNFINISHED_RATIO = 2;
/** Postings have typos too. A word may be one if at most one posting in this many has it. */
const RARE = 10_000;
const MISSPELT_RATIO = 20;
const CORRECTABLE = /^\p{L}{4,}$/u;
const TWO_TYPOS_FROM = 8;
/** Each reads a good part of the index. */
const MAX_CORRECTIONS = 3;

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
  if ([...others.values()].reduce((sum, count) => sum + count, 0) > UNFINISHED_RATIO * asTyped) last.any.push(longer);
}

/** Two letters in each other's place are one typo. */
function typosBetween(typed: string, word: string): number {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(distance(typed, word), 1 + distance(swapped, word));
}

/** The commonest of the nearest words. Descriptions have so many that two letters must be right to find one there. */
async function correctionOf(term: Term, reading: Reading): Promise<string | undefined> {
  const { word } = term;
  const allowed = word.length < TWO_TYPOS_FROM ? 1 : 2;
  const nearIn = (start: string, fields: readonly Field[]): Clause[] =>
    beginningWith(start, fields).map((lookup) => ({
      ...lookup,
      weightOf: (other) =>
        Number(Math.abs(other.length - word.length) <= allowed && typosBetween(word, other) <= allowed),
    }));
  const near = {
    any: [
      ...nearIn(word.charAt(0), HEADING),
      ...nearIn(word.slice(0, 2), [FIELDS.description]),
      exactly(word.charAt(1) + word.charAt(0) + word.slice(2), EVERYWHERE),
    ],
  };
  await reading.load([near]);
  const least = MISSPELT_RATIO * reading.count(term);
  return [...reading.wordCounts(near)]
    .filter(([, count]) => count > least)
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
  const size = reading.shards.reduce((sum, shard) => sum + shard.size, 0);
  const doubtful = query.terms.filter(
    (term) => !term.isKnown && !term.isFiller && CORRECTABLE.test(term.word) && reading.count(term) * RARE <= size,
  );
  const corrections = new Map<string, string>();
  for (const term of doubtful.slice(0, MAX_CORRECTIONS)) {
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
