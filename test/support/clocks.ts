import { setImmediate } from 'node:timers/promises';
import { type Clock, systemClock } from '../../src/clock.ts';

/** Real timers, with a time of day that a test can move. For tests of a whole server. */
export class ShiftableClock implements Clock {
  private offset = 0;
  private skipped = 0;
  after = systemClock.after;

  now() {
    return new Date(Date.now() + this.offset);
  }

  elapsedMs() {
    return performance.now() + this.skipped;
  }

  advance(ms: number) {
    this.offset += ms;
    this.skipped += ms;
  }

  /** Sets the time of day, with no time passing. */
  set(time: string) {
    this.offset = Date.parse(time) - Date.now();
  }
}

/** Time that stands still until `advance`, which fires the timers that come due, in order. */
export class VirtualClock implements Clock {
  private time = Date.parse('2027-03-01T00:00:00Z');
  private readonly timers = new Set<{ at: number; callback: () => void }>();

  now() {
    return new Date(this.time);
  }

  elapsedMs() {
    return this.time;
  }

  after(ms: number, callback: () => void) {
    const timer = { at: this.time + Math.max(0, ms), callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  async advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      await setImmediate();
      await setImmediate();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.at;
      next.callback();
    }
    this.time = end;
  }
}
