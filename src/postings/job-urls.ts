import { hash } from 'node:crypto';
import type { JobPosting } from '../db/models.ts';
import { canonicalJobUrl } from '../sources/hosts/known-hosts.ts';

const TRACKING_PARAMETER = /^(utm_\w*|gclid|fbclid|msclkid|mc_[ce]id|gh_src|lever-(source|origin)(\[\])?)$/i;

export type UrlKeys = Pick<JobPosting, 'sourceKey' | 'applyKey'>;

export function siteNameOf({ host }: URL): string {
  return host.startsWith('www.') ? host.slice(4) : host;
}

/**
 * A URL as it is spelt, whichever campaign it came through. Other parameters can be its identity. Rows without an id
 * are stored under this, so it must never change.
 */
export function spellingKeyOf(url: URL, host = url.host): string {
  const parameters = url.search ? [...url.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name)) : [];
  const query =
    parameters.length > 0 ? new URLSearchParams(parameters.sort(([a], [b]) => (a < b ? -1 : Number(a > b)))) : '';
  // Hashed, since an index entry on PostgreSQL cannot be as long as a URL can.
  return hash('sha256', `${host}${url.pathname.replace(/\/$/, '')}?${query}${url.hash}`, 'base64url').slice(0, 27);
}

/** The same for every spelling of one job's URL. */
export function jobKeyOf(text: string): string {
  const given = new URL(text);
  const canonical = canonicalJobUrl(given);
  const url = canonical ? new URL(canonical) : given;
  return spellingKeyOf(url, siteNameOf(url));
}

export function urlKeysOf({ sourceUrl, applyUrl }: Pick<JobPosting, 'sourceUrl' | 'applyUrl'>): UrlKeys {
  const sourceKey = sourceUrl && jobKeyOf(sourceUrl);
  const applyKey = applyUrl && applyUrl !== sourceUrl ? jobKeyOf(applyUrl) : null;
  return { sourceKey, applyKey: applyKey === sourceKey ? null : applyKey };
}

export function isHomePage(url: string | null): boolean {
  return /^https?:\/\/[^/]+\/$/.test(url ?? '');
}

/** Whether a URL names one job, as opposed to a careers page that many link to. */
export function namesOneJob(text: string): boolean {
  const url = new URL(text);
  const values = [...url.searchParams].flatMap(([name, value]) => (TRACKING_PARAMETER.test(name) ? [] : value));
  return /\d/.test([url.pathname, ...values].join()) || canonicalJobUrl(url) !== undefined;
}
