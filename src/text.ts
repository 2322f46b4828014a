import { z } from 'zod';

export const MAX_URL_LENGTH = 2048;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const ACCENT = /\p{M}/gu;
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

/** Text that both databases can hold: PostgreSQL refuses NUL and half a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

export function storableText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters long`)
    .refine(isStorable, 'must not contain NUL or a broken Unicode character');
}

export function requiredText(maxLength: number): z.ZodString {
  return storableText(maxLength).min(1, 'must not be empty');
}

/** Outside text for a message, which must stay short however long that is. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

export const httpUrl: z.ZodType<string> = storableText(MAX_URL_LENGTH).transform((text, context) => {
  const url = URL.canParse(text) && /^https?:\/\//i.test(text) ? new URL(text) : undefined;
  if (url && !url.username && !url.password) return url.href;
  context.addIssue(url ? 'must not contain a user name or password' : `${quoted(text)} is not an http or https URL`);
  return z.NEVER;
});

/** Looking for the character is ten times as fast as a regular expression that finds nothing. */
export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Text without case or accents, for matching. */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  // Accents also go first, because normalising sorts each run of them in time that grows with its square.
  return text.replace(ACCENT, '').normalize('NFKD').replace(ACCENT, '').toLowerCase();
}

/** Like `fold`, and "Łódź" is "lodz" too. The search index stores words in this form, so a change needs a new `FORMAT`. */
export function asTyped(text: string): string {
  return fold(text).replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] as string);
}

/** Text for matching with LIKE. Prisma passes `contains` on as it is, so the pattern's own characters are taken out. */
export function searchKey(text: string): string {
  return fold(text).replace(/[%_\\]/g, ' ');
}

/** For text from elsewhere that is only shown, where refusing it would help nobody. */
export function makeStorable(text: string): string {
  return text.replaceAll('\0', '').toWellFormed();
}

/** Text in which nothing can be taken for a tag. Its entities stay as they are. */
export function escapeTags(text: string): string {
  return text.includes('<') || text.includes('>') ? text.replace(/</g, '&lt;').replace(/>/g, '&gt;') : text;
}
