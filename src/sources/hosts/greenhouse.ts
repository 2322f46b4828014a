import { type ApiReply, field, type Host, type Meaning } from './host.ts';

const BOARD_HOST = /^(job-)?boards(\.eu)?\.greenhouse\.io$/;

export const greenhouse: Host = (url) => {
  if (!BOARD_HOST.test(url.hostname)) return undefined;
  const [board, id] =
    url.pathname === '/embed/job_app'
      ? [url.searchParams.get('for'), url.searchParams.get('token')]
      : (/^\/([^/]+)\/jobs\/(\d+)\/?$/.exec(url.pathname)?.slice(1) ?? []);
  if (!board || !id || !/^[\w-]+\/\d+$/.test(`${board}/${id}`)) return undefined;
  // This API may not hold EU boards, and its 404 would then delete their open jobs.
  if (url.hostname.includes('.eu.')) return { readRedirect };
  const api = new URL(`${url.protocol}//boards-api.greenhouse.io/v1/boards/${board}/jobs/${id}`);
  return { question: { url: api, read }, readRedirect };
};

function read({ status, json }: ApiReply): Meaning | undefined {
  if (status === 404) return { answer: 'gone', remark: 'Greenhouse has no such job' };
  return status === 200 && field(json, 'id') ? { answer: 'open', remark: 'Greenhouse lists the job' } : undefined;
}

function readRedirect(target: URL): Meaning | undefined {
  const isErrorOnBoard = BOARD_HOST.test(target.hostname) && target.searchParams.get('error') === 'true';
  return isErrorOnBoard ? { answer: 'gone', remark: 'Greenhouse sends visitors back to the board' } : undefined;
}
