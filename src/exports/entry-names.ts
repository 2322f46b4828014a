import { extname } from 'node:path/posix';
import { foldersOf } from '../repositories/file-path.ts';

/** What file systems take for one part of a path. */
const MAX_PART_BYTES = 255;

/** A name of an account, a namespace or a repository as one folder. */
export function folderName(name: string): string {
  return [...name.replace(/[\p{Cc}/\\:*?"<>|]|^\.|[. ]$/gu, '_')].slice(0, 60).join('');
}

/**
 * Gives the files of one archive names under which all can be unpacked side by side. A repository can hold `cv` beside
 * `CV` and `cv/1`, and a disk may not.
 */
export class EntryNames {
  /** Files, and folders with their closing "/", without case. */
  private readonly taken = new Set<string>();
  private renamed = 0;

  nameFor(wanted: string): string {
    const key = wanted.toLowerCase();
    const folders = foldersOf(key);
    const clashes = [key, `${key}/`, ...folders.map((folder) => folder.slice(0, -1))].some((name) =>
      this.taken.has(name),
    );
    if (clashes || wanted.split('/').some((part) => Buffer.byteLength(part) > MAX_PART_BYTES))
      return `renamed/${++this.renamed}${extname(wanted).slice(0, 16).toWellFormed()}`;
    for (const name of [key, ...folders]) this.taken.add(name);
    return wanted;
  }
}
