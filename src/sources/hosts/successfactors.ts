import { type Board, type ListedJob, type ListPage, pageOf } from './board.ts';
import type { ApiReply, Host, ListedIds, PostingRule, Reading } from './host.ts';
import { jobPosting } from './job-posting.ts';
import { capture, field, itemsAt, siteName, textAt } from './values.ts';
import { childOfEach } from './xml-list.ts';
import { parseXml } from './xml-records.ts';

const JOB_ID = /\/job\/[^/]+\/(\d+)\/?(?:\?|$)/;
const ERROR_PATH = /\/errorpage\/?$/;

/**
 * These sites are on employers' own domains, so only the redirect to the error page tells that a site is one.
 * A site that is out of order redirects there too, so its list decides.
 */
const postingAt: PostingRule = (url) => {
  const id = capture(JOB_ID, url.pathname);
  if (!id) return undefined;
  const readRedirect = (target: URL): Reading =>
    ERROR_PATH.test(target.pathname) ? { url: new URL('/googlefeed.xml', url), id, readIds } : undefined;
  return { readRedirect };
};

/** An empty list is as likely to be part of an outage. */
async function readIds({ text }: ApiReply): Promise<ListedIds> {
  const links = await childOfEach(text, ['rss', 'channel', 'item'], 'link');
  return links?.length ? links.map((link) => capture(JOB_ID, link)) : undefined;
}

/** Other sites have such paths too, so only the exact form of this host's is taken: a long id and a last slash. */
function canonicalUrl({ host, pathname }: URL): string | undefined {
  const id = capture(/^(?:\/[^/]+)?\/job\/[^/]+\/(\d{9,10})\/$/, pathname);
  return id && `https://${host}/job/-/${id}/`;
}

function boardAt(url: URL): Board | undefined {
  const isOwn = url.pathname === '/googlefeed.xml' || /\.jobs2web\.com$|\.jobs\.hr\.cloud\.sap$/.test(url.hostname);
  return isOwn ? boardOn(url) : undefined;
}

function boardOn(url: URL): Board {
  const listUrl = new URL('/googlefeed.xml', url);
  return {
    host: 'SuccessFactors',
    name: siteName(url),
    listUrl,
    readList,
    emptyMayMean: 'a site that is out of order',
  };
}

function readList({ text }: ApiReply): ListPage | undefined {
  const channel = field(parseXml(text), 'rss', 'channel');
  return channel === undefined ? undefined : pageOf(itemsAt(channel, 'item'), readJob);
}

function readJob(job: unknown): ListedJob {
  const [title, location] = [textAt(job, 'title'), textAt(job, 'g:location')];
  const suffix = ` (${location})`;
  // `g:expiration_date` is left out: the list, and not that date, says for how long a job is open.
  const posting = jobPosting({
    id: textAt(job, 'g:id') ?? field(job, 'guid'),
    url: field(job, 'link'),
    title: title?.endsWith(suffix) ? title.slice(0, -suffix.length) : title,
    company: field(job, 'g:employer'),
    places: [location],
    description: field(job, 'description'),
    postedAt: field(job, 'pubDate'),
    department: textAt(job, 'g:job_function')?.replace(/^ATS_\w+$/, ''),
  });
  return { posting };
}

export const successFactors: Host = {
  postingAt,
  canonicalUrl,
  boardAt,
  ownDomain: { sign: /rmkcdn\.successfactors\.com|\/platform\/(?:js|css)\/j2w\//, boardOn },
};
