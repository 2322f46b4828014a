import pLimit, { type LimitFunction } from 'p-limit';
import type { WebSocket } from 'ws';

const OPERATIONS_AT_ONCE = 16;
const MAX_WAITING = 64;
/** A subscription waits for its socket. Only a client that sends queries and reads no replies can get this far. */
const MAX_UNSENT_BYTES = 32 * 1024 * 1024;

const turns = new WeakMap<WebSocket, LimitFunction>();

/**
 * Runs a socket's queries and mutations a few at a time, and reads no more from it while many wait. Undefined if
 * the socket has closed by the time it is this one's turn.
 */
export function inTurn<T>(socket: WebSocket, operation: () => Promise<T>): Promise<T | undefined> {
  const limit = turns.get(socket) ?? pLimit(OPERATIONS_AT_ONCE);
  turns.set(socket, limit);
  if (limit.pendingCount >= MAX_WAITING) socket.pause();
  return limit(async () => {
    // Lets the reply before this one be sent, and so counted.
    if (limit.pendingCount > 0) await new Promise(setImmediate);
    if (limit.pendingCount === 0) socket.resume();
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    return socket.readyState === socket.OPEN ? operation() : undefined;
  });
}
