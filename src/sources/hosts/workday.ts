import { groupBy } from '../../group-by.ts';
import { type Board, type BoardRequest, type ListedJob, type ListPage, laterOffsets, pageOf } from './board.ts';
import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { type JobPosting, jobPosting } from './job-posting.ts';
import { capture, field, itemsAt, textAt } from './values.ts';

const TENANT_HOST = /^([\w-]+)\.wd\d+\.myworkdayjobs\.com$/;
const SHARED_HOST = /^wd\d+\.myworkdaysite\.com$/;
const SITE_PATH =
  /^(?:\/[a-z]{2}-[a-z]{2,4}(?=\/[^/])|\/[a-z]{2}(?=\/(?!job\/|details\/)[^/]))?(?:\/(?:recruiting|wday\/cxs)\/([^/]+))?\/([\w-]+)(?:\/|$)/i;
const JOBS_PER_PAGE = 20;
/** Many tenants count and give no more than this for one search. */
const MAX_RESULTS = 2000;
// An optional language, the tenant on a shared host, the site, and the job with or without its place.
const POSTING_PATH =
  /^(?:\/[a-z]{2}(?:-[a-z]{2,4})?)?(?:\/recruiting\/([^/]+))?\/([^/]+)\/(?:job|details)\/([^/]+(?:\/[^/]+)??)(?:\/apply(?:\/\w+)?)?\/?$/i;

function jobAt(url: URL): { tenant: string; site: string; path: string } | undefined {
  const [, tenantInPath, site, path] = (isWorkday(url) && POSTING_PATH.exec(url.pathname)) || [];
  const tenant = tenantInPath ?? capture(TENANT_HOST, url.hostname);
  return tenant && site && path ? { tenant, site, path } : undefined;
}

const postingAt: PostingRule = (url) => {
  const job = jobAt(url);
  if (!job) return undefined;
  return { question: { url: new URL(`/wday/cxs/${job.tenant}/${job.site}/job/${job.path}`, url), read }, readRedirect };
};

function isWorkday({ hostname }: URL): boolean {
  return TENANT_HOST.test(hostname) || SHARED_HOST.test(hostname);
}

function read({ status, text, json }: ApiReply): Meaning | undefined {
  if (status === 404) {
    return text.includes('Job_Posting_Site_ID')
      ? { answer: 'noBoard', remark: 'Workday has no such career site' }
      : { answer: 'gone', remark: 'Workday has no such job' };
  }
  if (status === 403 && field(json, 'errorCode') === 'S22') {
    return { answer: 'gone', remark: 'Workday says S22: the job was withdrawn' };
  }
  const isListed = status === 200 && field(json, 'jobPostingInfo');
  return isListed ? { answer: 'open', remark: 'Workday lists the job' } : undefined;
}

function readRedirect(target: URL): Meaning | undefined {
  const isNotice = !isWorkday(target) || target.pathname.startsWith('/wday/drs/outage');
  return isNotice ? { answer: 'turnedAway', remark: 'Workday is under maintenance' } : undefined;
}

/** The path ends in the title and the requisition's id, such as `Cook_R12`. Only the id outlasts an edit. */
function jobNameIn(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return capture(/^[^_]*_(\D*\d.*)/, name) ?? name;
}

function canonicalUrl(url: URL): string | undefined {
  const job = jobAt(url);
  return job && `https://${job.tenant.toLowerCase()}.myworkdayjobs.com/job/${jobNameIn(job.path)}`;
}

