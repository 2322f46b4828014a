import { badInput } from '../errors.ts';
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

/** The range of paths inside a folder. Unlike LIKE, it knows no wildcards and minds case on every database. */
export function pathsInFolder(folder: string): { gte: string; lt: string } {
  const path = parseFilePath(folder.replace(/\/$/, ''));
  // "0" is the character after "/".
  return { gte: `${path}/`, lt: `${path}0` };
}
