import { LRUCache } from 'lru-cache';
import { batched } from '../../db/batches.ts';
import type { Database, Transaction } from '../../db/database.ts';
import { siteKey } from './site.ts';

/** Sites (scheme, host and port) that are known to exist, so that their silence is an outage and not a dead link. */
export class KnownSites {
  private readonly confirmed = new LRUCache<string, true>({ max: 50_000 });
  private readonly store = batched(async (sites: readonly string[]) => {
    await this.db.write((tx) => this.addIn(tx, sites));
    return sites.map(() => undefined);
  });

  constructor(private readonly db: Database) {}

  async has(site: string): Promise<boolean> {
    return this.confirmed.has(site) || (await this.db.read.knownSite.count({ where: { key: siteKey(site) } })) > 0;
  }

  async add(site: string): Promise<void> {
    if (!this.confirmed.get(site)) await this.store(site);
  }

  async addIn(tx: Transaction, sites: Iterable<string>): Promise<void> {
    const fresh = [...new Set(sites)].filter((site) => !this.confirmed.has(site));
    if (fresh.length === 0) return;
    const incoming = this.db.rowSet(
      { key: 'text' },
      fresh.map((site) => ({ key: siteKey(site) })),
    );
    await tx.$executeRaw`INSERT INTO "KnownSite" ("key") SELECT "key" FROM ${incoming} WHERE TRUE ORDER BY "key" ON CONFLICT DO NOTHING`;
    this.db.afterCommit(tx, () => {
      for (const site of fresh) this.confirmed.set(site, true);
    });
  }
}
