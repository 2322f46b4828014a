import type { ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';

/** For what all clients together have been sent and have not yet taken. */
export const MAX_UNREAD_BYTES = 48 * 2 ** 20;

/** Keeps clients that do not read their replies from filling the server's memory. */
export class UnreadReplies {
  private readonly responses = new Set<ServerResponse>();

  constructor(private readonly webSockets: ReadonlySet<WebSocket>) {}

  watch(response: ServerResponse): void {
    this.responses.add(response);
    response.on('close', () => this.responses.delete(response));
  }

  /** Over the limit, cuts clients off until it is met, beginning with those that have most to read. */
  trim(): void {
    const backlogs: { bytes: number; cutOff(): void }[] = [];
    for (const response of this.responses) {
      const { socket } = response.req;
      // A reply that was queued behind another on its connection gets no `close` event.
      if (socket.destroyed) this.responses.delete(response);
      else if (response.writableLength > 0)
        backlogs.push({ bytes: response.writableLength, cutOff: () => socket.destroy() });
    }
    for (const client of this.webSockets) {
      if (client.bufferedAmount > 0) backlogs.push({ bytes: client.bufferedAmount, cutOff: () => client.terminate() });
    }
    let total = backlogs.reduce((sum, { bytes }) => sum + bytes, 0);
    for (const { bytes, cutOff } of backlogs.sort((a, b) => b.bytes - a.bytes)) {
      if (total <= MAX_UNREAD_BYTES) return;
      cutOff();
      total -= bytes;
    }
  }
}
