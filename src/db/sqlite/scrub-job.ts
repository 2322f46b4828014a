import { once } from 'node:events';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { type Clock, SECOND, sleep, within } from '../../clock.ts';
import type { Logger } from '../../logger.ts';
import type { Database, Scrubber, Transaction } from '../database.ts';
import type { ScrubPass } from './scrub-pass.ts';

const BRIEF_WAIT_MS = SECOND;
/** A pass reads the whole file. Resting this many times as long leaves the disk mostly free, whatever tenants erase. */
const REST_FACTOR = 9;
const BACKGROUND_RETRY_MS = 5 * SECOND;
const PURGE_RETRY_MS = 100;
const PURGE_PATIENCE_MS = 45 * SECOND;

/**
 * Runs one pass at a time, and lets everyone who asks meanwhile share the next. What is owed is counted in a table,
 * so a pass that a crash or another program's read has kept from finishing is made later.
 */
export class ScrubJob implements Scrubber {
  private readonly stepListeners = new Set<() => void>();
  private readonly closing = new AbortController();
  private endRest = new AbortController();
  private restUntil = 0;
  /** The pass that has not begun yet. It gives false if another program's read was in the way. */
  private upcoming: Promise<boolean> | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Pick<Database, 'select' | 'write'>,
    private readonly pass: ScrubPass,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  async owe(tx: Transaction): Promise<void> {
    await tx.$executeRaw`UPDATE "ScrubCount" SET "owed" = "owed" + 1`;
  }

  async start(): Promise<void> {
    if ((await this.owed()) === undefined) return;
    void this.nextPass();
    await within(this.clock, BRIEF_WAIT_MS, this.latest);
  }

  async finish(signal: AbortSignal, onStep: () => void): Promise<void> {
    const aborted = once(signal, 'abort').then(() => false);
    this.stepListeners.add(onStep);
    try {
      for (let waited = 0; waited < PURGE_PATIENCE_MS; waited += PURGE_RETRY_MS) {
        signal.throwIfAborted();
        this.endRest.abort();
        if (await Promise.race([this.nextPass(), aborted])) return;
        onStep();
        await sleep(this.clock, PURGE_RETRY_MS, signal);
      }
      throw new Error('Another program is reading the database, so erased text is still in its write-ahead log.');
    } finally {
      this.stepListeners.delete(onStep);
    }
  }

  /** A SQLite install has only its own files. */
  requireNoCopy(): void {}

  /** Makes the pass that an earlier run of the server left owing, if there is one. */
  resume(): void {
    void this.nextPass();
  }

  async stop(): Promise<void> {
    this.closing.abort();
    this.endRest.abort();
    await this.latest;
  }

  private nextPass(): Promise<boolean> {
    if (this.upcoming) return this.upcoming;
    const pass = this.latest.then(() => this.restAndScrub());
    this.upcoming = pass;
    this.latest = pass.then(
      (isDone) => isDone || this.retryLater(),
      (error: unknown) => {
        if (this.closing.signal.aborted) return;
        this.logger.warn({ err: error }, "Erased text could not be cleared from the database's files yet");
        this.retryLater();
      },
    );
    return pass;
  }

  private retryLater(): void {
    this.restUntil = Math.max(this.restUntil, this.clock.elapsedMs() + BACKGROUND_RETRY_MS);
    void this.nextPass();
  }

  private async restAndScrub(): Promise<boolean> {
    const { clock, closing } = this;
    const restMs = this.restUntil - clock.elapsedMs();
    if (restMs > 0 && !closing.signal.aborted) await sleep(clock, restMs, this.endRest.signal);
    this.endRest = new AbortController();
    this.upcoming = undefined;
    closing.signal.throwIfAborted();
    const owed = await this.owed();
    if (owed === undefined) return true;

    const startedAt = clock.elapsedMs();
    try {
      const isDone = await this.pass.run(() => {
        closing.signal.throwIfAborted();
        for (const listener of this.stepListeners) listener();
      });
      if (isDone) await this.db.write((tx) => tx.$executeRaw`UPDATE "ScrubCount" SET "cleared" = ${owed}`, 'erase');
      return isDone;
    } finally {
      this.restUntil = clock.elapsedMs() + REST_FACTOR * (clock.elapsedMs() - startedAt);
    }
  }

  /** The number of the latest deletion, or undefined if a pass has cleared it. */
  private async owed(): Promise<number | undefined> {
    const [row] = await this.db.select(sql`SELECT "owed" FROM "ScrubCount" WHERE "owed" > "cleared"`);
    return row && Number(row.owed);
  }
}
