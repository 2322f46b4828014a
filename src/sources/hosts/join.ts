import { type Board, type BoardRequest, HTML, type ListedJob, type ListPage, pageOf } from './board.ts';
import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { type JobPosting, jobPosting, place } from './job-posting.ts';
import { capture, field, parseJson, textAt } from './values.ts';

const HOST = /^(?:www\.)?join\.com$/;
const POSTING_PATH = /^\/companies\/[^/]+\/\d+(?:-[^/]*)?\/?$/;

/**
 * JOIN has no API for one job, but the page's data holds the job's status.
 * Its 404 is left to the general check, because an unknown company gets the same one.
 */
const postingAt: PostingRule = (url) =>
  HOST.test(url.hostname) && POSTING_PATH.test(url.pathname)
    ? { question: { url, accept: 'text/html', read } }
    : undefined;

/** The data from which a page is drawn. */
function stateOf(page: string): unknown {
  const script = page.indexOf('<script id="__NEXT_DATA__"');
  if (script < 0) return undefined;
  const data = parseJson(page.slice(page.indexOf('>', script) + 1, page.indexOf('</script>', script)));
  return field(data, 'props', 'pageProps', 'initialState');
}

function read({ status, text }: ApiReply): Meaning | undefined {
  const isOnline = status === 200 && field(stateOf(text), 'job', 'status') === 'ONLINE';
  return isOnline ? { answer: 'open', remark: 'JOIN says ONLINE' } : undefined;
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const job = HOST.test(hostname) ? capture(/^\/companies\/([^/]+\/\d+)(?:[-/]|$)/, pathname) : undefined;
  return job && `https://join.com/companies/${job.toLowerCase()}`;
}

/** The list is asked for by the company's number, which only its page has. */
function boardAt(url: URL): Board | undefined {
  const name = HOST.test(url.hostname) && capture(/^\/(?:[a-z]{2}\/)?companies\/([^/]+)/, url.pathname);
  if (!name) return undefined;
  const listUrl = new URL(`${url.protocol}//join.com/companies/${name}`);
  const pageRequest = (companyId: unknown, page: number): BoardRequest => ({
    url: new URL('/candidate-api/graphql', listUrl).href,
    body: { query: listQuery(Number(companyId), page) },
    note: String(companyId),
  });
  const readJob = (job: unknown): ListedJob => {
    const slug = textAt(job, 'idParam');
    const page = slug && `${listUrl}/${slug}`;
    const posting = jobPosting({
      id: field(job, 'id'),
      url: page,
      title: field(job, 'title'),
      places: [place(field(job, 'city'), 'cityName', 'regionName', 'countryName')],
      workplace: field(job, 'workplaceType'),
      employment: field(job, 'employmentType', 'name'),
      postedAt: field(job, 'createdAt'),
      department: field(job, 'category', 'name'),
    });
    return { posting, details: { url: `${page}`, accept: HTML }, changedAt: field(job, 'updatedAt') };
  };
  const readList = ({ text, json }: ApiReply, { note: companyId }: BoardRequest): ListPage | undefined => {
    if (!companyId) {
      const company = field(stateOf(text), 'company');
      const id = textAt(company, 'id');
      return id ? { jobs: [], next: [pageRequest(id, 1)], company: textAt(company, 'name') } : undefined;
    }
    const list = field(json, 'data', 'publicJobs');
    const page = Number(field(list, 'pageInfo', 'page'));
    const next = page < Number(field(list, 'pageInfo', 'pageCount')) ? [pageRequest(companyId, page + 1)] : [];
    return pageOf(field(list, 'items'), readJob, { next, total: field(list, 'pageInfo', 'rowCount') });
  };
  return { host: 'JOIN', name, listUrl, firstRequest: { accept: HTML }, readList, readDetails };
}

function listQuery(companyId: number, page: number): string {
  return `{ publicJobs(input: { companyId: ${companyId}, paginationPage: { page: ${page}, pageSize: 100 } }) {
    items {
      id idParam title workplaceType createdAt updatedAt
      city { cityName countryName } category { name } employmentType { name }
    }
    pageInfo { page pageCount rowCount }
  } }`;
}

function readDetails({ text }: ApiReply): JobPosting | undefined {
  const job = field(stateOf(text), 'job');
  if (!field(job, 'id')) return undefined;
  const [min, max] = ['salaryAmountFrom', 'salaryAmountTo'].map((end) => Number(field(job, end, 'amount')) / 100);
  const currency = field(job, 'salaryAmountFrom', 'currency') ?? field(job, 'salaryAmountTo', 'currency');
  const period = textAt(job, 'salaryFrequency')?.replace('PER_', '');
  return jobPosting({
    description: textAt(job, 'schemaDescription') ?? field(job, 'description'),
    employment: field(job, 'employmentType', 'googleType'),
    pay: field(job, 'settings', 'showSalary') ? { min, max, currency, period } : undefined,
  });
}

export const join: Host = { postingAt, canonicalUrl, boardAt };
