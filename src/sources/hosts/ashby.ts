import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

const POSTING_PATH = /^\/([^/]+)\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:\/application)?\/?$/i;

/** The page answers 200 whether the job is open or not, and there is no API for one job. */
const postingAt: PostingRule = (url) => {
  const [, board, id] = (url.hostname === 'jobs.ashbyhq.com' && POSTING_PATH.exec(url.pathname)) || [];
  if (!board || !id) return undefined;
  const list = new URL(`${url.protocol}//api.ashbyhq.com/posting-api/job-board/${board}`);
  // A board that the API does not know may come back empty.
  return { question: { url: list, id, readIds, isPartial: (reply) => readIds(reply)?.length === 0 } };
};

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'jobs'), 'id');
}

/** An employer's page with `?ashby_jid=` does not name the board, so the key does not either. */
function canonicalUrl(url: URL): string | undefined {
  const ownId = url.hostname === 'jobs.ashbyhq.com' ? POSTING_PATH.exec(url.pathname)?.[2] : undefined;
  const id = ownId ?? capture(/^([0-9a-f-]{36})$/i, url.searchParams.get('ashby_jid'));
  return id && `https://jobs.ashbyhq.com/?ashby_jid=${id.toLowerCase()}`;
}

export const ashby: Host = { postingAt, canonicalUrl };
