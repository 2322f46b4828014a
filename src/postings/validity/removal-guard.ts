import { LRUCache } from 'lru-cache';
import { addMs, type Clock, HOUR } from '../../clock.ts';
import type { Checkable } from '../row.ts';
import type { SiteIndex } from '../store/site-index.ts';
import { type Brake, endOfHold, type SiteHolds } from './site-holds.ts';

export type HoldReason = 'paused' | 'braked';

/**
 * A site may lose this many postings before its brake trips, or a twentieth of them if that is more, up to
 * `MOST_ALLOWANCE`.
 */
export const LEAST_ALLOWANCE = 20;
const MOST_ALLOWANCE = 100;
const ALLOWED_SHARE = 1 / 20;
/** Each open posting takes this much off the count, so it rises only while over a third of the answers are "gone". */
const OPEN_CREDIT = 0.5;
const RUN_GAP_MS = 6 * HOUR;
/** For this long after an operator releases a brake, it lets every removal through, and not only those that it held. */
const RELEASE_GRACE_MS = HOUR;
/** So many held postings in a row that are open again show that the site has recovered. */
export const RECOVERIES_TO_RESET = 10;

interface Run {
  length: number;
  startedAt: Date;
  lastGoneAt: Date;
  recoveries: number;
  allowance?: Promise<number>;
}

/** Holds a removal back while its site is paused, or when too many of a site's postings are gone at once: the brake. */
export class RemovalGuard {
  private readonly runs = new LRUCache<string, Run>({ max: 20_000 });

  constructor(
    private readonly holds: SiteHolds,
    private readonly index: SiteIndex,
    private readonly clock: Clock,
  ) {}

  /** Why the posting must stay for now, or undefined if it may be removed. */
  async hold(site: string, posting: Checkable, isBrakeable: boolean): Promise<HoldReason | undefined> {
    const { pausedAt, allPausedAt, brake } = await this.holds.of(site);
    if (pausedAt || allPausedAt) return 'paused';
    if (!isBrakeable) return undefined;

    this.runOf(site).recoveries = 0;
    if (brake && !brake.releasedAt && this.clock.now() < brake.confirmsAt) return 'braked';
    if (brake && this.isConfirmed(brake, posting)) return undefined;

    // A removal that the earlier brake did not hold may be a new breakage, so it counts towards the next trip.
    const run = this.runOf(site, brake ? endOfHold(brake) : undefined);
    run.lastGoneAt = this.clock.now();
    const place = ++run.length;
    if (place <= LEAST_ALLOWANCE) return undefined;
    run.allowance ??= this.allowanceOf(site);
    const allowance = await run.allowance;
    if (place <= allowance) return undefined;
    await this.holds.trip(site, posting, allowance);
    return 'braked';
  }

  /** `posting` is as it was before the check that found it open. */
  async recordOpen(site: string, posting: Checkable): Promise<void> {
    const run = wasInDoubt(posting) ? this.runOf(site) : this.runs.get(site);
    if (!run) return;
    run.length = Math.max(0, run.length - OPEN_CREDIT);
    if (!wasInDoubt(posting) || ++run.recoveries < RECOVERIES_TO_RESET) return;
    this.runs.delete(site);
    await this.holds.reset(site);
  }

  private isConfirmed(brake: Brake, posting: Checkable): boolean {
    if (brake.releasedAt && this.clock.now() < addMs(brake.releasedAt, RELEASE_GRACE_MS)) return true;
    const wasClearedSince = posting.sourceClearedAt !== null && posting.sourceClearedAt > endOfHold(brake);
    return wasInDoubt(posting) && !wasClearedSince;
  }

  /** The site's current run of removals. A new one starts after a quiet gap, or if the last began before `since`. */
  private runOf(site: string, since = new Date(0)): Run {
    const now = this.clock.now();
    const last = this.runs.get(site);
    if (last && last.startedAt >= since && now < addMs(last.lastGoneAt, RUN_GAP_MS)) return last;
    const run = { length: 0, startedAt: now, lastGoneAt: now, recoveries: 0 };
    this.runs.set(site, run);
    return run;
  }

  private async allowanceOf(site: string): Promise<number> {
    // If the count fails, the smallest allowance applies.
    const postings = await this.index.count(site, { atMost: MOST_ALLOWANCE / ALLOWED_SHARE }).catch(() => 0);
    return Math.max(LEAST_ALLOWANCE, Math.floor(postings * ALLOWED_SHARE));
  }
}

/** Its last checks were silent, or said "gone" and were held. */
function wasInDoubt(posting: Checkable): boolean {
  return posting.sourceSilentMs !== null;
}
