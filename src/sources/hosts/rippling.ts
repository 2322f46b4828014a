import type { ApiReply, BoardQuestion, Host, PostingRule, Reading } from './host.ts';
import { field, fieldOfEach } from './values.ts';

// An optional language, the board and the job.
const POSTING_PATH = /^(?:\/[a-z]{2}-\w{2,4})?\/([^/]+)\/jobs\/([0-9a-f-]{36})(?:\/apply)?\/?$/i;

const postingAt: PostingRule = (url) => {
  const [, board, id] = (url.hostname === 'ats.rippling.com' && POSTING_PATH.exec(url.pathname)) || [];
  if (!board || !id) return undefined;
  const jobs = `${url.protocol}//api.rippling.com/platform/api/ats/v1/board/${board}/jobs`;
  const list: BoardQuestion = { url: new URL(jobs), id, readIds: ({ json }) => fieldOfEach(json, 'uuid') };
  const read = ({ status, json }: ApiReply): Reading => {
    if (status === 200 && field(json, 'uuid')) return { answer: 'open', remark: 'Rippling has the job' };
    // Its 404 speaks only of a "validation error", so the list has to agree.
    return status === 404 ? list : undefined;
  };
  return { question: { url: new URL(`${jobs}/${id}`), read } };
};

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const [, board, id] = (hostname === 'ats.rippling.com' && POSTING_PATH.exec(pathname)) || [];
  return id && `https://ats.rippling.com/${board}/jobs/${id}`.toLowerCase();
}

export const rippling: Host = { postingAt, canonicalUrl };
