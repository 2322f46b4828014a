import { decodeHTML } from 'entities';
import { fold } from '../../text.ts';

const MAX_WORD_LENGTH = 64;

/** Letters that have no decomposition, as they are typed on a keyboard without them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  '’': "'",
  '♯': '#',
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
const NON_ASCII_RUN = /[\u0080-\uffff]+/g;
const UNSPACED_SCRIPTS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}';
const UNSPACED_RUN = new RegExp(`[${UNSPACED_SCRIPTS}]+`, 'gu');

// After `plain`, whatever is outside ASCII is a letter or a digit.
const LETTER = '[a-z0-9\\u0080-\\uffff]';
const LETTER_RUN = new RegExp(`${LETTER}+`, 'g');
/** What belongs to the letters before it: the signs of C++17, C# and 5+ but not of Java+SQL, and the rest of R&D. */
const ENDING = new RegExp(`\\+\\+|[+#](?![a-z])|(?:'s|(?<=(?<!${LETTER})[a-z]{1,2})&[a-z])(?!${LETTER})`, 'y');
const SEEN_SLOTS = 2048;

/** By hash, where a word of the text being split was last seen. */
const lastSeen = new Int32Array(SEEN_SLOTS);

const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|code)(?: [^<>]*)?>/g;
const TAG = /<[^<>]*>/g;

/** A script without spaces is searched by pairs of characters, and indexed by single ones too. */
function pairsOf(run: string, withSingles: boolean): string {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return ` ${(withSingles || pairs.length === 0 ? [...characters, ...pairs] : pairs).join(' ')} `;
}

function plain(text: string, withSingles: boolean): string {
  return text
    .replace(NON_ASCII_RUN, (run) =>
      // ™ would decompose into letters. Soft hyphens and joiners sit inside words.
      fold(run.replace(/[™℠\u200b]/g, ' ').replace(/\p{Cf}/gu, ''))
        .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] as string)
        .replace(/[^\p{L}\p{N}\p{ASCII}]/gu, ' ')
        .replace(UNSPACED_RUN, (unspaced) => pairsOf(unspaced, withSingles)),
    )
    .toLowerCase();
}

function isLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code >= 128;
}

function isRepeat(text: string, earlier: number, start: number, end: number): boolean {
  if (earlier < 0) return false;
  for (let offset = 0; offset < end - start; offset++) {
    if (text.charCodeAt(earlier + offset) !== text.charCodeAt(start + offset)) return false;
  }
  return !isLetter(text.charCodeAt(earlier + end - start));
}

/** Splits plain text. Written out because it is most of an import's work, and a regular expression takes far longer. */
function split(text: string, mayDropRepeats: boolean): string[] {
  const words: string[] = [];
  lastSeen.fill(-1);
  for (let end = 0; end < text.length; end++) {
    const start = end;
    let hash = 0;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (!isLetter(code)) break;
      hash = (Math.imul(hash, 31) + code) & (SEEN_SLOTS - 1);
    }
    if (end === start) continue;
    ENDING.lastIndex = end;
    if (end - start === 3 && text.startsWith('.net', start - 1)) {
      words.push('.net');
    } else if (text[end] !== ' ' && ENDING.test(text)) {
      words.push(text.slice(start, ENDING.lastIndex));
      end = ENDING.lastIndex - 1;
    } else if (!mayDropRepeats || !isRepeat(text, lastSeen[hash] as number, start, end)) {
      words.push(text.slice(start, end));
      lastSeen[hash] = start;
    }
  }
  return words;
}

function singular(word: string): string {
  const before = word[word.length - 2];
  if (before === "'") return singular(word.slice(0, -2));
  if (word.length < 4 || word[word.length - 1] !== 's' || before === 's' || before === 'u' || before === 'i')
    return word;
  return word.slice(0, before === 'e' && /(?:ss|sh|x)es$/.test(word) ? -2 : -1);
}

/** One spelling for the forms of a word. Both `nanny` and `nannies` become `nannie`, as `cookies` does `cookie`. */
function normalForm(word: string): string {
  if (word.length > MAX_WORD_LENGTH) return word.slice(0, MAX_WORD_LENGTH).toWellFormed();
  const base = singular(word);
  return base.length > 3 && base[base.length - 1] === 'y' ? `${base.slice(0, -1)}ie` : base;
}

/** The words that a search for `text` asks for, in order, without case, accents or English plural endings. */
export function queryWords(text: string): string[] {
  return split(plain(text, false), false).map(normalForm);
}

/** Every word by which `text` is found. A few may come twice. */
export function indexWords(text: string): string[] {
  const words: string[] = [];
  for (const word of split(plain(text, true), true)) {
    words.push(normalForm(word));
    const last = word[word.length - 1];
    if (word === '.net') words.push('net');
    else if (last === '+' || last === '#') {
      // Security+ is found by "security", but C++ is not C.
      const bare = word.replace(/[+#]+$/, '');
      if (!/^[a-z]$/.test(bare)) words.push(normalForm(bare));
    }
  }
  return words;
}

/** The words of a place's name, which are matched by their beginnings and so keep their endings. */
export function placeWords(text: string): string[] {
  return plain(text, true).match(LETTER_RUN) ?? [];
}

/** What a reader sees of a sanitised description, in which every `<` opens a tag. */
export function visibleText(html: string): string {
  return decodeHTML(html.replace(INLINE_TAG, '').replace(TAG, ' '));
}
