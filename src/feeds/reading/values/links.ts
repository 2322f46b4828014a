import { MAX_URL_LENGTH } from '../../../text.ts';

const BARE_HOST = /^(www\.[a-z\d.-]+(\/|$)|[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}\/)/i;

/** A link as a whole URL. One that is too long to store is left as it is, since parsing a long host name is costly. */
export function resolveLink(link: string, base: string | undefined): string | undefined {
  if (link.length > MAX_URL_LENGTH) return link;
  const usableBase = base && base.length <= MAX_URL_LENGTH ? base : undefined;
  return URL.canParse(link, usableBase) ? new URL(link, usableBase).href : undefined;
}

/** A URL as people type it and feeds escape it. */
export function readUrl(text: string | undefined): string | undefined {
  if (!text) return undefined;
  return (BARE_HOST.test(text) ? `https://${text}` : text).replace(/&(amp|#0*38);/g, '&');
}
