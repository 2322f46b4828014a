import { fold } from '../../text.ts';
import { english } from './languages/english.ts';
import { french } from './languages/french.ts';
import { german } from './languages/german.ts';
import type { Language } from './languages/language.ts';
import { spanish } from './languages/spanish.ts';

// All are tried on every page: a site's notices are often not in the language that the page declares.
const LANGUAGES: readonly Language[] = [english, german, french, spanish];

/** How much a sentence says, most first. `Language` describes them; a `mention` is a notice in unforeseen words. */
const KINDS = ['statement', 'label', 'status', 'jobMissing', 'pageMissing', 'mention'] as const;
export type PhraseKind = (typeof KINDS)[number];

export interface Phrase {
  kind: PhraseKind;
  /** Its sentence says nothing else. */
  isWholeSentence: boolean;
  /** Its text says nothing else, apart from apologies, thanks and pointers to other jobs. */
  standsAlone: boolean;
}

const DATE = '(?:[a-z]+,? ){0,2}\\d[\\w./-]*(?:,? (?:de |of )?(?:[a-z]{3,10}\\.?|\\d[\\w.:]*)){0,4}';
const LONGEST_NOTICE = 600;
const SENTENCES_READ = 4;

function pattern(language: Language, name: keyof Language): string {
  return `(?:${language[name].join('|')})`.replace(/\{([a-zA-Z]+)\}/g, (_, part: keyof Language | 'date') =>
    part === 'date' ? DATE : pattern(language, part),
  );
}

function anyLanguage(name: keyof Language): string {
  return `(?:${LANGUAGES.map((language) => pattern(language, name)).join('|')})`;
}

/** For each kind, what is left of a sentence after such a notice, or undefined if it is none. */
type Grammar = Record<PhraseKind | 'predicate', (sentence: string) => string | undefined>;

function restAfter(source: string): (sentence: string) => string | undefined {
  const start = new RegExp(`^${source}`);
  return (sentence) => (start.test(sentence) ? sentence.replace(start, '') : undefined);
}

function grammarOf(language: Language): Grammar {
  const the = (name: keyof Language): string => pattern(language, name);
  const fillers = `(?: ${the('fillers')})*`;
  // A notice ends its clause, which rules out "is closed-loop", "is closed to agencies" and "is filled, once we…".
  const clauseEnd = `${fillers}(?:$|(?: ?[,;:(]| -| ${the('conjunctions')}\\b)(?! ?${the('conditions')}\\b))`;
  const labelEnd = `${fillers}(?:$|(?:,| ?:| -) (?!${the('conditions')}\\b|${the('negatives')}$)(?=\\D*$))`;
  const wordsWithout = (...names: (keyof Language)[]): string =>
    `(?:(?!(?:${names.map(the).join('|')})\\b)[^ ]+ ){0,10}?`;
  // Between the noun and its verb, a new clause would bring a new subject: "an opening because our cook has gone".
  const nounAndVerb = `(?:l')?${the('anyNoun')},? ${wordsWithout('conditions', 'conjunctions')}${the('closed')}`;
  const statement = restAfter(`(?:${the('job')} ${the('closed')}|${the('statements')})${clauseEnd}`);
  const forJob = new RegExp(`(?:^| )${the('forJob')}\\b`);
  const labelClause = restAfter(` ?${the('labels')}${clauseEnd}`);
  const mention = restAfter(`${wordsWithout('conditions')}(?:${nounAndVerb}|${the('statements')})${clauseEnd}`);
  const noun = new RegExp(`\\b${the('anyNoun')}\\b`);
  return {
    statement: (sentence) =>
      statement(sentence) ?? (forJob.test(sentence) ? labelClause(sentence.replace(forJob, '')) : undefined),
    label: restAfter(`${the('labels')}${labelEnd}`),
    status: restAfter(`${the('statuses')}$`),
    jobMissing: restAfter(`${the('jobMissing')}${clauseEnd}`),
    pageMissing: restAfter(`${the('pageMissing')}${clauseEnd}`),
    predicate: restAfter(`${the('closed')}${clauseEnd}`),
    // By far the slowest pattern, and most sentences have no word for a job.
    mention: (sentence) => (noun.test(sentence) ? mention(sentence) : undefined),
  };
}

