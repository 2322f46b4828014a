import { constants } from 'node:fs';
import { lstat, mkdir, open, rename, rm, rmdir, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { hasErrorCode } from '../errors.ts';
import { isId, newId } from '../ids.ts';
import {
  type ByteRange,
  type Draft,
  type FileStore,
  isContentName,
  type Listing,
  type StoreAddress,
  StoreGone,
  type Withdrawal,
} from './file-store.ts';
import { exists, listDirectory, measureTree, removeTree, syncDirectory, unlessMissing } from './tree.ts';

const UPLOAD_PREFIX = 'upload-';
const SET_ASIDE_NAME = /^([\w-]+)\.[\w-]+\.aside$/;

interface SetAside {
  path: string;
  aside: string;
}

/** Keeps each content as `accounts/<account id>/<repository id>/<SHA-256>`, and commits by renaming. */
export class DiskStore implements FileStore {
  readonly setting = 'DATA_DIR';

  constructor(private readonly dataDir: string) {}

  storePath({ accountId, id }: StoreAddress): string {
    return join(this.accountPath(accountId), id);
  }

  async ping(): Promise<void> {}

  async createStore(store: StoreAddress): Promise<void> {
    const path = this.storePath(store);
    const firstMade = await mkdir(path, { recursive: true, mode: 0o700 });
    for (let made = path; firstMade && made.length >= firstMade.length; made = dirname(made))
      await syncDirectory(dirname(made));
  }

  hasStore(store: StoreAddress): Promise<boolean> {
    return exists(this.storePath(store));
  }

  async begin(store: StoreAddress, id: string): Promise<Draft> {
    const directory = this.storePath(store);
    const temporary = join(directory, `${UPLOAD_PREFIX}${id}`);
    const file = await open(temporary, 'wx', 0o600).catch(asStoreGone);
    let name = '';
    return {
      write: (chunk) => file.writeFile(chunk),
      async finish(sha256) {
        await file.sync();
        await file.close();
        name = sha256;
        return name;
      },
      keep: () =>
        rename(temporary, join(directory, name))
          .then(() => syncDirectory(directory))
          .catch(asStoreGone),
      close: () => file.close().finally(() => rm(temporary, { force: true })),
    };
  }

  has(store: StoreAddress, name: string): Promise<boolean> {
    return exists(join(this.storePath(store), name));
  }

  async read(store: StoreAddress, name: string, range?: ByteRange): Promise<Readable | undefined> {
    const file = await unlessMissing(
      open(join(this.storePath(store), name), constants.O_RDONLY | constants.O_NOFOLLOW),
    );
    return file?.createReadStream(range);
  }

  async list(store: StoreAddress): Promise<Listing> {
    const directory = this.storePath(store);
    const names = await listDirectory(directory);
    return {
      contents: names.filter(isContentName),
      remnants: [],
      uploads: names.filter((name) => name.startsWith(UPLOAD_PREFIX)),
      async isIdle(name, ms) {
        const stats = await unlessMissing(lstat(join(directory, name)));
        // The file system stamps files by the real clock.
        return !!stats?.isFile() && Math.floor(stats.mtimeMs) <= Date.now() - ms;
      },
      withdraw: (_tx, names) => setAside(names.map((name) => join(directory, name))),
    };
  }

  async interruptedWithdrawals(store: StoreAddress): Promise<{ name: string; withdrawal: Withdrawal }[]> {
    const directory = this.storePath(store);
    return (await listDirectory(directory)).flatMap((entry) => {
      const name = SET_ASIDE_NAME.exec(entry)?.[1];
      if (!name) return [];
      return { name, withdrawal: withdrawalOf([{ path: join(directory, name), aside: join(directory, entry) }]) };
    });
  }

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

/** A process that froze before its commit has lost the lock, and must be able to put the files back. */
async function setAside(paths: string[]): Promise<Withdrawal> {
  const files = paths.map((path) => ({ path, aside: `${path}.${newId()}.aside` }));
  const withdrawal = withdrawalOf(files);
  try {
    for (const { path, aside } of files) await unlessMissing(rename(path, aside));
    return withdrawal;
  } catch (error) {
    await withdrawal.undo();
    throw error;
  }
}

function withdrawalOf(files: SetAside[]): Withdrawal {
  const remove = async ({ aside }: SetAside): Promise<number[]> => {
    const stats = await unlessMissing(lstat(aside));
    await rm(aside, { force: true });
    return stats ? [stats.size] : [];
  };
  return {
    finish: async () => (await Promise.all(files.map(remove))).flat(),
    async undo() {
      for (const { path, aside } of files) await unlessMissing(rename(aside, path));
    },
  };
}

function asStoreGone(error: unknown): never {
  throw hasErrorCode(error, 'ENOENT') ? new StoreGone() : error;
}
