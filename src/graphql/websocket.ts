import type { Server } from 'node:http';
import type { ExecutionArgs, ExecutionResult, GraphQLError } from 'graphql';
import type { Context as SocketContext } from 'graphql-ws';
import { type Extra, useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { ClientError } from '../errors.ts';
import { presentError } from './errors.ts';
import type { Services } from './services.ts';
import { inTurn } from './socket-limits.ts';
import { MAX_BODY_BYTES, type Yoga } from './yoga.ts';

interface Prepared {
  enveloped: ReturnType<Yoga['getEnveloped']>;
  client: WebSocket;
}

function authorizationOf({
  connectionParams = {},
  extra,
}: SocketContext<Record<string, unknown> | undefined, Extra>): string | undefined {
  const given = Object.entries(connectionParams).find(([name]) => name.toLowerCase() === 'authorization')?.[1];
  return typeof given === 'string' ? given : extra.request.headers.authorization;
}

/** Serves graphql-ws through Yoga's own pipeline, so each operation has the same limits, masking and token check. */
export function serveWebSockets(
  server: Server,
  yoga: Yoga,
  { tokens, logger }: Services,
): { close(): void; destroy(): void } {
  const sockets = new WebSocketServer({ noServer: true, path: '/graphql', maxPayload: MAX_BODY_BYTES });
  server.on('upgrade', (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request)),
  );
  const prepared = new WeakMap<ExecutionArgs, Prepared>();
  const preparedFor = (args: ExecutionArgs): Prepared => prepared.get(args) as Prepared;
  const present = (error: unknown): GraphQLError => presentError(error, logger);

  useServer(
    {
      async execute(args): Promise<ExecutionResult> {
        const { enveloped, client } = preparedFor(args);
        return (await inTurn(client, async () => enveloped.execute(args))) ?? {};
      },
      subscribe: (args) => preparedFor(args).enveloped.subscribe(args),
      // Any other failure is left for the operation to report, so that the client does not give its token up.
      onConnect: (socket) =>
        tokens.authenticate(authorizationOf(socket)).then(
          () => true,
          (error: unknown) => !(error instanceof ClientError),
        ),
      async onSubscribe(socket, _id, params) {
        const { request: req, socket: client } = socket.extra;
        const enveloped = yoga.getEnveloped({ req, authorization: authorizationOf(socket), params });
        try {
          const document = enveloped.parse(params.query);
          const errors: GraphQLError[] = enveloped.validate(enveloped.schema, document);
          if (errors.length > 0) return errors;
          const { operationName, variables: variableValues } = params;
          const args = {
            schema: enveloped.schema,
            document,
            operationName,
            variableValues,
            contextValue: await enveloped.contextFactory(),
          };
          prepared.set(args, { enveloped, client });
          return args;
        } catch (error) {
          return [present(error)];
        }
      },
      onError: (_socket, _id, _params, errors) => errors.map((error) => withoutHttpHint(present(error))),
    },
    sockets,
  );

  return {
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
