import type { IncomingMessage, ServerResponse } from 'node:http';
import { enforce } from '../access/rules.ts';
import { SECOND } from '../clock.ts';
import { explainFailure } from '../db/failures.ts';
import { badInput, ClientError } from '../errors.ts';
import { applyRoutes } from './apply.ts';
import { consoleRoutes } from './console.ts';
import { erasureRoutes } from './erasures.ts';
import { exportRoutes } from './exports.ts';
import { fileRoutes } from './files.ts';
import { frontPageRoutes } from './front-page.ts';
import { healthRoutes } from './health.ts';
import { importRoutes } from './imports.ts';
import { linkRoutes } from './links.ts';
import { metricsRoutes } from './metrics.ts';
import { publishingRoutes } from './publishing.ts';
import { isVisit, type Route, sendJson, sendText } from './route.ts';
import type { Services } from './services.ts';

/** How long a client that is still sending gets to read the error, before it is cut off. */
const LINGER_MS = 5 * SECOND;
/** A browser reads no reply until it has sent everything, which takes a while from a phone. */
const BROWSER_LINGER_MS = 120 * SECOND;

const EXPOSED_HEADERS = 'Accept-Ranges, Content-Disposition, Content-Range, ETag, Retry-After';

export const ROUTES: readonly Route[] = [
  ...fileRoutes,
  ...linkRoutes,
  ...exportRoutes,
  ...erasureRoutes,
  ...importRoutes,
  ...publishingRoutes,
  ...applyRoutes,
  ...healthRoutes,
  ...metricsRoutes,
  ...consoleRoutes,
  ...frontPageRoutes,
];

/** Answers every request but GraphQL's. It never rejects. */
export async function route(request: IncomingMessage, response: ServerResponse, services: Services): Promise<void> {
  response.setHeader('x-content-type-options', 'nosniff');
  try {
    const [, path = '', search] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const matching = ROUTES.filter((route) => route.path.test(path));
    const chosen = matching.find((route) => route.method === method);
    if (matching.length === 0)
      throw new ClientError('NOT_FOUND', 'There is nothing at this path. The API is at /graphql.');
    const methods = matching.map((route) => route.method).join(', ');
    if (matching.every((route) => route.allowsAnyOrigin)) {
      response
        .setHeader('access-control-allow-origin', '*')
        .setHeader('access-control-expose-headers', EXPOSED_HEADERS);
      if (method === 'OPTIONS') return answerPreflight(request, response, methods);
    }
    if (!chosen) {
      response.setHeader('allow', methods);
      throw new ClientError('METHOD_NOT_ALLOWED', `This path does not take ${request.method}.`);
    }
    const params = (chosen.path.exec(path) ?? []).slice(1).map(decodeParam);
    const actor = await services.tokens.authenticate(request.headers.authorization);
    if (chosen.access) enforce(actor, chosen.access);
    await chosen.handle({ request, response, params, query: new URLSearchParams(search), actor, services });
  } catch (error) {
    sendError(error, request, response, services);
  }
  dropUnreadBody(request, services);
}

function answerPreflight({ headers }: IncomingMessage, response: ServerResponse, methods: string): void {
  response.writeHead(204, {
    allow: methods,
    'access-control-allow-methods': methods,
    // A wildcard would not cover Authorization.
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    'access-control-max-age': '7200',
    vary: 'Access-Control-Request-Headers',
  });
  response.end();
}

function decodeParam(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badInput('The path has a malformed percent-encoding.');
  }
}

function sendError(error: unknown, request: IncomingMessage, response: ServerResponse, { logger }: Services): void {
  const explained = explainFailure(error);
  if (!explained && !response.destroyed) logger.error({ err: error, method: request.method }, 'A request failed');
  if (response.headersSent || response.destroyed) return void response.destroy();
  if (explained?.code === 'UNAUTHENTICATED') response.setHeader('www-authenticate', 'Bearer');
  const { code = 'INTERNAL_SERVER_ERROR', message = 'Unexpected error.', details } = explained ?? {};
  if (details?.retryAfterSeconds) response.setHeader('retry-after', String(details.retryAfterSeconds));
  const status = explained?.httpStatus ?? 500;
  if (isVisit(request)) sendText(response, status, message);
  else sendJson(response, status, { error: { code, message, ...details } });
}

function dropUnreadBody(request: IncomingMessage, { clock }: Services): void {
  if (!request.complete)
    request.once(
      'close',
      clock.after(request.headers.origin ? BROWSER_LINGER_MS : LINGER_MS, () => request.complete || request.destroy()),
    );
  request.resume();
}
