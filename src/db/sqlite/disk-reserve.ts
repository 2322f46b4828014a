import { randomBytes } from 'node:crypto';
import { appendFile, stat, statfs, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { ClientError, hasErrorCode } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import type { WritePurpose } from '../database.ts';
import { isDiskFull } from '../failures.ts';

const MB = 1024 * 1024;
/** Given up a slice at a time, so that whatever filled the disk cannot take it all at once. */
const SLICE_BYTES = 2 * MB;

/**
 * Room on SQLite's disk that only erasing may use: even a delete has to be written to the log first. It is a file
 * that shrinks when such a write finds the disk full. Until it has grown back, every other write is refused.
 * Calls must not overlap.
 */
export class DiskReserve {
  private constructor(
    private readonly dataDir: string,
    private readonly fullSize: number,
    private size: number,
    private readonly logger: Logger,
  ) {}

  static async open(dataDir: string, megabytes: number, logger: Logger): Promise<DiskReserve> {
    return new DiskReserve(dataDir, megabytes * MB, await sizeOf(reservePath(dataDir)), logger);
  }

  /** Runs `write`, which must change nothing if it fails, and may be run again. */
  async admit<T>(purpose: WritePurpose, write: () => Promise<T>): Promise<T> {
    if (purpose === 'store') {
      if (this.size < this.fullSize) await this.refill();
      return write();
    }
    for (;;) {
      try {
        return await write();
      } catch (error) {
        if (!isDiskFull(error) || this.size === 0) throw error;
        await this.giveUpSlice();
      }
    }
  }

  private async giveUpSlice(): Promise<void> {
    // The operator may have deleted the file, and truncating to more than its size would reserve nothing.
    const size = await sizeOf(reservePath(this.dataDir));
    this.size = Math.max(0, size - SLICE_BYTES);
    if (size > 0) await truncate(reservePath(this.dataDir), this.size);
    this.logger.warn({ reserveBytes: this.size }, 'The disk is full. Until it has room, only purges and gc can write');
  }

  private async refill(): Promise<void> {
    const path = reservePath(this.dataDir);
    const { bavail, bsize } = await statfs(this.dataDir);
    this.size = await sizeOf(path);
    if (bavail * bsize < this.fullSize - this.size + SLICE_BYTES) {
      throw new ClientError('STORAGE_FULL', 'The disk is full. Purge an account, run a gc or add space.');
    }
    // Zeros would take no room on a file system that compresses.
    const slice = randomBytes(SLICE_BYTES);
    for (; this.size < this.fullSize; this.size += SLICE_BYTES) await appendFile(path, slice, { mode: 0o600 });
  }
}

export function reservePath(dataDir: string): string {
  return join(dataDir, 'disk-reserve');
}

async function sizeOf(path: string): Promise<number> {
  try {
    return (await stat(path)).size;
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return 0;
    throw error;
  }
}
