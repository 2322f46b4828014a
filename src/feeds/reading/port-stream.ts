import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';

export interface Sending<Item> {
  /** How far it may be ahead of the receiver, in the unit of `sizeOf`. */
  window: number;
  sizeOf(item: Item): number;
  signal?: AbortSignal;
  /** The memory of an item that is to be handed over, not copied. */
  memoryOf?(item: Item): ArrayBuffer;
}

/** Sends each item to another thread's `receive`. */
export async function send<Item>(
  port: MessagePort,
  items: AsyncIterable<Item>,
  { window, sizeOf, signal, memoryOf }: Sending<Item>,
): Promise<void> {
  const receipts = on(port, 'message', { signal });
  let ahead = 0;
  for await (const item of items) {
    const size = sizeOf(item);
    port.postMessage({ item, size }, memoryOf ? [memoryOf(item)] : []);
    ahead += size;
    while (ahead >= window) ahead -= (await receipts.next()).value[0];
    signal?.throwIfAborted();
  }
  port.postMessage(null);
}

/** The items that `send` sends. Throws the signal's reason once that aborts. */
export async function* receive<Item>(port: MessagePort, signal?: AbortSignal): AsyncGenerator<Item> {
  try {
    for await (const [message] of on(port, 'message', { signal })) {
      if (message === null) return;
      port.postMessage(message.size);
      yield message.item;
    }
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  }
}
