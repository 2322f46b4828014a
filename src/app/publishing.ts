import { DownloadLimits } from '../publishing/download-limits.ts';
import type { Publications } from '../publishing/publications.ts';
import { RssFeed } from '../publishing/rss.ts';
import { searchQueryReader } from '../publishing/search-query.ts';
import { Sitemap } from '../publishing/sitemap.ts';
import { ValidPostings } from '../publishing/valid-postings.ts';
import { XmlFeed } from '../publishing/xml-feed.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';

export interface PublishingServices {
  /** Undefined without `JOB_PAGE_URL`. */
  publications: Publications | undefined;
}

export function buildPublishing(parts: Core & PostingServices): PublishingServices {
  const template = parts.config.JOB_PAGE_URL;
  if (!template) return { publications: undefined };
  const postings = new ValidPostings(parts);
  return {
    publications: {
      sitemap: new Sitemap(postings, template),
      xmlFeed: new XmlFeed(postings, template, parts.clock, parts.config),
      rss: new RssFeed(parts, template),
      readSearch: searchQueryReader(parts.config.TIME_ZONE),
      limits: new DownloadLimits(),
    },
  };
}
