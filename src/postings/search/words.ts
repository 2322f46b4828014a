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
const WORD = new RegExp(
  [
    `\\.net(?!${LETTER})`,
    `[a-z]{1,2}&[a-z](?!${LETTER})`,
    // The signs of C++17, C# and 5+ belong to the word. That of Java+SQL does not.
    `${LETTER}+(?:\\+\\+|[+#](?![a-z])|'s(?!${LETTER}))?`,
  ].join('|'),
  'g',
);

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

function singular(word: string): string {
  if (word.endsWith("'s")) return singular(word.slice(0, -2));
  if (word.length < 4 || /(?:ss|us|is)$/.test(word)) return word;
  return word.replace(/(?<=ss|sh|x)es$|s$/, '');
}

/** One spelling for the forms of a word. Both `nanny` and `nannies` become `nannie`, as `cookies` does `cookie`. */
function normalForm(word: string): string {
  if (word.length > MAX_WORD_LENGTH) return word.slice(0, MAX_WORD_LENGTH).toWellFormed();
  const base = word.endsWith('s') ? singular(word) : word;
  return base.length > 3 && base.endsWith('y') ? `${base.slice(0, -1)}ie` : base;
}

/** The words that a search for `text` asks for, in order, without case, accents or English plural endings. */
export function queryWords(text: string): string[] {
  return (plain(text, false).match(WORD) ?? []).map(normalForm);
}

/** Every word by which `text` is found. */
export function indexWords(text: string): Set<string> {
  const words = new Set<string>();
  for (const word of plain(text, true).match(WORD) ?? []) {
    words.add(normalForm(word));
    if (word === '.net') words.add('net');
    else if (word.endsWith('+') || word.endsWith('#')) {
      // Security+ is found by "security", but C++ is not C.
      const bare = word.replace(/[+#]+$/, '');
      if (!/^[a-z]$/.test(bare)) words.add(normalForm(bare));
    }
  }
  return words;
}

/** The words of a place's name, which are matched by their beginnings and so keep their endings. */
export function placeWords(text: string): string[] {
  return plain(text, true).match(new RegExp(`${LETTER}+`, 'g')) ?? [];
}

/** What a reader sees of a sanitised description, in which every `<` opens a tag. */
export function visibleText(html: string): string {
  return decodeHTML(html.replace(INLINE_TAG, '').replace(TAG, ' '));
}
