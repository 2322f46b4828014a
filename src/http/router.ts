import type { IncomingMessage, ServerResponse } from 'node:http';
import { enforce } from '../access/rules.ts';
import { SECOND } from '../clock.ts';
import { explainFailure } from '../db/failures.ts';
import { badInput, ClientError } from '../errors.ts';
import { consoleRoutes } from './console.ts';
import { fileRoutes } from './files.ts';
import { healthRoutes } from './health.ts';
import { importRoutes } from './imports.ts';
import { metricsRoutes } from './metrics.ts';
import { publishingRoutes } from './publishing.ts';
import { type Route, sendJson } from './route.ts';
import type { Services } from './services.ts';

/** How long a client that is still sending gets to read the error, before it is cut off. */
const LINGER_MS = 5 * SECOND;

export const ROUTES: readonly Route[] = [
  ...fileRoutes,
  ...importRoutes,
  ...publishingRoutes,
  ...healthRoutes,
  ...metricsRoutes,
  ...consoleRoutes,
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
    if (!chosen) {
      response.setHeader('allow', matching.map((route) => route.method).join(', '));
      throw new ClientError('METHOD_NOT_ALLOWED', `This path does not take ${request.method}.`);
    }
    const params = (chosen.path.exec(path) ?? []).slice(1).map(decodeParam);
    const actor = await services.tokens.authenticate(request.headers.authorization);
    if (chosen.access) enforce(actor, chosen.access);
    await chosen.handle({ request, response, params, query: new URLSearchParams(search), actor, services });
  } catch (error) {
    sendError(error, request, response, services);
  }
}

function decodeParam(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badInput('The path has a malformed percent-encoding.');
  }
}

function sendError(
  error: unknown,
  request: IncomingMessage,
  response: ServerResponse,
  { logger, clock }: Services,
): void {
  const explained = explainFailure(error);
  if (!explained && !response.destroyed) logger.error({ err: error, method: request.method }, 'A request failed');
  if (response.headersSent || response.destroyed) return void response.destroy();
  if (explained?.code === 'UNAUTHENTICATED') response.setHeader('www-authenticate', 'Bearer');
  const { code = 'INTERNAL_SERVER_ERROR', message = 'Unexpected error.', details } = explained ?? {};
  if (details?.retryAfterSeconds) response.setHeader('retry-after', String(details.retryAfterSeconds));
  sendJson(response, explained?.httpStatus ?? 500, { error: { code, message, ...details } });
  if (!request.complete)
    request.once(
      'close',
      clock.after(LINGER_MS, () => request.complete || request.destroy()),
    );
  request.resume();
}
