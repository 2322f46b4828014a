import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { capture, field } from './values.ts';

const TENANT_HOST = /^([\w-]+)\.wd\d+\.myworkdayjobs\.com$/;
const SHARED_HOST = /^wd\d+\.myworkdaysite\.com$/;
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
function canonicalUrl(url: URL): string | undefined {
  const { tenant, path } = jobAt(url) ?? {};
  const name = path?.split('/').at(-1);
  return name && `https://${tenant?.toLowerCase()}.myworkdayjobs.com/job/${capture(/^[^_]*_(\D*\d.*)/, name) ?? name}`;
}

export const workday: Host = { postingAt, canonicalUrl };
