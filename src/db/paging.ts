import { badInput } from '../errors.ts';
import { isStorable } from '../text.ts';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  cursorOf(node: Node): string;
  /** Can lie past the last node, when the rows after that were skipped. */
  endCursor: string | null;
  hasNextPage: boolean;
}

export function pageSize({ first }: PageRequest): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > MAX_PAGE_SIZE) throw badInput(`first: must be between 0 and ${MAX_PAGE_SIZE}, not ${size}`);
  return size;
}

export function encodeCursor(list: string, key: string): string {
  return Buffer.from(`${list}:${key}`).toString('base64url');
}

/** The key in a cursor of the named list. A cursor of another list, or one whose key lacks `shape`, is refused. */
export function decodeCursor(list: string, cursor: string, shape: RegExp): string {
  const text = Buffer.from(cursor, 'base64url').toString();
  const key = text.slice(list.length + 1);
  if (!text.startsWith(`${list}:`) || !shape.test(key) || !isStorable(key))
    throw badInput('after: is not a cursor of this list');
  return key;
}

interface KeyedList<Node, Key> {
  name: string;
  keyOf(node: Node): Key;
  /** Up to `take` rows that follow the key `after` in the list's order. */
  fetch(after: Key | undefined, take: number): Promise<Node[]>;
}

/** One page of a list that is ordered by a unique text key. A cursor's key must have `shape`. */
export function pageByKey<Node>(
  request: PageRequest,
  list: KeyedList<Node, string>,
  shape = /./s,
): Promise<Page<Node>> {
  return readPage(request, list, (cursor) => decodeCursor(list.name, cursor, shape));
}

/** One page of a list that is ordered by a unique integer. */
export function pageByNumber<Node>(request: PageRequest, list: KeyedList<Node, number>): Promise<Page<Node>> {
  return readPage(request, list, (cursor) => Number(decodeCursor(list.name, cursor, /^1?\d{1,9}$/)));
}

async function readPage<Node, Key>(
  request: PageRequest,
  list: KeyedList<Node, Key>,
  decode: (cursor: string) => Key,
): Promise<Page<Node>> {
  const size = pageSize(request);
  const rows = await list.fetch(request.after ? decode(request.after) : undefined, size + 1);
  const nodes = rows.slice(0, size);
  const cursorOf = (node: Node): string => encodeCursor(list.name, String(list.keyOf(node)));
  const last = nodes.at(-1);
  return { nodes, cursorOf, endCursor: last ? cursorOf(last) : null, hasNextPage: rows.length > size };
}