const GRAMMARS = LANGUAGES.map(grammarOf);
const LEADS = new RegExp(`^(?:(?:${anyLanguage('leads')}|${anyLanguage('statusField')} ?:(?= \\S+ ))(?:[ ,:;-]+|$))+`);
const CAVEAT = new RegExp(`\\b${anyLanguage('caveats')}\\b`);
const SEQUEL = new RegExp(`\\b(?:${anyLanguage('sequels')}|${anyLanguage('navigation')})\\b`);
const OTHER_JOBS = new RegExp(`\\b${anyLanguage('otherJobs')}\\b`);
const NAVIGATION = new RegExp(`\\b${anyLanguage('navigation')}\\b`);
const LIST_TITLE = new RegExp(`\\b${anyLanguage('listTitles')}\\b`);
const FACT_TITLE = new RegExp(`^${anyLanguage('factTitles')}:?$`);
const STATUS_FIELD = new RegExp(`^${anyLanguage('statusField')} ?:?$`);
/** "[Closed] Cook", "Closed: Cook" or "Cook - position filled". */
const TITLE_MARK = /^[[(]?([^\]):]{1,40})(?:[\])] |: (?=\D{8,}$))|(?: [[(]| - )([^\])(-]{1,40})[\])]?$/;
const APPLY = new RegExp(`\\b${anyLanguage('apply')}\\b`);
const CV = new RegExp(`\\b${anyLanguage('cv')}\\b`);
const NEGATIVE = new RegExp(`^${anyLanguage('negatives')}$`);
const DATE_OR_BLANK = new RegExp(`^(?:${DATE}|-)$`);

/** Any white space but a single blank, which is not worth replacing. */
export const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;

/** Text in the form that the phrases are written in. */
export function normalize(text: string): string {
  return fold(text.replace(/[’‘ʼ´`]/g, "'"))
    .replace(/\p{Cf}/gu, '')
    .replace(/ß/g, 'ss')
    .replace(/[–—|·•]/g, ' - ')
    .replace(UNTIDY_SPACE, ' ')
    .trim();
}

/** The notice in a normalized text, if it has one. Only a whole sentence counts, so quotations and questions do not. */
export function findPhrase(text: string): Phrase | undefined {
  if (text.length > LONGEST_NOTICE) return undefined;

  const sentences = sentencesOf(text);
  for (const [index, sentence] of sentences.entries()) {
    const match = sentence.endsWith('?') ? undefined : matchOf(sentence);
    if (!match || (match.kind === 'status' && sentence.length + 3 < text.length)) continue;
    if (hasCaveat(text)) return undefined;
    const standsAlone =
      sentences.slice(0, index).every(isApology) && [match.rest, ...sentences.slice(index + 1)].every(isSequel);
    return { kind: match.kind, isWholeSentence: isSequel(match.rest), standsAlone };
  }
  const [, prefix, suffix] = TITLE_MARK.exec(text) ?? [];
  const mark = prefix ?? suffix;
  return mark && matchOf(mark) ? { kind: 'status', isWholeSentence: true, standsAlone: true } : undefined;
}

function matchOf(sentence: string): { kind: PhraseKind; rest: string } | undefined {
  const core = sentence.replace(LEADS, '') || sentence;
  for (const kind of KINDS) {
    for (const grammar of GRAMMARS) {
      const rest = grammar[kind](core);
      if (rest !== undefined) return { kind, rest: rest.trim() };
    }
  }
  return undefined;
}

/** Whether words after a notice leave it standing. Unknown ones may not: "…is filled, but falls vacant in May". */
function isSequel(words: string): boolean {
  // "…or has been removed" says the same again, with the subject left out.
  const saysItAgain = GRAMMARS.some((grammar) => grammar.predicate(words) !== undefined);
  return saysItAgain || isApology(words) || SEQUEL.test(words) || matchOf(words) !== undefined;
}

function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?])(?<![ap]\.m\.) (?![\d(])|\.{3}/, SENTENCES_READ)
    .map((sentence) => sentence.replace(/^[^\p{L}\d"'“„«]+|[ .!*+\]\p{Extended_Pictographic}]+$/gu, ''));
}

export function isApology(text: string): boolean {
  return text.length <= LONGEST_NOTICE && sentencesOf(text).every((sentence) => sentence.replace(LEADS, '') === '');
}

/** Whether a text could follow a notice and leave it standing. */
export function goesWithNotice(text: string): boolean {
  return text.length <= LONGEST_NOTICE && sentencesOf(text).every(isSequel);
}

export const hasCaveat = (text: string): boolean => CAVEAT.test(text);
export const introducesOtherJobs = (text: string): boolean => OTHER_JOBS.test(text);
export const isNavigation = (text: string): boolean => NAVIGATION.test(text);
export const namesFacts = (text: string): boolean => FACT_TITLE.test(text);
export const isListTitle = (text: string): boolean => isNavigation(text) || LIST_TITLE.test(text) || namesFacts(text);
export const isStatusField = (text: string): boolean => STATUS_FIELD.test(text);
export const invitesToApply = (text: string): boolean => APPLY.test(text);
export const mentionsCv = (text: string): boolean => CV.test(text);
export const isNegative = (text: string): boolean => NEGATIVE.test(text);
export const isDate = (text: string): boolean => DATE_OR_BLANK.test(text);
