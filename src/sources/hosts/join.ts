import type { ApiReply, Host, Meaning, PostingRule } from './host.ts';
import { capture, field, parseJson } from './values.ts';

const HOST = /^(?:www\.)?join\.com$/;
const POSTING_PATH = /^\/companies\/[^/]+\/\d+(?:-[^/]*)?\/?$/;

/**
 * JOIN has no API for one job, but the page's data holds the job's status.
 * Its 404 is left to the general check, because an unknown company gets the same one.
 */
const postingAt: PostingRule = (url) =>
  HOST.test(url.hostname) && POSTING_PATH.test(url.pathname)
    ? { question: { url, accept: 'text/html', read } }
    : undefined;

function read({ status, text }: ApiReply): Meaning | undefined {
  const script = text.indexOf('<script id="__NEXT_DATA__"');
  if (status !== 200 || script < 0) return undefined;
  const data = parseJson(text.slice(text.indexOf('>', script) + 1, text.indexOf('</script>', script)));
  const isOnline = field(data, 'props', 'pageProps', 'initialState', 'job', 'status') === 'ONLINE';
  return isOnline ? { answer: 'open', remark: 'JOIN says ONLINE' } : undefined;
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const job = HOST.test(hostname) ? capture(/^\/companies\/([^/]+\/\d+)(?:[-/]|$)/, pathname) : undefined;
  return job && `https://join.com/companies/${job.toLowerCase()}`;
}

export const join: Host = { postingAt, canonicalUrl };
