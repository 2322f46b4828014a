import { field, type Host } from './host.ts';

const POSTING_PATH = /^\/([^/]+)\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:\/application)?\/?$/i;

/** The page is an empty shell whether the job is open or not, so only the board's list tells. */
export const ashby: Host = (url) => {
  const [, board, id] = (url.hostname === 'jobs.ashbyhq.com' && POSTING_PATH.exec(url.pathname)) || [];
  if (!board || !id) return undefined;
  const api = new URL(`${url.protocol}//api.ashbyhq.com/posting-api/job-board/${board}`);
  return { question: { url: api, id: id.toLowerCase(), readIds } };
};

function readIds(json: unknown): string[] | undefined {
  const jobs = field(json, 'jobs');
  if (!Array.isArray(jobs)) return undefined;
  const ids = jobs.map((job) => field(job, 'id'));
  return ids.every((id) => typeof id === 'string') ? ids.map((id) => id.toLowerCase()) : undefined;
}
