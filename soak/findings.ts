export const PROMISES = {
  unlocked: 'no account is left locked',
  durable: 'no acknowledged write is lost',
  gated: 'no write is accepted behind a gate',
  filesPresent: 'no referenced file is missing',
  liveKept: 'no live posting is deleted',
  deadHidden: 'no expired posting is served',
  announced: 'no deletion goes without its webhook',
  purgeEnds: 'every accepted purge is DONE or visibly FAILED',
  erased: 'nothing of an account is left after its purge',
  fullDisk: 'on a full disk a server starts, serves and purges',
  withstands: 'abusive requests get a bounded reply or a clear refusal',
  bulkEnds: 'an accepted take-down finishes after a crash',
  answers: 'servers stay up, and every error has a clear code',
} as const;

export type PromiseName = keyof typeof PROMISES;

const EXAMPLES_SHOWN = 5;

/** What one mode's run did, how often each promise was put to the test, and where it was broken. */
export class Findings {
  private readonly events = new Map<string, number>();
  private readonly checks = new Map<PromiseName, number>();
  private readonly breaches = new Map<PromiseName, string[]>();
  /** Set if the time ran out before the last kill. */
  isCutShort = false;
  private readonly skipped = new Map<PromiseName, string>();

  constructor(private readonly mode: string) {}

  /** A promise that was never put to the test has not been kept. */
  get hasPassed(): boolean {
    const isComplete = !this.isCutShort && NAMES.every((name) => this.checks.has(name) || this.skipped.has(name));
    return isComplete && this.breaches.size === 0;
  }

  count(event: string): void {
    this.events.set(event, (this.events.get(event) ?? 0) + 1);
  }

  countOf(event: string): number {
    return this.events.get(event) ?? 0;
  }

  check(promise: PromiseName, holds: boolean, otherwise: string): void {
    this.checks.set(promise, (this.checks.get(promise) ?? 0) + 1);
    if (holds) return;
    const breaches = this.breaches.get(promise) ?? [];
    this.breaches.set(promise, breaches);
    if (breaches.push(otherwise) <= EXAMPLES_SHOWN) this.log(`BROKEN: ${PROMISES[promise]}: ${otherwise}`);
  }

  skip(promise: PromiseName, reason: string): void {
    this.skipped.set(promise, reason);
  }

  log(message: string): void {
    console.log(`${new Date().toISOString().slice(11, 23)} ${this.mode}: ${message}`);
  }

  report(): string {
    const events = [...this.events].sort().map(([event, count]) => `${String(count).padStart(9)}  ${event}`);
    const promises = NAMES.map((name) => `  ${PROMISES[name]}: ${this.verdict(name)}`);
    return [
      `\n${this.mode}: ${this.hasPassed ? 'passed' : 'FAILED'}${this.isCutShort ? ', out of time' : ''}`,
      ...events,
      ...promises,
    ].join('\n');
  }

  private verdict(name: PromiseName): string {
    const [checks, breaches] = [this.checks.get(name), this.breaches.get(name)];
    if (breaches) return `BROKEN in ${breaches.length} of ${checks} checks, first: ${breaches[0]}`;
    if (checks) return `held in ${checks} checks`;
    return this.skipped.has(name) ? `SKIPPED, ${this.skipped.get(name)}` : 'NEVER CHECKED';
  }
}

const NAMES = Object.keys(PROMISES) as PromiseName[];
