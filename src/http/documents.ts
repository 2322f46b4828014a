import { createHash } from 'node:crypto';
import { pipeline as connect, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { MINUTE } from '../clock.ts';
import { acceptsGzip, Freshness, isUnchanged, weakEtag } from '../publishing/caching.ts';
import type { Chunk } from '../publishing/valid-postings.ts';
import type { RouteCall } from './route.ts';

/** Downloads are limited in number, so a very slow one is cut off to make room. */
const LONGEST_DOWNLOAD_MS = 30 * MINUTE;
/** Of compressed bytes. Every part of a sitemap fits. */
export const MAX_HELD_BYTES = 4 * 1024 * 1024;

/**
 * Sends a document that lists postings. Its ETag and lifetime are known only at its end, so it is held back until then,
 * compressed. One that is too long for that is streamed, and no cache may reuse it. A failure on the way then breaks
 * the connection, so that no reader takes half a document for the whole.
 */
export async function sendDocument(
  { request, response, services }: RouteCall,
  mediaType: string,
  document: AsyncIterable<Chunk>,
  onChunk?: (chunk: Chunk) => Promise<unknown>,
): Promise<void> {
  const freshness = new Freshness(services);
  const content = createHash('sha256');
  async function* texts(): AsyncGenerator<string> {
    try {
      for await (const chunk of document) {
        await onChunk?.(chunk);
        // A batch with nothing to write would not notice that the reader has left.
        if (response.destroyed) return;
        for (const posting of chunk.postings ?? []) freshness.include(posting);
        // The frame is left out of the ETag, since it can hold the time of the request.
        if (chunk.rowsRead > 0) content.update(chunk.text);
        if (chunk.text) yield chunk.text;
      }
    } catch (error) {
      services.logger.error({ err: error, path: request.url?.split('?')[0] }, 'A document broke off');
      throw error;
    }
  }

  // A failure reaches whoever reads the compressed stream.
  const compressed = connect(Readable.from(texts(), { highWaterMark: 1 }), createGzip({ level: 3 }), () => {});
  const cancelDeadline = services.clock.after(LONGEST_DOWNLOAD_MS, () => response.destroy());
  try {
    const { start, isWhole } = await readStart(compressed);
    const etag = isWhole ? weakEtag(content) : undefined;
    const forVisitors = isWhole ? freshness.cacheControl : 'no-cache';
    const headers = {
      'cache-control': request.headers.authorization ? 'no-store' : forVisitors,
      vary: 'Accept-Encoding, Authorization',
      ...(etag && { etag }),
    };
    if (etag && isUnchanged(request.headers['if-none-match'], etag)) return void response.writeHead(304, headers).end();
    const sendsGzip = acceptsGzip(request.headers['accept-encoding']);
    response.writeHead(200, {
      ...headers,
      'content-type': `${mediaType}; charset=utf-8`,
      ...(sendsGzip && { 'content-encoding': 'gzip' }),
    });
    if (request.method === 'HEAD') return void response.end();
    async function* body(): AsyncGenerator<Buffer> {
      yield* start.splice(0);
      if (!isWhole) yield* compressed;
    }
    await (sendsGzip ? pipeline(body, response) : pipeline(body, createGunzip(), response));
  } finally {
    cancelDeadline();
    compressed.destroy();
  }
}

async function readStart(stream: Readable): Promise<{ start: Buffer[]; isWhole: boolean }> {
  const start: Buffer[] = [];
  let bytes = 0;
  for await (const piece of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    start.push(piece);
    bytes += piece.length;
    if (bytes > MAX_HELD_BYTES) return { start, isWhole: false };
  }
  return { start, isWhole: true };
}
