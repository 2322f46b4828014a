import type { ApiReply, Host, ListedIds } from './host.ts';
import { capture } from './values.ts';
import { childOfEach } from './xml-list.ts';

const TENANT_HOST = /^[\w-]+\.jobs\.personio\.(?:de|com)$/;
const POSTING_PATH = /^\/job\/(\d+)(?:\/apply)?\/?$/;

export const personio: Host = (url) => {
  const id = TENANT_HOST.test(url.hostname) && capture(POSTING_PATH, url.pathname);
  return id ? { question: { url: new URL('/xml', url), id, readIds } } : undefined;
};

function readIds({ text }: ApiReply): Promise<ListedIds> {
  return childOfEach(text, ['workzag-jobs', 'position'], 'id');
}
