import type { Dirent } from 'node:fs';
import { lstat, open, readdir, rmdir, unlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { hasErrorCode } from '../errors.ts';

// These walks never follow a symlink, and count what has already gone as done. Paths are bytes, because a name on
// disk need not be valid UTF-8.

const SLASH = Buffer.from('/');
/** Enough to keep the disk busy, and few enough that a download's read does not wait long for a thread. */
const FILES_AT_ONCE = 4;
const RMDIR_ATTEMPTS = 3;

/** The result of a file operation, or undefined if its path does not exist. */
export async function unlessMissing<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

/** A volume that fails in any other way is as good as gone. */
export function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}

/** Refuses a symlink: whatever is then deleted through it would lie outside `DATA_DIR`. */
export async function listDirectory(path: string): Promise<string[]> {
  const stats = await unlessMissing(lstat(path));
  if (stats?.isSymbolicLink())
    throw new SymlinkRefused(`The directory ${basename(path)} is a symlink, and symlinks are never followed.`);
  return (await unlessMissing(readdir(path))) ?? [];
}

export class SymlinkRefused extends Error {}

/** Makes a new name in `path` survive a power cut. */
export async function syncDirectory(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const directory = await open(path, 'r');
  try {
    await directory.sync();
  } finally {
    await directory.close();
  }
}

/** Removes all that it can under `path`, and then throws the first failure, if there was one. */
export async function removeTree(path: string, onFile: () => void, signal: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  const note = (error: unknown): void => {
    if (failures.length === 0 && !hasErrorCode(error, 'ENOENT')) failures.push(error);
  };
  const removeFile = (file: Buffer): Promise<void> => {
    signal.throwIfAborted();
    return unlink(file).then(onFile, note);
  };
  const removeDirectory = async (directory: Buffer): Promise<void> => {
    // An upload that was let in earlier can still add its temporary file after the listing.
    for (let attempt = 1; ; attempt++) {
      await visitEntries(directory, removeFile, removeDirectory, note);
      const error = await rmdir(directory).catch((error: unknown) => error);
      if (!error) return;
      if (attempt === RMDIR_ATTEMPTS || failures.length > 0 || !hasErrorCode(error, 'ENOTEMPTY')) return note(error);
    }
  };
  const root = await lstat(path).catch(note);
  if (root) await (root.isDirectory() ? removeDirectory : removeFile)(Buffer.from(path));
  if (failures.length > 0) throw failures[0];
}

/** Calls `onFile` with the size of each file under `path` that can be read. */
export async function measureTree(path: string, onFile: (size: number) => void): Promise<void> {
  const skip = (): undefined => undefined;
  const measure = async (entry: Buffer): Promise<void> => {
    const stats = await lstat(entry).catch(skip);
    if (stats?.isDirectory()) await visitEntries(entry, measure, measure, skip);
    else if (stats) onFile(stats.size);
  };
  await measure(Buffer.from(path));
}

/** Whether there is anything but directories at or under `path`. */
export async function holdsAnyFile(path: string): Promise<boolean> {
  const stats = await unlessMissing(lstat(path));
  if (!stats?.isDirectory()) return stats !== undefined;
  for (const entry of (await unlessMissing(readdir(path, { withFileTypes: true }))) ?? [])
    if (!entry.isDirectory() || (await holdsAnyFile(join(path, entry.name)))) return true;
  return false;
}

type Visit = (path: Buffer) => Promise<void>;

async function visitEntries(
  directory: Buffer,
  onFile: Visit,
  onDirectory: Visit,
  onError: (error: unknown) => void,
): Promise<void> {
  const entries = (await readdir(directory, { withFileTypes: true, encoding: 'buffer' }).catch(onError)) ?? [];
  const pathOf = (entry: Dirent<Buffer>): Buffer => Buffer.concat([directory, SLASH, entry.name]);
  const files = entries.filter((entry) => !entry.isDirectory()).values();
  const visitFiles = async (): Promise<void> => {
    for (const entry of files) await onFile(pathOf(entry));
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, visitFiles));
  for (const entry of entries) if (entry.isDirectory()) await onDirectory(pathOf(entry));
}
