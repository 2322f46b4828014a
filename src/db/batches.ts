import DataLoader from 'dataloader';

/** How many rows long work puts in one transaction. SQLite blocks the server during each, so this stays small. */
export const BATCH_SIZE = 500;

/** Collects the calls made in one turn of the event loop, by any number of requests, and runs them as one batch. */
export function batched<Input, Output>(
  run: (inputs: readonly Input[]) => Promise<Output[]>,
  maxBatchSize = BATCH_SIZE,
): (input: Input) => Promise<Output> {
  const loader = new DataLoader(run, { cache: false, maxBatchSize, batchScheduleFn: setImmediate });
  return (input) => loader.load(input);
}

/** Repeats `batch` until it finds nothing to do, and adds up what it did. */
export async function untilDone(batch: () => Promise<number>, signal?: AbortSignal): Promise<number> {
  let total = 0;
  for (;;) {
    signal?.throwIfAborted();
    const count = await batch();
    if (count === 0) return total;
    total += count;
  }
}

export function* inBatches<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
