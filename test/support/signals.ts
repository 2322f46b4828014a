import { createLogger } from '../../src/logger.ts';

/** A promise that the test resolves, to hold code at a chosen point or to hear that it got there. */
export function latch<T = void>() {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A real logger whose lines are kept. */
export function recordingLogger() {
  // biome-ignore lint/suspicious/noExplicitAny: a log line can have any fields
  const lines: Record<string, any>[] = [];
  return { lines, logger: createLogger('info', { write: (line) => void lines.push(JSON.parse(line)) }) };
}
