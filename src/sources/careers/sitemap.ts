import { createRequire } from 'node:module';
import { decodeXML } from 'entities';
import { SECOND } from '../../clock.ts';
import { type ApiBoard, type BoardRequest, HTML, type ListPage } from '../hosts/board.ts';
import type { ApiReply } from '../hosts/host.ts';
import type { JobPosting } from '../hosts/job-posting.ts';
import { capture, siteName } from '../hosts/values.ts';
import { isOnSiteOf, mentionsJobs, scopeOf } from './job-words.ts';
import { partsOf, postingsIn } from './page-parts.ts';

// Its own types describe an ES module, which it is not.
const parseRobots: (url: string, text: string) => Robots = createRequire(import.meta.url)('robots-parser');

interface Robots {
  isDisallowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
}

export const SITEMAP = 'sitemap';
const AGENT = 'StillOpen';
const MAX_ROBOTS_LENGTH = 100_000;
const MAX_SITEMAPS = 100;
const LONGEST_GAP_MS = 30 * SECOND;

/** The text of the first element with this name. */
function textOf(xml: string, name: string): string | undefined {
  const text = capture(new RegExp(`<${name}>\\s*(?:<!\\[CDATA\\[)?([^<\\]]*)`), xml);
  return text && decodeXML(text.trim());
}

/** A site's job pages, found through its sitemaps and read by their JSON-LD. `start` is a page of it, or a sitemap. */
export function sitemapBoard(start: URL): ApiBoard {
  const listUrl = new URL('/robots.txt', start);
  const isSitemap = /\.xml(?:\.gz)?$|sitemap/i.test(start.pathname);
  const scope = isSitemap ? '' : scopeOf(start);

  /** Each sitemap's request carries the text of robots.txt along. */
  const follow = (urls: readonly URL[], note: string): ListPage => {
    const ofJobs = urls.filter(({ pathname, search }) => mentionsJobs(`${pathname}${search}`));
    const wanted = ofJobs.length > 0 ? ofJobs : urls;
    return {
      jobs: [],
      next: wanted.slice(0, MAX_SITEMAPS).map(({ href }) => ({ url: href, isOptional: true, note })),
      gap:
        wanted.length > MAX_SITEMAPS ? `Only the first ${MAX_SITEMAPS} of the site's sitemaps were read.` : undefined,
    };
  };

  const readRobots = ({ status, text }: ApiReply): ListPage => {
    const rules = status === 200 ? text.slice(0, MAX_ROBOTS_LENGTH) : '';
    const named = parseRobots(listUrl.href, rules)
      .getSitemaps()
      .flatMap((url) => URL.parse(url, listUrl.href) ?? []);
    return follow(isSitemap ? [start] : named.length > 0 ? named : [new URL('/sitemap.xml', start)], rules);
  };

  const readSitemap = ({ status, text }: ApiReply, address: URL, rules: string): ListPage => {
    const root = status === 200 && capture(/<\/(urlset|sitemapindex)>/, text.slice(-2000));
    if (!root) return { jobs: [], gap: `The sitemap at ${address} is missing or cut off.` };
    const entries = text.split(/<(?:url|sitemap)[\s>]/).flatMap((entry) => {
      const url = URL.parse(textOf(entry, 'loc') ?? '');
      return url ? { url, changedAt: textOf(entry, 'lastmod') } : [];
    });
    if (root === 'sitemapindex')
      return follow(
        entries.map(({ url }) => url),
        rules,
      );
    const robots = parseRobots(listUrl.href, rules);
    const gapMs = Math.min(LONGEST_GAP_MS, (robots.getCrawlDelay(AGENT) ?? 0) * SECOND);
    const hasOnlyJobs = mentionsJobs(address.pathname);
    const jobs = entries
      .filter(({ url }) => isOnSiteOf(start, url) && (!scope || url.pathname.startsWith(`${scope}/`)))
      .filter(({ url }) => hasOnlyJobs || mentionsJobs(`${url.host}${url.pathname}`))
      // The rules are asked about the path, because a sitemap may spell the host in another way.
      .filter(({ url }) => !robots.isDisallowed(`${listUrl.origin}${url.pathname}${url.search}`, AGENT))
      // A job's address is longer than a category's, so the jobs are fetched first.
      .sort((a, b) => b.url.href.length - a.url.href.length)
      .map(({ url: { href: url }, changedAt }) => ({
        posting: { url },
        details: { url, accept: HTML, gapMs },
        changedAt,
      }));
    return { jobs };
  };

  const readList = (reply: ApiReply, { url, note }: BoardRequest): ListPage =>
    note === undefined ? readRobots(reply) : readSitemap(reply, new URL(url), note);
  return { host: SITEMAP, name: siteName(start), listUrl, firstRequest: { isOptional: true }, readList, readDetails };
}

/** A page with several postings is a list of other pages' jobs. */
function readDetails({ text }: ApiReply): JobPosting {
  const postings = partsOf(text, new URL('about:blank')).markup.flatMap(postingsIn);
  const [first] = postings;
  if (!first || postings.some(({ title }) => title !== first.title)) return {};
  // The page's address names the job. Its markup often gives the employer's home page, or one id for all jobs.
  const { url: _url, identifier: _identifier, ...posting } = first;
  return posting;
}
