import { plain, wordsOf } from '../words.ts';
import { LANGUAGES, type Language } from './languages.ts';

/**
 * How plainly a text says that a job is closed. A `notice` says that and nothing else. A `status` does not say what
 * has closed: "Expired". A `hint` has the words of a notice among others, which may change their meaning. In a `vague`
 * text something has closed that is not known as a word for a job: "This project is closed".
 */
export type Wording = (typeof PLAINEST_FIRST)[number];
const PLAINEST_FIRST = ['notice', 'status', 'hint', 'vague'] as const;

/** A longer text is a paragraph, not a message. */
const LONGEST_NOTICE = 400;
const LONGEST_HINT_WORDS = 25;
const QUESTION = /[?？]$/;
const QUOTATION_OR_LEAD_IN = /^["“„«「']|:$/;

type Field = Exclude<keyof Language, 'isUnspaced'>;
type Grammar = Record<Field, RegExp>;

function compile(language: Language, field: Field): RegExp {
  const phrases = plain(language[field])
    .replaceAll("'", ' ')
    .replaceAll('*', '[^ ]{0,8}')
    .replaceAll('#', '\\d{1,12}')
    .split(', ');
  const choice = phrases.sort((a, b) => b.length - a.length).join('|');
  return new RegExp(language.isUnspaced ? choice : `(?<![^ ])(?:${choice})(?![^ ])`, 'g');
}

// All are tried on every page: a site's notices are often not in the language that the page declares.
const GRAMMARS: Grammar[] = Object.values(LANGUAGES).map((language) => ({
  job: compile(language, 'job'),
  ended: compile(language, 'ended'),
  filler: compile(language, 'filler'),
  unless: compile(language, 'unless'),
  sequel: compile(language, 'sequel'),
  apply: compile(language, 'apply'),
}));

const has = (words: string, pattern: RegExp): boolean => words.search(pattern) >= 0;
const isOnly = (words: string, ...patterns: RegExp[]): boolean =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, ' '), words).trim() === '';

/** `title` is the job's, in plain words. A notice may name the job by it. */
export function wordingOf(text: string, title = ''): Wording | undefined {
  if (text.length > LONGEST_NOTICE) return undefined;
  const words = wordsOf(text);
  const grammars = GRAMMARS.filter(({ ended }) => has(words, ended));
  if (grammars.length === 0) return undefined;

  const sentences = sentencesOf(text);
  const found = grammars.flatMap((grammar) => sentences.map((_, index) => wordingAt(sentences, index, grammar, title)));
  return PLAINEST_FIRST.find((wording) => found.includes(wording));
}

function wordingAt(sentences: string[], index: number, grammar: Grammar, title: string): Wording | undefined {
  const { job, ended, filler, unless } = grammar;
  const sentence = sentences[index] ?? '';
  const whole = wordsOf(sentence);
  const words = title ? whole.replace(title, ' ') : whole;
  if (!has(words, ended) || QUESTION.test(sentence)) return undefined;

  const namesJob = words !== whole || has(words, job);
  const opensText = sentences.slice(0, index).every((earlier) => isOnly(wordsOf(earlier), filler));
  const saysNothingElse = isOnly(words, ended, job, filler) || endsInSequel(sentence, grammar);
  if (opensText && saysNothingElse && !QUOTATION_OR_LEAD_IN.test(sentence)) {
    const isTakenBack = has(wordsOf(sentences.slice(index + 1).join(' ')), unless);
    if (namesJob && !isTakenBack) return 'notice';
    if (sentences.length === 1) return 'status';
  }
  if (has(words, unless) || words.split(' ').length > LONGEST_HINT_WORDS) return undefined;
  return namesJob ? 'hint' : 'vague';
}

/** "This job has expired, but we have others" says no more than its first clause does. */
function endsInSequel(sentence: string, { job, ended, filler, unless, sequel }: Grammar): boolean {
  const [clause = '', ...others] = sentence.split(/, | [-–—] /).map(wordsOf);
  const rest = others.join(' ');
  const isNotice = has(clause, ended) && has(clause, job) && isOnly(clause, ended, job, filler);
  return isNotice && has(rest, sequel) && !has(rest, unless);
}

/** Whether a text only apologises or thanks. */
export function isCourtesy(text: string): boolean {
  const words = wordsOf(text.slice(0, LONGEST_NOTICE));
  return GRAMMARS.some(({ filler }) => isOnly(words, filler));
}

/** Whether each sentence is one that a notice is made of or comes with: an apology, thanks, a pointer to other jobs. */
export function goesWithNotice(text: string): boolean {
  const fits = (words: string): boolean =>
    GRAMMARS.some(({ ended, filler, sequel }) => has(words, ended) || has(words, sequel) || isOnly(words, filler));
  return text.length <= LONGEST_NOTICE && sentencesOf(text).map(wordsOf).every(fits);
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?…]) (?!\d)|(?<=[。！？])/);
}

export function invitesToApply(text: string): boolean {
  const words = wordsOf(text.slice(0, LONGEST_NOTICE));
  return GRAMMARS.some(({ apply }) => has(words, apply));
}
