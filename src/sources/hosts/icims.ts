import type { Host } from './host.ts';
import { capture } from './values.ts';

function canonicalUrl({ hostname, pathname }: URL): string | undefined {
  const id = hostname.endsWith('.icims.com') ? capture(/^\/jobs\/(\d+)(?:\/|$)/, pathname) : undefined;
  return id && `https://${hostname}/jobs/${id}/job`;
}

/** A closed job's page answers 410, so the general check is this host's check. */
export const icims: Host = { canonicalUrl };
