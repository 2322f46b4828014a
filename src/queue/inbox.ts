/** Holds the latest value for each key until its one consumer takes it, so a slow consumer costs no more memory. */
export class Inbox<Value> {
  private readonly pending = new Map<string, Value>();
  private wake: (() => void) | undefined;

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', () => this.wake?.(), { once: true });
  }

  get size(): number {
    return this.pending.size;
  }

  put(key: string, value: Value): void {
    this.pending.set(key, value);
    this.wake?.();
  }

  /** The value that has waited longest, or undefined once the signal has aborted. */
  async take(): Promise<Value | undefined> {
    while (!this.signal.aborted) {
      for (const [key, value] of this.pending) {
        this.pending.delete(key);
        return value;
      }
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return undefined;
  }
}
