import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Actor } from '../access/actor.ts';
import type { Access } from '../access/rules.ts';
import type { Services } from './services.ts';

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
  /** Who may call it. Without a rule anyone may, and `handle` guards whatever is private. */
  access?: Access;
  /** Lets any page call it by CORS. That is safe because no route goes by a cookie. */
  allowsAnyOrigin?: boolean;
  /** A `ClientError` that it throws becomes its status and a JSON body. */
  handle(call: RouteCall): Promise<void> | void;
}

/** Whether a person has followed a link or sent a form, and so sees the reply itself. */
export function isVisit({ headers }: IncomingMessage): boolean {
  return headers['sec-fetch-mode'] === 'navigate';
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' });
  response.end(`${text}\n`);
}
