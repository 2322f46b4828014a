// Cuts text into words. It works on bytes, since a string for each word would double the largest cost of reading a file.

const MAX_WORD_BYTES = 128;
const SEEN_BITS = 12;
/** Room to look past the end of the text, and to read four bytes at the end of a word. */
const MARGIN = 8;
const USUAL_CAPACITY = 2 ** 17;

const byteOf = (character: string): number => character.charCodeAt(0);
const SPACE = byteOf(' ');
const PLUS = byteOf('+');
const HASH = byteOf('#');
const DOT = byteOf('.');
const AMPERSAND = byteOf('&');
const APOSTROPHE = byteOf("'");
const [A, E, H] = [byteOf('a'), byteOf('e'), byteOf('h')];
const [I, S, U] = [byteOf('i'), byteOf('s'), byteOf('u')];
const [X, Y, Z] = [byteOf('x'), byteOf('y'), byteOf('z')];

/** Each byte that a word can have, in lower case, and 0 for any other. */
const LOWER = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (byte >= 128) return byte;
  return /[a-z0-9]/i.test(character) ? byteOf(character.toLowerCase()) : 0;
});

function isAsciiLetter(byte: number): boolean {
  return byte >= A && byte <= Z;
}

class Splitter {
  private readonly text: Buffer;
  /** The words so far, each followed by a space, and from `size` on the one that is being read. */
  private readonly words: Buffer;
  private readonly view: DataView;
  /** By hash, where a word stands in `words`. */
  private readonly seen = new Int32Array(2 ** SEEN_BITS);
  private size = 0;
  private isForIndex = false;

  constructor(readonly capacity: number) {
    this.text = Buffer.alloc(capacity + MARGIN);
    this.words = Buffer.alloc(3 * capacity + MARGIN);
    this.view = new DataView(this.words.buffer, this.words.byteOffset);
  }

  split(input: string, isForIndex: boolean): string {
    const { text, words } = this;
    const length = text.write(input);
    text.fill(0, length, length + MARGIN);
    this.seen.fill(-1);
    this.size = 0;
    this.isForIndex = isForIndex;
    for (let at = 0; at < length; ) {
      const from = at;
      let end = this.size;
      for (let byte = this.lowerAt(at); byte !== 0; byte = this.lowerAt(++at)) words[end++] = byte;
      if (at === from) at++;
      else if (text[at] !== SPACE || text[from - 1] === DOT) at = this.keepBesideSigns(from, at);
      else {
        this.keep(end);
        at++;
      }
    }
    return words.toString('utf8', 0, this.size - 1);
  }

  private lowerAt(at: number): number {
    return LOWER[this.text[at] as number] as number;
  }

  /** Keeps the letters from `from` to `to` with the signs that belong to them. Returns where the text goes on. */
  private keepBesideSigns(from: number, to: number): number {
    const { text, words, size } = this;
    const end = size + to - from;
    if (to - from === 3 && text[from - 1] === DOT && words.toString('latin1', size, end) === 'net') {
      this.keep(size + words.write('.net', size));
      if (this.isForIndex) this.keep(this.size + words.write('net', this.size));
      return to;
    }
    const signs = this.signsAt(to);
    if (signs > 0) {
      this.keep(end + text.copy(words, end, to, to + signs));
      // Security+ is found by "security", but C++ is not C.
      const isOneLetter = to - from === 1 && isAsciiLetter(this.lowerAt(from));
      if (this.isForIndex && !isOneLetter) this.keep(this.copyLetters(from, to, this.size));
      return to + signs;
    }
    const isOneLetterNext = isAsciiLetter(this.lowerAt(to + 1)) && this.lowerAt(to + 2) === 0;
    const isInitials = to - from <= 2 && isAsciiLetter(this.lowerAt(from)) && isAsciiLetter(this.lowerAt(to - 1));
    if (text[to] === AMPERSAND && isInitials && isOneLetterNext) {
      words[end] = AMPERSAND;
      this.keep(this.copyLetters(to + 1, to + 2, end + 1));
      return to + 2;
    }
    this.keep(end);
    return text[to] === APOSTROPHE && isOneLetterNext && this.lowerAt(to + 1) === S ? to + 2 : to;
  }

  /** How many signs end a word here: those of C++17, C# and 5+, but not that of Java+SQL. */
  private signsAt(at: number): number {
    const { text } = this;
    if (text[at] === PLUS && text[at + 1] === PLUS) return 2;
    return (text[at] === PLUS || text[at] === HASH) && !isAsciiLetter(this.lowerAt(at + 1)) ? 1 : 0;
  }

  private copyLetters(from: number, to: number, start: number): number {
    for (let at = from; at < to; at++) this.words[start + at - from] = this.lowerAt(at);
    return start + to - from;
  }

  /** Adds the word that is being read, in its normal form, unless it is for the index and a repeat. */
  private keep(rawEnd: number): void {
    const { view, seen, size: start } = this;
    const end = this.normalEnd(start, rawEnd);
    // The zeros after the space give a short word the same hash wherever it stands.
    view.setUint32(end, SPACE, true);
    if (this.isForIndex) {
      const head = view.getInt32(start, true);
      const tail = view.getInt32(Math.max(start, end - 3), true);
      const slot = Math.imul(Math.imul(head, 0x9e3779b1) ^ tail, 0x85ebca6b) >>> (32 - SEEN_BITS);
      if (this.isRepeatOf(seen[slot] as number, start, end)) return;
      seen[slot] = start;
    }
    this.size = end + 1;
  }

  private isRepeatOf(earlier: number, start: number, end: number): boolean {
    const { words } = this;
    if (earlier < 0) return false;
    for (let offset = 0; offset <= end - start; offset++) {
      if (words[earlier + offset] !== words[start + offset]) return false;
    }
    return true;
  }

  /** One spelling for the forms of a word. Both `nanny` and `nannies` become `nannie`, as `cookies` does `cookie`. */
  private normalEnd(start: number, rawEnd: number): number {
    const { words } = this;
    if (rawEnd - start > MAX_WORD_BYTES) return start + MAX_WORD_BYTES;
    const end = rawEnd - start > 3 && words[rawEnd - 1] === S ? this.singularEnd(rawEnd) : rawEnd;
    if (words[end - 1] !== Y || end - start <= 3) return end;
    words[end - 1] = I;
    words[end] = E;
    return end + 1;
  }

  /** `boss`, `bus` and `basis` are no plurals, and `bosses`, `dishes` and `boxes` lose two letters. */
  private singularEnd(end: number): number {
    const { words } = this;
    const second = words[end - 2];
    const third = words[end - 3];
    if (second === S || second === U || second === I) return end;
    const endsInHiss = third === X || (words[end - 4] === S && (third === S || third === H));
    return second === E && endsInHiss ? end - 2 : end - 1;
  }
}

let usual: Splitter | undefined;

/**
 * The words of a text in which all that is outside ASCII is letters, separated by spaces. For the index, most repeats are
 * left out, and a word with signs comes without them too.
 */
export function splitWords(text: string, purpose: 'query' | 'index'): string {
  usual ??= new Splitter(USUAL_CAPACITY);
  const splitter = 3 * text.length <= usual.capacity ? usual : new Splitter(Buffer.byteLength(text));
  return splitter.split(text, purpose === 'index');
}
