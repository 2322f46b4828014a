// The other forms of a word are worked out when it is searched for, so the index holds words only as they were written.
// A general stemmer would join too much: intern with international, and care with career.

/** Each line is one word: the plural, and in German the feminine. */
const INFLECTIONS: readonly { stem: RegExp; endings: readonly string[] }[] = [
  { stem: /^\p{L}{2,}[^s]$/u, endings: ['', 's'] },
  { stem: /.(s|x|z|ch|sh|o)$/, endings: ['', 'es'] },
  { stem: /..[^aeiou]$/, endings: ['y', 'ies'] },
  { stem: /(..(er|ent|ant|ist|eur|or|ekt|at)|arzt|koch|wirt|chef)$/, endings: ['', 'in', 'innen'] },
  { stem: /..og$/, endings: ['e', 'in', 'innen'] },
  { stem: /.../, endings: ['mann', 'frau', 'leute'] },
  { stem: /..(ellt|ragt|ildend|itend|ierend)$/, endings: ['e', 'er'] },
];

/** Endings that make related words of one root, such as nurse and nursing, or intern and internship. */
const RELATED = '- e ed ing er or ant ment ement ship ion y ist'.split(' ').map((ending) => ending.replace('-', ''));
/** A root drops its "e" before these endings, so a word that kept it, like "engineer", is not made from it. */
const ROOT = /^[a-z]{3,}[^e]$/;

function withEach(word: string, endings: readonly string[], stem: RegExp): string[] {
  return endings
    .filter((ending) => word.endsWith(ending))
    .map((ending) => word.slice(0, word.length - ending.length))
    .filter((root) => stem.test(root))
    .flatMap((root) => endings.map((ending) => root + ending));
}

/** The word and its other spellings. Some of them are no words, which does no harm. */
export function inflectionsOf(word: string): Set<string> {
  const forms = new Set([word, ...INFLECTIONS.flatMap(({ stem, endings }) => withEach(word, endings, stem))]);
  // "security" finds Security+, but C is not C++.
  if (word.length > 1) forms.add(`${word}+`);
  return forms;
}

export function relativesOf(word: string): Set<string> {
  const singular = word.replace(/(?<=[^s])s$/, '');
  // "planner" and "planning" double the last letter of their root.
  const spellings = [singular, singular.replace(/([bdgmnpt])\1(?=(er|ing|ed)$)/, '$1')];
  const relatives = spellings.flatMap((spelling) => withEach(spelling, RELATED, ROOT));
  return new Set(relatives.flatMap((relative) => [relative, `${relative}s`]));
}
