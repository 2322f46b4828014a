import { groupBy } from '../../group-by.ts';
import type { Board, ListedJob, ListPage } from './board.ts';
import type { ApiReply, BoardQuestion, Host, PostingRule, Reading } from './host.ts';
import { type JobPosting, jobPosting, type Pay, sections } from './job-posting.ts';
import { capture, field, fieldOfEach, itemsAt, textAt } from './values.ts';

const BOARD =
  /^(?:ats\.rippling\.com(?:\/[a-z]{2}-\w{2,4}(?=\/[^/]+\/jobs))?(?:\/embed)?|api\.rippling\.com\/platform\/api\/ats\/v1\/board)\/([\w-]+)(?:\/jobs|\/?$)/;
// An optional language, the board and the job.
const POSTING_PATH = /^(?:\/[a-z]{2}-\w{2,4})?\/([^/]+)\/jobs\/([0-9a-f-]{36})(?:\/apply)?\/?$/i;

const postingAt: PostingRule = (url) => {
  const [, board, id] = (url.hostname === 'ats.rippling.com' && POSTING_PATH.exec(url.pathname)) || [];
  if (!board || !id) return undefined;
  const jobs = `${url.protocol}//api.rippling.com/platform/api/ats/v1/board/${board}/jobs`;
  const list: BoardQuestion = { url: new URL(jobs), id, readIds: ({ json }) => fieldOfEach(json, 'uuid') };
  const read = ({ status, json }: ApiReply): Reading => {
    if (status === 200 && field(json, 'uuid')) return { answer: 'open', remark: 'Rippling has the job' };
    // Its 404 speaks only of a "validation error", so the list has to agree.
    return status === 404 ? list : undefined;
  };
  return { question: { url: new URL(`${jobs}/${id}`), read } };
};

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const [, board, id] = (hostname === 'ats.rippling.com' && POSTING_PATH.exec(pathname)) || [];
  return id && `https://ats.rippling.com/${board}/jobs/${id}`.toLowerCase();
}

function boardAt(url: URL): Board | undefined {
  const name = capture(BOARD, `${url.host}${url.pathname}`);
  if (!name) return undefined;
  const listUrl = new URL(`${url.protocol}//api.rippling.com/platform/api/ats/v1/board/${name}/jobs`);
  const readList = ({ json }: ApiReply): ListPage | undefined => {
    if (!Array.isArray(json)) return undefined;
    // The list has an entry for each place of a job.
    const jobs = [...groupBy(json, (entry) => textAt(entry, 'uuid'))].map(([id, entries]): ListedJob => {
      const posting = jobPosting({
        url: field(entries[0], 'url'),
        title: field(entries[0], 'name'),
        places: entries.map((entry) => field(entry, 'workLocation', 'label')).sort(),
        department: field(entries[0], 'department', 'label'),
      });
      return { posting, details: { url: `${listUrl}/${id}` } };
    });
    return { jobs };
  };
  return { host: 'Rippling', name, listUrl, readList, readDetails };
}

function readDetails({ json }: ApiReply): JobPosting | undefined {
  if (!field(json, 'uuid')) return undefined;
  return jobPosting({
    company: field(json, 'companyName'),
    description: sections([field(json, 'description', 'company')], [field(json, 'description', 'role')]),
    // `id` holds the words, and `label` a code such as SALARIED_FT.
    employment: field(json, 'employmentType', 'id'),
    postedAt: field(json, 'createdOn'),
    pay: spanOf(itemsAt(json, 'payRangeDetails')),
  });
}

/** The span of the bands that have the first one's currency and period. */
function spanOf(bands: readonly unknown[]): Pay {
  const [currency, period] = [field(bands[0], 'currency'), field(bands[0], 'frequency')];
  const alike = bands.filter((band) => field(band, 'currency') === currency && field(band, 'frequency') === period);
  const sorted = (end: string): number[] =>
    alike.flatMap((band) => Number(field(band, end)) || []).sort((a, b) => a - b);
  return { min: sorted('rangeStart')[0], max: sorted('rangeEnd').at(-1), currency, period };
}

export const rippling: Host = { postingAt, canonicalUrl, boardAt };
