import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { field } from './values.ts';

const PAGE_HOST = /^(?:jobs|careers|www)\.smartrecruiters\.com$/;
const POSTING_PATH = /^\/([^/]+)\/(\d+)(?:-[^/]*)?\/?$/;

const postingAt: PostingRule = (url) => {
  const [, company, id] = (url.hostname === 'jobs.smartrecruiters.com' && POSTING_PATH.exec(url.pathname)) || [];
  if (!company || !id) return undefined;
  const api = new URL(`${url.protocol}//api.smartrecruiters.com/v1/companies/${company}/postings/${id}`);
  return { question: { url: api, read } };
};

/** This API also answers 400 and 404 for open jobs. */
function read({ status, json }: ApiReply): Meaning | undefined {
  const active = status === 200 ? field(json, 'active') : undefined;
  if (typeof active !== 'boolean') return undefined;
  return { answer: active ? 'open' : 'gone', remark: `SmartRecruiters says active: ${active}` };
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const [, company, id] = (PAGE_HOST.test(hostname) && POSTING_PATH.exec(pathname)) || [];
  return id && `https://jobs.smartrecruiters.com/${company}/${id}`.toLowerCase();
}

export const smartRecruiters: Host = { postingAt, canonicalUrl };
