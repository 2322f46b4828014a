import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionArgs, ExecutionResult, GraphQLError } from 'graphql';
import type { Context as SocketContext } from 'graphql-ws';
import { type Extra, useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { ClientError } from '../errors.ts';
import type { Context } from './context.ts';
import { presentError } from './errors.ts';
import { MAX_BODY_BYTES } from './http-handler.ts';
import type { OperationRunner } from './operation-runner.ts';
import type { Services } from './services.ts';
import { inTurn } from './socket-limits.ts';
import type { Yoga } from './yoga.ts';

interface Prepared {
  enveloped: ReturnType<Yoga['getEnveloped']>;
  client: WebSocket;
}

export interface WebSockets {
  clients: ReadonlySet<WebSocket>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): void;
  destroy(): void;
}

function authorizationOf({
  connectionParams = {},
  extra,
}: SocketContext<Record<string, unknown> | undefined, Extra>): string | undefined {
  const given = Object.entries(connectionParams).find(([name]) => name.toLowerCase() === 'authorization')?.[1];
  return typeof given === 'string' ? given : extra.request.headers.authorization;
}

/** Serves graphql-ws through Yoga's own pipeline, so each operation has the same limits, masking and token check. */
export function serveWebSockets(yoga: Yoga, runner: OperationRunner, { tokens, logger }: Services): WebSockets {
  const sockets = new WebSocketServer({ noServer: true, path: '/graphql', maxPayload: MAX_BODY_BYTES });
  const prepared = new WeakMap<ExecutionArgs, Prepared>();
  const preparedFor = (args: ExecutionArgs): Prepared => prepared.get(args) as Prepared;
  const present = (error: unknown): GraphQLError => presentError(error, logger);

  useServer(
    {
      // Validating an operation and running it each take a turn, since it may wait for its socket in between.
      async execute(args): Promise<ExecutionResult> {
        const { enveloped, client } = preparedFor(args);
        const context = args.contextValue as Context;
        const run = (): Promise<ExecutionResult> =>
          runner.run(context.req, context.authorization, async ({ budget, leave }) =>
            enveloped.execute({ ...args, contextValue: Object.assign(context, { budget, leave }) }),
          );
        return (await inTurn(client, run).catch((error: unknown) => ({ errors: [present(error)] }))) ?? {};
      },
      subscribe: (args) => preparedFor(args).enveloped.subscribe(args),
      // Any other failure is left for the operation to report, so that the client does not give its token up.
      onConnect: (socket) =>
        tokens.authenticate(authorizationOf(socket)).then(
          () => true,
          (error: unknown) => !(error instanceof ClientError),
        ),
      onSubscribe: (socket, _id, params) =>
        runner
          .run(socket.extra.request, authorizationOf(socket), async (transport) => {
            const enveloped = yoga.getEnveloped({ ...transport, params });
            const document = enveloped.parse(params.query);
            const errors: GraphQLError[] = enveloped.validate(enveloped.schema, document);
            if (errors.length > 0) return errors;
            const { operationName, variables: variableValues } = params;
            const contextValue = await enveloped.contextFactory();
            const args = { schema: enveloped.schema, document, operationName, variableValues, contextValue };
            prepared.set(args, { enveloped, client: socket.extra.socket });
            return args;
          })
          .catch((error: unknown) => [present(error)]),
      onError: (_socket, _id, _params, errors) => errors.map((error) => withoutHttpHint(present(error))),
    },
    sockets,
  );

  return {
    clients: sockets.clients,
    upgrade: (request, socket, head) =>
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request)),
    close() {
      for (const client of sockets.clients) client.close(1001, 'The server is shutting down.');
      sockets.close();
    },
    destroy() {
      for (const client of sockets.clients) client.terminate();
    },
  };
}

function withoutHttpHint(error: GraphQLError): ReturnType<GraphQLError['toJSON']> {
  const { http: _http, ...extensions } = error.extensions;
  return { ...error.toJSON(), extensions };
}
