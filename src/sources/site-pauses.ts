import { LRUCache } from 'lru-cache';
import { addMs, type Clock, DAY } from '../clock.ts';
import type { OutboundReply } from '../outbound/reply.ts';

export interface Pause {
  until: Date;
  /** The status of the reply that asked for it. */
  status: number;
}

/** The sites that have asked, with `Retry-After`, to be left alone for a while. */
export class SitePauses {
  private readonly pauses = new LRUCache<string, Pause>({ max: 10_000 });

  constructor(private readonly clock: Clock) {}

  /** Returns whether the reply is a refusal with `Retry-After`. */
  record(reply: OutboundReply): boolean {
    const { status } = reply;
    if (status < 400 || status === 404 || status === 410) return false;
    const now = this.clock.now();
    const ms = reply.retryAfterMs(now);
    if (ms === undefined) return false;
    const pause = { until: addMs(now, Math.min(ms, DAY)), status };
    // A site that redirects to the paused one would lead us there again.
    for (const { url } of [...reply.redirects, reply]) this.pauses.set(url.origin, pause);
    return true;
  }

  of(url: URL): Pause | undefined {
    const pause = this.pauses.get(url.origin);
    return pause && pause.until > this.clock.now() ? pause : undefined;
  }
}
