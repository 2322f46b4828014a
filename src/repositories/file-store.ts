import { constants } from 'node:fs';
import { type FileHandle, lstat, mkdir, open, readdir, rmdir, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isId } from '../ids.ts';
import { measureTree, removeTree, unlessMissing } from './tree.ts';

/** The ids that make up a repository's path on disk. */
export interface StoreAddress {
  id: string;
  accountId: string;
}

/** The layout on disk: `accounts/<account id>/<repository id>/<SHA-256>`. No part of it is a user's text. */
export class FileStore {
  constructor(protected readonly dataDir: string) {}

  storePath({ accountId, id }: StoreAddress): string {
    return join(this.accountPath(accountId), id);
  }

  async createStore(store: StoreAddress): Promise<void> {
    const path = this.storePath(store);
    const firstMade = await mkdir(path, { recursive: true, mode: 0o700 });
    for (let made = path; firstMade && made.length >= firstMade.length; made = dirname(made))
      await syncDirectory(dirname(made));
  }

  /** Undefined if there is no such content. */
  openContent(store: StoreAddress, sha256: string): Promise<FileHandle | undefined> {
    return unlessMissing(open(join(this.storePath(store), sha256), constants.O_RDONLY | constants.O_NOFOLLOW));
  }

  /** The name of each entry in the account's directory, whether or not a repository owns it. */
  async listStores(accountId: string): Promise<string[]> {
    return listDirectory(this.accountPath(accountId));
  }

  measureStore(accountId: string, name: string, onFile: (size: number) => void): Promise<void> {
    return measureTree(this.storePath({ accountId, id: name }), onFile);
  }

  removeStore(accountId: string, name: string, onFile: () => void, signal: AbortSignal): Promise<void> {
    return removeTree(this.storePath({ accountId, id: name }), onFile, signal);
  }

  async removeEmptyAccount(accountId: string): Promise<void> {
    await unlessMissing(rmdir(this.accountPath(accountId)));
  }

  async freeBytes(): Promise<number> {
    const accounts = await unlessMissing(statfs(join(this.dataDir, 'accounts')));
    const { bavail, bsize } = accounts ?? (await statfs(this.dataDir));
    return bavail * bsize;
  }

  private accountPath(accountId: string): string {
    if (!isId(accountId)) throw new Error('An account directory must be named by an id.');
    return join(this.dataDir, 'accounts', accountId);
  }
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
