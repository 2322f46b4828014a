import { type Board, type ListedJob, type ListPage, pageOf } from './board.ts';
import type { ApiReply, Host, ListedIds, PostingRule } from './host.ts';
import { jobPosting, sections } from './job-posting.ts';
import { capture, field, itemsAt, tenantAt, textAt } from './values.ts';
import { childOfEach } from './xml-list.ts';
import { parseXml } from './xml-records.ts';

const TENANT_HOST = /^([\w-]+)\.jobs\.personio\.(?:de|com)$/;
const POSTING_PATH = /^\/job\/(\d+)(?:\/apply)?\/?$/;

const postingAt: PostingRule = (url) => {
  const id = TENANT_HOST.test(url.hostname) && capture(POSTING_PATH, url.pathname);
  return id ? { question: { url: new URL('/xml', url), id, readIds } } : undefined;
};

function readIds({ text }: ApiReply): Promise<ListedIds> {
  return childOfEach(text, ['workzag-jobs', 'position'], 'id');
}

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = TENANT_HOST.test(hostname) ? capture(POSTING_PATH, pathname) : undefined;
  return id && `https://${hostname.replace(/com$/, 'de')}/job/${id}`;
}

function boardAt(url: URL): Board | undefined {
  const name = tenantAt(TENANT_HOST, url);
  if (!name) return undefined;
  const language = capture(/^([a-z]{2})$/, url.searchParams.get('language'));
  const query = language ? `?language=${language}` : '';
  const readJob = (job: unknown): ListedJob => {
    const id = textAt(job, 'id');
    const kind = textAt(job, 'employmentType');
    const [min, max, currency, period] = ['min', 'max', 'currencyCode', 'type'].map((part) =>
      field(job, 'salaryInformation', part),
    );
    const parts = itemsAt(job, 'jobDescriptions', 'jobDescription');
    const posting = jobPosting({
      url: id && `${url.origin}/job/${id}${query}`,
      title: field(job, 'name'),
      company: field(job, 'subcompany'),
      places: [field(job, 'office'), ...itemsAt(job, 'additionalOffices', 'office')],
      // The first of these that names a kind of employment counts, and "permanent" names none.
      employment: [kind === 'trainee' ? 'intern' : kind, textAt(job, 'schedule')].join(' '),
      description: sections(...parts.map((part) => [field(part, 'value'), field(part, 'name')] as const)),
      postedAt: field(job, 'createdAt'),
      department: field(job, 'department'),
      pay: { min, max, currency, period },
    });
    return { posting };
  };
  const readList = ({ text }: ApiReply): ListPage | undefined => {
    const root = field(parseXml(text), 'workzag-jobs');
    return root === undefined ? undefined : pageOf(itemsAt(root, 'position'), readJob);
  };
  return { host: 'Personio', name, listUrl: new URL(`/xml${query}`, url), readList };
}

export const personio: Host = { postingAt, canonicalUrl, boardAt };
