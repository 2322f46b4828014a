import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SECOND, within } from '../clock.ts';
import { messageOf, SetupError } from '../errors.ts';
import { CompiledQueries } from '../graphql/compiled-queries.ts';
import { type GraphQLHandler, withFastPath } from '../graphql/fast-path.ts';
import { serveWebSockets } from '../graphql/websocket.ts';
import { createGraphQLServer } from '../graphql/yoga.ts';
import { route } from '../http/router.ts';
import type { Services } from './services.ts';

export interface HttpServer {
  url: string;
  /** Takes no new request, gives those in flight a moment, and then cuts them off. */
  close(): Promise<void>;
}

const DRAIN_MS = 5 * SECOND;
const DRAIN_POLL_MS = 20;
const IDLE_SOCKET_MS = 120 * SECOND;

export async function listen(services: Services): Promise<HttpServer> {
  const { HOST, PORT } = services.config;
  const compiled = new CompiledQueries();
  const yoga = createGraphQLServer(services, compiled);
  const throughYoga: GraphQLHandler = (transport, response) => void yoga(transport.req, response, transport);
  // Spans are made by one of Yoga's layers.
  const graphql = services.config.OTEL_EXPORTER_OTLP_ENDPOINT
    ? throughYoga
    : withFastPath(throughYoga, compiled, services);
  // A large upload may take any time, so silence is limited instead. Keep-alive outlasts a load balancer's minute.
  const server = createServer(
    { requestTimeout: 0, headersTimeout: 70 * SECOND, keepAliveTimeout: 65 * SECOND },
    (request, response) => {
      const url = request.url ?? '';
      if (url === '/graphql' || url.startsWith('/graphql?'))
        graphql({ req: request, authorization: request.headers.authorization }, response);
      else void route(request, response, services);
    },
  ).setTimeout(IDLE_SOCKET_MS);
  const webSockets = serveWebSockets(server, yoga, services);

  await once(server.listen({ host: HOST, port: PORT, backlog: 2048 }), 'listening').catch((error: unknown) => {
    throw new SetupError(`Cannot listen on HOST ${HOST} and PORT ${PORT}: ${messageOf(error)}`);
  });

  return {
    url: `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      webSockets.close();
      // A kept-alive connection falls idle when its last reply has gone, and no event says so.
      const closeIdle = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
      await within(services.clock, DRAIN_MS, closed);
      clearInterval(closeIdle);
      server.closeAllConnections();
      webSockets.destroy();
    },
  };
}
