import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';

export interface Sending<Item> {
  /** How many items it may be ahead of the receiver. */
  window: number;
  signal?: AbortSignal;
  /** The memory of an item that is to be handed over, not copied. */
  memoryOf?(item: Item): ArrayBuffer | undefined;
}

/** Sends each item to another thread's `receive`. */
export async function send<Item>(
  port: MessagePort,
  items: AsyncIterable<Item>,
  { window, signal, memoryOf }: Sending<Item>,
): Promise<void> {
  const receipts = on(port, 'message', { signal });
  let sent = 0;
  for await (const item of items) {
    const memory = memoryOf?.(item);
    port.postMessage({ item }, memory ? [memory] : []);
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
