import type { IncomingMessage, ServerResponse } from 'node:http';
import { overloaded } from '../access/admission.ts';
import { ClientError } from '../errors.ts';
import { Freshness } from '../publishing/caching.ts';
import { presentError } from './errors.ts';
import type { FastPath } from './fast-path.ts';
import type { OperationRunner } from './operation-runner.ts';
import type { Services } from './services.ts';
import type { Yoga } from './yoga.ts';

export const MAX_BODY_BYTES = 2 * 1024 * 1024;
/** For the bodies of all requests that are arriving or waiting. Past it, only a short one is taken. */
const MAX_HELD_BYTES = 64 * 1024 * 1024;
const SHORT_BODY_BYTES = 16 * 1024;

/** What every GraphQL request over HTTP passes, whether Yoga or the fast path then answers it: CORS, its size and its turn. */
export class HttpHandler {
  private heldBytes = 0;

  constructor(
    private readonly yoga: Yoga,
    private readonly fastPath: FastPath | undefined,
    private readonly runner: OperationRunner,
    private readonly services: Services,
  ) {}

  /** It never rejects. */
  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    allowAnyOrigin(request, response);
    if (request.method === 'OPTIONS') return void response.writeHead(204, { 'content-length': 0 }).end();
    const isGet = request.method === 'GET';
    const { authorization } = request.headers;
    if (isGet || authorization) response.setHeader('cache-control', 'no-store');
    const held = { bytes: 0 };
    try {
      const body = request.method === 'POST' ? await this.readBody(request, held) : undefined;
      await this.runner.run(request, authorization, async (transport) => {
        // The client may have left while its request waited.
        if (response.destroyed || (body && (await this.fastPath?.answer(transport, body, response)))) return;
        const freshness = isGet && !authorization ? new Freshness(this.services) : undefined;
        // Yoga goes on until the client has read the reply, which must not keep its place taken.
        await new Promise<void>((onResult, fail) => {
          Promise.resolve(this.yoga(request, response, { ...transport, body, freshness, onResult })).then(
            () => onResult(),
            fail,
          );
        });
      });
    } catch (error) {
      if (!response.destroyed) this.refuse(error, response);
    } finally {
      this.heldBytes -= held.bytes;
    }
  }

  /** Through stream events, which is cheaper than an async iterator. */
  private readBody(request: IncomingMessage, held: { bytes: number }): Promise<Buffer<ArrayBuffer>> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      const refusalOf = (bytes: number): ClientError | undefined => {
        if (bytes > MAX_BODY_BYTES)
          return new ClientError('PAYLOAD_TOO_LARGE', `A request can be at most ${MAX_BODY_BYTES} bytes long.`);
        return bytes > SHORT_BODY_BYTES && this.heldBytes > MAX_HELD_BYTES ? overloaded() : undefined;
      };
      const declared = Number(request.headers['content-length'] ?? 0);
      const onChunk = (chunk: Buffer): void => {
        const refusal = refusalOf(Math.max(declared, held.bytes + chunk.length));
        if (refusal) {
          request.off('data', onChunk);
          chunks.length = 0;
          reject(refusal);
          return;
        }
        chunks.push(chunk);
        held.bytes += chunk.length;
        this.heldBytes += chunk.length;
      };
      request.on('data', onChunk).on('error', reject);
      request.on('end', () => resolve(Buffer.concat(chunks.splice(0))));
    });
  }

  private refuse(cause: unknown, response: ServerResponse): void {
    const error = presentError(cause, this.services.logger);
    if (response.headersSent) return void response.destroy();
    const { http, ...extensions } = error.extensions;
    if (extensions.retryAfterSeconds) response.setHeader('retry-after', String(extensions.retryAfterSeconds));
    response.writeHead(http?.status ?? 500, { 'content-type': 'application/json; charset=utf-8' });
    response.end(JSON.stringify({ errors: [{ message: error.message, extensions }] }));
  }
}

/** Tokens travel in a header and never in a cookie, so any site may call. */
function allowAnyOrigin({ method, headers }: IncomingMessage, response: ServerResponse): void {
  // Some caches ignore Vary, so a reply that they can keep must suit every origin.
  if (method === 'GET') return void response.setHeader('access-control-allow-origin', '*');
  if (!headers.origin) return;
  response.setHeader('access-control-allow-origin', headers.origin).setHeader('vary', 'Origin');
  if (method !== 'OPTIONS') return;
  response.setHeader('vary', 'Origin, Access-Control-Request-Headers');
  response.setHeader('access-control-max-age', '7200');
  response.setHeader('access-control-allow-methods', 'GET, POST');
  response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
}
