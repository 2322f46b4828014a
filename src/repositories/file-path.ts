import { BATCH_SIZE } from '../db/batches.ts';
import { badField, badInput } from '../errors.ts';
import { isStorable } from '../text.ts';

const MAX_PATH_BYTES = 1024;

/** A path only names a row and never reaches the disk, but it must be safe for whoever saves a download under it. */
export function parseFilePath(text: string): string {
  // macOS spells accents apart from their letters, and other systems together.
  const path = text.normalize('NFC');
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw badInput(`A path can be at most ${MAX_PATH_BYTES} bytes long.`);
  if (!isStorable(path) || /[\p{Cc}\\]/u.test(path))
    throw badInput('A path must not contain control characters or backslashes.');
  if (path.split('/').some((segment) => ['', '.', '..'].includes(segment))) {
    throw badInput('A path must not be empty, begin or end with "/", or have "." or ".." as a part.');
  }
  return path;
}

/** A folder as the start of its files' paths, which ends in "/". */
export function parseFolder(text: string): string {
  return `${parseFilePath(text.replace(/\/$/, ''))}/`;
}

/** The range of paths inside a folder. Unlike LIKE, it knows no wildcards and minds case on every database. */
export function pathsInFolder(folder: string): { gte: string; lt: string } {
  const start = parseFolder(folder);
  // "0" is the character after "/".
  return { gte: start, lt: `${start.slice(0, -1)}0` };
}

/** The folders that a path is in, the outermost first, each ending in "/". */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

export interface FileSelection {
  paths?: readonly string[] | null;
  folder?: string | null;
}

export interface SelectedFiles {
  /** The paths, or the folder. */
  names: string[];
  where: { path: { in: string[] } | { gte: string; lt: string } };
}

export function parseSelection({ paths, folder }: FileSelection): SelectedFiles {
  if ((paths == null) === (folder == null)) throw badInput('Give either paths or folder.');
  if (!paths) return { names: [parseFolder(folder ?? '')], where: { path: pathsInFolder(folder ?? '') } };
  if (paths.length > BATCH_SIZE) throw badField('paths', `must have at most ${BATCH_SIZE} entries`);
  const names = paths.map(parseFilePath);
  return { names, where: { path: { in: names } } };
}
