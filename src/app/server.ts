import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { Admission } from '../access/admission.ts';
import { SECOND, within } from '../clock.ts';
import { messageOf, SetupError } from '../errors.ts';
import { CompiledQueries } from '../graphql/compiled-queries.ts';
import { FastPath } from '../graphql/fast-path.ts';
import { HttpHandler } from '../graphql/http-handler.ts';
import { OperationRunner } from '../graphql/operation-runner.ts';
import { PersistedQueries } from '../graphql/persisted-queries.ts';
import { serveWebSockets } from '../graphql/websocket.ts';
import { createGraphQLServer } from '../graphql/yoga.ts';
import { route } from '../http/router.ts';
import type { Services } from './services.ts';
import { UnreadReplies } from './unread-replies.ts';

export interface HttpServer {
  url: string;
  /** Takes no new request, gives those in flight a moment, and then cuts them off. */
  close(): Promise<void>;
}

const DRAIN_MS = 5 * SECOND;
const DRAIN_POLL_MS = 20;
const UNREAD_CHECK_MS = 100;
const IDLE_SOCKET_MS = 120 * SECOND;

export async function listen(services: Services): Promise<HttpServer> {
  const { HOST, PORT } = services.config;
  const compiled = new CompiledQueries();
  const admission = new Admission(services.clock);
  const runner = new OperationRunner(services, admission);
  const persisted = new PersistedQueries();
  const fastPath = new FastPath(compiled, persisted, services);
  const yoga = createGraphQLServer(services, [persisted.plugin(), compiled.plugin(), fastPath.plugin()]);
  // Spans are made by one of Yoga's layers.
  const isTraced = services.config.OTEL_EXPORTER_OTLP_ENDPOINT !== undefined;
  const graphql = new HttpHandler(yoga, isTraced ? undefined : fastPath, runner, services);
  const webSockets = serveWebSockets(yoga, runner, services);
  const unread = new UnreadReplies();
  // A large upload may take any time, so silence is limited instead. Keep-alive outlasts a load balancer's minute.
  const server = createServer(
    { requestTimeout: 0, headersTimeout: 70 * SECOND, keepAliveTimeout: 65 * SECOND },
    (request, response) => {
      const url = request.url ?? '';
      if (url === '/graphql' || url.startsWith('/graphql?')) void graphql.handle(request, response);
      else void route(request, response, services);
    },
  ).setTimeout(IDLE_SOCKET_MS);
  unread.watch(server);
  server.on('connection', () => admission.noteConnection());
  server.on('upgrade', (request, socket, head) => {
    if (request.headers.upgrade?.toLowerCase() === 'websocket') webSockets.upgrade(request, socket, head);
    else serveWithoutUpgrade(server, request, socket, head);
  });

  await once(server.listen({ host: HOST, port: PORT, backlog: 2048 }), 'listening').catch((error: unknown) => {
    throw new SetupError(`Cannot listen on HOST ${HOST} and PORT ${PORT}: ${messageOf(error)}`);
  });

  const trimming = setInterval(() => unread.trim(), UNREAD_CHECK_MS);

  return {
    url: `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      webSockets.close();
      // A kept-alive connection falls idle when its last reply has gone, and no event says so.
      const closeIdle = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
      await within(services.clock, DRAIN_MS, closed);
      clearInterval(closeIdle);
      clearInterval(trimming);
      server.closeAllConnections();
      webSockets.destroy();
    },
  };
}

/**
 * Some clients, such as Java's, offer HTTP/2 on every first request. Node.js hands over the socket for any offer, so
 * the request is put back on it without the offer, and the socket is given to the server again.
 */
function serveWithoutUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { method, url, httpVersion, headersDistinct } = request;
  const { upgrade: _upgrade, ...headers } = headersDistinct;
  const lines = Object.entries(headers).flatMap(([name, values = []]) =>
    values.map((value) => `${name}: ${value}\r\n`),
  );
  socket.unshift(
    Buffer.concat([Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${lines.join('')}\r\n`, 'latin1'), head]),
  );
  server.emit('connection', socket);
}
