import type { ApiReply, Host, ListedIds } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

const POSTING_ID = /\/postings\/([0-9a-f-]{36})(?:[/?]|$)/i;

export const pinpoint: Host = (url) => {
  const id = url.hostname.endsWith('.pinpointhq.com') && capture(POSTING_ID, url.pathname);
  return id ? { question: { url: new URL('/postings.json', url), id, readIds } } : undefined;
};

/** A posting's own `id` is not the one in its URL. */
function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'data'), 'url')?.map((link) => capture(POSTING_ID, link));
}