function boardAt(url: URL): Board | undefined {
  const [, tenantInPath, site] = (isWorkday(url) && SITE_PATH.exec(url.pathname)) || [];
  const tenant = tenantInPath ?? capture(TENANT_HOST, url.hostname);
  if (!tenant || !site || /^(?:[a-z]{2}-[A-Z]{2}|wday)$/.test(site)) return undefined;
  const api = `${url.origin}/wday/cxs/${tenant}/${site}`;
  const pages = `${url.origin}${SHARED_HOST.test(url.hostname) ? `/recruiting/${tenant}` : ''}/${site}`;
  // The site keeps a visitor's search in the URL: its words, and the ids of the filters that were chosen.
  const filters = [...url.searchParams].filter(([name, value]) => name === 'q' || /^[0-9a-f]{32}$/.test(value));
  const chosen = groupBy(
    filters.filter(([name]) => name !== 'q'),
    ([name]) => name,
  );
  const search = {
    appliedFacets: Object.fromEntries([...chosen].map(([name, pairs]) => [name, pairs.map(([, id]) => id)])),
    searchText: url.searchParams.get('q') ?? '',
    limit: JOBS_PER_PAGE,
    offset: 0,
  };
  const readJob = (job: unknown): ListedJob => {
    const path = textAt(job, 'externalPath');
    const posting = jobPosting({
      id: path && jobNameIn(path),
      url: path && `${pages}${path}`,
      title: field(job, 'title'),
      // For a job in several places, the list gives only their number.
      places: [textAt(job, 'locationsText')?.replace(/^\d+ \p{L}+$/u, '')],
      workplace: field(job, 'remoteType'),
    });
    return { posting, details: { url: `${api}${path}` } };
  };
  const readList = ({ json }: ApiReply, request: BoardRequest): ListPage | undefined =>
    // Only the first page says how many jobs there are.
    pageOf(field(json, 'jobPostings'), readJob, request.body?.offset ? {} : restOfList(json, request));
  const listUrl = new URL(`${api}/jobs`);
  listUrl.search = String(new URLSearchParams(filters));
  const firstRequest = { url: `${api}/jobs`, body: search };
  return { host: 'Workday', name: tenant, listUrl, firstRequest, readList, readDetails };
}

function restOfList(firstPage: unknown, { url, body }: BoardRequest): Omit<ListPage, 'jobs'> {
  const total = Number(field(firstPage, 'total'));
  const applied = field(body, 'appliedFacets') as Record<string, string[]>;
  const parts = total === MAX_RESULTS ? partsOf(firstPage, applied) : [];
  const offsets = laterOffsets(total, itemsAt(firstPage, 'jobPostings').length);
  const changes =
    parts.length > 0 ? parts.map((appliedFacets) => ({ appliedFacets })) : offsets.map((offset) => ({ offset }));
  const gap = `Workday gives at most ${MAX_RESULTS} jobs for one search, so some may be missing.`;
  return {
    total,
    next: changes.map((change) => ({ url, body: { ...body, ...change } })),
    gap: total === MAX_RESULTS ? gap : undefined,
  };
}

/** The filters that cut a search into smaller ones: by job category, or else by the first facet that is not yet in use. */
function partsOf(page: unknown, applied: Record<string, string[]>): Record<string, string[]>[] {
  const facets = itemsAt(page, 'facets')
    .map((facet) => ({
      name: textAt(facet, 'facetParameter') ?? '',
      ids: itemsAt(facet, 'values').flatMap((value) => textAt(value, 'id') ?? []),
    }))
    .filter(({ name, ids }) => !applied[name] && ids.length > 1);
  const facet = facets.find(({ name }) => name === 'jobFamilyGroup') ?? facets[0];
  return facet?.ids.map((id) => ({ ...applied, [facet.name]: [id] })) ?? [];
}

/** Its `hiringOrganization` is left out: that is a legal entity with a bookkeeping code, such as "IL00 Acme Ltd". */
function readDetails({ json }: ApiReply): JobPosting | undefined {
  const job = field(json, 'jobPostingInfo');
  if (!job) return undefined;
  return jobPosting({
    places: [field(job, 'location'), ...itemsAt(job, 'additionalLocations')],
    workplace: field(job, 'remoteType'),
    employment: field(job, 'timeType'),
    description: field(job, 'jobDescription'),
    postedAt: field(job, 'startDate'),
  });
}

export const workday: Host = { postingAt, canonicalUrl, boardAt };
