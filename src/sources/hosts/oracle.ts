import type { ApiReply, Host, Meaning, PostingRule, Reading } from './host.ts';
import { capture, field } from './values.ts';

const POSTING_PATH =
  /^\/hcmUI\/CandidateExperience\/[^/]+\/sites\/[^/]+\/(?:job|(?:requisitions|jobs)\/preview)\/([\w.-]+)(?:\/|$)/;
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
    return { url: new URL(`/hcmRestApi/resources/latest/recruitingCEJobRequisitionDetails?${query}`, url), read };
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

export const oracle: Host = { postingAt, canonicalUrl };
