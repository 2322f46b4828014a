import { AsyncLocalStorage } from 'node:async_hooks';
import { type DestinationStream, destination as fileDestination, type Logger, pino } from 'pino';

export type { Logger };

const ambientFields = new AsyncLocalStorage<Record<string, string>>();

const MAX_UNWRITTEN_BYTES = 1024 * 1024;

/** A log that cannot be written, as on a full disk, must not stop the server. Its lines wait, up to a limit. */
function standardOutput(): DestinationStream {
  const output = fileDestination({ sync: true, maxLength: MAX_UNWRITTEN_BYTES });
  // Only a write that fits tries the file again.
  return output.on('error', () => {}).on('drop', () => output.write(''));
}

export function createLogger(level: string, destination: DestinationStream = standardOutput()): Logger {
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
