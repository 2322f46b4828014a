import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { capture, field } from './values.ts';

const POSTING_PATH = /^\/([^/]+)\/j\/(\w+)(?:\/apply)?\/?$/;
const SHORT_LINK_PATH = /^\/j\/\w+(?:\/apply)?\/?$/;

const postingAt: PostingRule = (url) => {
  if (url.hostname !== 'apply.workable.com') return undefined;
  if (SHORT_LINK_PATH.test(url.pathname)) return { readRedirect };
  const [, account, code] = POSTING_PATH.exec(url.pathname) ?? [];
  if (!account || !code) return undefined;
  return { question: { url: new URL(`/api/v2/accounts/${account}/jobs/${code}`, url), read }, readRedirect };
};

function read({ status, text, json }: ApiReply): Meaning | undefined {
  if (status === 404) {
    // "Job not found" is about the job, and a bare "Not Found" about the account.
    return /(?<!job )not found/i.test(text)
      ? { answer: 'noBoard', remark: 'Workable has no such account' }
      : { answer: 'gone', remark: 'Workable has no such job' };
  }
  const isPublished = status === 200 && field(json, 'state') === 'published';
  return isPublished ? { answer: 'open', remark: 'Workable says published' } : undefined;
}

function readRedirect(target: URL): Meaning | undefined {
  const isNotFound = target.searchParams.get('not_found') === 'true';
  return isNotFound ? { answer: 'gone', remark: 'Workable sends visitors back to the board' } : undefined;
}

/** The short link, which does not name the account. */
function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const code = hostname.endsWith('.workable.com') && capture(/^(?:\/[^/]+)?\/j\/(\w+)(?:\/apply)?\/?$/, pathname);
  return code ? `https://apply.workable.com/j/${code.toUpperCase()}` : undefined;
}

export const workable: Host = { postingAt, canonicalUrl };
