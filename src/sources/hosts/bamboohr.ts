import { type Board, type ListedJob, pageOf } from './board.ts';
import type { ApiReply, BoardQuestion, Host, ListedIds, PostingRule, Reading } from './host.ts';
import { type JobFacts, type JobPosting, jobPosting, place } from './job-posting.ts';
import { capture, field, fieldOfEach, tenantAt, textAt } from './values.ts';

const TENANT_HOST = /^([\w-]+)\.bamboohr\.com$/;
const WORKPLACES = new Map(Object.entries({ 0: 'ON_SITE', 1: 'TELECOMMUTE', 2: 'HYBRID' }));

const postingAt: PostingRule = (url) => {
  const id = TENANT_HOST.test(url.hostname) && jobIdAt(url);
  if (!id) return undefined;
  const list: BoardQuestion = { url: new URL('/careers/list', url), id, readIds, isPartial };
  const read = ({ status, json }: ApiReply): Reading => {
    const jobStatus = status === 200 && field(json, 'result', 'jobOpening', 'jobOpeningStatus');
    if (jobStatus === 'Open') return { answer: 'open', remark: 'BambooHR says Open' };
    return status === 404 || jobStatus ? list : undefined;
  };
  return { question: { url: new URL(`/careers/${id}/detail`, url), read } };
};

function jobIdAt({ pathname, searchParams }: URL): string | undefined {
  const isOldLink = pathname === '/jobs/view.php';
  return isOldLink ? capture(/^(\d+)$/, searchParams.get('id')) : capture(/^\/careers\/(\d+)\/?$/, pathname);
}

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'result'), 'id');
}

function isPartial(reply: ApiReply): boolean {
  return field(reply.json, 'meta', 'totalCount') !== readIds(reply)?.length;
}

function canonicalUrl(url: URL): string | undefined {
  const id = TENANT_HOST.test(url.hostname) ? jobIdAt(url) : undefined;
  return id && `https://${url.hostname}/careers/${id}`;
}

function boardAt(url: URL): Board | undefined {
  const name = tenantAt(TENANT_HOST, url);
  if (!name) return undefined;
  const readJob = (job: unknown): ListedJob => {
    const id = textAt(job, 'id');
    const page = id && `${url.origin}/careers/${id}`;
    const posting = jobPosting({ url: page, title: field(job, 'jobOpeningName'), ...factsOf(job) });
    return { posting, details: { url: `${page}/detail` } };
  };
  return {
    host: 'BambooHR',
    name,
    listUrl: new URL('/careers/list', url),
    readList: ({ json }) => pageOf(field(json, 'result'), readJob, { total: field(json, 'meta', 'totalCount') }),
    readDetails,
  };
}

function readDetails({ json }: ApiReply): JobPosting | undefined {
  const job = field(json, 'result', 'jobOpening');
  if (!job) return undefined;
  return jobPosting({
    ...factsOf(job),
    description: field(job, 'description'),
    postedAt: field(job, 'datePosted'),
    pay: textAt(job, 'compensation'),
  });
}

function factsOf(job: unknown): JobFacts {
  const office = place(field(job, 'location'), 'city', 'state', 'addressCountry');
  return {
    places: [office ?? place(field(job, 'atsLocation'), 'city', 'state', 'country')],
    workplace: WORKPLACES.get(textAt(job, 'locationType') ?? ''),
    employment: field(job, 'employmentStatusLabel'),
    department: field(job, 'departmentLabel'),
  };
}

export const bambooHr: Host = { postingAt, canonicalUrl, boardAt };
