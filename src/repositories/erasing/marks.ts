import { createHmac } from 'node:crypto';
import type { Repository } from '../../db/models.ts';
import { foldersOf } from '../file-path.ts';

/**
 * Stands for a path, or a folder with its closing "/", in the record of an erasure. The key is the namespace's id,
 * which every backup of the repository has, however old, and which no list of erasures gives away.
 */
export function markOf({ id, namespaceId }: Repository, name: string): string {
  return createHmac('sha256', namespaceId).update(`${id}/${name}`).digest('hex').slice(0, 32);
}

/** Whether the path, or a folder that it is in, has one of the marks. */
export function isMarked(repository: Repository, path: string, marks: ReadonlySet<string>): boolean {
  return [path, ...foldersOf(path)].some((name) => marks.has(markOf(repository, name)));
}
