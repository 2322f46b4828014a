import { type Board, type ListedJob, type ListPage, pageOf } from './board.ts';
import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { type JobPosting, jobPosting, place, sections } from './job-posting.ts';
import { capture, field, itemsAt, tenantAt, textAt } from './values.ts';

const POSTING_PATH = /^\/([^/]+)\/j\/(\w+)(?:\/apply)?\/?$/;
const ACCOUNT_PATH = /^\/(?:api\/v\d\/(?:widget\/)?accounts\/)?(?!(?:j|api)\/)([\w-]+)(?:\/|$)/;
const SHORT_LINK_PATH = /^\/j\/\w+(?:\/apply)?\/?$/;

const postingAt: PostingRule = (url) => {
  if (url.hostname !== 'apply.workable.com') return undefined;
  if (SHORT_LINK_PATH.test(url.pathname)) return { readRedirect };
  const [, account, code] = POSTING_PATH.exec(url.pathname) ?? [];
  if (!account || !code) return undefined;
  return { question: { url: new URL(`/api/v2/accounts/${account}/jobs/${code}`, url), read }, readRedirect };
};

function read({ status, text, json }: ApiReply): Meaning | undefined {
  if (status === 404) {
    // "Job not found" is about the job, and a bare "Not Found" about the account.
    return /(?<!job )not found/i.test(text)
      ? { answer: 'noBoard', remark: 'Workable has no such account' }
      : { answer: 'gone', remark: 'Workable has no such job' };
  }
  const isPublished = status === 200 && field(json, 'state') === 'published';
  return isPublished ? { answer: 'open', remark: 'Workable says published' } : undefined;
}

function readRedirect(target: URL): Meaning | undefined {
  const isNotFound = target.searchParams.get('not_found') === 'true';
  return isNotFound ? { answer: 'gone', remark: 'Workable sends visitors back to the board' } : undefined;
}

/** The short link, which does not name the account. */
function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const code = hostname.endsWith('.workable.com') && capture(/^(?:\/[^/]+)?\/j\/(\w+)(?:\/apply)?\/?$/, pathname);
  return code ? `https://apply.workable.com/j/${code.toUpperCase()}` : undefined;
}

function boardAt(url: URL): Board | undefined {
  const inPath = url.hostname === 'apply.workable.com' ? capture(ACCOUNT_PATH, url.pathname) : undefined;
  const name = inPath ?? tenantAt(/^([\w-]+)\.workable\.com$/, url);
  if (!name) return undefined;
  const origin = `${url.protocol}//apply.workable.com`;
  const listUrl = new URL(`/api/v3/accounts/${name}/jobs`, origin);
  const readJob = (job: unknown): ListedJob => {
    const code = textAt(job, 'shortcode');
    const places = itemsAt(job, 'locations');
    const shown = (places.length > 0 ? places : itemsAt(job, 'location')).filter((one) => !field(one, 'hidden'));
    const posting = jobPosting({
      url: code && `${origin}/${name}/j/${code}/`,
      title: field(job, 'title'),
      places: shown.map((one) => place(one, 'city', 'region', 'country')),
      workplace: field(job, 'workplace'),
      employment: textAt(job, 'type')?.replace(/^(full|part)$/, '$1-time'),
      postedAt: field(job, 'published'),
      department: itemsAt(job, 'department')[0],
    });
    return { posting, details: { url: `${origin}/api/v2/accounts/${name}/jobs/${code}` } };
  };
  const readList = ({ json }: ApiReply): ListPage | undefined => {
    const token = textAt(json, 'nextPage');
    const next = token ? [{ url: listUrl.href, body: { query: '', token } }] : [];
    return pageOf(field(json, 'results'), readJob, { total: field(json, 'total'), next });
  };
  return { host: 'Workable', name, listUrl, firstRequest: { body: { query: '' } }, readList, readDetails };
}

function readDetails({ json }: ApiReply): JobPosting | undefined {
  if (!field(json, 'shortcode')) return undefined;
  const description = sections(
    [field(json, 'description')],
    [field(json, 'requirements'), 'Requirements'],
    [field(json, 'benefits'), 'Benefits'],
  );
  return jobPosting({ description });
}

export const workable: Host = { postingAt, canonicalUrl, boardAt };
