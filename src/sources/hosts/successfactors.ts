import type { ApiReply, Host, ListedIds, PostingRule, Reading } from './host.ts';
import { capture } from './values.ts';
import { childOfEach } from './xml-list.ts';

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

export const successFactors: Host = { postingAt, canonicalUrl };
