export interface Clock {
  now(): Date;
  /** For measuring spans of time. Unlike `now`, it never jumps when the system's time is set. */
  elapsedMs(): number;
  /** Calls back once after `ms`. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const systemClock: Clock = {
  now: () => new Date(),
  elapsedMs: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

export function addMs(date: Date, ms: number): Date {
  return new Date(date.getTime() + ms);
}

/** Calls back once it is `date`. It waits in short steps, as a timer cannot span months or follow a change of time. */
export function at(clock: Clock, date: Date, callback: () => void): () => void {
  const wait = (): (() => void) =>
    clock.after(Math.max(0, Math.min(date.getTime() - clock.now().getTime(), MINUTE)), () => {
      if (clock.now() >= date) callback();
      else cancel = wait();
    });
  let cancel = wait();
  return () => cancel();
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function sleep(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const wake = (): void => {
      cancel();
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.after(ms, wake);
    signal.addEventListener('abort', wake);
  });
}

/** The result of `work`, or undefined if that takes longer than `ms`. The work itself goes on. */
export function within<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}
