import { type Entry, lookUp } from './gazetteer.ts';
import { WORD, wordKey } from './name-key.ts';

/** A stretch of a location's text that names a place, or may. */
export interface Mention {
  text: string;
  /** Empty for a name that the gazetteer lacks. */
  entries: readonly Entry[];
  /** It follows a semicolon, a slash or an "or", and so is not part of the place before it. */
  opensItem: boolean;
  /** It stands among other words, like the Victoria of "Victoria Hospital". */
  isBuried: boolean;
}

interface Word {
  key: string;
  start: number;
  end: number;
}

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));
/** Words that say how or roughly where. Alone, none is a place, though there are towns called Home and Central. */
const FILLERS = words(`
  remote remotely remoto remota fully full hybrid hybride hibrido onsite site home homeoffice wfh virtual distributed
  telecommute teletravail flexible field friendly first optional preferred travel required based work working job jobs
  on in the of at from within near around only bei
  office offices hq headquarters campus main
  area greater metro metropolitan region regional city county co state states downtown raum grossraum umgebung kreis
  central north south east west northern southern eastern western northeast northwest southeast southwest midwest coast
  nord sud ost pacific atlantic mountain est edt cst cdt mst mdt pst pdt cet cest gmt utc et
  anywhere everywhere worldwide world earth global globally international nationwide national
  any all other others various multiple several select location locations more tbd tba unknown none`);
/** "Lincoln Hospital" need not be in Lincoln. */
const BUILDINGS = words('plant store warehouse airport hospital university');
const JOINERS = words('or and oder und ou');
const STREET = words(
  'street st road rd avenue ave boulevard blvd drive dr lane way square place plaza suite floor rue calle',
);
const PART = /[^,;|•·\n()[\]:]+/g;
const BETWEEN_ITEMS = /[;|•·\n/&+]/;
const DASH = /\s[-–—>]+\s/;
/** What a job is not open to, and whose clock it keeps. */
const ASIDE = /\b(?:excluding|excl|except|outside|not in|non)\b[^;|)]*|\b\w{1,20} (?:time ?zones?|hours)\b/gi;
const LONGEST_NAME = 6;

/** Cuts a location into names, the longest first. */
export function mentionsIn(location: string): Mention[] {
  const text = location.replace(ASIDE, '');
  const mentions: Mention[] = [];
  let end = 0;
  for (const part of text.matchAll(PART)) {
    const found = [...part[0].matchAll(WORD)].map(({ 0: word, index }) => {
      const start = part.index + index;
      return { key: wordKey(word), start, end: start + word.length };
    });
    end = readPart(text, found, end, mentions);
  }
  return mentions;
}

/** Adds the mentions among the words between two commas. Returns where the last mention so far ends. */
function readPart(text: string, part: readonly Word[], lastEnd: number, mentions: Mention[]): number {
  let end = lastEnd;
  let phrase: (Mention & Pick<Word, 'start' | 'end'>)[] = [];
  const hasHouseNumber = /^\d/.test(part[0]?.key ?? '') && part.slice(2).some(({ key }) => STREET.has(key));
  let isStreet = hasHouseNumber;
  let isAfterJoiner = false;
  const endPhrase = (): void => {
    const [first, last] = [phrase[0], phrase.at(-1)];
    if (first && last && (isStreet || phrase.length > 1 || first.entries.length === 0)) {
      const buried = phrase.filter(({ entries }) => !isStreet && entries.length > 0);
      const isKnown = buried.length === phrase.length;
      const isNoTown = isStreet || BUILDINGS.has(last.text.toLowerCase());
      if (!isKnown) mentions.push({ ...first, text: isNoTown ? '' : text.slice(first.start, last.end), entries: [] });
      for (const each of buried) mentions.push({ ...each, opensItem: isKnown && each.opensItem, isBuried: true });
    } else mentions.push(...phrase);
    phrase = [];
    isStreet = false;
  };
  for (let index = 0; index < part.length; ) {
    const word = part[index] as Word;
    const [length, entries] = longestName(text, part, index);
    const last = part[index + length - 1] as Word;
    index += length;
    if (entries.length === 0 && JOINERS.has(word.key)) isAfterJoiner = true;
    if (entries.length === 0 && (JOINERS.has(word.key) || FILLERS.has(word.key) || /\d/.test(word.key))) continue;
    const gap = text.slice(end, word.start);
    const opensItem = isAfterJoiner || BETWEEN_ITEMS.test(gap) || /\b(or|and)\b/.test(gap);
    if (opensItem || DASH.test(gap)) endPhrase();
    isStreet ||= length === 1 && STREET.has(word.key) && phrase.length > 0;
    const span = { start: word.start, end: last.end };
    phrase.push({ text: text.slice(span.start, span.end), entries, opensItem, isBuried: false, ...span });
    isAfterJoiner = false;
    end = last.end;
  }
  endPhrase();
  return end;
}

/** How many words from `index` on make a name, and what it can mean. */
function longestName(text: string, part: readonly Word[], index: number): [length: number, entries: readonly Entry[]] {
  const { key, start, end } = part[index] as Word;
  for (let length = JOINERS.has(key) ? 0 : Math.min(LONGEST_NAME, part.length - index); length > 1; length--) {
    const keys = part.slice(index, index + length).map((word) => word.key);
    if (keys.at(-1) === 'and' || DASH.test(text.slice(start, part[index + length - 1]?.end))) continue;
    const entries = lookUp(keys.filter((each) => each !== 'and').join(' '));
    if (entries.length > 0) return [length, entries];
  }
  const written = text.slice(start, end);
  const isUpperCase = written === written.toUpperCase();
  const endsInState = index === part.length - 1 && /^[A-Z][a-z]$/.test(written) && !FILLERS.has(key);
  // IN, ON, OR and CO are regions too, but not in "REMOTE IN SPAIN" or "ON-SITE".
  const isCode = part.length === 1 || endsInState || (isUpperCase && !isPreposition(part, index, text));
  if ((FILLERS.has(key) || JOINERS.has(key)) && !(isCode && /^(in|on|or|co|at)$/.test(key))) return [1, []];
  if (BUILDINGS.has(key) || (STREET.has(key) && part.length > 1)) return [1, []];
  return [1, lookUp(key).filter((entry) => isCode || !entry.isCode)];
}

function isPreposition(part: readonly Word[], index: number, text: string): boolean {
  const [word, next] = [part[index] as Word, part[index + 1]];
  if (!next || !(FILLERS.has(word.key) || JOINERS.has(word.key))) return false;
  return next.key === 'site' || (index > 0 && text.slice(word.end, next.start) === ' ' && !/\d/.test(next.key));
}
