import { lstat, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../access/gates.ts';
import { addMs, type Clock } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import { newId } from '../ids.ts';
import { type FileStore, listDirectory, type StoreAddress } from './file-store.ts';
import { lockRepository } from './repository-lock.ts';
import { unlessMissing } from './tree.ts';
import { UPLOAD_PREFIX, type Uploads } from './uploads.ts';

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

const CONTENT_NAME = /^[0-9a-f]{64}$/;
const SET_ASIDE_NAME = /^[0-9a-f]{64}\.[\w-]+\.aside$/;
const NAMES_AT_ONCE = 2000;
const RECLAIMS_AT_ONCE = 100;

/** Reclaims what no file refers to in one store. */
export class StoreCollector {
  constructor(private readonly parts: CollectorParts) {}

  async collect(store: StoreAddress, { graceMs, signal, onProgress }: Collection): Promise<Collected> {
    const { files, uploads, foreignUploadIdleMs } = this.parts;
    const directory = files.storePath(store);
    const names = await listDirectory(directory);
    const collected: Collected = { contents: 0, uploads: 0, bytes: 0 };
    const step = (): void => {
      signal?.throwIfAborted();
      onProgress?.();
    };

    await this.resolveSetAside(store, names);
    for (const name of names.filter((name) => name.startsWith(UPLOAD_PREFIX) && !uploads.isInProgress(name))) {
      step();
      const size = await sizeIfIdle(join(directory, name), Math.max(graceMs, foreignUploadIdleMs));
      if (size === undefined) continue;
      await rm(join(directory, name), { force: true });
      collected.uploads++;
      collected.bytes += size;
    }
    for (const batch of chunks(await this.findGarbage(store, names, graceMs, step), RECLAIMS_AT_ONCE)) {
      step();
      for (const size of await this.reclaim(store, batch)) {
        collected.contents++;
        collected.bytes += size;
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

  /** Content that was released before the grace began, and content that a crash left with no row at all. */
  private async findGarbage(
    store: StoreAddress,
    names: string[],
    graceMs: number,
    step: () => void,
  ): Promise<string[]> {
    const { db, files, clock } = this.parts;
    const where = { repositoryId: store.id, releasedAt: { lte: addMs(clock.now(), -graceMs) } };
    const garbage = (await db.read.content.findMany({ where, select: { sha256: true } })).map(({ sha256 }) => sha256);
    for (const batch of chunks(
      names.filter((name) => CONTENT_NAME.test(name)),
      NAMES_AT_ONCE,
    )) {
      await yieldToEventLoop();
      step();
      const rows = await db.select(
        sql`SELECT "sha256" FROM "Content" WHERE "repositoryId" = ${store.id} AND ${db.isOneOf('sha256', batch)}`,
      );
      const known = new Set(rows.map(({ sha256 }) => sha256));
      for (const name of batch.filter((name) => !known.has(name))) {
        if ((await sizeIfIdle(join(files.storePath(store), name), graceMs)) !== undefined) garbage.push(name);
      }
    }
    return garbage;
  }

  /**
   * Removes those of `candidates` that are still unreferenced under the lock, and returns their sizes. They are
   * only set aside until the commit: a process that froze here has lost the lock, and must be able to put them back.
   */
  private async reclaim(store: StoreAddress, candidates: string[]): Promise<number[]> {
    const { id: repositoryId } = store;
    const directory = this.parts.files.storePath(store);
    const setAside: { path: string; aside: string }[] = [];
    try {
      await this.underLock(store, candidates, async (tx, referenced) => {
        const garbage = candidates.filter((sha256) => !referenced.has(sha256));
        const where = { repositoryId, sha256: { in: garbage } };
        const { _sum } = await tx.content.aggregate({ where, _sum: { size: true } });
        await tx.content.deleteMany({ where });
        await tx.repository.updateMany({
          where: { id: repositoryId },
          data: { storedBytes: { decrement: _sum.size ?? 0 } },
        });
        for (const path of garbage.map((sha256) => join(directory, sha256))) {
          const aside = `${path}.${newId()}.aside`;
          setAside.push({ path, aside });
          await unlessMissing(rename(path, aside));
        }
      });
    } catch (error) {
      for (const { path, aside } of setAside) await unlessMissing(rename(aside, path));
      throw error;
    }
    const sizes = await Promise.all(
      setAside.map(async ({ aside }) => {
        const stats = await unlessMissing(lstat(aside));
        await rm(aside, { force: true });
        return stats ? [stats.size] : [];
      }),
    );
    return sizes.flat();
  }

  /** Finishes what a crash in `reclaim` left. */
  async resolveSetAside(store: StoreAddress, entries?: string[]): Promise<void> {
    const directory = this.parts.files.storePath(store);
    const names = (entries ?? (await listDirectory(directory))).filter((name) => SET_ASIDE_NAME.test(name));
    if (names.length === 0) return;
    const contentOf = (name: string): string => name.slice(0, name.indexOf('.'));
    await this.underLock(store, names.map(contentOf), async (_tx, referenced) => {
      for (const name of names) {
        const aside = join(directory, name);
        if (referenced.has(contentOf(name))) await unlessMissing(rename(aside, join(directory, contentOf(name))));
        else await rm(aside, { force: true });
      }
    });
  }

  /** Does nothing if a purge has taken the repository. */
  private underLock(
    store: StoreAddress,
    contents: string[],
    work: (tx: Transaction, referenced: Set<string>) => Promise<void>,
  ): Promise<void> {
    return this.parts.gates.writeLocked(
      store.accountId,
      'shared',
      async (tx) => {
        if (await lockRepository(this.parts.db, tx, store.id))
          await work(tx, await this.referenced(tx, store.id, contents));
      },
      'erase',
    );
  }
}

/** The size of a plain file that has not been written to for `idleMs`. */
async function sizeIfIdle(path: string, idleMs: number): Promise<number | undefined> {
  const stats = await unlessMissing(lstat(path));
  // The file system stamps files by the real clock.
  return stats?.isFile() && Math.floor(stats.mtimeMs) <= Date.now() - idleMs ? stats.size : undefined;
}

function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
