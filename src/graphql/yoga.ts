import { type ExecutionArgs, type ExecutionResult, getOperationAST } from 'graphql';
import { createYoga, isAsyncIterable, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { inSpan } from '../spans.ts';
import { cacheByQuery } from './compiled-queries.ts';
import { type Context, contextOf, type TransportContext } from './context.ts';
import { MAX_ERRORS, presentError } from './errors.ts';
import { graphiqlOptions, renderGraphiQL } from './graphiql.ts';
import { useHttpCaching } from './http-caching.ts';
import { parseWithinLimits } from './query-limits.ts';
import { schema } from './schema.ts';
import type { Services } from './services.ts';
import { variableErrors } from './variables.ts';

interface YogaTransport extends TransportContext {
  /** A POST's body, which has been read already. */
  body?: Buffer<ArrayBuffer>;
  /** Called when the reply is ready to be sent. */
  onResult?(): void;
}

export type Yoga = YogaServerInstance<YogaTransport, Context>;

/** CORS and the limit on a body's size are `HttpHandler`'s, so that they hold for the fast path too. */
export function createGraphQLServer(services: Services, plugins: Plugin[]): Yoga {
  return createYoga({
    schema,
    context: (transport: YogaTransport) => contextOf(transport, services),
    maskedErrors: { maskError: (error) => presentError(error, services.logger) },
    logging: false,
    landingPage: false,
    multipart: false,
    cors: false,
    maxRequestBodySize: false,
    graphiql: graphiqlOptions,
    renderGraphiQL,
    parserAndValidationCache: { documentCache: cacheByQuery(), errorCache: cacheByQuery() },
    plugins: [
      useHttpCaching(),
      useTransport(),
      ...(services.config.OTEL_EXPORTER_OTLP_ENDPOINT ? [useSpans()] : []),
      useLimits(services),
      ...plugins,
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

function useTransport(): Plugin<object, YogaTransport> {
  return {
    onRequestParse({ requestParser, setRequestParser, fetchAPI, serverContext: { body } }) {
      if (!body || !requestParser) return;
      setRequestParser(({ url, method, headers }) =>
        requestParser(new fetchAPI.Request(url, { method, headers, body })),
      );
    },
    onResponse: ({ serverContext }) => serverContext.onResult?.(),
  };
}

function useLimits({ logger }: Services): Plugin<Context> {
  const refusalOf = (args: ExecutionArgs): ExecutionResult | undefined => {
    const errors = variableErrors(args)?.map((error) => presentError(error, logger));
    return errors && { errors };
  };
  return {
    onParse: ({ setParseFn }) => setParseFn(parseWithinLimits),
    onValidate:
      () =>
      ({ result, setResult }) =>
        setResult(result.map((error) => presentError(error, logger))),
    onSubscribe({ args, setResultAndStopExecution }) {
      const refusal = refusalOf(args);
      if (refusal) setResultAndStopExecution(refusal);
    },
    onExecute({ args, setResultAndStopExecution }) {
      const refusal = refusalOf(args);
      if (refusal) return setResultAndStopExecution(refusal);
      const { actor, leave } = args.contextValue;
      // An owner's write can wait for locks and disks for a long time, and is not the load that turns guard against.
      if (actor.kind !== 'anonymous' && getOperationAST(args.document, args.operationName)?.operation === 'mutation')
        leave();
      return {
        onExecuteDone({ result, setResult }) {
          if (!isAsyncIterable(result) && result.errors && result.errors.length > MAX_ERRORS)
            setResult({ ...result, errors: result.errors.slice(0, MAX_ERRORS) });
        },
      };
    },
  };
}
