import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';

/** Sends each item to another thread's `receive`, keeping at most `window` ahead of it. */
export async function send(
  port: MessagePort,
  items: AsyncIterable<unknown>,
  window: number,
  signal?: AbortSignal,
): Promise<void> {
  const receipts = on(port, 'message', { signal });
  let sent = 0;
  for await (const item of items) {
    port.postMessage({ item });
    if (++sent >= window) await receipts.next();
    signal?.throwIfAborted();
  }
  port.postMessage(null);
}

/** The items that `send` sends. Throws the signal's reason once that aborts. */
export async function* receive<Item>(port: MessagePort, signal?: AbortSignal): AsyncGenerator<Item> {
  try {
    for await (const [message] of on(port, 'message', { signal })) {
      if (message === null) return;
      port.postMessage(null);
      yield message.item;
    }
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  }
}
