import { SECOND } from '../clock.ts';

/** Some 17 MB of pending entries. A larger batch costs less for each entry, but slows searches while it waits. */
const CLEAN_AFTER_BYTES = 8_000_000;

/**
 * GIN appends new entries to a pending list, which every search reads in full, and leaves whichever insert fills the
 * list to sort it into the tree. This does that beside the inserts instead, and again when they pause.
 */
export class GinCleaner {
  private pendingBytes = 0;
  private isCleaning = false;
  private isStopped = false;
  private pause: NodeJS.Timeout | undefined;

  /** `clean` must not reject. */
  constructor(private readonly clean: () => Promise<void>) {}

  added(bytes: number): void {
    this.pendingBytes += bytes;
    this.plan();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.pause);
  }

  private plan(): void {
    clearTimeout(this.pause);
    if (this.isCleaning || this.isStopped || this.pendingBytes === 0) return;
    if (this.pendingBytes >= CLEAN_AFTER_BYTES) void this.run();
    else this.pause = setTimeout(() => this.run(), SECOND).unref();
  }

  private async run(): Promise<void> {
    this.isCleaning = true;
    this.pendingBytes = 0;
    await this.clean();
    this.isCleaning = false;
    this.plan();
  }
}
