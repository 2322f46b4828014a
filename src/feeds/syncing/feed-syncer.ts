import { SECOND, sleep } from '../../clock.ts';
import type { ScheduledJob } from '../../scheduler/scheduler.ts';
import { FeedSync, type SyncOptions, type SyncParts } from './feed-sync.ts';

export const SYNC_TICK_MS = 5 * SECOND;
export const FEEDS_AT_ONCE = 4;
/** Those that wait for a slow site cost only a connection and a block of memory each, so there can be many. */
const FEEDS_WITH_SLOW_ONES = 200;

/** Runs the syncs that are due or asked for, each feed's one after another. */
export class FeedSyncer implements ScheduledJob {
  readonly name = 'sync-feeds';
  private readonly running = new Map<string, { done: Promise<void>; stop: AbortController }>();
  private isStopping = false;

  constructor(private readonly parts: SyncParts) {}

  /** Keeps its places filled until nothing is due, and takes back the place of a feed whose site is slow. */
  async run(signal: AbortSignal): Promise<void> {
    const { db, clock } = this.parts;
    const started = new Set<string>();
    const places = new Set<string>();
    let changed: AbortController;
    let failure: { error: unknown } | undefined;
    while (!signal.aborted && !this.isStopping && !failure) {
      changed = new AbortController();
      const due = await db.read.feed.findMany({
        where: { isPaused: false, nextSyncAt: { lte: clock.now() }, id: { notIn: [...this.running.keys()] } },
        orderBy: { nextSyncAt: 'asc' },
        select: { id: true },
        take: Math.min(FEEDS_AT_ONCE - places.size, FEEDS_WITH_SLOW_ONES - started.size),
      });
      for (const { id } of due) {
        const leavePlace = (): void => {
          if (places.delete(id) || !started.has(id)) changed.abort();
        };
        started.add(id);
        places.add(id);
        void this.sync(id, { onSlow: leavePlace })
          .catch((error: unknown) => {
            failure = { error };
          })
          .finally(() => {
            started.delete(id);
            leavePlace();
          });
      }
      if (started.size === 0) break;
      await sleep(clock, SYNC_TICK_MS, changed.signal);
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
