import { groupBy } from '../../group-by.ts';
import { boardAt, boardsOn } from '../hosts/known-hosts.ts';
import { isOnSiteOf, mentionsJobs, scopeOf } from './job-words.ts';
import { partsOf } from './page-parts.ts';

/** A place where a page's jobs may be: a board of this `host`, or else a feed file. */
export interface Lead {
  url: string;
  host?: string;
}

export interface Findings {
  /** The page has JobPosting markup of its own. */
  hasPostings: boolean;
  /** The likeliest comes first. */
  leads: Lead[];
  /** A page of each board, if it names several and so cannot be said to have one. */
  severalBoards: string[];
  /** Other pages of the site that look like its list of jobs. */
  careersPages: string[];
}

const URL_IN_TEXT = /(?:https?:)?\/\/[\w.-]{4,200}(?:\/[^\s"'`<>\\)]{0,500})?/g;
const MAX_FEEDS = 2;
const MAX_BOARDS_NAMED = 5;
const MAX_CAREERS_PAGES = 2;

/** One lead for each board that the URLs belong to. */
function boardsAmong(urls: readonly URL[]): Lead[] {
  const found = urls.flatMap((url) => {
    const board = boardAt(url);
    // A script may hold a URL with a gap for the name.
    if (!board || /[{}$]/.test(board.name)) return [];
    const { host, pathname } = board.listUrl;
    return { key: `${host}${pathname}`.toLowerCase(), url, board };
  });
  return [...groupBy(found, ({ key }) => key).values()].map((spellings) => {
    // Links with different filters stand for the whole board.
    const isFiltered = new Set(spellings.map(({ board }) => board.listUrl.search)).size > 1;
    const [{ url, board }] = spellings as [(typeof found)[number]];
    return { url: isFiltered ? `${url.origin}${url.pathname}` : url.href, host: board.host };
  });
}

/** A site's general feed holds its news, which must not be imported as jobs. */
function isJobFeed({ url, title }: { url: URL; title: string }): boolean {
  if (/comment|kommentar|\bblog\b|\bnews\b/i.test(`${title} ${url.pathname}`)) return false;
  return mentionsJobs(`${url.pathname}${url.search}`);
}

/** Looks through a careers page for where its jobs are. */
export function discover(html: string, page: URL): Findings {
  const { markup, links, embeds, feeds } = partsOf(html, page);
  const inText =
    html
      .replace(/\\\/|\\u002f/gi, '/')
      .replaceAll('&amp;', '&')
      .match(URL_IN_TEXT) ?? [];
  const embedded = boardsAmong(embeds);
  const linked = boardsAmong(links);
  const mentioned = boardsAmong(inText.flatMap((address) => URL.parse(address, page.href) ?? []));
  const named = [embedded, linked, mentioned].find((boards) => boards.length > 0) ?? [];
  const only = named.length === 1 ? named : [];
  const own = boardsOn(page, html).map(({ host }) => ({ url: page.href, host }));

  const jobFeeds = feeds.filter(isJobFeed).map(({ url }) => url.href);
  // WP Job Manager does not always link to its feed. It is at the root of the WordPress install.
  const plugin = [...embeds.map(String), ...inText].find((address) => address.includes('/plugins/wp-job-manager/'));
  const pluginUrl = plugin && URL.parse(plugin, page.href);
  if (pluginUrl) {
    const root = pluginUrl.host === page.host ? pluginUrl.pathname.replace(/wp-content\/.*|app\/plugins\/.*/, '') : '/';
    jobFeeds.unshift(new URL(`${root}?feed=job_feed&posts_per_page=100`, page).href);
  }

  // On a page about one of a site's many employers, the site's own lists are not that employer's.
  const isWholeSite = scopeOf(page) === '';
  const careersPages = links
    .filter((url) => isOnSiteOf(page, url) && scopeOf(url) === '' && mentionsJobs(`${url.host}${url.pathname}`))
    .map((url) => `${url.origin}${url.pathname}`)
    .filter((address) => isWholeSite && address !== `${page.origin}${page.pathname}`);
  const feedLeads = jobFeeds
    .filter((url) => isWholeSite || new URL(url).pathname.startsWith(scopeOf(page)))
    .slice(0, MAX_FEEDS)
    .map((url) => ({ url }));
  return {
    hasPostings: markup.length > 0,
    // A job board's pages link to employers' boards, so its own feed comes before those.
    leads: embedded.length > 0 ? [...only, ...own, ...feedLeads] : [...own, ...feedLeads, ...only],
    severalBoards: named.length > 1 ? named.slice(0, MAX_BOARDS_NAMED).map(({ url }) => url) : [],
    careersPages: [...new Set(careersPages)].slice(0, MAX_CAREERS_PAGES),
  };
}
