import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isId } from '../ids.ts';
import { exists, holdsAnyFile } from './tree.ts';

// Half-way through a move to a bucket, files are in two places, and an erasure would reach only one of them.

/** It stands from a move's first copy until the files on the disk have been removed. */
export function moveMarkPath(dataDir: string): string {
  return join(dataDir, 'moving-to-s3');
}

/** What a server without `STORAGE_URL` must be told, if anything. */
export async function strandedInBucket(dataDir: string): Promise<string | undefined> {
  if (!(await exists(moveMarkPath(dataDir)))) return undefined;
  return 'A move to S3 did not finish, and no erasure would reach its copies. Stop the server and run "stillopen migrate-to-s3" again, or empty the bucket\'s prefix and delete DATA_DIR/moving-to-s3.';
}

/** What a server with `STORAGE_URL` must be told, if anything. */
export async function strandedOnDisk(dataDir: string): Promise<string | undefined> {
  for (const path of await accountDirectories(dataDir)) {
    if (await holdsAnyFile(path))
      return 'STORAGE_URL is set, but DATA_DIR/accounts still holds files, which no erasure would reach. Stop the server and run "stillopen migrate-to-s3".';
  }
  return undefined;
}

/** `accounts` itself may be a link to a volume. Its other entries, such as `lost+found`, are not ours. */
export async function accountDirectories(dataDir: string): Promise<string[]> {
  const root = join(dataDir, 'accounts');
  return (await exists(root)) ? (await readdir(root)).filter(isId).map((id) => join(root, id)) : [];
}
