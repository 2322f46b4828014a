import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../db/database.ts';
import { ClientError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import type { FileStore, StoreAddress } from './file-store.ts';

const STORES_SAMPLED = 20;
const WAY_FORWARD = 'If the files are gone for good, stop the server and run "stillopen files forget-missing".';
const NO_STORES: Record<FileStore['setting'], string> = {
  DATA_DIR: `The stored files are missing: DATA_DIR/accounts does not have the repositories that the database lists. Mount or restore it, or set STORAGE_URL if they are in a bucket. ${WAY_FORWARD}`,
  STORAGE_URL: `The stored files are missing: STORAGE_URL does not have the repositories that the database lists. Check its bucket and prefix. ${WAY_FORWARD}`,
};

export function contentMissing({ setting }: FileStore, repositoryId: string): ClientError {
  return new ClientError(
    'STORAGE_UNAVAILABLE',
    `Content of repository ${repositoryId} is missing from ${setting}. Restore it. ${WAY_FORWARD}`,
  );
}

interface MountParts {
  db: Database;
  files: FileStore;
  logger: Logger;
  /** What is wrong with `DATA_DIR`, if anything is. */
  dataDirProblem(): Promise<string | undefined>;
}

/**
 * Checks that the file store is the one that the database describes. Otherwise a new store would land in the wrong
 * place, and a purge would find nothing and report as erased what comes back with the right volume or bucket.
 */
export class Mount {
  /** A store that was found. While it is there, so is its volume. */
  private witness: StoreAddress | undefined;
  private loggedProblem: string | undefined;

  constructor(private readonly parts: MountParts) {}

  /** Why the store cannot be used, in words for anyone, or undefined if it can. Each change is logged once. */
  async problem(): Promise<string | undefined> {
    const { files, logger, dataDirProblem } = this.parts;
    const problem = (await dataDirProblem()) ?? ((await this.lacksItsStores()) ? NO_STORES[files.setting] : undefined);
    if (problem && problem !== this.loggedProblem) logger.error(problem);
    if (!problem && this.loggedProblem) logger.info(`${files.setting} and its files are in place again`);
    this.loggedProblem = problem;
    return problem;
  }

  /** Call it before erasing, and before believing that something is not in the store. */
  async require(): Promise<void> {
    await this.parts.files.ping();
    await this.requireInPlace();
  }

  /** Enough before adding to the store, which fails by itself if a bucket is away. */
  async requireInPlace(): Promise<void> {
    const problem = await this.problem();
    if (problem) throw new ClientError('STORAGE_UNAVAILABLE', problem);
  }

  /** Call it when a content has been stored. */
  found(store: StoreAddress): void {
    this.witness = store;
  }

  /** The rows are the evidence, so an install that holds no file needs no directory and no marker. */
  private async lacksItsStores(): Promise<boolean> {
    const { db, files } = this.parts;
    // A volume can be taken from under a running server. A bucket's name cannot come to mean another place.
    if (this.witness && (files.setting === 'STORAGE_URL' || (await files.hasStore(this.witness)))) return false;
    const hasContent = sql`("storedBytes" > 0 OR "fileCount" > 0)`;
    const rows = await db.select(
      sql`SELECT "id", "accountId" FROM "Repository" WHERE ${hasContent} LIMIT ${STORES_SAMPLED}`,
    );
    const sample = rows.map(({ id, accountId }) => ({ id: String(id), accountId: String(accountId) }));
    for (const store of sample) {
      if (!(await files.hasStore(store))) continue;
      this.witness = store;
      return false;
    }
    if (sample.length === 0) return false;
    // A purge or a gc may have emptied them in between. Both change the rows first.
    const ids = sample.map(({ id }) => id);
    return (
      (await db.select(sql`SELECT 1 FROM "Repository" WHERE ${hasContent} AND ${db.isOneOf('id', ids)}`)).length > 0
    );
  }
}
