import { z } from 'zod';
import { fold, quoted, requiredText } from './text.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Regions that have a name and are no country. */
const NOT_COUNTRIES = new Set(['EU', 'EZ', 'UN', 'QO', 'XA', 'XB', 'ZZ']);
const OTHER_NAMES = {
  US: ['usa', 'u.s.', 'u.s.a.', 'united states of america'],
  GB: ['uk', 'england', 'scotland', 'wales', 'northern ireland'],
};

/** Codes by themselves and by folded name. Built on first use, since it would slow every start. */
let countries: Map<string, string> | undefined;

/** A country's code or name, as its code. */
export const countryInput: z.ZodType<string> = requiredText(100).transform((text, context) => {
  const code = countryCode(text);
  if (code) return code;
  context.addIssue(`${quoted(text)} is not a country. Give a two-letter code such as DE`);
  return z.NEVER;
});

/** The code for text that is known to be a country's name or code. */
export function countryCode(country: string): string | undefined {
  return countryWritten(country.length === 2 ? country.toUpperCase() : country);
}

/** The same for any text, in which a code counts only in capitals. */
export function countryWritten(text: string): string | undefined {
  countries ??= readCountries();
  return countries.get(text) ?? countries.get(fold(text));
}

const englishNames = new Map<string, string>();

/** In English. */
export function countryName(code: string): string {
  if (!englishNames.has(code)) englishNames.set(code, new Intl.DisplayNames('en', { type: 'region' }).of(code) ?? code);
  return englishNames.get(code) as string;
}

function readCountries(): Map<string, string> {
  // A code that the locale replaces is a former one, such as YU.
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => !NOT_COUNTRIES.has(code) && new Intl.Locale('und', { region: code }).region === code,
  );
  const found = new Map<string, string>();
  for (const language of ['en', 'de', 'fr', 'es']) {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    for (const code of codes) {
      const name = names.of(code);
      if (name) found.set(code, code).set(fold(name), code);
    }
  }
  for (const [code, names] of Object.entries(OTHER_NAMES)) for (const name of names) found.set(name, code);
  return found;
}
