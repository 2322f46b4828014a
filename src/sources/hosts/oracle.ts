import { decodeHTML } from 'entities';
import { type Board, type BoardRequest, HTML, type ListedJob, type ListPage, laterOffsets, pageOf } from './board.ts';
import type { ApiReply, Host, Meaning, PostingRule, Reading } from './host.ts';
import { type JobPosting, jobPosting, sections } from './job-posting.ts';
import { capture, field, fieldOfEach, itemsAt, siteName, textAt } from './values.ts';

const POSTING_PATH =
  /^\/hcmUI\/CandidateExperience\/[^/]+\/sites\/[^/]+\/(?:job|(?:requisitions|jobs)\/preview)\/([\w.-]+)(?:\/|$)/;
const SITE_PATH = /^((?:\/hcmUI\/CandidateExperience)?\/[^/]+\/sites\/[^/]+)/;
const API_PATH = '/hcmRestApi/resources/latest';
/** The API gives no job past this place in a list. */
const MAX_RESULTS = 10_000;
const SITE_NUMBER = /data-sitenumber="(\w+)"/;

/**
 * Oracle Recruiting. Its API wants the career site's number, which only the page has.
 * The site's name in the URL looks like that number, such as `CX_1`, and often is another.
 */
const postingAt: PostingRule = (url) => {
  const id = capture(POSTING_PATH, url.pathname);
  if (!id) return undefined;
  const readPage = ({ status, text }: ApiReply): Reading => {
    const site = status === 200 && capture(SITE_NUMBER, text);
    if (!site) return undefined;
    const query = `onlyData=true&fields=Id&finder=ById;Id="${id}",siteNumber=${site}`;
    return { url: new URL(`${API_PATH}/recruitingCEJobRequisitionDetails?${query}`, url), read };
  };
  return { question: { url, accept: 'text/html', read: readPage } };
};

function read({ status, json }: ApiReply): Meaning | undefined {
  const items = status === 200 && field(json, 'items');
  if (!Array.isArray(items)) return undefined;
  if (items.length === 0) return { answer: 'unlisted', remark: 'Oracle finds no such job' };
  return field(items[0], 'Id') ? { answer: 'open', remark: 'Oracle has the job' } : undefined;
}

/** A job has one id on all of an employer's career sites. */
function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = capture(POSTING_PATH, pathname);
  return id && `https://${hostname}/hcmUI/CandidateExperience/job/${id}`;
}

function boardAt(url: URL): Board | undefined {
  return url.pathname.startsWith('/hcmUI/CandidateExperience/') && SITE_PATH.test(url.pathname)
    ? boardOn(url)
    : undefined;
}

function boardOn(url: URL): Board {
  const listUrl = new URL(capture(SITE_PATH, url.pathname) ?? '/', url);
  const readList = ({ text, json }: ApiReply, request: BoardRequest): ListPage | undefined => {
    if (!request.note) return readSitePage(text, listUrl);
    const { api, site, pages, offset }: Cursor = JSON.parse(request.note);
    const readJob = (job: unknown): ListedJob => {
      const id = textAt(job, 'Id');
      const posting = jobPosting({
        url: id && `${pages}/job/${id}`,
        title: field(job, 'Title'),
        places: [field(job, 'PrimaryLocation'), ...(fieldOfEach(field(job, 'secondaryLocations'), 'Name') ?? [])],
        workplace: textAt(job, 'WorkplaceTypeCode') ?? field(job, 'WorkplaceType'),
        postedAt: field(job, 'PostedDate'),
      });
      const query = `onlyData=true&expand=all&finder=ById;Id="${id}",siteNumber=${site}`;
      return { posting, details: { url: `${api}${API_PATH}/recruitingCEJobRequisitionDetails?${query}` } };
    };
    const [search] = itemsAt(json, 'items');
    const total = field(search, 'TotalJobsCount');
    const later = offset === 0 ? laterOffsets(total, itemsAt(search, 'requisitionList').length) : [];
    const next = later.filter((at) => at < MAX_RESULTS).map((at) => pageRequest({ api, site, pages, offset: at }));
    return pageOf(field(search, 'requisitionList'), readJob, { total, next });
  };
  const name = url.hostname.endsWith('.oraclecloud.com') ? url.hostname.replace(/\..*/, '') : siteName(url);
  return { host: 'Oracle Recruiting', name, listUrl, firstRequest: { accept: HTML }, readList, readDetails };
}

/** A place in a career site's list. */
interface Cursor {
  /** The API's origin, which is not that of a site on the employer's own domain. */
  api: string;
  site: string;
  /** What the URLs of the site's pages start with. */
  pages: string;
  offset: number;
}

function readSitePage(html: string, url: URL): ListPage | undefined {
  const site = capture(SITE_NUMBER, html);
  const path = capture(SITE_PATH, url.pathname) ?? capture(SITE_PATH, capture(/<base href="([^"]{1,200})"/, html));
  if (!site || !path) return undefined;
  const apiHost = capture(/data-apibaseurl="https:\/\/([\w.-]{1,200}\.oraclecloud\.com)[:/"]/, html) ?? url.host;
  const title = capture(/property="og:site_name" content="([^"]{1,200})"/, html) ?? '';
  return {
    jobs: [],
    next: [pageRequest({ api: `${url.protocol}//${apiHost}`, site, pages: `${url.origin}${path}`, offset: 0 })],
    company: textAt(
      decodeHTML(title).replace(/^(?:careers|jobs) at |\b(?:careers?|candidate experience|jobs)\b.*/gi, ''),
    ),
  };
}

function pageRequest(cursor: Cursor): BoardRequest {
  const finder = `findReqs;siteNumber=${cursor.site},limit=200,offset=${cursor.offset},sortBy=POSTING_DATES_DESC`;
  const query = `onlyData=true&expand=requisitionList.secondaryLocations&finder=${finder}`;
  return { url: `${cursor.api}${API_PATH}/recruitingCEJobRequisitions?${query}`, note: JSON.stringify(cursor) };
}

function readDetails({ json }: ApiReply): JobPosting | undefined {
  const [job] = itemsAt(json, 'items');
  if (!job) return undefined;
  return jobPosting({
    description: sections(
      [field(job, 'ExternalDescriptionStr')],
      [field(job, 'ExternalResponsibilitiesStr'), 'Responsibilities'],
      [field(job, 'ExternalQualificationsStr'), 'Qualifications'],
      [field(job, 'CorporateDescriptionStr')],
    ),
    employment: field(job, 'JobSchedule'),
    expiresAt: field(job, 'ExternalPostedEndDate'),
    department: field(job, 'Category'),
  });
}

export const oracle: Host = { postingAt, canonicalUrl, boardAt, ownDomain: { sign: SITE_NUMBER, boardOn } };
