import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

// An optional language, the job's slug, and perhaps its application form.
const POSTING_PATH = /^(?:\/l\/[^/]+)?\/o\/([^/]+)(?:\/c\/new)?\/?$/;

const postingAt: PostingRule = (url) => {
  const id = url.hostname.endsWith('.recruitee.com') && capture(POSTING_PATH, url.pathname);
  return id ? { question: { url: new URL('/api/offers', url), id, readIds } } : undefined;
};

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'offers'), 'slug');
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const slug = hostname.endsWith('.recruitee.com') ? capture(POSTING_PATH, pathname) : undefined;
  return slug && `https://${hostname}/o/${slug}`;
}

export const recruitee: Host = { postingAt, canonicalUrl };
