import { type FileHandle, open } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';

const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const BYTES_AT_ONCE = 1024 * 1024;
/** The length of a b-tree page's header, by the page's first byte (sqlite.org/fileformat.html, section 1.6). */
const HEADER_BYTES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Other pages start with a page number. Below this, its first byte cannot be taken for a b-tree page's. */
const MAX_PAGES = 2 ** 25;
const ZEROS = Buffer.alloc(65_536);

export interface ScrubbedWriter {
  /** Runs `work` while nothing else in this process writes or holds a read open. */
  alone<T>(work: () => Promise<T>): Promise<T>;
  /** Moves the write-ahead log into the file and empties it. False if a reader is in the way. */
  checkpoint(): Promise<boolean>;
  dropCache(): Promise<unknown>;
}

/**
 * `secure_delete` zeroes a row where it lies when it is deleted. But when SQLite rebalances a page it leaves copies
 * of the rows that moved in the page's unused middle, and only VACUUM, which stops all writes and needs the
 * database's size in free space, would clear those. So this zeroes that gap, which SQLite never reads, in the file.
 */
export class ScrubPass {
  private file: FileHandle | undefined;

  constructor(
    private readonly path: () => string,
    private readonly writer: ScrubbedWriter,
  ) {}

  /** Leaves nothing of the rows deleted so far. False if a reader was in the way. Calls must not overlap. */
  async run(onStep: () => void): Promise<boolean> {
    const { writer } = this;
    const pin = new Sqlite(this.path(), { fileMustExist: true });
    const pragma = (name: string): number => Number(pin.pragma(name, { simple: true }));
    // While a read that began on an empty log is open, no checkpoint of any process can change the file.
    const freezeFile = async (): Promise<boolean> => {
      if (pin.inTransaction) pin.exec('COMMIT');
      if (!(await writer.checkpoint())) return false;
      pin.exec('BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1');
      if (pragma('page_count') >= MAX_PAGES || pragma('auto_vacuum') !== 0)
        throw new Error('Erased text cannot be cleared from a database this large, or one with auto_vacuum.');
      return true;
    };
    try {
      if (!(await writer.alone(freezeFile))) return false;
      const pageSize = pragma('page_size');
      const buffer = Buffer.alloc(BYTES_AT_ONCE);
      // The first page holds only the schema.
      for (let at = pageSize, end = pragma('page_count') * pageSize; at < end; at += BYTES_AT_ONCE) {
        await this.zeroGaps(at, buffer, pageSize);
        onStep();
      }
      await this.file?.datasync();
      // Writes went on meanwhile, and may have carried a gap into the log before it was zeroed.
      return await writer.alone(async () => {
        const written = await this.pagesInLog(pageSize);
        if (!(await freezeFile())) return false;
        for (const page of written) await this.zeroGaps((page - 1) * pageSize, buffer.subarray(0, pageSize), pageSize);
        await this.file?.datasync();
        await writer.dropCache();
        return true;
      });
    } finally {
      pin.close();
    }
  }

  /** Call it last: closing any descriptor of a file drops every lock that the process holds on it. */
  async close(): Promise<void> {
    await this.file?.close();
  }

  private async zeroGaps(position: number, buffer: Buffer, pageSize: number): Promise<void> {
    this.file ??= await open(this.path(), 'r+');
    const { bytesRead } = await this.file.read(buffer, 0, buffer.length, position);
    for (let offset = 0; offset + pageSize <= bytesRead; offset += pageSize) {
      const page = buffer.subarray(offset, offset + pageSize);
      const headerBytes = HEADER_BYTES[page.readUInt8(0)];
      if (headerBytes === undefined) continue;
      const start = headerBytes + 2 * page.readUInt16BE(3);
      const gap = page.subarray(start, page.readUInt16BE(5) || pageSize);
      if (!gap.equals(ZEROS.subarray(0, gap.length)))
        await this.file.write(ZEROS, 0, gap.length, position + offset + start);
    }
  }

  private async pagesInLog(pageSize: number): Promise<Set<number>> {
    const log = await open(`${this.path()}-wal`, 'r');
    const pages = new Set<number>();
    const number = Buffer.alloc(4);
    try {
      const { size } = await log.stat();
      for (let at = LOG_HEADER_BYTES; at + FRAME_HEADER_BYTES < size; at += FRAME_HEADER_BYTES + pageSize) {
        await log.read(number, 0, 4, at);
        if (number.readUInt32BE() > 1) pages.add(number.readUInt32BE());
      }
      return pages;
    } finally {
      await log.close();
    }
  }
}
