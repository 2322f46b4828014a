import { type Clock, SECOND } from '../../clock.ts';
import type { Database, GuardedWrite, Transaction } from '../../db/database.ts';
import type { Logger } from '../../logger.ts';
import { type Draft, type StoreAddress, StoreGone } from '../file-store.ts';
import type { Bucket, MultipartId, ObjectId } from './bucket.ts';
import { keyOf } from './keys.ts';
import { PartWriter } from './part-writer.ts';
import { BucketError } from './s3-client.ts';

export interface S3Parts {
  bucket: Bucket;
  db: Database;
  clock: Clock;
  logger: Logger;
  maxUploadBytes: number;
}

const SIGN_OF_LIFE_MS = 30 * SECOND;

/**
 * An upload to a bucket. However small, it is a multipart upload with an `Upload` row, and both exist before the first
 * byte is sent. A purge therefore finds it and aborts it, after which not even a frozen server can make an object of
 * it. The transaction that keeps it and the gc that takes it each need that row, so only one of them succeeds.
 */
export class S3Draft implements Draft {
  private readonly writer: PartWriter;
  private seenAliveAt: number;
  private object: ObjectId | undefined;
  private mayBeKept = false;

  private constructor(
    private readonly parts: S3Parts,
    private readonly name: string,
    multipart: MultipartId,
  ) {
    this.writer = new PartWriter(parts.bucket, multipart, parts.maxUploadBytes);
    this.seenAliveAt = parts.clock.elapsedMs();
  }

  static async begin(parts: S3Parts, store: StoreAddress, name: string, write: GuardedWrite): Promise<S3Draft> {
    const multipart = await parts.bucket.createMultipart(keyOf(store, name));
    const draft = new S3Draft(parts, name, multipart);
    const row = { name, accountId: store.accountId, repositoryId: store.id, multipartId: multipart.multipartId };
    try {
      await write(async (tx) => tx.upload.createMany({ data: { ...row, aliveAt: await parts.db.now(tx) } }));
      return draft;
    } catch (error) {
      await draft.close();
      throw error;
    }
  }

  async write(chunk: Uint8Array): Promise<void> {
    const { db, clock } = this.parts;
    if (clock.elapsedMs() - this.seenAliveAt > SIGN_OF_LIFE_MS) {
      this.seenAliveAt = clock.elapsedMs();
      const { count } = await db.write(async (tx) =>
        tx.upload.updateMany({ where: this.unclaimed(), data: { aliveAt: await db.now(tx) } }),
      );
      if (count === 0) throw new StoreGone();
    }
    await this.writer.write(chunk).catch(asStoreGone);
  }

  async finish(): Promise<string> {
    this.object = await this.writer.complete().catch(asStoreGone);
    return this.name;
  }

  async keep(tx: Transaction): Promise<void> {
    const { count } = await tx.upload.deleteMany({ where: this.unclaimed() });
    if (count === 0) throw new StoreGone();
    // A commit that seems to fail may have gone through. If it did not, the row is back, and gc takes the object.
    this.mayBeKept = true;
  }

  /** What it cannot remove keeps its row, by which the next gc, erasure or purge finds it. */
  async close(): Promise<void> {
    if (this.mayBeKept) return;
    const { bucket, db, logger } = this.parts;
    try {
      const [refusal] = this.object ? await bucket.delete([this.object]) : await this.writer.abort().then(() => []);
      if (refusal) throw refusal;
      await db.write((tx) => tx.upload.deleteMany({ where: { name: this.name } }), 'erase');
    } catch (error) {
      logger.warn({ err: error, upload: this.name }, 'An unfinished upload is left in the bucket for gc');
    }
  }

  private unclaimed(): { name: string; aliveAt: { not: null } } {
    return { name: this.name, aliveAt: { not: null } };
  }
}

function asStoreGone(error: unknown): never {
  throw error instanceof BucketError && ['NoSuchUpload', 'InvalidPart'].includes(error.reason)
    ? new StoreGone()
    : error;
}
