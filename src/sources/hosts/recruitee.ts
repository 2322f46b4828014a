import { type Board, type ListedJob, pageOf } from './board.ts';
import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { jobPosting, place, sections } from './job-posting.ts';
import { capture, field, fieldOfEach, itemsAt, siteName, tenantAt } from './values.ts';

// An optional language, the job's slug, and perhaps its application form.
const POSTING_PATH = /^(?:\/l\/[^/]+)?\/o\/([^/]+)(?:\/c\/new)?\/?$/;

const postingAt: PostingRule = (url) => {
  const id = url.hostname.endsWith('.recruitee.com') && capture(POSTING_PATH, url.pathname);
  return id ? { question: { url: new URL('/api/offers', url), id, readIds } } : undefined;
};

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'offers'), 'slug');
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const slug = hostname.endsWith('.recruitee.com') ? capture(POSTING_PATH, pathname) : undefined;
  return slug && `https://${hostname}/o/${slug}`;
}

function boardAt(url: URL): Board | undefined {
  const name = tenantAt(/^([\w-]+)\.recruitee\.com$/, url);
  return name && !url.pathname.endsWith('.xml') ? boardOn(url, name) : undefined;
}

function boardOn(url: URL, name = siteName(url)): Board {
  const listUrl = new URL('/api/offers', url);
  return { host: 'Recruitee', name, listUrl, readList: ({ json }) => pageOf(field(json, 'offers'), readJob) };
}

function readJob(job: unknown): ListedJob {
  const [min, max, currency, period] = ['min', 'max', 'currency', 'period'].map((part) => field(job, 'salary', part));
  const places = itemsAt(job, 'locations').map((one) => place(one, 'city', 'state', 'country'));
  const posting = jobPosting({
    id: field(job, 'id'),
    url: field(job, 'careers_url'),
    title: field(job, 'title'),
    company: field(job, 'company_name'),
    places: places.some(Boolean) ? places : [field(job, 'location')],
    // A job can offer several, and the freest is taken.
    workplace: ['remote', 'hybrid', 'on_site'].find((kind) => field(job, kind) === true),
    employment: field(job, 'employment_type_code'),
    description: sections([field(job, 'description')], [field(job, 'requirements')]),
    postedAt: field(job, 'published_at'),
    expiresAt: field(job, 'close_at'),
    department: field(job, 'department'),
    pay: { min, max, currency, period },
  });
  return { posting };
}

export const recruitee: Host = { postingAt, canonicalUrl, boardAt, ownDomain: { sign: /recruiteecdn\.com/, boardOn } };
