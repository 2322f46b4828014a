import type { DownloadLimits } from './download-limits.ts';
import type { Sitemap } from './sitemap.ts';
import type { XmlFeed } from './xml-feed.ts';

/** The documents that list the whole board, and the limits on downloading them. */
export interface Publications {
  sitemap: Sitemap;
  xmlFeed: XmlFeed;
  limits: DownloadLimits;
}
