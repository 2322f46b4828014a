import { fold } from '../../text.ts';

/** Text without case or accents. Korean syllables, which `fold` takes apart, are put together again. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return fold(text).normalize('NFC').replaceAll('ß', 'ss').replaceAll('ı', 'i');
}

/** The plain words of a text, with one space between them. "closed-loop" stays one word. */
export function wordsOf(text: string): string {
  return plain(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/(?:[^\p{L}\p{N}-]|(?<!\p{L})-|-(?!\p{L}))+/gu, ' ')
    .trim();
}

/** Only the plain letters and digits, so that texts compare equal however they are spaced, in any script. */
export function lettersOf(text: string): string {
  return plain(text).replace(/[^\p{L}\p{N}]+/gu, '');
}

/** A length that compares across scripts: a Chinese, Japanese or Korean character says as much as three letters. */
export function weightOf(text: string): number {
  return text.length + 2 * (text.match(/[\u3040-\u9fff\uac00-\ud7af]/g)?.length ?? 0);
}
