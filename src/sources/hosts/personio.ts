import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { capture } from './values.ts';
import { childOfEach } from './xml-list.ts';

const TENANT_HOST = /^[\w-]+\.jobs\.personio\.(?:de|com)$/;
const POSTING_PATH = /^\/job\/(\d+)(?:\/apply)?\/?$/;

const postingAt: PostingRule = (url) => {
  const id = TENANT_HOST.test(url.hostname) && capture(POSTING_PATH, url.pathname);
  return id ? { question: { url: new URL('/xml', url), id, readIds } } : undefined;
};

function readIds({ text }: ApiReply): Promise<ListedIds> {
  return childOfEach(text, ['workzag-jobs', 'position'], 'id');
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = TENANT_HOST.test(hostname) ? capture(POSTING_PATH, pathname) : undefined;
  return id && `https://${hostname.replace(/com$/, 'de')}/job/${id}`;
}

export const personio: Host = { postingAt, canonicalUrl };
