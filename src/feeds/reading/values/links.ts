import { MAX_URL_LENGTH } from '../../../text.ts';

/** A link as a whole URL. One that is too long to store is left as it is, since parsing a long host name is costly. */
export function resolveLink(link: string, base: string | undefined): string | undefined {
  if (link.length > MAX_URL_LENGTH) return link;
  const usableBase = base && base.length <= MAX_URL_LENGTH ? base : undefined;
  return URL.canParse(link, usableBase) ? new URL(link, usableBase).href : undefined;
}
