import { SECOND, within } from '../../clock.ts';
import type { ScheduledJob } from '../../scheduler/scheduler.ts';
import { FeedSync, type SyncOptions, type SyncParts } from './feed-sync.ts';

export const SYNC_TICK_MS = 5 * SECOND;
const FEEDS_AT_ONCE = 4;

/** Runs the syncs that are due or asked for, each feed's one after another. */
export class FeedSyncer implements ScheduledJob {
  readonly name = 'sync-feeds';
  private readonly running = new Map<string, { done: Promise<void>; stop: AbortController }>();
  private isStopping = false;

  constructor(private readonly parts: SyncParts) {}

  /** Keeps its places filled until nothing is due, so that one slow feed delays no other. */
  async run(signal: AbortSignal): Promise<void> {
    const { db, clock } = this.parts;
    const started = new Set<Promise<void>>();
    let failure: { error: unknown } | undefined;
    while (!signal.aborted && !this.isStopping && !failure) {
      const due = await db.read.feed.findMany({
        where: { isPaused: false, nextSyncAt: { lte: clock.now() }, id: { notIn: [...this.running.keys()] } },
        orderBy: { nextSyncAt: 'asc' },
        select: { id: true },
        take: FEEDS_AT_ONCE - started.size,
      });
      for (const { id } of due) {
        const sync = this.sync(id)
          .catch((error: unknown) => {
            failure = { error };
          })
          .finally(() => started.delete(sync));
        started.add(sync);
      }
      if (started.size === 0) break;
      await within(clock, SYNC_TICK_MS, Promise.race(started));
    }
    if (failure) throw failure.error;
  }

  isSyncing(id: string): boolean {
    return this.running.has(id);
  }

  /** Syncs the feed after any sync of it that is under way. */
  sync(id: string, options: Omit<SyncOptions, 'signal'> = {}): Promise<void> {
    const earlier = this.running.get(id);
    const stop = earlier && !earlier.stop.signal.aborted ? earlier.stop : new AbortController();
    const work = async (): Promise<void> => {
      await earlier?.done;
      const feed = this.isStopping ? null : await this.parts.db.read.feed.findUnique({ where: { id } });
      if (feed) await new FeedSync(this.parts, feed, { ...options, signal: stop.signal }).run();
    };
    const sync = work().finally(() => this.running.get(id) === entry && this.running.delete(id));
    const entry = { done: sync.catch(() => {}), stop };
    this.running.set(id, entry);
    return sync;
  }

  /** Ends this server's sync of the feed. Another server's ends at its next write. */
  async cancel(id: string): Promise<void> {
    const sync = this.running.get(id);
    sync?.stop.abort();
    await sync?.done;
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all([...this.running.keys()].map((id) => this.cancel(id)));
  }
}
