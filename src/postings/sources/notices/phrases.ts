import { fold } from '../../../text.ts';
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
  /** Nothing but apologies comes before it in its text. */
  opensText: boolean;
}

const DATE = '(?:[a-z]+,? ){0,2}\\d[\\w./-]*(?:,? (?:de |of )?(?:[a-z]{3,10}\\.?|\\d[\\w.:]*)){0,4}';
const LONGEST_NOTICE = 600;
const SENTENCES_READ = 4;

function pattern(language: Language, name: keyof Language): string {
  return `(?:${language[name].join('|')})`.replace(/\{([a-z]+)\}/g, (_, part: keyof Language | 'date') =>
    part === 'date' ? DATE : pattern(language, part),
  );
}

function anyLanguage(name: keyof Language): string {
  return `(?:${LANGUAGES.map((language) => pattern(language, name)).join('|')})`;
}

type Grammar = Record<PhraseKind, { test(sentence: string): boolean }>;

function grammarOf(language: Language): Grammar {
  const the = (name: keyof Language): string => pattern(language, name);
  const fillers = `(?: ${the('fillers')})*`;
  // A notice ends its clause, which rules out "is closed-loop", "is closed to agencies" and "is filled, once we…".
  const clauseEnd = `${fillers}(?:$|(?: ?[,;:(]| -| ${the('conjunctions')}\\b)(?! ?${the('conditions')}\\b))`;
  const labelEnd = `${fillers}(?:$|(?:,| -) (?!${the('conditions')}\\b|${the('negatives')}$)\\D*$)`;
  const wordsWithout = (...names: (keyof Language)[]): string =>
    `(?:(?!(?:${names.map(the).join('|')})\\b)[^ ]+ ){0,10}?`;
  // Between the noun and its verb, a new clause would bring a new subject: "an opening because our cook has gone".
  const nounAndVerb = `(?:l')?${the('noun')},? ${wordsWithout('conditions', 'conjunctions')}${the('closed')}`;
  const statement = new RegExp(`^(?:${the('job')} ${the('closed')}|${the('statements')})${clauseEnd}`);
  const forJob = new RegExp(`(?:^| )${the('forJob')}\\b`);
  const labelClause = new RegExp(`^ ?${the('labels')}${clauseEnd}`);
  return {
    statement: {
      test: (sentence) =>
        statement.test(sentence) || (forJob.test(sentence) && labelClause.test(sentence.replace(forJob, ''))),
    },
    label: new RegExp(`^${the('labels')}${labelEnd}`),
    status: new RegExp(`^${the('statuses')}$`),
    jobMissing: new RegExp(`^${the('jobMissing')}${clauseEnd}`),
    pageMissing: new RegExp(`^${the('pageMissing')}${clauseEnd}`),
    mention: new RegExp(`^${wordsWithout('conditions')}(?:${nounAndVerb}|${the('statements')})${clauseEnd}`),
  };
}

const GRAMMARS = LANGUAGES.map(grammarOf);
const LEADS = new RegExp(`^(?:${anyLanguage('leads')}(?:[ ,:;-]+|$))+`);
const CAVEAT = new RegExp(`\\b${anyLanguage('caveats')}\\b`);
const OTHER_JOBS = new RegExp(`\\b${anyLanguage('otherJobs')}\\b`);
const NAVIGATION = new RegExp(`\\b${anyLanguage('navigation')}\\b`);
const LIST_TITLE = new RegExp(`\\b${anyLanguage('listTitles')}\\b`);
const STATUS_FIELD = new RegExp(`^${anyLanguage('statusField')} ?:?$`);
const TITLE_MARK = /^[[(]([^\])]{1,40})[\])] | [[(]([^\])]{1,40})[\])]$/;
const APPLY = new RegExp(`\\b${anyLanguage('apply')}\\b`);
const FIELD_VALUE = new RegExp(`^(?:${anyLanguage('negatives')}|${DATE}|-)$`);

/** Text in the form that the phrases are written in. */
export function normalize(text: string): string {
  return fold(text.replace(/[’‘ʼ´`]/g, "'"))
    .replace(/\p{Cf}/gu, '')
    .replace(/ß/g, 'ss')
    .replace(/[–—|·•]/g, ' - ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The notice in a normalized text, if it has one. Only a whole sentence counts, so quotations and questions do not. */
export function findPhrase(text: string): Phrase | undefined {
  if (text.length > LONGEST_NOTICE) return undefined;

  let opensText = true;
  for (const sentence of sentencesOf(text)) {
    const rest = sentence.replace(LEADS, '');
    const kind = sentence.endsWith('?') ? undefined : kindOf(rest || sentence);
    if (kind && (kind !== 'status' || sentence.length + 3 >= text.length)) {
      return CAVEAT.test(text) ? undefined : { kind, opensText };
    }
    opensText &&= rest === '';
  }
  const [, prefix, suffix] = TITLE_MARK.exec(text) ?? [];
  const mark = prefix ?? suffix;
  return mark && kindOf(mark) ? { kind: 'status', opensText: true } : undefined;
}

function kindOf(sentence: string): PhraseKind | undefined {
  return KINDS.find((kind) => GRAMMARS.some((grammar) => grammar[kind].test(sentence)));
}

function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?]) (?!\d)|\.{3}/, SENTENCES_READ)
    .map((sentence) => sentence.replace(/^[^\p{L}\d"'“„«]+|[ .!*\]\p{Extended_Pictographic}]+$/gu, ''));
}

export function isApology(text: string): boolean {
  return text.length <= LONGEST_NOTICE && sentencesOf(text).every((sentence) => sentence.replace(LEADS, '') === '');
}

export const introducesOtherJobs = (text: string): boolean => OTHER_JOBS.test(text);
export const isNavigation = (text: string): boolean => NAVIGATION.test(text);
export const isListTitle = (text: string): boolean => NAVIGATION.test(text) || LIST_TITLE.test(text);
export const isStatusField = (text: string): boolean => STATUS_FIELD.test(text);
export const invitesToApply = (text: string): boolean => APPLY.test(text);
export const isFieldValue = (text: string): boolean => FIELD_VALUE.test(text);
