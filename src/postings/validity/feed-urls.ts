import { LRUCache } from 'lru-cache';
import { SECOND } from '../../clock.ts';
import type { Database } from '../../db/database.ts';

/** The URL of each posting's feed, which can tell a check on which board to look for the job. */
export class FeedUrls {
  private readonly urls = new LRUCache<string, string>({
    max: 10_000,
    // A feed's URL can be edited, on any server.
    ttl: 5 * SECOND,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => (await this.db.read.feed.findUnique({ where: { id }, select: { url: true } }))?.url,
  });

  constructor(private readonly db: Database) {}

  async of(feedId: string | null): Promise<string | undefined> {
    return feedId ? this.urls.fetch(feedId) : undefined;
  }
}
