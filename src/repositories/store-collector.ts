import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { AccountGates } from '../access/gates.ts';
import { addMs, type Clock } from '../clock.ts';
import { inBatches } from '../db/batches.ts';
import type { Database, Transaction } from '../db/database.ts';
import { type FileStore, type Listing, nameOf, type StoreAddress, type Withdrawal } from './file-store.ts';
import { lockRepository } from './repository-lock.ts';
import type { Uploads } from './uploads.ts';

export interface Collected {
  contents: number;
  uploads: number;
  bytes: number;
}

interface Collection {
  graceMs: number;
  signal?: AbortSignal;
  onProgress?(): void;
}

interface CollectorParts {
  db: Database;
  gates: AccountGates;
  files: FileStore;
  uploads: Uploads;
  clock: Clock;
  /** How long another server's upload can go without a write. 0 if there is no other server. */
  foreignUploadIdleMs: number;
}

interface NamedContent {
  sha256: string;
  name: string | null;
}

const NAMES_AT_ONCE = 2000;
const RECLAIMS_AT_ONCE = 100;

/** Reclaims what no file refers to in one store. */
export class StoreCollector {
  constructor(private readonly parts: CollectorParts) {}

  async collect(store: StoreAddress, { graceMs, signal, onProgress }: Collection): Promise<Collected> {
    const { db, files, uploads, clock, foreignUploadIdleMs } = this.parts;
    const step = (): void => {
      signal?.throwIfAborted();
      onProgress?.();
    };
    await this.resolveSetAside(store);
    // Read first, so that the listing has all that is stored of each.
    const released = await db.read.content.findMany({
      where: { repositoryId: store.id, releasedAt: { lte: addMs(clock.now(), -graceMs) } },
      select: { sha256: true, name: true },
    });
    const listing = await files.list(store, step);
    const idle = async (names: string[], ms: number): Promise<string[]> => {
      const found: string[] = [];
      for (const name of names) if (await listing.isIdle(name, ms)) found.push(name);
      return found;
    };
    const abandoned = await idle(
      listing.uploads.filter((name) => !uploads.isInProgress(name)),
      Math.max(graceMs, foreignUploadIdleMs),
    );
    const unrecorded = await idle(await this.unrecorded(store, listing, step), graceMs);

    const collected: Collected = { contents: 0, uploads: 0, bytes: 0 };
    const garbage = { uploads: abandoned, contents: [...released.map(nameOf), ...unrecorded] };
    for (const kind of ['uploads', 'contents'] as const) {
      for (const batch of inBatches(garbage[kind], RECLAIMS_AT_ONCE)) {
        step();
        for (const size of await this.reclaim(store, listing, batch)) {
          collected[kind]++;
          collected.bytes += size;
        }
      }
    }
    return collected;
  }

  /** Which of `contents` a file of the repository refers to. */
  async referenced(reader: Transaction, repositoryId: string, contents: readonly string[]): Promise<Set<string>> {
    const rows = await reader.$queryRaw<{ sha256: string }[]>`
      SELECT DISTINCT "sha256" FROM "File" WHERE "repositoryId" = ${repositoryId} AND ${this.parts.db.isOneOf('sha256', contents)}`;
    return new Set(rows.map(({ sha256 }) => sha256));
  }

  /** Finishes or undoes what a crash in `reclaim` left. */
  async resolveSetAside(store: StoreAddress): Promise<void> {
    const interrupted = await this.parts.files.interruptedWithdrawals(store);
    if (interrupted.length === 0) return;
    const names = interrupted.map(({ name }) => name);
    await this.underLock(store, names, async (_tx, inUse) => {
      for (const { name, withdrawal } of interrupted) await (inUse.has(name) ? withdrawal.undo() : withdrawal.finish());
    });
  }

  /** The contents that a crash left with no row. */
  private async unrecorded(store: StoreAddress, listing: Listing, step: () => void): Promise<string[]> {
    const found: string[] = [];
    // An upload can be whole, and so look like a content, for a moment before it commits.
    const uploads = new Set(listing.uploads);
    const names = [...listing.contents, ...listing.remnants].filter((name) => !uploads.has(name));
    for (const batch of inBatches(names, NAMES_AT_ONCE)) {
      await yieldToEventLoop();
      step();
      const recorded = new Set((await this.contentsNamed(this.parts.db.read, store, batch)).map(nameOf));
      found.push(...batch.filter((name) => !recorded.has(name)));
    }
    return found;
  }

  /** Removes those of `candidates` that are still unreferenced under the lock, and returns their sizes. */
  private async reclaim(store: StoreAddress, listing: Listing, candidates: string[]): Promise<number[]> {
    const { id: repositoryId } = store;
    let withdrawal: Withdrawal | undefined;
    try {
      await this.underLock(store, candidates, async (tx, inUse, unused) => {
        const where = { repositoryId, sha256: { in: unused } };
        const { _sum } = await tx.content.aggregate({ where, _sum: { size: true } });
        await tx.content.deleteMany({ where });
        await tx.repository.updateMany({
          where: { id: repositoryId },
          data: { storedBytes: { decrement: _sum.size ?? 0 } },
        });
        // A transaction can be run again after a rollback.
        await withdrawal?.undo();
        const garbage = candidates.filter((name) => !inUse.has(name));
        withdrawal = await listing.withdraw(tx, garbage);
      });
    } catch (error) {
      await withdrawal?.undo();
      throw error;
    }
    return (await withdrawal?.finish()) ?? [];
  }

  private contentsNamed(reader: Transaction, { id }: StoreAddress, names: readonly string[]): Promise<NamedContent[]> {
    const { db } = this.parts;
    return reader.$queryRaw<NamedContent[]>`
      SELECT "sha256", "name" FROM "Content" WHERE "repositoryId" = ${id} AND "name" IS NULL AND ${db.isOneOf('sha256', names)}
      UNION ALL
      SELECT "sha256", "name" FROM "Content" WHERE "repositoryId" = ${id} AND "name" IS NOT NULL AND ${db.isOneOf('name', names)}`;
  }

  /**
   * Gives `work` those of `names` that a file refers to, and the hashes of the other contents so named. Does nothing
   * if a purge has taken the repository.
   */
  private underLock(
    store: StoreAddress,
    names: string[],
    work: (tx: Transaction, inUse: Set<string>, unused: string[]) => Promise<void>,
  ): Promise<void> {
    const locked = async (tx: Transaction): Promise<void> => {
      if (!(await lockRepository(this.parts.db, tx, store.id))) return;
      const contents = await this.contentsNamed(tx, store, names);
      const hashes = contents.map(({ sha256 }) => sha256);
      const referenced = await this.referenced(tx, store.id, hashes);
      const inUse = new Set(contents.filter(({ sha256 }) => referenced.has(sha256)).map(nameOf));
      const unused = hashes.filter((sha256) => !referenced.has(sha256));
      await work(tx, inUse, unused);
    };
    return this.parts.gates.writeLocked(store.accountId, 'shared', locked, 'erase');
  }
}
