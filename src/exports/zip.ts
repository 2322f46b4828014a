import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { makeZip } from 'client-zip';

export interface ZipEntry {
  name: string;
  lastModified: Date;
  input: Readable;
}

/**
 * Asks for each entry only when the one before has been written. Nothing is compressed, since most uploads already
 * are. After a failure, `output` is destroyed.
 */
export async function writeZip(entries: AsyncIterable<ZipEntry>, output: Writable): Promise<void> {
  async function* whileWanted(): AsyncGenerator<ZipEntry> {
    for await (const entry of entries) {
      // The library leaves an entry open when its reader goes away.
      const close = (): unknown => entry.input.destroy();
      if (output.destroyed) return void close();
      output.once('close', close);
      yield entry;
      output.off('close', close);
    }
  }
  await pipeline(makeZip(whileWanted()) as unknown as AsyncIterable<Uint8Array>, output);
}
