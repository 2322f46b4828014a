import { type ApiReply, field, type Host, type Meaning } from './host.ts';

const TENANT_HOST = /^([\w-]+)\.wd\d+\.myworkdayjobs\.com$/;
const POSTING_PATH = /^(?:\/[a-z]{2}(?:-[a-z]{2,4})?)?\/([^/]+)\/job\/([^/]+(?:\/[^/]+)??)(?:\/apply(?:\/\w+)?)?\/?$/i;

export const workday: Host = (url) => {
  const tenant = TENANT_HOST.exec(url.hostname)?.[1];
  const [, site, path] = (tenant && POSTING_PATH.exec(url.pathname)) || [];
  if (!site || !path) return undefined;
  return { question: { url: new URL(`/wday/cxs/${tenant}/${site}/job/${path}`, url), read }, readRedirect };
};

function read({ status, json }: ApiReply): Meaning | undefined {
  if (status === 404) return { answer: 'gone', remark: 'Workday has no such job' };
  if (status === 403 && field(json, 'errorCode') === 'S22') {
    return { answer: 'gone', remark: 'Workday says S22: the job was withdrawn' };
  }
  const isListed = status === 200 && field(json, 'jobPostingInfo');
  return isListed ? { answer: 'open', remark: 'Workday lists the job' } : undefined;
}

function readRedirect(target: URL): Meaning | undefined {
  const isNotice = !TENANT_HOST.test(target.hostname) || target.pathname.startsWith('/wday/drs/outage');
  return isNotice ? { answer: 'turnedAway', remark: 'Workday is under maintenance' } : undefined;
}
