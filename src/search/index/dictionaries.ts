import { fold } from '../../text.ts';
import { placeWords } from '../text/words.ts';
import type { Kind, Whereabouts } from './entry.ts';

/**
 * Numbers the distinct values of a column, so that a posting holds only a number. A filter then judges each value once,
 * and a facet counts numbers. A number is never given out twice.
 */
export class Dictionary<Value> {
  readonly texts: string[] = [];
  /** Undefined for a value that has been forgotten. */
  readonly values: (Value | undefined)[] = [];
  private readonly codes = new Map<string, number>();

  constructor(
    private readonly read: (text: string) => Value,
    private readonly keyOf: (text: string) => string = String,
  ) {}

  get size(): number {
    return this.values.length;
  }

  find(text: string): number | undefined {
    return this.codes.get(this.keyOf(text));
  }

  codeOf(text: string): number {
    const key = this.keyOf(text);
    let code = this.codes.get(key);
    if (code === undefined) {
      code = this.texts.push(text) - 1;
      this.values.push(this.read(text));
      this.codes.set(key, code);
    }
    return code;
  }

  keepOnly(used: Uint8Array): void {
    for (const [key, code] of this.codes) {
      if (used[code]) continue;
      this.codes.delete(key);
      this.texts[code] = '';
      this.values[code] = undefined;
    }
  }
}

/** `words` has a space before each word of the location. */
export type Location = Pick<Whereabouts, 'places'> & { words: string };

function readLocation(text: string): Location {
  const { location, places } = JSON.parse(text) as Whereabouts;
  return { places, words: ` ${placeWords(location ?? '').join(' ')}` };
}

export interface Values {
  account: string;
  kind: Kind;
  company: string;
  place: Location;
  tags: string;
}

export type Dictionaries = { readonly [Column in keyof Values]: Dictionary<Values[Column]> };

export function newDictionaries(): Dictionaries {
  return {
    account: new Dictionary(String),
    kind: new Dictionary<Kind>(JSON.parse),
    company: new Dictionary(String, fold),
    place: new Dictionary(readLocation),
    tags: new Dictionary(String),
  };
}
