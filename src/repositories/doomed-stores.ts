import { sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import { BATCH_SIZE, untilDone } from '../db/batches.ts';
import type { Database, GuardedWrite, Transaction } from '../db/database.ts';
import type { FileStore } from './file-store.ts';

/** These rows are small, so more of them fit in a short transaction. */
const ROWS_AT_ONCE = 4 * BATCH_SIZE;
const STORES_AT_ONCE = 4;

export class StoreNotRemoved extends Error {
  constructor(name: string, cause: unknown) {
    // Only the code: the message holds a path, and this text is kept after the purge.
    const { reason, code } = cause as { reason?: string; code?: string };
    super(`Store ${name} failed with ${reason ?? code}.`, { cause });
  }
}

interface Removal {
  write: GuardedWrite;
  signal: AbortSignal;
  /** Called with the number of files unlinked since the last call, which can be 0. */
  onProgress(files: number): void;
}

/**
 * Removing a store takes two steps. A transaction dooms it, after which nothing can use or restore it. Only then is
 * it unlinked, so a process that freezes in between and wakes up later can do no harm.
 */
export class DoomedStores {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
  ) {}

  async doom(tx: Transaction, accountId: string, name: string): Promise<void> {
    await tx.$executeRaw`DELETE FROM "Repository" WHERE "id" = ${name} AND "accountId" = ${accountId}`;
    await tx.$executeRaw`INSERT INTO "DoomedStore" ("accountId", "name") VALUES (${accountId}, ${name}) ON CONFLICT DO NOTHING`;
  }

  async list(accountId: string): Promise<string[]> {
    return (await this.db.read.doomedStore.findMany({ where: { accountId } })).map(({ name }) => name);
  }

  /**
   * Dooms and unlinks stores a few at a time, so that an abort spares the rest. Returns a failure for each whose bytes
   * stay. Such a store still loses its rows, and stays doomed.
   */
  async remove(accountId: string, names: readonly string[], removal: Removal): Promise<StoreNotRemoved[]> {
    const limit = pLimit(STORES_AT_ONCE);
    const unlinking = names.map((name) => limit(() => this.unlink(accountId, name, removal)));
    const unlinked = Promise.allSettled(unlinking);
    try {
      // On a disk the rows go after all of the files, so that the database and the unlinking do not compete for it.
      if (this.files.setting === 'DATA_DIR') await Promise.all(unlinking);
      for (const [index, name] of names.entries())
        await this.deleteRows(accountId, name, !(await unlinking[index]), removal);
    } finally {
      // Nothing may still be unlinking when this throws.
      await unlinked;
    }
    return (await Promise.all(unlinking)).filter((failure) => failure !== undefined);
  }

  private async unlink(
    accountId: string,
    name: string,
    { write, signal, onProgress }: Removal,
  ): Promise<StoreNotRemoved | undefined> {
    signal.throwIfAborted();
    await write((tx) => this.doom(tx, accountId, name));
    return this.files
      .removeStore(accountId, name, () => onProgress(1), signal)
      .then(
        () => undefined,
        (error: unknown) => new StoreNotRemoved(name, error),
      );
  }

  private async deleteRows(
    accountId: string,
    name: string,
    isUnlinked: boolean,
    { write, signal, onProgress }: Removal,
  ): Promise<void> {
    // An orphan can bear the name of another account's repository, whose rows are not ours to delete.
    const rows = sql`"repositoryId" = ${name} AND NOT EXISTS (SELECT 1 FROM "Repository" WHERE "id" = ${name})`;
    await untilDone(async () => {
      onProgress(0);
      return write(async (tx) => {
        const files = await this.db.deleteSome(tx, 'File', rows, ROWS_AT_ONCE);
        const contents = await this.db.deleteSome(tx, 'Content', rows, ROWS_AT_ONCE);
        if (Math.max(files, contents) === ROWS_AT_ONCE) return files + contents;
        if (!isUnlinked) return 0;
        await tx.$executeRaw`DELETE FROM "Upload" WHERE "accountId" = ${accountId} AND "repositoryId" = ${name}`;
        await tx.$executeRaw`DELETE FROM "DoomedStore" WHERE "accountId" = ${accountId} AND "name" = ${name}`;
        return 0;
      });
    }, signal);
  }
}
