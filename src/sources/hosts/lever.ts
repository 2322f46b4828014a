import type { Host } from './host.ts';

const PAGE_HOST = /^jobs(?:\.eu)?\.lever\.co$/;
const POSTING_PATH = /^\/([^/]+)\/([0-9a-f-]{36})(?:\/apply|\/thanks)?\/?$/i;

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const [, site, id] = (PAGE_HOST.test(hostname) && POSTING_PATH.exec(pathname)) || [];
  return id && `https://${hostname}/${site}/${id}`.toLowerCase();
}

/**
 * A closed job's page answers 404, so the general check is Lever's check.
 * Its API must not be asked about one job: it answers 404 for open confidential postings.
 */
export const lever: Host = { canonicalUrl };
