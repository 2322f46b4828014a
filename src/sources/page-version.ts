import { hash } from 'node:crypto';
import type { OutboundReply } from '../outbound/reply.ts';
import type { PageVersion } from './verification.ts';

const MAX_VALIDATOR_LENGTH = 200;

export function landingOf({ url }: OutboundReply): string {
  return hash('sha256', url.href, 'base64url').slice(0, 11);
}

export function versionOf(reply: OutboundReply): PageVersion {
  const validator = (name: string): string | undefined => {
    const value = reply.header(name);
    return value && value.length <= MAX_VALIDATOR_LENGTH && /^[ -~]+$/.test(value) ? value : undefined;
  };
  return { landing: landingOf(reply), etag: validator('etag'), lastModified: validator('last-modified') };
}

/** The headers that ask for a page only if it has changed. Undefined when there is nothing to compare it with. */
export function conditionsOf({ etag, lastModified }: Partial<PageVersion> = {}): Record<string, string> | undefined {
  if (!etag && !lastModified) return undefined;
  return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
}
