import { LRUCache } from 'lru-cache';
import { addMs, type Clock, MINUTE } from '../../clock.ts';
import type { Database } from '../../db/database.ts';
import { type Page, type PageRequest, pageByKey } from '../../db/paging.ts';
import type { SourceAnswer, SourceCheck } from '../../sources/verification.ts';
import type { SiteIndex } from '../store/site-index.ts';
import { siteKey } from './site.ts';
import type { SiteHolds } from './site-holds.ts';

/** How long the sweep stays away after a 429 that names no time. */
const DEFAULT_REST_MS = MINUTE;

export interface SiteActivity {
  answers: Record<SourceAnswer, number>;
  lastAnswer: SourceAnswer;
  lastStatus: number | null;
  lastCheckedAt: Date;
  restsUntil: Date | null;
}

/** How sites have been answering this server since it started. */
export class SiteHealth {
  private readonly activities = new LRUCache<string, SiteActivity>({ max: 50_000 });

  constructor(
    private readonly index: SiteIndex,
    private readonly holds: SiteHolds,
    private readonly clock: Clock,
    private readonly db: Database,
  ) {}

  record({ answer, statusCode, retryAt }: SourceCheck, site: string): void {
    const now = this.clock.now();
    const answers = this.activityOf(site)?.answers ?? {
      open: 0,
      inconclusive: 0,
      gone: 0,
      turnedAway: 0,
      silent: 0,
      ourFault: 0,
    };
    answers[answer]++;
    const restsUntil = retryAt ?? (statusCode === 429 ? addMs(now, DEFAULT_REST_MS) : this.restsUntil(site));
    this.activities.set(site, {
      answers,
      lastAnswer: answer,
      lastStatus: statusCode ?? null,
      lastCheckedAt: now,
      restsUntil,
    });
  }

  activityOf(site: string): SiteActivity | undefined {
    return this.activities.get(site);
  }

  /** Until when the site has asked to be left alone, if it has. */
  restsUntil(site: string): Date | null {
    const until = this.activityOf(site)?.restsUntil;
    return until && until > this.clock.now() ? until : null;
  }

  /** The sites of aggregated postings, by name. */
  list(onlyHeld: boolean, request: PageRequest): Promise<Page<string>> {
    return pageByKey(request, {
      name: 'sites',
      keyOf: (site) => site,
      fetch: async (after, take) => {
        const held = onlyHeld ? await this.holds.heldKeys() : undefined;
        const found: string[] = [];
        if (held?.size === 0) return found;
        // The brake on a feed's own site can hold direct postings, which the index does not know.
        const feeds = held ? await this.db.read.feed.findMany({ select: { url: true } }) : [];
        const feedSites = feeds.map(({ url }) => new URL(url).origin);
        for await (const sites of this.index.sites(after)) {
          found.push(...sites.map(({ site }) => site).filter((site) => held?.has(siteKey(site)) ?? true));
          if (found.length >= take) break;
        }
        found.push(...feedSites.filter((site) => site > (after ?? '') && held?.has(siteKey(site))));
        return [...new Set(found)].sort().slice(0, take);
      },
    });
  }
}
