import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** For what all clients together have been sent and have not yet taken. */
export const MAX_UNREAD_BYTES = 48 * 2 ** 20;

/** Keeps clients that do not read their replies from filling the server's memory. */
export class UnreadReplies {
  /** Those of WebSockets too. */
  private readonly sockets = new Set<Socket>();
  /** The replies that wait behind another on their connection, and so hold their own bytes. */
  private readonly queued = new Set<ServerResponse>();

  /** By connection. A set that every reply passed through would keep them all from being collected while young. */
  watch(server: Server): void {
    server.on('connection', (socket) => {
      if (!this.sockets.has(socket)) socket.once('close', () => this.sockets.delete(socket));
      this.sockets.add(socket);
    });
    server.on('request', (_request, response) => {
      if (!response.socket) this.queued.add(response);
    });
  }

  /** Over the limit, cuts clients off until it is met, beginning with those that have most to read. */
  trim(): void {
    const backlogs = new Map([...this.sockets].map((socket) => [socket, socket.writableLength]));
    for (const response of this.queued) {
      const { socket } = response.req;
      if (socket.destroyed || response.socket || response.writableFinished) this.queued.delete(response);
      else backlogs.set(socket, (backlogs.get(socket) ?? 0) + response.writableLength);
    }
    let total = [...backlogs.values()].reduce((sum, bytes) => sum + bytes, 0);
    if (total <= MAX_UNREAD_BYTES) return;
    for (const [socket, bytes] of [...backlogs].sort(([, a], [, b]) => b - a)) {
      socket.destroy();
      total -= bytes;
      if (total <= MAX_UNREAD_BYTES) return;
    }
  }
}
