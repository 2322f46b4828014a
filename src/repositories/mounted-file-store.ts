import { lstat } from 'node:fs/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { HeldFiles } from '../db/data-dir.ts';
import type { Database } from '../db/database.ts';
import { ClientError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { FileStore, type StoreAddress } from './file-store.ts';

const STORES_SAMPLED = 20;
const WAY_FORWARD = 'If the files are gone for good, stop the server and run "stillopen files forget-missing".';
const NO_DATA_DIR = 'DATA_DIR was removed under the running server. Put it back, or restart the server.';
const NO_STORES = `The stored files are missing: DATA_DIR/accounts does not have the repositories that the database lists. Mount or restore it. ${WAY_FORWARD}`;

export function contentMissing(repositoryId: string): ClientError {
  return new ClientError(
    'STORAGE_UNAVAILABLE',
    `Content of repository ${repositoryId} is missing from DATA_DIR. Restore it. ${WAY_FORWARD}`,
  );
}

/**
 * A running server's file store, which checks that its volume is there. Without it, a new store would land on the
 * wrong disk, and a purge would find nothing and report as erased what comes back with the volume.
 */
export class MountedFileStore extends FileStore {
  /** A store that was found on the volume. While it is there, so is the volume. */
  private witness: string | undefined;
  private loggedProblem: string | undefined;

  constructor(
    dataDir: string,
    private readonly db: Database,
    private readonly held: HeldFiles,
    private readonly logger: Logger,
  ) {
    super(dataDir);
  }

  /** Why the volume cannot be used, in words for anyone, or undefined if it can. Each change is logged once. */
  async problem(): Promise<string | undefined> {
    const problem = this.held.problem() ?? (await this.volumeProblem());
    if (problem && problem !== this.loggedProblem) this.logger.error(problem);
    if (!problem && this.loggedProblem) this.logger.info('DATA_DIR and its files are in place again');
    this.loggedProblem = problem;
    return problem;
  }

  async requireMounted(): Promise<void> {
    const problem = await this.problem();
    if (problem) throw new ClientError('STORAGE_UNAVAILABLE', problem);
  }

  hasStore(store: StoreAddress): Promise<boolean> {
    return exists(this.storePath(store));
  }

  override async createStore(store: StoreAddress): Promise<void> {
    await this.requireMounted();
    return super.createStore(store);
  }

  override async listStores(accountId: string): Promise<string[]> {
    await this.requireMounted();
    return super.listStores(accountId);
  }

  private async volumeProblem(): Promise<string | undefined> {
    if (this.witness && (await exists(this.witness))) return undefined;
    if (!(await exists(this.dataDir))) return NO_DATA_DIR;
    return (await this.lacksItsStores()) ? NO_STORES : undefined;
  }

  /** The rows are the evidence, so an install that holds no file needs no directory and no marker. */
  private async lacksItsStores(): Promise<boolean> {
    const sample = await this.storesWithContent();
    for (const store of sample) {
      if (!(await this.hasStore(store))) continue;
      this.witness = this.storePath(store);
      return false;
    }
    if (sample.length === 0) return false;
    // A purge may have removed them in between. It deletes a store's row first.
    return (await this.db.read.repository.count({ where: { id: { in: sample.map(({ id }) => id) } } })) > 0;
  }

  private async storesWithContent(): Promise<StoreAddress[]> {
    const rows = await this.db.select(
      sql`SELECT "id", "accountId" FROM "Repository" WHERE "storedBytes" > 0 OR "fileCount" > 0 LIMIT ${STORES_SAMPLED}`,
    );
    return rows.map(({ id, accountId }) => ({ id: String(id), accountId: String(accountId) }));
  }
}

/** A volume that fails in any other way is as good as gone. */
function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}
