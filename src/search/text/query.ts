import { badInput } from '../../errors.ts';
import { type Area, areaNamed } from '../../places/areas.ts';
import { titleHashOf } from '../index/entry.ts';
import { byValue } from '../sieves.ts';
import {
  ALIKE,
  AREA_WEIGHT,
  anyForm,
  type Clause,
  EVERYWHERE,
  exactly,
  HEADING,
  PAIRS,
  phrase,
  RELATED,
  TYPED,
} from './clause.ts';
import { ANY_JOB, FILLERS, type Synonyms, WORKPLACES } from './job-words.ts';
import { queryWords } from './words.ts';

const MAX_WORDS = 40;
/** The most words of a synonym or of a place's name. */
const LONGEST_NAME = 3;
/** A shorter word is too often two others by chance. */
const SHORTEST_JOINED = 6;
/** From this size on, a word is taken for the place that it can name, and from the next on for nothing else. */
const PLACE_WEIGHTS = { possible: 50_000, sure: 500_000 };
/** A word or a quoted phrase, with or without a minus. Phones type curly quotes. */
const PART = /(?<=^|\s)(-?)["“„]([^"“”]*)["“”]|(?<=^|\s)(-)(\S+)|\S+/g;

/** One word of the text that is neither quoted nor excluded. */
export interface Term {
  word: string;
  /** The ways to match it, to which a completion or a correction can be added. */
  any: Clause[];
  isFiller: boolean;
  /** It is a known name, or part of one, so it is neither unfinished nor misspelt. */
  isKnown: boolean;
}

export interface Query {
  terms: Term[];
  /** What was quoted. */
  required: Clause[];
  excluded: Clause[];
  /** That of a title which is just what was asked for. */
  titleHash: number;
  /** Whether the text ends in a term, which the visitor may still be typing. */
  isOpenEnded: boolean;
}

/** Short words such as IT, QA and MAN are codes of places too, but hardly in a search for jobs. */
function areaIn(name: string): Area | undefined {
  const isShort = name.length < 4 && !/^(us|uk|usa|uae|nyc|sf)$/.test(name);
  const area = isShort ? undefined : areaNamed(name);
  return area && area.weight >= PLACE_WEIGHTS.possible ? area : undefined;
}

function synonymsOf(name: string, synonyms: Synonyms, fields = EVERYWHERE): Clause[] {
  const others = [...synonyms.of(name), ...synonyms.of(name.replace(/s$/, ''))];
  return [...new Set(others)].map((words) =>
    words.length === 1
      ? anyForm(words[0] as string, WORKPLACES.has(words[0] as string) ? HEADING : fields, ALIKE)
      : phrase(words, ALIKE),
  );
}

function termsOf(words: readonly string[], synonyms: Synonyms): Term[] {
  const terms = words.map((word): Term => ({ word, any: [], isFiller: FILLERS.has(word), isKnown: false }));
  const aboutPlace = new Set<Term>();
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(start + LONGEST_NAME, words.length); end++) {
      const span = terms.slice(start, end);
      const name = words.slice(start, end).join(' ');
      const area = areaIn(name);
      const isAboutPlace = WORKPLACES.has(name) || (area?.weight ?? 0) >= PLACE_WEIGHTS.sure;
      const fields = isAboutPlace ? HEADING : EVERYWHERE;
      const alike = synonymsOf(name, synonyms, fields);
      const there = area
        ? [{ where: byValue('place', ({ places }) => places.some(area.contains)), weight: AREA_WEIGHT }]
        : [];
      const joined = name.replaceAll(' ', '');
      const spelt = [
        ...(span.length === 2 ? [anyForm(joined, [...PAIRS, ...fields])] : []),
        ...(span.length === 1 && joined.length >= SHORTEST_JOINED ? [anyForm(joined, PAIRS, ALIKE)] : []),
      ];
      for (const term of span) {
        term.any.push(...alike, ...there, ...spelt);
        term.isKnown ||= isAboutPlace || alike.length > 0;
        if (isAboutPlace) aboutPlace.add(term);
      }
    }
  }
  for (const term of terms) {
    const isAboutPlace = aboutPlace.has(term);
    term.any.push(anyForm(term.word, isAboutPlace ? HEADING : EVERYWHERE, TYPED, isAboutPlace ? ALIKE : RELATED));
  }
  return terms;
}

/** Undefined for a text that asks for every job. `respell` can put other words in place of the unquoted ones. */
export function parseQuery(
  text: string,
  synonyms: Synonyms,
  respell = (word: string): string => word,
): Query | undefined {
  const wanted: string[] = [];
  const loose: string[] = [];
  const [required, excluded]: [Clause[], Clause[]] = [[], []];
  let isOpenEnded = false;
  let count = 0;
  for (const [part, minusQuote, quoted, minus, negated] of text.matchAll(PART)) {
    const words = queryWords(quoted ?? negated ?? part);
    const [first] = words;
    if (!first) continue;
    count += words.length;
    if (count > MAX_WORDS) throw badInput(`text: must have at most ${MAX_WORDS} words`);
    isOpenEnded = quoted === undefined && !minus;
    if (minus || minusQuote) {
      const single = (): Clause => ({
        any: [anyForm(first, WORKPLACES.has(first) ? HEADING : EVERYWHERE), ...synonymsOf(first, synonyms)],
      });
      excluded.push(words.length > 1 ? phrase(words) : minus ? single() : exactly(first, EVERYWHERE));
      continue;
    }
    if (isOpenEnded) loose.push(...words.map(respell));
    else required.push(words.length > 1 ? phrase(words) : exactly(first, EVERYWHERE));
    wanted.push(...(isOpenEnded ? words.map(respell) : words));
  }
  if (required.length + excluded.length === 0 && ANY_JOB.test(loose.join(' '))) return undefined;
  const terms = termsOf(loose, synonyms);
  if (required.length + excluded.length === 0 && terms.every(({ isFiller }) => isFiller))
    for (const term of terms) term.isFiller = false;
  // Text without a word finds nothing.
  if (count === 0) required.push({ any: [] });
  return { terms, required, excluded, titleHash: titleHashOf(wanted), isOpenEnded };
}
