import { useGraphQlJit } from '@envelop/graphql-jit';
import { type DocumentNode, type ExecutionArgs, GraphQLError, Kind } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { ANONYMOUS } from '../accounts/actor.ts';
import type { Services } from '../app/services.ts';
import { bodyOf } from '../http/route.ts';
import { inSpan } from '../telemetry/spans.ts';
import type { Context, TransportContext } from './context.ts';
import { presentError } from './errors.ts';
import { graphiqlOptions, renderGraphiQL } from './graphiql.ts';
import { parseWithinLimits } from './query-limits.ts';
import { schema } from './schema.ts';

export type Yoga = YogaServerInstance<TransportContext, Omit<Context, keyof TransportContext>>;

export const MAX_BODY_BYTES = 2 * 1024 * 1024;
const CACHED_QUERY_CHARACTERS = 500_000;

export function createGraphQLServer(services: Services): Yoga {
  return createYoga({
    schema,
    context: ({ authorization }: TransportContext) =>
      authorization
        ? services.tokens.authenticate(authorization).then((actor) => ({ services, actor }))
        : { services, actor: ANONYMOUS },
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
      useGraphQlJit(
        {},
        {
          enableIf: isWorthCompiling(),
          onError: (result) => services.logger.warn({ result }, 'A query could not be compiled'),
        },
      ),
    ],
  });
}

/** Yoga's own caches count entries, of which each can be as large as a request. */
function cacheByQuery<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({
    max: 1000,
    maxSize: CACHED_QUERY_CHARACTERS,
    sizeCalculation: (_value, query) => query.length + 1,
  });
}

function isWorthCompiling(): (args: ExecutionArgs) => boolean {
  const compilable = new WeakMap<DocumentNode, string | false>();
  return ({ document, operationName }) => {
    const known = compilable.get(document);
    if (known !== undefined) return known !== false && (!operationName || operationName === known);
    // The plugin keeps one compilation for each document, and would run the wrong one of several operations.
    const [operation, ...others] = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
    compilable.set(
      document,
      operation?.operation !== 'mutation' && others.length === 0 && (operation?.name?.value ?? ''),
    );
    // A query with its values written in is seen only once, and compiling it costs more than running it.
    return false;
  };
}

function useSpans(): Plugin {
  return {
    instrumentation: {
      execute: ({ context }, execute) =>
        inSpan('graphql_operation', { 'graphql.operation.name': context.params.operationName ?? undefined }, execute),
    },
  };
}

/** Yoga's own limit pipes every body through a stream, at a third of the speed. Only one of unknown length needs that. */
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
