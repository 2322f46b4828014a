import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished, PassThrough } from 'node:stream';
import type { Actor } from '../accounts/actor.ts';
import type { Services } from '../app/services.ts';

export interface RouteCall {
  request: IncomingMessage;
  response: ServerResponse;
  /** The path's groups, percent-decoded. */
  params: string[];
  query: URLSearchParams;
  actor: Actor;
  services: Services;
}

export interface Route {
  /** A `GET` route answers `HEAD` too. */
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  /** Matched against the path as it was sent, so that `..` is seen and refused, not resolved. */
  path: RegExp;
  /** A `ClientError` that it throws becomes its status and a JSON body. */
  handle(call: RouteCall): Promise<void> | void;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** The request's body. Leaving the loop early keeps the connection, so that the error can still be sent. */
export async function* bodyOf(request: IncomingMessage): AsyncGenerator<Buffer> {
  // The request's own iterator joins the chunks that wait, which leaves a second copy of the body as garbage.
  const chunks = new PassThrough({ objectMode: true, highWaterMark: 1 });
  finished(request, (error) => error && chunks.destroy(error));
  yield* request.pipe(chunks);
}
