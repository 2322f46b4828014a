import type { ApiReply, Host, ListedIds } from './host.ts';
import { field, fieldOfEach } from './values.ts';

const POSTING_PATH = /^\/([^/]+)\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:\/application)?\/?$/i;

/** The page answers 200 whether the job is open or not, and there is no API for one job. */
export const ashby: Host = (url) => {
  const [, board, id] = (url.hostname === 'jobs.ashbyhq.com' && POSTING_PATH.exec(url.pathname)) || [];
  if (!board || !id) return undefined;
  const list = new URL(`${url.protocol}//api.ashbyhq.com/posting-api/job-board/${board}`);
  // A board that the API does not know may come back empty.
  return { question: { url: list, id, readIds, isPartial: (reply) => readIds(reply)?.length === 0 } };
};

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'jobs'), 'id');
}
