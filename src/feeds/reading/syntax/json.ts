import { messageOf } from '../../../errors.ts';
import { RowError } from '../draft.ts';
import { MAX_ROWS, overLimit } from '../limits.ts';
import type { RecordNode } from '../records/node.ts';
import { endOfString, type JsonPiece, JsonSplitter, type ListTest } from './json-splitter.ts';

const SAMPLED_PIECES = 50;
const LONG_INTEGER = /:\s*\d{16}/;
const SLIP_BETWEEN_STRINGS = /(?<![\d.eE+-])\d{16,100}(?![\d.eE])|,(?=\s*[}\]])|\bNaN\b/g;
/** Python writes NaN for a value that it lacks. */
const MENDED: Record<string, string> = { ',': '', NaN: 'null' };
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it repairs
const ESCAPE_OR_FAULT = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|[\\\u0000-\u001f]/g;
/** Escaping can make an entry six times as long. */
const LONGEST_ESCAPED_ENTRY = 1_000_000;

/** Quotes integers that a double would round, drops trailing commas, and escapes what a string must not hold raw. */
function repair(text: string): string {
  let repaired = '';
  for (let at = 0; at < text.length; ) {
    const quote = text.indexOf('"', at);
    const start = quote === -1 ? text.length : quote;
    const end = endOfString(text, start + 1);
    repaired += text.slice(at, start).replace(SLIP_BETWEEN_STRINGS, (slip) => MENDED[slip] ?? `"${slip}"`);
    if (end === -1) return repaired + text.slice(start);
    const string = text.slice(start, end);
    repaired += text.length > LONGEST_ESCAPED_ENTRY ? string : string.replace(ESCAPE_OR_FAULT, escapeFault);
    at = end;
  }
  return repaired;
}

function escapeFault(found: string): string {
  return found.length > 1 ? found : JSON.stringify(found).slice(1, -1);
}

export function parseJson(text: string): Json {
  try {
    if (!LONG_INTEGER.test(text)) return new Json(JSON.parse(text));
  } catch {
    // Job sites publish JSON with these slips. Any other fault is reported below.
  }
  try {
    return new Json(JSON.parse(repair(text)));
  } catch (error) {
    // The engine's message can quote the text around the fault, which may be a token or an address.
    throw new RowError(`is not valid JSON: ${messageOf(error).replace(/, (\.\.\.)?".*/s, '')}`);
  }
}

/** A JSON value of unknown shape. Keys match in any letter case. */
export class Json {
  constructor(private readonly value: unknown) {}

  get isObject(): boolean {
    return typeof this.value === 'object' && this.value !== null && !Array.isArray(this.value);
  }

  get isArray(): boolean {
    return Array.isArray(this.value);
  }

  get(key: string): Json {
    if (!this.isObject) return new Json(undefined);
    const object = this.value as Record<string, unknown>;
    if (key in object) return new Json(object[key]);
    const spelling = Object.keys(object).find((own) => own.length === key.length && sameWord(own, key));
    return new Json(spelling === undefined ? undefined : object[spelling]);
  }

  /** The items of an array; any other value but null counts as one item. */
  get items(): Json[] {
    return [this.value ?? []].flat().map((item) => new Json(item));
  }

  /** A string, number or boolean as text. Blank is none. */
  get text(): string | undefined {
    return typeof this.value === 'object' ? undefined : String(this.value ?? '').trim() || undefined;
  }

  /** Like `text`, but a value of the wrong shape is passed on to be refused, where dropping it would mislead. */
  get strictText(): string | undefined {
    return this.isObject || this.isArray ? JSON.stringify(this.value) : this.text;
  }

  get amount(): string | number | undefined {
    return typeof this.value === 'number' ? this.value : this.strictText;
  }

  asNode(name: string, isListed: boolean): RecordNode {
    return nodeOf(name, this.value, isListed);
  }
}

function nodeOf(name: string, json: unknown, isListed: boolean): RecordNode {
  if (typeof json === 'string') return { name, json, isListed, value: json.trim() || undefined };
  if (typeof json === 'number' || typeof json === 'boolean') return { name, json, isListed, value: json };
  if (!json || Array.isArray(json)) return { name, json, isListed };
  const children: RecordNode[] = [];
  for (const [key, value] of Object.entries(json)) {
    if (!Array.isArray(value)) children.push(nodeOf(key, value, false));
    else if (value.length === 0) children.push({ name: key, isListed: true });
    else for (const item of value.flat(Infinity)) children.push(nodeOf(key, item, true));
  }
  return { name, json, isListed, children };
}

function sameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Whether `head` is JSON that uses one of the keys, given as alternatives of a regular expression. */
export function hasJsonKey(head: string, keys: string): boolean {
  return /^\s*[[{]/.test(head) && new RegExp(`"(${keys})"\\s*:`, 'i').test(head);
}

export async function* jsonPieces(
  text: AsyncIterable<string> | Iterable<string>,
  isList: ListTest,
): AsyncGenerator<JsonPiece> {
  const splitter = new JsonSplitter(isList);
  let count = 0;
  for await (const chunk of text) {
    for (const piece of splitter.write(chunk)) {
      // Pieces that hold no job are never counted as rows, and a small gzip file can hold a billion.
      if (++count > 2 * MAX_ROWS) throw overLimit('The file', MAX_ROWS, 'rows');
      yield piece;
    }
  }
  splitter.end();
}

/** The whole documents, and the items of any list, that can be read from the start of a file. */
export function* piecesAtStart(head: string): Generator<JsonPiece & { json: Json }> {
  const counts = new Map<string, number>();
  for (const piece of new JsonSplitter(() => true).write(head)) {
    const key = `${piece.kind} ${piece.path}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    try {
      if (Number(counts.get(key)) <= SAMPLED_PIECES) yield { ...piece, json: parseJson(piece.text) };
    } catch (error) {
      // It is reported when the file is read.
      if (!(error instanceof RowError)) throw error;
    }
  }
}
