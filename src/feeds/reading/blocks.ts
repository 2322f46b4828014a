import { checkFileSize } from './limits.ts';

export const BLOCK_BYTES = 1024 ** 2;

/**
 * The same bytes in full blocks and a shorter last one. Each owns its memory, which can so be handed to a thread.
 * Kept as they come, a million chunks of one byte would take hundreds of megabytes.
 */
export async function* inBlocks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let block = Buffer.allocUnsafeSlow(BLOCK_BYTES);
  let filled = 0;
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkFileSize(size);
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + BLOCK_BYTES - filled);
      block.set(part, filled);
      at += part.length;
      filled += part.length;
      if (filled < BLOCK_BYTES) break;
      yield block;
      block = Buffer.allocUnsafeSlow(BLOCK_BYTES);
      filled = 0;
    }
  }
  yield block.subarray(0, filled);
}
