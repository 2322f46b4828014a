import type { ApiReply, Host, Meaning } from './host.ts';
import { capture, field } from './values.ts';

const TENANT_HOST = /^([\w-]+)\.wd\d+\.myworkdayjobs\.com$/;
const SHARED_HOST = /^wd\d+\.myworkdaysite\.com$/;
// An optional language, the tenant on a shared host, the site, and the job with or without its place.
const POSTING_PATH =
  /^(?:\/[a-z]{2}(?:-[a-z]{2,4})?)?(?:\/recruiting\/([^/]+))?\/([^/]+)\/job\/([^/]+(?:\/[^/]+)??)(?:\/apply(?:\/\w+)?)?\/?$/i;

export const workday: Host = (url) => {
  const [, tenantInPath, site, path] = (isWorkday(url) && POSTING_PATH.exec(url.pathname)) || [];
  const tenant = tenantInPath ?? capture(TENANT_HOST, url.hostname);
  if (!tenant || !site || !path) return undefined;
  return { question: { url: new URL(`/wday/cxs/${tenant}/${site}/job/${path}`, url), read }, readRedirect };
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
