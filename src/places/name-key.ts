import { asTyped } from '../text.ts';

const SHORT_FORMS = new Map(Object.entries({ saint: 'st', sankt: 'st', sainte: 'ste', fort: 'ft', mount: 'mt' }));

export const WORD =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’‘ʻ]|(?<=(?<!\p{L})\p{L})\.(?=\p{L}(?!\p{L})))[\p{L}\p{M}]+)*/gu;

/** A word without what spellings differ in: "D.C." is "dc", and "Saint" is "st". */
export function wordKey(word: string): string {
  const plain = asTyped(word).replace(/[.'‘ʻ]/g, '');
  return SHORT_FORMS.get(plain) ?? plain;
}

/** What a name is filed under in the gazetteer. */
export function nameKey(name: string): string {
  const words = (name.match(WORD) ?? []).map(wordKey);
  return words.filter((word) => word !== 'and').join(' ');
}
