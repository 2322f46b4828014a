import { badInput } from '../../../errors.ts';
import { checkDepth, checkEntryLength } from '../limits.ts';

export interface JsonPiece {
  /** An `item` of the list of jobs, or a whole `document` with that list emptied. */
  kind: 'item' | 'document';
  text: string;
}

const LIST_KEY = /"(jobs|@graph|itemListElement)"\s*:\s*\[$/i;

/** The position after the string that opens at `start`, or -1 if it is not all there yet. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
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
  /** The depth directly inside the list, while in it. */
  private listDepth: number | undefined;

  *write(chunk: string): Generator<JsonPiece> {
    const text = this.pending + chunk;
    let start = 0;
    let at = this.scanned;
    for (;;) {
      this.marks.lastIndex = at;
      at = this.marks.test(text) ? this.marks.lastIndex : text.length + 1;
      const mark = text[at - 1];
      const next = mark === '"' ? endOfString(text, at - 1) : at;
      if (mark === undefined || next === -1) break;
      at = next;
      if (mark === '{' || mark === '[') {
        checkDepth(++this.depth);
        if (mark === '[' && this.opensList(text, at)) {
          this.document += text.slice(start, at);
          this.listDepth = this.depth;
          start = at;
        }
      } else if (mark !== '"') {
        if (this.depth === this.listDepth) {
          const item = text.slice(start, at - 1);
          if (item.trim()) yield { kind: 'item', text: item };
          start = mark === ',' ? at : at - 1;
          if (mark !== ',') this.listDepth = undefined;
        }
        if (mark !== ',' && --this.depth <= 0) {
          yield { kind: 'document', text: this.document + text.slice(start, at) };
          this.document = '';
          start = at;
        }
      }
    }
    this.pending = text.slice(start);
    this.scanned = at - 1 - start;
    checkEntryLength(this.pending.length + this.document.length);
  }

  end(): void {
    if (this.depth > 0)
      throw badInput('The JSON ends too early: the file is cut off, or a quote or bracket is missing.');
    if (this.pending.trim()) throw badInput('The file has text that is not part of a JSON object or array.');
  }

  private opensList(text: string, at: number): boolean {
    if (this.listDepth !== undefined) return false;
    return this.depth === 1 || (this.depth === 2 && LIST_KEY.test(text.slice(Math.max(0, at - 100), at)));
  }
}
