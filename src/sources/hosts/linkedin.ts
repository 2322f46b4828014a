import type { Host, Meaning, PostingRule } from './host.ts';
import { capture } from './values.ts';

const HOST = /(^|\.)linkedin\.com$/;
const POSTING_PATH = /^(?:\/comm)?\/jobs\/view\/./;

/** The "No longer accepting applications" banner is found like any other closed notice. */
const postingAt: PostingRule = (url) =>
  HOST.test(url.hostname) && POSTING_PATH.test(url.pathname) ? { readRedirect } : undefined;

function readRedirect(target: URL): Meaning | undefined {
  if (target.searchParams.get('trk') === 'expired_jd_redirect') {
    return { answer: 'gone', remark: 'LinkedIn says that the job has expired' };
  }
  // Open jobs are also sent to a search or a sign-in page, and what those say is about other jobs.
  return POSTING_PATH.test(target.pathname) ? undefined : { answer: 'turnedAway', remark: 'not the job page' };
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = HOST.test(hostname) ? capture(/^(?:\/comm)?\/jobs\/view\/(?:[^/]*-)?(\d+)\/?$/, pathname) : undefined;
  return id && `https://www.linkedin.com/jobs/view/${id}`;
}

export const linkedIn: Host = { postingAt, canonicalUrl };
