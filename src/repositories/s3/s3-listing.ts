import type { Transaction } from '../../db/database.ts';
import { isContentName, type Listing, type StoreAddress, type Withdrawal } from '../file-store.ts';
import type { MultipartId, Version } from './bucket.ts';
import { keyOf } from './keys.ts';
import type { S3Parts } from './s3-draft.ts';

/** All that the bucket has under one key. */
interface Entry {
  versions: Version[];
  multiparts: MultipartId[];
  writtenAt: number;
}

/** A store's objects and uploads. No key is ever written twice, so a delete that arrives late cannot hit a newer file. */
export class S3Listing implements Listing {
  readonly contents: string[] = [];
  readonly remnants: string[] = [];
  readonly uploads: string[] = [];

  private constructor(
    private readonly parts: S3Parts,
    private readonly store: StoreAddress,
    private readonly entries: Map<string, Entry>,
  ) {
    for (const [name, { versions, multiparts }] of entries) {
      if (!isContentName(name)) continue;
      const isReadable = versions.some((version) => version.isReadable);
      if (multiparts.length > 0) this.uploads.push(name);
      if (isReadable) this.contents.push(name);
      else if (versions.length > 0) this.remnants.push(name);
    }
  }

  static async take(parts: S3Parts, store: StoreAddress, onProgress?: () => void): Promise<S3Listing> {
    const { bucket, db } = parts;
    const prefix = keyOf(store, '');
    const entries = new Map<string, Entry>();
    const entryAt = (key: string, writtenAt: number): Entry => {
      const name = key.slice(prefix.length);
      const entry = entries.get(name) ?? { versions: [], multiparts: [], writtenAt };
      entry.writtenAt = Math.max(entry.writtenAt, writtenAt);
      entries.set(name, entry);
      return entry;
    };
    for await (const { versions } of bucket.list(prefix)) {
      for (const version of versions) entryAt(version.key, version.writtenAt).versions.push(version);
      onProgress?.();
    }
    for (const found of await bucket.listMultiparts(prefix)) entryAt(found.key, found.begunAt).multiparts.push(found);
    // Read last, so that an object whose upload has not committed yet is seen to be an upload.
    const rows = await db.read.upload.findMany({ where: { accountId: store.accountId, repositoryId: store.id } });
    for (const { name, multipartId, aliveAt } of rows)
      entryAt(prefix + name, aliveAt?.getTime() ?? 0).multiparts.push({ key: prefix + name, multipartId });
    return new S3Listing(parts, store, entries);
  }

  async isIdle(name: string, ms: number): Promise<boolean> {
    // With no wait asked for, a bucket's clock that is a little ahead must not spare anything.
    return ms === 0 || (this.entries.get(name)?.writtenAt ?? 0) <= Date.now() - ms;
  }

  async withdraw(tx: Transaction, names: readonly string[]): Promise<Withdrawal> {
    const uploads = names.filter((name) => this.entries.get(name)?.multiparts.length);
    if (uploads.length > 0) await tx.upload.updateMany({ where: { name: { in: uploads } }, data: { aliveAt: null } });
    return { finish: () => this.remove(names, uploads), undo: async () => {} };
  }

  private async remove(names: readonly string[], uploads: string[]): Promise<number[]> {
    const { bucket, db } = this.parts;
    for (const name of uploads) await this.abort(name);
    const entries = names.flatMap((name) => this.entries.get(name) ?? []);
    const [refusal] = await bucket.delete(entries.flatMap(({ versions }) => versions));
    if (refusal) throw refusal;
    if (uploads.length > 0) await db.write((tx) => tx.upload.deleteMany({ where: { name: { in: uploads } } }), 'erase');
    return entries.map(({ versions }) => versions.reduce((sum, { size }) => sum + size, 0));
  }

  /** The upload may have become an object since it was listed, so its key is listed again. */
  private async abort(name: string): Promise<void> {
    const { bucket } = this.parts;
    const entry = this.entries.get(name) as Entry;
    const key = keyOf(this.store, name);
    for (const multipart of entry.multiparts) await bucket.abortMultipart(multipart);
    entry.versions = [];
    for await (const { versions } of bucket.list(key))
      entry.versions.push(...versions.filter((version) => version.key === key));
  }
}
