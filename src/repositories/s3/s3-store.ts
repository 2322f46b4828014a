import type { Readable } from 'node:stream';
import pLimit from 'p-limit';
import { inBatches } from '../../db/batches.ts';
import type { GuardedWrite } from '../../db/database.ts';
import type { ByteRange, Draft, FileStore, Listing, StoreAddress } from '../file-store.ts';
import type { MultipartId, Version } from './bucket.ts';
import { accountPrefix, keyOf, storeNameOf } from './keys.ts';
import { BucketError } from './s3-client.ts';
import { S3Draft, type S3Parts } from './s3-draft.ts';
import { S3Listing } from './s3-listing.ts';

/** A purge's lease lives on its progress, so even a slow bucket must answer a batch within a few seconds. */
const KEYS_PER_DELETE = 250;
const DELETES_AT_ONCE = 4;
const LISTS_AT_ONCE = 8;
const MAX_PASSES = 3;

/** Keeps each content as `accounts/<account id>/<repository id>/<upload's id>`. A store is no more than its objects. */
export class S3Store implements FileStore {
  readonly setting = 'STORAGE_URL';
  private readonly limitDeletes = pLimit(DELETES_AT_ONCE);

  constructor(private readonly parts: S3Parts) {}

  ping(): Promise<void> {
    return this.parts.bucket.ping();
  }

  async createStore(): Promise<void> {}

  async hasStore(store: StoreAddress): Promise<boolean> {
    for await (const { versions } of this.parts.bucket.list(keyOf(store, ''), { pageSize: 2 }))
      if (versions.length > 0) return true;
    return false;
  }

  begin(store: StoreAddress, id: string, write: GuardedWrite): Promise<Draft> {
    return S3Draft.begin(this.parts, store, id, write);
  }

  has(store: StoreAddress, name: string): Promise<boolean> {
    return this.parts.bucket.has(keyOf(store, name));
  }

  read(store: StoreAddress, name: string, range?: ByteRange): Promise<Readable | undefined> {
    return this.parts.bucket.read(keyOf(store, name), range);
  }

  list(store: StoreAddress, onProgress?: () => void): Promise<Listing> {
    return S3Listing.take(this.parts, store, onProgress);
  }

  /** A withdrawal changes nothing in the bucket before its commit, so there is never one to undo. */
  async interruptedWithdrawals(): Promise<never[]> {
    return [];
  }

  async listStores(accountId: string): Promise<string[]> {
    const { bucket, db } = this.parts;
    const owned = await db.read.repository.findMany({ where: { accountId }, select: { id: true } });
    const ids = new Set(owned.map(({ id }) => id));
    // Uploads first, so that one which becomes an object in between is not missed.
    const keys = (await this.multiparts(accountId)).map(({ key }) => key);
    for await (const { versions, folders } of bucket.list(accountPrefix(accountId), { delimiter: '/' })) {
      keys.push(...versions.map(({ key }) => key));
      // SeaweedFS goes on listing a folder whose objects are all gone, which must not count as an orphan.
      await pLimit(LISTS_AT_ONCE).map(folders, async (folder) => {
        const id = storeNameOf(folder);
        if (ids.has(id) || (await this.hasStore({ accountId, id }))) keys.push(folder);
      });
    }
    return [...new Set(keys.map(storeNameOf))].sort();
  }

  async measureStore(accountId: string, name: string, onFile: (size: number) => void): Promise<void> {
    for await (const versions of this.versions(accountId, name))
      for (const { size, isDeleteMarker } of versions) if (!isDeleteMarker) onFile(size);
  }

  async removeStore(accountId: string, name: string, onFile: () => void, signal: AbortSignal): Promise<void> {
    const failures: unknown[] = [];
    // Aborted first: after this, no upload that began earlier can add an object.
    for (const multipart of await this.multiparts(accountId, name)) {
      signal.throwIfAborted();
      await this.parts.bucket.abortMultipart(multipart).catch((error: unknown) => failures.push(error));
    }
    for (let pass = 1; ; pass++) {
      const found = await this.deleteListed(this.versions(accountId, name, signal), onFile, failures, signal);
      if (failures.length > 0) throw failures[0];
      if (found === 0) return;
      if (pass === MAX_PASSES) throw new BucketError('objects that it said it had deleted', 200);
    }
  }

  async removeEmptyAccount(): Promise<void> {}

  async freeBytes(): Promise<undefined> {}

  /** Deletes each page while the next is listed, carries on past a key that is refused, and returns how many it met. */
  private async deleteListed(
    pages: AsyncIterable<Version[]>,
    onFile: () => void,
    failures: unknown[],
    signal: AbortSignal,
  ): Promise<number> {
    const note = (error: unknown): void => void (failures.length === 0 && failures.push(error));
    const deleteBatch = async (batch: Version[]): Promise<void> => {
      const refusals = await this.parts.bucket.delete(batch, signal);
      refusals.forEach(note);
      for (let count = refusals.length; count < batch.length; count++) onFile();
    };
    const underWay: Promise<void>[] = [];
    let found = 0;
    try {
      for await (const versions of pages) {
        found += versions.length;
        for (const batch of inBatches(versions, KEYS_PER_DELETE))
          underWay.push(this.limitDeletes(deleteBatch, batch).catch(note));
        while (underWay.length > 2 * DELETES_AT_ONCE) await underWay.shift();
      }
    } finally {
      await Promise.all(underWay);
    }
    return found;
  }

  /** Like a directory's entry, a store can be one object that has no slash after its name. */
  private async *versions(accountId: string, name: string, signal?: AbortSignal): AsyncGenerator<Version[]> {
    for await (const { versions } of this.parts.bucket.list(accountPrefix(accountId) + name, { signal }))
      yield versions.filter(({ key }) => storeNameOf(key) === name);
  }

  /** Those that the rows know too, because MinIO forgets how to list its uploads when it restarts. */
  private async multiparts(accountId: string, storeName?: string): Promise<MultipartId[]> {
    const { bucket, db } = this.parts;
    const rows = await db.read.upload.findMany({ where: { accountId, repositoryId: storeName } });
    const listed = await bucket.listMultiparts(accountPrefix(accountId) + (storeName ?? ''));
    return [
      ...rows.map(({ repositoryId: id, name, multipartId }) => ({ key: keyOf({ accountId, id }, name), multipartId })),
      ...listed.filter(({ key }) => storeName === undefined || storeNameOf(key) === storeName),
    ];
  }
}
