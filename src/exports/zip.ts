import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import ZipStream from 'zip-stream';

/** An entry without a mode counts as made on DOS, and `unzip` then garbles the accents in its name. */
const FILE_MODE = 0o644;

export interface ZipEntry {
  name: string;
  date: Date;
  bytes: Readable;
  /** Most uploads are packed already, and packing them again only costs time. */
  isText?: boolean;
}

/** Asks for each entry only when the one before has been written. After a failure, `output` is destroyed. */
export async function writeZip(entries: AsyncIterable<ZipEntry>, output: Writable): Promise<void> {
  const zip = new ZipStream();
  const written = pipeline(zip, output);
  let giveUp: (error: unknown) => void = () => {};
  written.catch((error: unknown) => giveUp(error));
  try {
    for await (const { name, date, bytes, isText } of entries) {
      await new Promise((resolve, reject) => {
        giveUp = reject;
        if (zip.destroyed) written.catch(reject);
        else
          zip.entry(bytes, { name, date, store: !isText, mode: FILE_MODE }, (error) =>
            error ? reject(error) : resolve(undefined),
          );
      }).finally(() => bytes.destroy());
    }
    zip.finalize();
  } catch (error) {
    zip.destroy(error as Error);
  }
  await written;
}
