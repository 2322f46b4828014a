import { type Board, type BoardRequest, type ListedJob, type ListPage, pageOf } from './board.ts';
import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { type JobPosting, jobPosting } from './job-posting.ts';
import { capture, field, fieldOfEach, itemsAt, siteName, tenantAt, textAt } from './values.ts';

const JOB_ID = /\/jobs\/(\d+)(?:[-/?]|$)/;
const JOBS_PER_PAGE = 100;

const postingAt: PostingRule = (url) => {
  const id = url.hostname.endsWith('.teamtailor.com') && capture(JOB_ID, url.pathname);
  return id ? { question: { url: new URL('/jobs.json', url), id, readIds, isPartial } } : undefined;
};

/** An item's own `id` is not the number in the job's URL. */
function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'items'), 'url')?.map((link) => capture(JOB_ID, link));
}

function isPartial(reply: ApiReply): boolean {
  return Boolean(field(reply.json, 'next_url')) || readIds(reply)?.length === JOBS_PER_PAGE;
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = hostname.endsWith('.teamtailor.com') ? capture(JOB_ID, pathname) : undefined;
  return id && `https://${hostname}/jobs/${id}`;
}

function boardAt(url: URL): Board | undefined {
  const name = tenantAt(/^([\w-]+)(?:\.\w+)?\.teamtailor\.com$/, url);
  return name && !url.pathname.endsWith('.rss') ? boardOn(url, name) : undefined;
}

function boardOn(url: URL, name = siteName(url)): Board {
  return { host: 'Teamtailor', name, listUrl: new URL('/jobs.json', url), readList };
}

/** A JSON Feed, whose items each hold a schema.org posting. */
function readList({ json }: ApiReply, request: BoardRequest): ListPage | undefined {
  const nextUrl = textAt(json, 'next_url');
  const next = nextUrl ? new URL(nextUrl, request.url) : new URL(request.url);
  // A full page may not be the last, even if it names no other.
  if (!nextUrl) next.searchParams.set('page', String(Number(next.searchParams.get('page') ?? 1) + 1));
  const hasMore = nextUrl || itemsAt(json, 'items').length === JOBS_PER_PAGE;
  return pageOf(field(json, 'items'), readJob, {
    next: hasMore ? [{ url: next.href }] : [],
    company: textAt(json, 'title'),
  });
}

function readJob(item: unknown): ListedJob {
  const [title, description, postedAt] = ['title', 'content_html', 'date_published'].map((name) => field(item, name));
  const posting = { ...jobPosting({ title, description, postedAt }), ...(field(item, '_jobposting') as JobPosting) };
  return { posting: { ...posting, url: textAt(item, 'url') } };
}

export const teamtailor: Host = {
  postingAt,
  canonicalUrl,
  boardAt,
  ownDomain: { sign: /teamtailor-cdn\.com/, boardOn },
};
