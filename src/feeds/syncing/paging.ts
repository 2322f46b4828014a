import { decodeXML } from 'entities';
import { parseJson } from '../../sources/hosts/values.ts';

/** How much of each end of a page is looked at. Nothing else of it is parsed outside the reading thread. */
export const END_BYTES = 64 * 1024;
const WORDPRESS_PAGE_SIZE = 10;
const ENTRY = /<(?:item|entry)[\s>]/;

export interface PageEnds {
  url: URL;
  linkHeader?: string;
  head: string;
  tail: string;
  rowCount: number;
}

/** A WP Job Manager feed, which names no next page, and answers 404 or nothing past its last. */
export function isWpJobFeed({ pathname, searchParams }: URL): boolean {
  return searchParams.get('feed') === 'job_feed' || /\/feed\/job_feed\/?$/.test(pathname);
}

function inLinkHeader(header = ''): string | undefined {
  const links = [...header.matchAll(/<([^<>]*)>([^<]*)/g)];
  return links.find(([, , parameters = '']) => /;\s*rel\s*=\s*(?:"(?:[^"]* )?next[ "]|next\b)/i.test(parameters))?.[1];
}

/** An entry's own links are not the feed's. */
function inXml({ head, tail }: PageEnds): string | undefined {
  if (!/^\s*</.test(head)) return undefined;
  const lastEnd = Math.max(tail.lastIndexOf('</entry>'), tail.lastIndexOf('</item>'));
  const outside = `${head.split(ENTRY, 1)[0]}${lastEnd < 0 ? '' : tail.slice(lastEnd)}`;
  const link = outside.match(/<(?:\w{1,20}:)?link\s[^<>]*>/g)?.find((tag) => /\srel\s*=\s*["']next["']/.test(tag));
  const href = link && /\shref\s*=\s*(["'])(.*?)\1/.exec(link)?.[2];
  return href && decodeXML(href);
}

function inJsonFeed({ head, tail }: PageEnds): string | undefined {
  const quoted = /^\s*{/.test(head) && /"next_url"\s*:\s*("[^"]{1,4000}")/.exec(`${head}\n${tail}`)?.[1];
  return quoted ? (parseJson(quoted) as string | undefined) : undefined;
}

function inWordPress({ url, rowCount }: PageEnds): string | undefined {
  const size = Number(url.searchParams.get('posts_per_page') ?? WORDPRESS_PAGE_SIZE);
  // A site may give fewer than were asked for, but not fewer than its default.
  if (!isWpJobFeed(url) || size < 1 || rowCount < Math.min(size, WORDPRESS_PAGE_SIZE)) return undefined;
  const next = new URL(url);
  next.searchParams.set('paged', String((Number(url.searchParams.get('paged')) || 1) + 1));
  return next.href;
}

/** The address of the page after this one, as the feed spells it. */
export function nextPageOf(page: PageEnds): string | undefined {
  return inLinkHeader(page.linkHeader) || inXml(page) || inJsonFeed(page) || inWordPress(page);
}

/** Whether `text` is a whole, well-formed page without a job, as some feeds have for their last. */
export function isEmptyPage(text: string): boolean {
  if (/^\s*</.test(text)) return !ENTRY.test(text) && /<\/(?:rss|feed)>/.test(text);
  const json = parseJson(text);
  const lists = Array.isArray(json) ? [json] : Object.values(json ?? {}).filter(Array.isArray);
  return lists.length > 0 && lists.every((list) => list.length === 0);
}
