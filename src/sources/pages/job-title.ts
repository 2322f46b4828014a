import { decodeHTML } from 'entities';
import { lettersOf, weightOf, wordsOf } from './words.ts';

const BRACKETS = /[([（【][^()[\]（）【】]{0,60}[)\]）】]/g;
const SEPARATOR = / [-–—|·/@] | at |[,:|｜／]/;
/** A shorter part of a title, such as "Senior" or "Remote", names no job. */
const SHORTEST_PART = 8;

/** A job's title as a feed gave it, which a page may write with other additions: "Cook (m/f/d) - Leeds". */
export class JobTitle {
  readonly words: string;
  private readonly letters: string;
  private readonly forms: string[];

  constructor(title: string) {
    const text = decodeHTML(title);
    this.words = wordsOf(text);
    this.letters = lettersOf(text);
    this.forms = formsOf(text);
  }

  /** Whether the text is this title, apart from additions to either. */
  is(text: string): boolean {
    return text.length <= 300 && formsOf(text).some((form) => this.forms.includes(form));
  }

  /** For strings in scripts, where a part of a title is too often a category or a label. */
  isExactly(text: string): boolean {
    return (
      text.length >= this.letters.length / 2 && formsOf(text).some((form) => this.forms.slice(0, 2).includes(form))
    );
  }

  isWhole(text: string): boolean {
    return lettersOf(text) === this.letters;
  }

  isIn(text: string): boolean {
    return this.is(text) || (this.letters !== '' && text.length <= 300 && lettersOf(text).includes(this.letters));
  }
}

function formsOf(text: string): string[] {
  const bare = text.replace(BRACKETS, ' ');
  const start = lettersOf(bare.split(SEPARATOR)[0] ?? '');
  return [lettersOf(text), lettersOf(bare), weightOf(start) >= SHORTEST_PART ? start : ''].filter(Boolean);
}
