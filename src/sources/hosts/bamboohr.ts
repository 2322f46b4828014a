import type { ApiReply, BoardQuestion, Host, ListedIds, PostingRule, Reading } from './host.ts';
import { capture, field, fieldOfEach } from './values.ts';

const TENANT_HOST = /^[\w-]+\.bamboohr\.com$/;

const postingAt: PostingRule = (url) => {
  const id = TENANT_HOST.test(url.hostname) && jobIdAt(url);
  if (!id) return undefined;
  const list: BoardQuestion = { url: new URL('/careers/list', url), id, readIds, isPartial };
  const read = ({ status, json }: ApiReply): Reading => {
    const jobStatus = status === 200 && field(json, 'result', 'jobOpening', 'jobOpeningStatus');
    if (jobStatus === 'Open') return { answer: 'open', remark: 'BambooHR says Open' };
    return status === 404 || jobStatus ? list : undefined;
  };
  return { question: { url: new URL(`/careers/${id}/detail`, url), read } };
};

function jobIdAt({ pathname, searchParams }: URL): string | undefined {
  const isOldLink = pathname === '/jobs/view.php';
  return isOldLink ? capture(/^(\d+)$/, searchParams.get('id')) : capture(/^\/careers\/(\d+)\/?$/, pathname);
}

function readIds({ json }: ApiReply): ListedIds {
  return fieldOfEach(field(json, 'result'), 'id');
}

function isPartial(reply: ApiReply): boolean {
  return field(reply.json, 'meta', 'totalCount') !== readIds(reply)?.length;
}

function canonicalUrl(url: URL): string | undefined {
  const id = TENANT_HOST.test(url.hostname) ? jobIdAt(url) : undefined;
  return id && `https://${url.hostname}/careers/${id}`;
}

export const bambooHr: Host = { postingAt, canonicalUrl };
