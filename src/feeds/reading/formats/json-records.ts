import { badInput, messageOf } from '../../../errors.ts';
import { type Draft, RowError } from '../draft.ts';
import type { Entry, Source } from '../format.ts';
import { cellsOf } from '../records/cells.ts';
import type { DialectNames } from '../records/columns.ts';
import { draftOf } from '../records/drafts.ts';
import { nodesAt, RecordFinder } from '../records/finder.ts';
import type { RecordNode } from '../records/node.ts';
import { Json, jsonPieces, parseJson, piecesAtStart } from '../syntax/json.ts';

const TOTALS = ['total', 'totalCount', 'totalFound'];

interface Dialect {
  names?: DialectNames;
  /** Adds what the format does not say by names alone. */
  refine?(draft: Draft, job: Json, source: Source): Draft;
}

function totalIn(reply: Json): number {
  const totals = [reply, reply.get('meta')].flatMap((part) => TOTALS.map((key) => Number(part.get(key).text) || 0));
  return Math.max(...totals);
}

function findPath(
  samples: Iterable<[readonly string[], RecordNode]>,
  source: Source,
  { names }: Dialect,
): readonly string[] | undefined {
  const finder = new RecordFinder(source.context, names);
  for (const [path, node] of samples) finder.add(path, node);
  const found = finder.best();
  if (found?.rivals.length) {
    source.warn(
      `These lists were not read: ${found.rivals.join(', ').slice(0, 500)}. The records option can choose one.`,
    );
  }
  return found && finder.withoutWrappers(found.path);
}

function* samplesIn(head: string): Generator<[readonly string[], RecordNode]> {
  for (const { kind, path, json } of piecesAtStart(head)) yield [path, json.asNode('', kind === 'item')];
}

function startsWith(path: readonly string[], start: readonly string[]): boolean {
  return start.every((name, at) => name.toLowerCase() === path[at]?.toLowerCase());
}

/** The jobs of any JSON or JSON Lines, wherever in it they are. */
export async function* jsonRecords(source: Source, dialect: Dialect): AsyncGenerator<Entry> {
  const { head, text, context, columns, warn } = source;
  let path = context.records?.split('.') ?? findPath(samplesIn(head), source, dialect);
  let row = 0;
  let hasList = false;
  const entryOf = (node: RecordNode): Entry => ({
    row: ++row,
    draft() {
      if (!node.children) throw new RowError('is not a JSON object');
      const cells = cellsOf(node, columns);
      const draft = draftOf(cells);
      // Some lists open with their terms of use.
      if (this.row === 1 && node.children.length > 0 && cells.length === 0) draft.isPreface = true;
      return dialect.refine?.(draft, new Json(node.json), source) ?? draft;
    },
  });
  for await (const piece of jsonPieces(text, (keys) => startsWith(path ?? ['jobs'], keys))) {
    const isItem = piece.kind === 'item';
    let json: Json;
    try {
      json = parseJson(piece.text);
    } catch (error) {
      // In JSON Lines, each document is one row.
      if (!isItem && path?.length !== 0) throw badInput(`The file ${messageOf(error)}.`);
      yield { row: ++row, draft: rethrowing(error) };
      continue;
    }
    hasList ||= isItem || json.isArray;
    if (!isItem && json.isArray) continue;
    const node = json.asNode('', isItem);
    if (!hasList) path ??= findPath([[[], node]], source, dialect);
    const rest = path?.slice(piece.path.length);
    if (isItem && !rest?.length) {
      yield entryOf(node);
      continue;
    }
    const nodes = rest ? nodesAt(node, rest) : [];
    hasList ||= nodes.some(({ isListed, children }) => isListed || children);
    yield* nodes.filter(({ children }) => children).map(entryOf);
    const total = isItem || !path?.length ? 0 : totalIn(json);
    if (total > row) warn(`The list has ${row} jobs, but says that there are ${total}.`);
  }
  if (!hasList) throw badInput('The JSON holds no list of jobs. If it has one, give its path as the records option.');
}

function rethrowing(error: unknown): () => never {
  return () => {
    throw error;
  };
}
