import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than any fault lasts, even on a busy machine. */
export const PATIENCE_MS = 180_000;

/** Asks until `attempt` gives something, or else gives undefined. Time that it spends waiting for a server is free. */
export async function eventually<T>(
  attempt: () => Promise<T | undefined | false> | T | undefined | false,
): Promise<T | undefined> {
  for (let gap = 20, waited = 0; waited < PATIENCE_MS; waited += gap, gap = Math.min(2 * gap, 200)) {
    const result = await attempt();
    if (result !== undefined && result !== false) return result;
    await sleep(gap);
  }
  return undefined;
}
