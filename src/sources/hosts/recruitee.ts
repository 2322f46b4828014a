import type { ApiReply, Host, ListedIds } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

// An optional language, the job's slug, and perhaps its application form.
const POSTING_PATH = /^(?:\/l\/[^/]+)?\/o\/([^/]+)(?:\/c\/new)?\/?$/;

export const recruitee: Host = (url) => {
  const id = url.hostname.endsWith('.recruitee.com') && capture(POSTING_PATH, url.pathname);
  return id ? { question: { url: new URL('/api/offers', url), id, readIds } } : undefined;
};

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'offers'), 'slug');
}
