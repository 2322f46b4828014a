import { FIELDS, OPTIONS } from './labels.ts';

const OPTION = new RegExp(`(?<=\\b[Tt]he )(${Object.keys(OPTIONS).join('|')})(?= option\\b)`, 'g');
/** A field's name leads what is said about it. */
const FIELD = new RegExp(`(?<=^|[.;] |[Rr]ow \\d+: )(${Object.keys(FIELDS).join('|')})(?=: )`, 'g');

/** What the server says of a file, with options and fields named as the forms name them. */
export function inFormWords(message: string): string {
  return message
    .replace(OPTION, (name) => `“${OPTIONS[name as keyof typeof OPTIONS]}”`)
    .replace(FIELD, (name) => FIELDS[name] ?? name)
    .replace('DMY (day first) or MDY (month first)', '“Day first” or “Month first”');
}
