import { decodeHTML } from 'entities';
import { lettersOf, weightOf, wordsOf } from './words.ts';

const BRACKETS = /[([（【][^()[\]（）【】]{0,60}[)\]）】]/g;
const SEPARATOR = / [-–—|·/@] | at |[,:|｜／]/;
/** A shorter part of a title, such as "Senior" or "Remote", names no job. */
const SHORTEST_PART = 8;
const LONGEST_TITLE = 300;

/** A title's letters: `whole` with and without what is in brackets, and its `start` up to a dash or a comma. */
interface Forms {
  whole: string[];
  start: string;
}

/** A job's title as a feed gave it, which a page may write with other additions: "Cook (m/f/d) - Leeds". */
export class JobTitle {
  readonly words: string;
  private readonly letters: string;
  private readonly forms: Forms;

  constructor(title: string) {
    const text = decodeHTML(title);
    this.words = wordsOf(text);
    this.letters = lettersOf(text);
    this.forms = formsOf(text);
  }

  /** Whether the text is this title with nothing added. */
  equals(text: string): boolean {
    return lettersOf(text) === this.letters;
  }

  /** Whether the text is this title, perhaps with an addition. */
  begins(text: string): boolean {
    return (
      text.length >= this.letters.length / 2 && text.length <= LONGEST_TITLE && startsWith(formsOf(text), this.forms)
    );
  }

  /** Whether the text is this title, apart from an addition to one of them. "Cook, Leeds" is not "Cook, York". */
  is(text: string): boolean {
    if (text.length > LONGEST_TITLE) return false;
    const forms = formsOf(text);
    return startsWith(forms, this.forms) || startsWith(this.forms, forms);
  }

  isIn(text: string): boolean {
    return (
      this.is(text) || (this.letters !== '' && text.length <= LONGEST_TITLE && lettersOf(text).includes(this.letters))
    );
  }
}

function formsOf(text: string): Forms {
  const bare = text.replace(BRACKETS, ' ');
  const start = lettersOf(bare.split(SEPARATOR)[0] ?? '');
  const whole = bare === text ? [lettersOf(text)] : [lettersOf(text), lettersOf(bare)];
  return { whole: whole.filter(Boolean), start: weightOf(start) >= SHORTEST_PART ? start : '' };
}

function startsWith(longer: Forms, shorter: Forms): boolean {
  return shorter.whole.some((form) => form === longer.start || longer.whole.includes(form));
}
