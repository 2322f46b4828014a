import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

const LONGEST_TURN_MS = 5;

/** Lets other requests in between two items, so that costly work holds up none for long. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let turnStart = performance.now(); results.length < items.length; ) {
    if (performance.now() - turnStart > LONGEST_TURN_MS)
      turnStart = await yieldToEventLoop().then(() => performance.now());
    results.push(work(items[results.length] as Item, results.length));
  }
  return results;
}
