import type { Board } from './board.ts';
import type { Host } from './host.ts';
import { decoded } from './values.ts';

const PAGE_HOST = /^jobs(?:\.eu)?\.lever\.co$/;
const POSTING_PATH = /^\/([^/]+)\/([0-9a-f-]{36})(?:\/apply|\/thanks)?\/?$/i;
const BOARD = /^(?:jobs(\.eu)?\.lever\.co|api(\.eu)?\.lever\.co\/v0\/postings)\/([^/]+)/;
const FILTERS = ['location', 'commitment', 'team', 'department', 'level'];

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const [, site, id] = (PAGE_HOST.test(hostname) && POSTING_PATH.exec(pathname)) || [];
  return id && `https://${hostname}/${site}/${id}`.toLowerCase();
}

function boardAt(url: URL): Board | undefined {
  const [, pageRegion, apiRegion, site] = BOARD.exec(`${url.host}${url.pathname}`) ?? [];
  if (!site) return undefined;
  const query = new URLSearchParams([
    ['mode', 'json'],
    ...[...url.searchParams].filter(([name]) => FILTERS.includes(name)),
  ]);
  const listUrl = new URL(`${url.protocol}//api${pageRegion ?? apiRegion ?? ''}.lever.co/v0/postings/${site}?${query}`);
  return { host: 'Lever', format: 'lever', name: decoded(site), listUrl };
}

/**
 * A closed job's page answers 404, so the general check is Lever's check.
 * Its API must not be asked about one job: it answers 404 for open confidential postings.
 */
export const lever: Host = { canonicalUrl, boardAt };
