import { type Clock, SECOND } from '../../clock.ts';

/** Some 20 MB of pending entries. A larger batch costs less for each entry, but slows searches while it waits. */
const CLEAN_AFTER_BYTES = 6_000_000;
const CLEAN_WITHIN_MS = SECOND;

/**
 * GIN appends new entries to a pending list, which every search reads in full, and leaves whichever insert fills the
 * list to sort it into the tree. This does that beside the inserts instead, and soon.
 */
export class GinCleaner {
  private pendingBytes = 0;
  private isCleaning = false;
  private isStopped = false;
  private cancelDeadline: (() => void) | undefined;

  /** `clean` must not reject. */
  constructor(
    private readonly clock: Clock,
    private readonly clean: () => Promise<void>,
  ) {}

  added(bytes: number): void {
    this.pendingBytes += bytes;
    this.plan();
  }

  stop(): void {
    this.isStopped = true;
    this.cancelDeadline?.();
  }

  private plan(): void {
    if (this.isCleaning || this.isStopped || this.pendingBytes === 0) return;
    if (this.pendingBytes >= CLEAN_AFTER_BYTES) void this.run();
    else this.cancelDeadline ??= this.clock.after(CLEAN_WITHIN_MS, () => this.run());
  }

  private async run(): Promise<void> {
    this.cancelDeadline?.();
    this.cancelDeadline = undefined;
    this.isCleaning = true;
    this.pendingBytes = 0;
    await this.clean();
    this.isCleaning = false;
    this.plan();
  }
}
