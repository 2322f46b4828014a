import { decodeHTML } from 'entities';
import { asTyped } from '../../text.ts';

const NON_ASCII_RUN = /[\u0080-\uffff]+/g;
/** Above this lie the scripts with tens of thousands of characters. */
const END_OF_SYMBOLS = '\u2e80';
const UNSPACED_SCRIPTS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}';
const UNSPACED_RUN = new RegExp(`[${UNSPACED_SCRIPTS}]+`, 'gu');

/** After `plain`, whatever is outside ASCII is a letter or a digit. */
const LETTER_RUN = /[a-z0-9\u0080-\uffff]+/g;

/** Signs count where they are part of a name: .NET, R&D, C++, C# and Security+, but not Java+SQL. */
const WORD = /\.net\b|[a-z]{1,2}&[a-z]\b|[a-z0-9\u0080-\uffff]+(?:\+\+|[+#](?![a-z]))?/g;
const POSSESSIVE = /'s\b/g;
const MAX_WORD_LENGTH = 64;

const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|code)(?: [^<>]*)?>/g;
const TAG = /<[^<>]*>/g;

/** A script without spaces is searched by pairs of characters, and indexed by single ones too. */
function pairsOf(run: string, withSingles: boolean): string {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return ` ${(withSingles || pairs.length === 0 ? [...characters, ...pairs] : pairs).join(' ')} `;
}

function plainRun(run: string, withSingles: boolean): string {
  // ™ would decompose into letters. Soft hyphens and joiners sit inside words.
  return asTyped(run.replace(/[™℠\u200b]/g, ' ').replace(/\p{Cf}/gu, ''))
    .replace(/[^\p{L}\p{N}\p{ASCII}]/gu, ' ')
    .replace(UNSPACED_RUN, (unspaced) => pairsOf(unspaced, withSingles));
}

/** Most runs are one curly quote, dash or accented letter. */
const plainCharacters = new Map<string, string>();

/** Leaves ASCII as it is. */
function plain(text: string, withSingles: boolean): string {
  return text.replace(NON_ASCII_RUN, (run) => {
    if (run.length > 1 || run >= END_OF_SYMBOLS) return plainRun(run, withSingles);
    if (!plainCharacters.has(run)) plainCharacters.set(run, plainRun(run, withSingles));
    return plainCharacters.get(run) as string;
  });
}

function split(text: string, withSingles: boolean): string[] {
  const words = plain(text, withSingles).toLowerCase().replace(POSSESSIVE, '').match(WORD) ?? [];
  return words.map((word) => (word.length > MAX_WORD_LENGTH ? word.slice(0, MAX_WORD_LENGTH).toWellFormed() : word));
}

/** The words that a search for `text` asks for, in order, without case or accents. */
export function queryWords(text: string): string[] {
  return split(text, false);
}

/** Every word by which `text` is found, in order. */
export function indexWords(text: string): string[] {
  return split(text, true);
}

/** The words of a place's name, which are matched by their beginnings and so keep their endings. */
export function placeWords(text: string): string[] {
  return plain(text, true).toLowerCase().match(LETTER_RUN) ?? [];
}

/** What a reader sees of a sanitised description, in which every `<` opens a tag. */
export function visibleText(html: string): string {
  return decodeHTML(html.replace(INLINE_TAG, '').replace(TAG, ' '));
}
