import type { ApiReply, Host, Meaning, PostingRule, Question, Reading } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

const BOARD_HOST = /^(?:job-)?boards(?:\.eu)?\.greenhouse\.io$/;
const API_HOST = /^(?:boards-)?api(?:\.eu)?\.greenhouse\.io$/;

/** The name of the board in the URL of its page, of one of its jobs, of an embedded form or of its API. */
export function greenhouseBoardAt({ host, pathname, searchParams }: URL): string | undefined {
  if (API_HOST.test(host)) return capture(/^\/v1\/boards\/([^/]+)/, pathname);
  const name = BOARD_HOST.test(host) ? capture(/^\/([^/]+)/, pathname) : undefined;
  return name === 'embed' ? encodeURIComponent(searchParams.get('for') ?? '') || undefined : name;
}

/** A job on Greenhouse's own pages, or on an employer's page with `?gh_jid=`. A `grnh.se` link redirects to one. */
const postingAt: PostingRule = (url, feedUrl) => {
  const id = jobIdAt(url);
  return id ? { question: questionAbout(id, url, feedUrl), readRedirect } : undefined;
};

function jobIdAt({ host, pathname, searchParams }: URL): string | undefined {
  const id = pathname === '/embed/job_app' ? searchParams.get('token') : capture(/^\/[^/]+\/jobs\/(\d+)\/?$/, pathname);
  return capture(/^(\d+)$/, (BOARD_HOST.test(host) && id) || searchParams.get('gh_jid'));
}

function questionAbout(id: string, url: URL, feedUrl?: URL): Question | undefined {
  const api = (path: string): URL => new URL(`${url.protocol}//boards-api.greenhouse.io/v1/boards/${path}`);
  // The API may not hold EU boards, and its 404 would then delete their open jobs.
  if (isInEu(url)) return undefined;
  const ownBoard = greenhouseBoardAt(url);
  const board = ownBoard ?? (feedUrl && greenhouseBoardAt(feedUrl));
  if (!board || !/^[\w-]+$/.test(board)) {
    // On Greenhouse's own host, the page's redirect names the board anyway.
    const form = new URL(`${url.protocol}//boards.greenhouse.io/embed/job_app?token=${id}`);
    return BOARD_HOST.test(url.host) ? undefined : askForBoard(id, form);
  }
  if (!ownBoard && feedUrl && isInEu(feedUrl)) {
    // An EU board's feed is read from this list, and a list that comes back shows that the API holds the board.
    return { url: api(`${board}/jobs`), id, readIds: ({ json }) => fieldOfEach(field(json, 'jobs'), 'id') };
  }
  return { url: api(`${board}/jobs/${id}`), read };
}

/** The application form of a job redirects to a URL that names its board. */
function askForBoard(id: string, form: URL): Question {
  const readForm = ({ redirectTarget: target }: ApiReply): Reading => {
    if (!target || !BOARD_HOST.test(target.host)) return undefined;
    const namesBoard = target.pathname.startsWith('/embed/') ? target.searchParams.get('for') : jobIdAt(target) === id;
    return namesBoard ? questionAbout(id, target) : askForBoard(id, target);
  };
  return { url: form, accept: 'text/html', read: readForm };
}

function isInEu({ host }: URL): boolean {
  return host.endsWith('.eu.greenhouse.io');
}

function read({ status, json }: ApiReply): Meaning | undefined {
  if (status === 404) return { answer: 'gone', remark: 'Greenhouse has no such job' };
  return status === 200 && field(json, 'id') ? { answer: 'open', remark: 'Greenhouse lists the job' } : undefined;
}

function readRedirect(target: URL): Meaning | undefined {
  const isErrorOnBoard = BOARD_HOST.test(target.host) && target.searchParams.get('error') === 'true';
  return isErrorOnBoard ? { answer: 'gone', remark: 'Greenhouse sends visitors back to the board' } : undefined;
}

/** The application form, which is the one address of a job that does not need its board's name. */
function canonicalUrl(url: URL): string | undefined {
  const id = jobIdAt(url);
  return id && `https://boards.greenhouse.io/embed/job_app?token=${id}`;
}

export const greenhouse: Host = { postingAt, canonicalUrl };
