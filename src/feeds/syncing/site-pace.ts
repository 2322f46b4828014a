import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../../clock.ts';
import { SitePauses } from '../../sources/site-pauses.ts';

/** Spaces out the requests that all feeds together make of one site. */
export class SitePace {
  readonly pauses: SitePauses;
  private readonly nextTurns = new LRUCache<string, number>({ max: 10_000 });

  constructor(
    private readonly clock: Clock,
    private readonly requestsPerSecond: number,
  ) {
    this.pauses = new SitePauses(clock);
  }

  /** Takes the site's next turn, and returns the time until then. */
  takeTurn({ origin }: URL, gapMs = 0): number {
    const now = this.clock.elapsedMs();
    const turn = Math.max(now, this.nextTurns.get(origin) ?? now);
    this.nextTurns.set(origin, turn + Math.max(gapMs, SECOND / this.requestsPerSecond));
    return turn - now;
  }

  /** What is left of the pause that the site has asked for. */
  pauseMs(url: URL): number {
    const pause = this.pauses.of(url);
    return pause ? pause.until.getTime() - this.clock.now().getTime() : 0;
  }
}
