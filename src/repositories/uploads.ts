import { createHash } from 'node:crypto';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ClientError } from '../errors.ts';
import { newId } from '../ids.ts';
import { type FileStore, type StoreAddress, syncDirectory } from './file-store.ts';

export const UPLOAD_PREFIX = 'upload-';
const MB = 1024 * 1024;
const BYTES_BETWEEN_SPACE_CHECKS = 16 * MB;

export interface UploadBody {
  bytes: AsyncIterable<Uint8Array>;
  /** Lets an upload that cannot succeed be refused before it is read. */
  declaredSize?: number;
}

/** Bytes that are synced to a temporary file in their store, and not yet part of it. */
export interface Received {
  sha256: string;
  size: number;
  /** Gives the bytes their name. Call it last in the write transaction. */
  moveIntoPlace(): Promise<void>;
}

export class Uploads {
  private readonly inProgress = new Set<string>();

  constructor(
    private readonly files: FileStore,
    private readonly limits: { maxMb: number; minFreeMb: number },
  ) {}

  /** Whether this server is still writing the temporary file of that name. */
  isInProgress(name: string): boolean {
    return this.inProgress.has(name);
  }

  /** Streams `body` to disk and hands it to `commit`. It never creates the store, so it cannot undo a purge. */
  async receive<T>(store: StoreAddress, body: UploadBody, commit: (received: Received) => Promise<T>): Promise<T> {
    this.refuseOversized(body.declaredSize ?? 0);
    await this.refuseWithoutRoom(body.declaredSize ?? 0);
    const directory = this.files.storePath(store);
    const name = `${UPLOAD_PREFIX}${newId()}`;
    const temporary = join(directory, name);
    this.inProgress.add(name);
    try {
      const file = await open(temporary, 'wx', 0o600);
      const { sha256, size } = await this.copy(body, file).finally(() => file.close());
      const moveIntoPlace = async (): Promise<void> => {
        await rename(temporary, join(directory, sha256));
        await syncDirectory(directory);
      };
      return await commit({ sha256, size, moveIntoPlace });
    } catch (error) {
      await rm(temporary, { force: true });
      throw error;
    } finally {
      this.inProgress.delete(name);
    }
  }

  private async copy({ bytes }: UploadBody, file: FileHandle): Promise<{ sha256: string; size: number }> {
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
      const written = file.writeFile(chunk);
      hash.update(chunk);
      await written;
    }
    await file.sync();
    return { sha256: hash.digest('hex'), size };
  }

  private refuseOversized(size: number): void {
    const { maxMb } = this.limits;
    if (size > maxMb * MB)
      throw new ClientError('PAYLOAD_TOO_LARGE', `A file can be at most ${maxMb} MB (UPLOAD_MAX_MB).`);
  }

  private async refuseWithoutRoom(size: number): Promise<void> {
    const { minFreeMb } = this.limits;
    if ((await this.files.freeBytes()) - size < minFreeMb * MB) {
      throw new ClientError(
        'STORAGE_FULL',
        `The upload would leave less than ${minFreeMb} MB of disk free (MIN_FREE_DISK_MB).`,
      );
    }
  }
}
