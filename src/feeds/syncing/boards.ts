import { greenhouseBoardAt } from '../../sources/hosts/greenhouse.ts';
import type { FormatName } from '../reading/options.ts';

/** A hosted job board, whose own list says which of its jobs are open. */
export interface Board {
  format: FormatName;
  name: string;
  listUrl: URL;
}

// Each matches host and path of the board's page, a job's page and the list itself.
const LEVER = /^(?:jobs(\.eu)?\.lever\.co|api(\.eu)?\.lever\.co\/v0\/postings)\/([^/]+)/;
const ASHBY = /^(?:jobs\.ashbyhq\.com|api\.ashbyhq\.com\/posting-api\/job-board)\/([^/]+)/;
const LEVER_FILTERS = ['location', 'commitment', 'team', 'department', 'level'];

export function boardAt(url: URL): Board | undefined {
  const address = `${url.host}${url.pathname}`;
  const board = (format: FormatName, name: string, list: string): Board => ({
    format,
    name: new URLSearchParams(`name=${name}`).get('name') ?? name,
    listUrl: new URL(`${url.protocol}//${list}`),
  });

  const token = greenhouseBoardAt(url);
  if (token) {
    return board(
      'greenhouse',
      token,
      `boards-api.greenhouse.io/v1/boards/${token}/jobs?content=true&pay_transparency=true`,
    );
  }
  const [, pageRegion, apiRegion, site] = LEVER.exec(address) ?? [];
  if (site) {
    const query = new URLSearchParams([
      ['mode', 'json'],
      ...[...url.searchParams].filter(([name]) => LEVER_FILTERS.includes(name)),
    ]);
    return board('lever', site, `api${pageRegion ?? apiRegion ?? ''}.lever.co/v0/postings/${site}?${query}`);
  }
  const name = ASHBY.exec(address)?.[1];
  return name
    ? board('ashby', name, `api.ashbyhq.com/posting-api/job-board/${name}?includeCompensation=true`)
    : undefined;
}
