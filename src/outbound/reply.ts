import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { SECOND } from '../clock.ts';
import { asOutboundError } from './failure.ts';

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface Hop {
  url: URL;
  status: number;
}

/** A reply whose body is still to come. Call exactly one of `stream`, `bytes` and `discard`. */
export class OutboundReply {
  readonly status: number;

  constructor(
    readonly url: URL,
    private readonly response: Dispatcher.ResponseData,
    /** The redirects that led here, oldest first. */
    readonly redirects: readonly Hop[],
  ) {
    this.status = response.statusCode;
  }

  /** The status of the URL that was asked for, before any redirect. */
  get firstStatus(): number {
    return this.redirects[0]?.status ?? this.status;
  }

  /** Where this reply points, if it is a redirect to an http or https URL. */
  get redirectTarget(): URL | undefined {
    const header = REDIRECTS.has(this.status) ? this.header('location') : undefined;
    if (header === undefined) return undefined;
    // Header bytes arrive as Latin-1. Browsers send them back as they came.
    const location = header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
    const target = URL.canParse(location, this.url.href) ? new URL(location, this.url) : undefined;
    return target && /^https?:$/.test(target.protocol) ? target : undefined;
  }

  /** The first value of a header, by its lower-case name. */
  header(name: string): string | undefined {
    const value = this.response.headers[name];
    return Array.isArray(value) ? value[0] : value;
  }

  /** The values of its `Set-Cookie` headers. */
  get cookies(): string[] {
    const value = this.response.headers['set-cookie'] ?? [];
    return Array.isArray(value) ? value : [value];
  }

  /** Its `Link` headers, as one. */
  get links(): string {
    return [this.response.headers.link ?? []].flat().join(', ');
  }

  /** The pause that `Retry-After` asks for, given as seconds or as a date. */
  retryAfterMs(now: Date): number | undefined {
    const value = this.header('retry-after')?.trim();
    if (!value) return undefined;
    const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * SECOND : Date.parse(value) - now.getTime();
    return Number.isNaN(ms) ? undefined : Math.max(0, ms);
  }

  /** The body with its `Content-Encoding` undone. Destroying the stream ends the request. */
  stream(): Readable {
    const decoder = DECODERS.get(this.header('content-encoding')?.trim().toLowerCase() ?? '');
    // The decoder is destroyed with any error of the pipeline, so its reader sees that.
    return decoder ? pipeline(this.response.body, decoder(), () => {}) : this.response.body;
  }

  /** The start of the decoded body, up to `limit` bytes. */
  async bytes(limit: number): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      for await (const chunk of this.stream()) {
        chunks.push(chunk);
        size += chunk.length;
        if (size >= limit) break;
      }
    } catch (error) {
      throw asOutboundError(error);
    }
    return Buffer.concat(chunks, Math.min(size, limit));
  }

  /** Drops the body. A short one is drained, so that its connection can be used again. */
  discard(): void {
    void this.response.body.dump();
  }
}
