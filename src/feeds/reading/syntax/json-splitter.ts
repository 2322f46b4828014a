import { badInput } from '../../../errors.ts';
import { checkDepth, checkEntryLength, checkEntryParts } from '../limits.ts';

export interface JsonPiece {
  /** An `item` of the list of jobs, or a whole `document` with that list emptied. */
  kind: 'item' | 'document';
  text: string;
  /** The keys that lead to an item's list. */
  path: readonly string[];
}

/** Says whether the array under these keys is to be cut into items. One that is the whole document always is. */
export type ListTest = (keys: readonly string[]) => boolean;

/** The position after the first quote from `start` on that is not escaped, or -1 if there is none yet. */
export function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return -1;
}

/**
 * Cuts a JSON stream into the items of its list, for `JSON.parse` to read one at a time. It only counts brackets:
 * streaming parsers are eight times slower on long descriptions, and give up on the file at one bad item.
 */
export class JsonSplitter {
  private readonly marks = /["{}[\],]/g;
  private pending = '';
  private scanned = 0;
  private document = '';
  private depth = 0;
  private isInString = false;
  private readonly marksIn = { item: 0, document: 0 };
  /** The depth directly inside the list, while in it. */
  private listDepth: number | undefined;
  /** The keys of the groups that are open, as far as the list. */
  private keys: readonly string[] = [];
  private stringStart = 0;
  private lastString = '';

  constructor(private readonly isList: ListTest) {}

  *write(chunk: string): Generator<JsonPiece> {
    const text = this.pending + chunk;
    let start = 0;
    let at = this.scanned;
    for (;;) {
      if (this.isInString) at = endOfString(text, at);
      if (at === -1) break;
      if (this.isInString && this.listDepth === undefined) this.lastString = text.slice(this.stringStart, at - 1);
      this.isInString = false;
      this.marks.lastIndex = at;
      if (!this.marks.test(text)) break;
      at = this.marks.lastIndex;
      const mark = text[at - 1];
      checkEntryParts(
        ++this.marksIn[this.listDepth === undefined ? 'document' : 'item'],
        'strings, brackets and commas',
      );
      if (mark === '"') {
        this.isInString = true;
        this.stringStart = at;
      } else if (mark === '{' || mark === '[') {
        checkDepth(++this.depth);
        if (this.listDepth !== undefined) continue;
        this.keys = this.depth > 1 ? [...this.keys.slice(0, this.depth - 2), this.lastString.slice(0, 200)] : [];
        if (mark === '[' && (this.depth === 1 || this.isList(this.keys))) {
          this.document += text.slice(start, at);
          this.listDepth = this.depth;
          start = at;
        }
      } else {
        if (this.depth === this.listDepth) {
          const item = text.slice(start, at - 1);
          if (item.trim()) yield { kind: 'item', text: item, path: this.keys };
          this.marksIn.item = 0;
          start = mark === ',' ? at : at - 1;
          if (mark !== ',') this.listDepth = undefined;
        }
        if (mark !== ',' && --this.depth <= 0) {
          yield { kind: 'document', text: this.document + text.slice(start, at), path: [] };
          this.document = '';
          this.marksIn.document = 0;
          start = at;
        }
      }
    }
    this.pending = text.slice(start);
    this.scanned = this.pending.length;
    this.stringStart -= start;
    checkEntryLength(this.pending.length + this.document.length);
  }

  end(): void {
    if (this.depth > 0)
      throw badInput('The JSON ends too early: the file is cut off, or a quote or bracket is missing.');
    if (this.pending.trim()) throw badInput('The file has text that is not part of a JSON object or array.');
  }
}
