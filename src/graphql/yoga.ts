import { GraphQLError } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { bodyOf } from '../request-body.ts';
import { inSpan } from '../spans.ts';
import { type CompiledQueries, cacheByQuery } from './compiled-queries.ts';
import { type Context, contextOf, type TransportContext } from './context.ts';
import { presentError } from './errors.ts';
import { graphiqlOptions, renderGraphiQL } from './graphiql.ts';
import { parseWithinLimits } from './query-limits.ts';
import { schema } from './schema.ts';
import type { Services } from './services.ts';

export type Yoga = YogaServerInstance<TransportContext, Context>;

export const MAX_BODY_BYTES = 2 * 1024 * 1024;

export function createGraphQLServer(services: Services, compiled: CompiledQueries): Yoga {
  return createYoga({
    schema,
    context: (transport: TransportContext) => contextOf(transport, services),
    maskedErrors: { maskError: (error) => presentError(error, services.logger) },
    logging: false,
    landingPage: false,
    multipart: false,
    // Tokens travel in a header and never in a cookie, so any site may call.
    cors: { origin: '*', credentials: false },
    graphiql: graphiqlOptions,
    renderGraphiQL,
    maxRequestBodySize: false,
    parserAndValidationCache: { documentCache: cacheByQuery(), errorCache: cacheByQuery() },
    plugins: [
      useBodyLimit(),
      ...(services.config.OTEL_EXPORTER_OTLP_ENDPOINT ? [useSpans()] : []),
      { onParse: ({ setParseFn }) => setParseFn(parseWithinLimits) } satisfies Plugin,
      compiled.plugin(),
    ],
  });
}

function useSpans(): Plugin {
  return {
    instrumentation: {
      execute: ({ context }, execute) =>
        inSpan('graphql_operation', { 'graphql.operation.name': context.params.operationName ?? undefined }, execute),
    },
  };
}

/**
 * Yoga's own limit pipes every body through a stream, at a third of the speed. Only one of unknown length needs that.
 */
function useBodyLimit(): Plugin<object, TransportContext> {
  const tooLarge = (): GraphQLError =>
    new GraphQLError(`A request can be at most ${MAX_BODY_BYTES} bytes long.`, {
      extensions: { code: 'PAYLOAD_TOO_LARGE', http: { status: 413 } },
    });
  return {
    onRequestParse({ request, requestParser, setRequestParser, fetchAPI, serverContext }) {
      const length = request.headers.get('content-length');
      if (Number(length) > MAX_BODY_BYTES) throw tooLarge();
      if (length !== null || request.method !== 'POST' || !requestParser) return;
      setRequestParser(async ({ url, method, headers }) => {
        const chunks: Uint8Array[] = [];
        let size = 0;
        for await (const chunk of bodyOf(serverContext.req)) {
          size += chunk.byteLength;
          if (size > MAX_BODY_BYTES) throw tooLarge();
          chunks.push(chunk);
        }
        return requestParser(new fetchAPI.Request(url, { method, headers, body: Buffer.concat(chunks) }));
      });
    },
  };
}
