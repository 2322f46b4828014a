import { createHash } from 'node:crypto';
import type { GuardedWrite, Transaction } from '../db/database.ts';
import { ClientError } from '../errors.ts';
import { newId } from '../ids.ts';
import type { Draft, FileStore, StoreAddress } from './file-store.ts';

const MB = 1024 * 1024;
const BYTES_BETWEEN_SPACE_CHECKS = 16 * MB;

export interface UploadBody {
  bytes: AsyncIterable<Uint8Array>;
  /** Lets an upload that cannot succeed be refused before it is read. */
  declaredSize?: number;
}

/** Bytes that are durable in their store, and not yet part of it. */
export interface Received {
  sha256: string;
  size: number;
  /** What they are called in the store if they are kept. */
  name: string;
  /** Call it last in the write transaction. Bytes that are not kept are removed. */
  keep(tx: Transaction): Promise<void>;
}

export class Uploads {
  private readonly inProgress = new Set<string>();

  constructor(
    private readonly files: FileStore,
    private readonly limits: { maxMb: number; minFreeMb: number },
  ) {}

  /** Whether this server is still at work on the upload of that name. */
  isInProgress(name: string): boolean {
    return [...this.inProgress].some((id) => name.endsWith(id));
  }

  /** Streams `body` into a draft and hands it to `commit`. `write` opens a transaction that checks the gate. */
  async receive<T>(
    store: StoreAddress,
    body: UploadBody,
    write: GuardedWrite,
    commit: (received: Received) => Promise<T>,
  ): Promise<T> {
    this.refuseOversized(body.declaredSize ?? 0);
    await this.refuseWithoutRoom(body.declaredSize ?? 0);
    const id = newId();
    this.inProgress.add(id);
    try {
      const draft = await this.files.begin(store, id, write);
      try {
        const { sha256, size } = await this.copy(body, draft);
        return await commit({ sha256, size, name: await draft.finish(sha256), keep: (tx) => draft.keep(tx) });
      } finally {
        await draft.close();
      }
    } finally {
      this.inProgress.delete(id);
    }
  }

  private async copy({ bytes }: UploadBody, draft: Draft): Promise<{ sha256: string; size: number }> {
    const hash = createHash('sha256');
    let size = 0;
    let checkedAt = 0;
    for await (const chunk of bytes) {
      size += chunk.byteLength;
      this.refuseOversized(size);
      if (size - checkedAt > BYTES_BETWEEN_SPACE_CHECKS) {
        checkedAt = size;
        await this.refuseWithoutRoom(0);
      }
      const written = draft.write(chunk);
      hash.update(chunk);
      await written;
    }
    return { sha256: hash.digest('hex'), size };
  }

  private refuseOversized(size: number): void {
    const { maxMb } = this.limits;
    if (size > maxMb * MB)
      throw new ClientError('PAYLOAD_TOO_LARGE', `A file can be at most ${maxMb} MB (UPLOAD_MAX_MB).`);
  }

  private async refuseWithoutRoom(size: number): Promise<void> {
    const { minFreeMb } = this.limits;
    if (((await this.files.freeBytes()) ?? Infinity) - size < minFreeMb * MB) {
      throw new ClientError(
        'STORAGE_FULL',
        `The upload would leave less than ${minFreeMb} MB of disk free (MIN_FREE_DISK_MB).`,
      );
    }
  }
}
