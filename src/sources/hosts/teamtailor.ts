import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

const JOB_ID = /\/jobs\/(\d+)(?:[-/?]|$)/;
const JOBS_PER_PAGE = 100;

const postingAt: PostingRule = (url) => {
  const id = url.hostname.endsWith('.teamtailor.com') && capture(JOB_ID, url.pathname);
  return id ? { question: { url: new URL('/jobs.json', url), id, readIds, isPartial } } : undefined;
};

/** An item's own `id` is not the number in the job's URL. */
function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'items'), 'url')?.map((link) => capture(JOB_ID, link));
}

function isPartial(reply: ApiReply): boolean {
  return Boolean(field(reply.json, 'next_url')) || readIds(reply)?.length === JOBS_PER_PAGE;
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = hostname.endsWith('.teamtailor.com') ? capture(JOB_ID, pathname) : undefined;
  return id && `https://${hostname}/jobs/${id}`;
}

export const teamtailor: Host = { postingAt, canonicalUrl };
