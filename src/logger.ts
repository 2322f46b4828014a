import { AsyncLocalStorage } from 'node:async_hooks';
import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

const ambientFields = new AsyncLocalStorage<Record<string, string>>();

export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ ...ambientFields.getStore() }),
    },
    destination,
  );
}

let openScopes = 0;

/** Adds `fields` to every line logged by `work`, across `await`. */
export async function withLogFields<T>(fields: Record<string, string>, work: () => Promise<T>): Promise<T> {
  openScopes++;
  try {
    return await ambientFields.run(fields, work);
  } finally {
    // Before Node 24, an enabled AsyncLocalStorage slows every promise in the process.
    if (--openScopes === 0) ambientFields.disable();
  }
}
