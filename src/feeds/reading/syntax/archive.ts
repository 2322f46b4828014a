import yauzl from 'yauzl';
import { badInput, ClientError } from '../../../errors.ts';
import { MAX_WORKBOOK_MB, MAX_WORKBOOK_PARTS, overLimit } from '../limits.ts';
import { textOf } from './text.ts';

const MB = 1024 ** 2;

function damaged(error: unknown): ClientError {
  return error instanceof ClientError ? error : badInput('The workbook or ZIP archive is damaged or cut off.');
}

/** A ZIP file in memory, since its list of contents comes last. Its parts are unpacked as they are read. */
export class Archive {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly entries: ReadonlyMap<string, yauzl.Entry>,
  ) {}

  static async open(bytes: AsyncIterable<Uint8Array>): Promise<Archive> {
    const chunks: Uint8Array[] = [];
    let packed = 0;
    for await (const chunk of bytes) {
      packed += chunk.length;
      if (packed > MAX_WORKBOOK_MB.packed * MB)
        throw overLimit('The workbook or archive', MAX_WORKBOOK_MB.packed, 'MB');
      chunks.push(chunk);
    }
    try {
      // The library fails a part that unpacks to more than its stated size.
      const zip = await yauzl.fromBufferPromise(Buffer.concat(chunks.splice(0)), { validateEntrySizes: true });
      if (zip.entryCount > MAX_WORKBOOK_PARTS) throw overLimit('The workbook or archive', MAX_WORKBOOK_PARTS, 'parts');
      const entries = new Map<string, yauzl.Entry>();
      let unpacked = 0;
      for await (const entry of zip.eachEntry()) {
        entries.set(entry.fileName.toLowerCase(), entry);
        unpacked += entry.uncompressedSize;
      }
      if (unpacked > MAX_WORKBOOK_MB.unpacked * MB)
        throw overLimit('The unpacked workbook or archive', MAX_WORKBOOK_MB.unpacked, 'MB');
      return new Archive(zip, entries);
    } catch (error) {
      throw damaged(error);
    }
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  /** Unpacked, in bytes. */
  sizeOf(path: string): number {
    return this.entries.get(path.toLowerCase())?.uncompressedSize ?? 0;
  }

  async *text(path: string): AsyncGenerator<string> {
    try {
      const entry = this.entries.get(path.toLowerCase());
      if (!entry) throw new Error('A part is missing');
      yield* textOf(await this.zip.openReadStreamPromise(entry), {});
    } catch (error) {
      throw damaged(error);
    }
  }
}
