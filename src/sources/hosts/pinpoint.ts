import { type Board, type ListedJob, pageOf } from './board.ts';
import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { jobPosting, place, sections } from './job-posting.ts';
import { capture, field, fieldOfEach, siteName, tenantAt, textAt } from './values.ts';

const POSTING_ID = /\/postings\/([0-9a-f-]{36})(?:[/?]|$)/i;

const postingAt: PostingRule = (url) => {
  const id = url.hostname.endsWith('.pinpointhq.com') && capture(POSTING_ID, url.pathname);
  return id ? { question: { url: new URL('/postings.json', url), id, readIds } } : undefined;
};

/** A posting's own `id` is not the one in its URL. */
function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'data'), 'url')?.map((link) => capture(POSTING_ID, link));
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = hostname.endsWith('.pinpointhq.com') ? capture(POSTING_ID, pathname) : undefined;
  return id && `https://${hostname}/postings/${id.toLowerCase()}`;
}

function boardAt(url: URL): Board | undefined {
  const name = tenantAt(/^([\w-]+)\.pinpointhq\.com$/, url);
  return name && !url.pathname.endsWith('.rss') ? boardOn(url, name) : undefined;
}

function boardOn(url: URL, name = siteName(url)): Board {
  const listUrl = new URL('/postings.json', url);
  return { host: 'Pinpoint', name, listUrl, readList: ({ json }) => pageOf(field(json, 'data'), readJob) };
}

function readJob(job: unknown): ListedJob {
  const [min, max, currency, period] = ['minimum', 'maximum', 'currency', 'frequency'].map((part) =>
    textAt(job, `compensation_${part}`),
  );
  const parts = ['description', 'key_responsibilities', 'skills_knowledge_expertise', 'benefits'];
  const posting = jobPosting({
    url: field(job, 'url'),
    title: field(job, 'title'),
    places: [textAt(job, 'location', 'name') ?? place(field(job, 'location'), 'city', 'province', 'country')],
    workplace: field(job, 'workplace_type'),
    employment: textAt(job, 'employment_type_text') ?? field(job, 'employment_type'),
    description: sections(...parts.map((part) => [field(job, part), field(job, `${part}_header`)] as const)),
    expiresAt: field(job, 'deadline_at'),
    department: field(job, 'job', 'department', 'name'),
    pay:
      field(job, 'compensation_visible') === false
        ? undefined
        : { min, max, currency, period: period?.replace('_', ' ') },
  });
  return { posting };
}

export const pinpoint: Host = { postingAt, canonicalUrl, boardAt, ownDomain: { sign: /pinpointhq\.com/, boardOn } };
