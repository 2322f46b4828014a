import { constants } from 'node:crypto';
import type { Socket } from 'node:net';
import { Duplex, pipeline } from 'node:stream';
import { buildConnector } from 'undici';
import { HeadTidier } from './head-tidier.ts';
import type { ConnectorBuilder } from './route.ts';

/**
 * Opens connections that forgive what browsers forgive: old TLS servers, and a badly written head on the first reply.
 * Node's own `insecureHTTPParser` would not do, because it still refuses most of those heads.
 */
export const buildLenientConnector: ConnectorBuilder = (options) => {
  // Certificates are verified as on any other connection.
  const connect = buildConnector({ ...options, secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT });
  return (target, callback) =>
    connect(target, (error, socket) => (error ? callback(error, null) : callback(null, withTidyHead(socket))));
};

function withTidyHead(socket: Socket): Socket {
  const readable = pipeline(socket, new HeadTidier(), () => {});
  const tidied = Duplex.from({ readable, writable: socket });
  return tidied.on('close', () => socket.destroy()) as Socket;
}
