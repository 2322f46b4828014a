import type { ServerResponse } from 'node:http';
import type { ExecutionResult } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import type { CompiledQueries } from './compiled-queries.ts';
import { contextOf, type TransportContext } from './context.ts';
import { MAX_ERRORS, presentError } from './errors.ts';
import type { PersistedQueries } from './persisted-queries.ts';
import { schema } from './schema.ts';
import type { Services } from './services.ts';
import { variableErrors } from './variables.ts';

const MAX_BYTES = 16 * 1024;
const JSON_BODY = /^application\/json(; ?charset=utf-8)?$/i;

/**
 * Answers a plain JSON request for a query that Yoga has already validated and compiled, without Yoga's layers, which
 * cost as much as the query. Every other request, and one that fails before it runs, is left to Yoga.
 */
export class FastPath {
  /** The media type that Yoga chose for each `Accept` header, so that the choice is made in one place. */
  private readonly mediaTypes = new LRUCache<string, string>({ max: 100 });

  constructor(
    private readonly queries: CompiledQueries,
    private readonly persisted: PersistedQueries,
    private readonly services: Services,
  ) {}

  plugin(): Plugin {
    return {
      onResponse: ({ request, response }) => {
        const type = response.headers.get('content-type');
        if (request.method === 'POST' && response.ok && type?.includes('json'))
          this.mediaTypes.set(request.headers.get('accept') ?? '', type);
      },
    };
  }

  /** False if it has sent nothing. */
  async answer(transport: TransportContext, body: Buffer, response: ServerResponse): Promise<boolean> {
    const { accept = '', 'content-type': type = '' } = transport.req.headers;
    const mediaType = body.length <= MAX_BYTES && JSON_BODY.test(type) && this.mediaTypes.get(accept);
    const result = mediaType && (await this.run(transport, body));
    if (!result) return false;
    const errors = result.errors?.slice(0, MAX_ERRORS).map((error) => presentError(error, this.services.logger));
    const reply = JSON.stringify({ errors, data: result.data });
    response.writeHead(200, {
      'content-type': mediaType,
      'content-length': Buffer.byteLength(reply),
    });
    response.end(reply);
    return true;
  }

  private async run(transport: TransportContext, body: Buffer): Promise<ExecutionResult | undefined> {
    try {
      const { query, variables = null, operationName, extensions = null, ...others } = JSON.parse(body.toString());
      const text = extensions ? this.persisted.textOf({ query, extensions }) : query;
      const known = this.queries.known(text, operationName);
      if (!known || !isObjectOrNull(variables) || !isObjectOrNull(extensions) || Object.keys(others).length > 0)
        return undefined;
      if (variableErrors({ schema, document: known.document, variableValues: variables })) return undefined;
      const result = await known.compiled.query(undefined, await contextOf(transport, this.services), variables);
      return result.data === undefined ? undefined : result;
    } catch {
      // The request then goes to Yoga, which meets the same failure and reports it properly.
      return undefined;
    }
  }
}

function isObjectOrNull(value: unknown): boolean {
  return typeof value === 'object' && !Array.isArray(value);
}
