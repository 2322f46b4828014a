import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

const POSTING_ID = /\/postings\/([0-9a-f-]{36})(?:[/?]|$)/i;

const postingAt: PostingRule = (url) => {
  const id = url.hostname.endsWith('.pinpointhq.com') && capture(POSTING_ID, url.pathname);
  return id ? { question: { url: new URL('/postings.json', url), id, readIds } } : undefined;
};

/** A posting's own `id` is not the one in its URL. */
function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'data'), 'url')?.map((link) => capture(POSTING_ID, link));
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = hostname.endsWith('.pinpointhq.com') ? capture(POSTING_ID, pathname) : undefined;
  return id && `https://${hostname}/postings/${id.toLowerCase()}`;
}

export const pinpoint: Host = { postingAt, canonicalUrl };
