import { type Board, type ListedJob, type ListPage, laterOffsets, pageOf } from './board.ts';
import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { type JobPosting, jobPosting, place, sections } from './job-posting.ts';
import { capture, field, itemsAt, textAt } from './values.ts';

const PAGE_HOST = /^(?:jobs|careers|www)\.smartrecruiters\.com$/;
const BOARD =
  /^(?:(?:jobs|careers)\.smartrecruiters\.com(?:\/oneclick-ui\/company)?|api\.smartrecruiters\.com\/v1\/companies)\/([\w-]+)(?:\/|$)/;
const SECTIONS = ['companyDescription', 'jobDescription', 'qualifications', 'additionalInformation'];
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

function boardAt(url: URL): Board | undefined {
  const name = capture(BOARD, `${url.host}${url.pathname}`);
  if (!name) return undefined;
  const api = `${url.protocol}//api.smartrecruiters.com/v1/companies/${name}/postings`;
  const readJob = (job: unknown): ListedJob => {
    const [id, location] = [textAt(job, 'id'), field(job, 'location')];
    const posting = jobPosting({
      url: id && `${url.protocol}//jobs.smartrecruiters.com/${textAt(job, 'company', 'identifier') ?? name}/${id}`,
      title: field(job, 'name'),
      company: field(job, 'company', 'name'),
      places: [place(location, 'city', 'region', 'country')],
      workplace: ['hybrid', 'remote'].find((kind) => field(location, kind) === true),
      employment: field(job, 'typeOfEmployment', 'label'),
      postedAt: field(job, 'releasedDate'),
      department: field(job, 'department', 'label'),
    });
    return { posting, details: { url: `${api}/${id}` } };
  };
  const readList = ({ json }: ApiReply): ListPage | undefined => {
    const total = field(json, 'totalFound');
    const later = field(json, 'offset') ? [] : laterOffsets(total, itemsAt(json, 'content').length);
    const next = later.map((offset) => ({ url: `${api}?limit=100&offset=${offset}` }));
    return pageOf(field(json, 'content'), readJob, { total, next });
  };
  const emptyMayMean = "a company that it does not know, so check the name in the feed's URL";
  return { host: 'SmartRecruiters', name, listUrl: new URL(`${api}?limit=100`), readList, readDetails, emptyMayMean };
}

function readDetails({ json }: ApiReply): JobPosting | undefined {
  if (!field(json, 'id')) return undefined;
  const parts = SECTIONS.map((name) => field(json, 'jobAd', 'sections', name));
  const [min, max, currency, period] = ['min', 'max', 'currency', 'period'].map((part) =>
    field(json, 'compensation', part),
  );
  return jobPosting({
    description: sections(...parts.map((part) => [field(part, 'text'), field(part, 'title')] as const)),
    pay: { min, max, currency, period },
  });
}

export const smartRecruiters: Host = { postingAt, canonicalUrl, boardAt };
