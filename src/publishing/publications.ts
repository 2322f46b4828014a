import type { DownloadLimits } from './download-limits.ts';
import type { RssFeed } from './rss.ts';
import type { SearchQuery } from './search-query.ts';
import type { Sitemap } from './sitemap.ts';
import type { XmlFeed } from './xml-feed.ts';

/** The documents that list postings, and the limits on downloading them. */
export interface Publications {
  sitemap: Sitemap;
  xmlFeed: XmlFeed;
  rss: RssFeed;
  readSearch(query: URLSearchParams): SearchQuery;
  limits: DownloadLimits;
}
