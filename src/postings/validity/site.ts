import { hash } from 'node:crypto';
import { badField } from '../../errors.ts';
import { httpUrl } from '../../text.ts';

/** Rows about a site are stored under this, so that its name leaves the database with its last posting or pause. */
export function siteKey(site: string): string {
  return hash('sha256', site, 'base64url');
}

/** The site (scheme, host and port) of any of its URLs. A bare host name is taken as https. */
export function parseSite(text: string): string {
  const url = httpUrl.safeParse(text.includes('://') ? text : `https://${text.trim()}`);
  if (!url.success)
    throw badField('site', `${JSON.stringify(text.slice(0, 200))} is not a site such as https://jobs.example.com`);
  return new URL(url.data).origin;
}
