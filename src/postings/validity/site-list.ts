import type { Database } from '../../db/database.ts';
import { type Page, type PageRequest, pageByKey } from '../../db/paging.ts';
import type { SiteIndex } from '../store/site-index.ts';
import { siteKey } from './site.ts';
import type { Pause, SiteHolds } from './site-holds.ts';

export interface SiteFilter {
  onlyHeld?: boolean | null;
  /** Part of a site's name, or any URL on it. */
  search?: string | null;
}

/** The sites that an operator can see and act on: those with aggregated postings, and those that are held. */
export class SiteList {
  constructor(
    private readonly index: SiteIndex,
    private readonly holds: SiteHolds,
    private readonly db: Database,
  ) {}

  /** By name. */
  page({ onlyHeld, search }: SiteFilter, request: PageRequest): Promise<Page<string>> {
    const host = hostIn(search ?? '');
    return pageByKey(request, {
      name: 'sites',
      keyOf: (site) => site,
      fetch: async (after = '', take) => {
        const held = await this.holds.heldKeys();
        if (onlyHeld && held.size === 0) return [];
        const isWanted = (site: string): boolean =>
          hostIn(site).includes(host) && (!onlyHeld || held.has(siteKey(site)));
        const found: string[] = [];
        for await (const sites of this.index.sites(after)) {
          found.push(...sites.map(({ site }) => site).filter(isWanted));
          if (found.length >= take) break;
        }
        const others = (await this.heldOutsideIndex(held)).filter((site) => site > after && isWanted(site));
        return [...new Set([...found, ...others])].sort().slice(0, take);
      },
    });
  }

  /** The pauses that `page` cannot list, because nothing that is stored names their site. */
  async unnamedPauses(): Promise<Pause[]> {
    const pauses = await this.holds.pauses();
    const unnamed = new Map(pauses.filter(({ site }) => !site).map((pause) => [pause.key, pause]));
    if (unnamed.size === 0) return [];
    for (const site of await this.feedSites()) unnamed.delete(siteKey(site));
    for await (const sites of this.index.sites()) for (const { site } of sites) unnamed.delete(siteKey(site));
    return [...unnamed.values()];
  }

  /** A pause can outlast its site's postings, and the brake on a feed's own site can hold direct ones. */
  private async heldOutsideIndex(held: ReadonlySet<string>): Promise<string[]> {
    if (held.size === 0) return [];
    const paused = (await this.holds.pauses()).flatMap(({ site }) => site ?? []);
    return [...paused, ...(await this.feedSites()).filter((site) => held.has(siteKey(site)))];
  }

  private async feedSites(): Promise<string[]> {
    const feeds = await this.db.read.feed.findMany({ select: { url: true } });
    return feeds.map(({ url }) => new URL(url).origin);
  }
}

function hostIn(text: string): string {
  const [host = ''] = text
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\//, '')
    .split(/[/?#]/, 1);
  return host;
}
