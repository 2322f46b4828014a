import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ExecutionResult } from 'graphql';
import type { CompiledQueries } from './compiled-queries.ts';
import { contextOf, type TransportContext } from './context.ts';
import { presentError } from './errors.ts';
import type { Services } from './services.ts';

const MAX_BYTES = 16 * 1024;
const JSON_BODY = /^application\/json(; ?charset=utf-8)?$/i;
const FIRST_ACCEPTED = /^(?:\*\/\*|(application\/(?:graphql-response\+)?json))(?:,|$)/;

export type GraphQLHandler = (transport: TransportContext, response: ServerResponse) => void;

/**
 * Answers a plain JSON request for a query that Yoga has already validated and compiled, without Yoga's layers, which
 * cost as much as the query. Every other request, and one that fails before it runs, goes to `yoga`.
 */
export function withFastPath(yoga: GraphQLHandler, queries: CompiledQueries, services: Services): GraphQLHandler {
  async function run(transport: TransportContext, body: Buffer): Promise<ExecutionResult | undefined> {
    try {
      const { query, variables = null, operationName, extensions = null, ...others } = JSON.parse(body.toString());
      const compiled = queries.known(query, operationName);
      if (!compiled || !isObjectOrNull(variables) || !isObjectOrNull(extensions) || Object.keys(others).length > 0)
        return undefined;
      const result = await compiled.query(undefined, await contextOf(transport, services), variables);
      return result.data === undefined ? undefined : result;
    } catch {
      // The request then goes to Yoga, which meets the same failure and reports it properly.
      return undefined;
    }
  }

  return (transport, response) => {
    const { req: request } = transport;
    const { accept = '*/*', origin, 'content-type': type = '', 'content-length': length } = request.headers;
    const accepted = FIRST_ACCEPTED.exec(accept);
    const isShort = Number(length) > 0 && Number(length) <= MAX_BYTES;
    if (request.method !== 'POST' || !accepted || !isShort || !JSON_BODY.test(type)) return yoga(transport, response);

    onBody(request, async (body) => {
      const result = await run(transport, body);
      // Yoga takes a body that has been read from this property.
      if (!result) return yoga({ ...transport, req: Object.assign(request, { body }) }, response);
      const errors = result.errors?.map((error) => presentError(error, services.logger));
      const reply = JSON.stringify({ errors, data: result.data });
      if (origin) response.setHeader('access-control-allow-origin', origin).setHeader('vary', 'Origin');
      response.writeHead(200, {
        'content-type': `${accepted[1] ?? 'application/json'}; charset=utf-8`,
        'content-length': Buffer.byteLength(reply),
      });
      response.end(reply);
    });
  };
}

function isObjectOrNull(value: unknown): boolean {
  return typeof value === 'object' && !Array.isArray(value);
}

/** Reads the body through stream events, which is cheaper than an async iterator. */
function onBody(request: IncomingMessage, use: (body: Buffer) => Promise<void>): void {
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  request.on('end', () => use(Buffer.concat(chunks)).catch((error: unknown) => request.socket.destroy(error as Error)));
}
