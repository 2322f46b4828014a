import { z } from 'zod';
import type { Prisma } from '../db/models.ts';
import { badField, parseInput } from '../errors.ts';
import { isId } from '../ids.ts';
import { httpUrl, MAX_URL_LENGTH, searchKey, storableText } from '../text.ts';
import type { RemovalReason } from './remover.ts';
import { parseSite } from './validity/site.ts';

export interface RemovalFilter {
  accountId?: string | null;
  jobId?: string | null;
  feedId?: string | null;
  reason?: RemovalReason | null;
  url?: string | null;
  site?: string | null;
  /** A posting's id, a source URL, a site, or words of the title and company. */
  search?: string | null;
}

type Condition = Prisma.JobRemovalWhereInput;

const urlInput = z.object({ url: httpUrl });
const searchInput = z.object({ search: storableText(MAX_URL_LENGTH) });
const MAX_SEARCH_WORDS = 20;

/** Everything in the filter but the account, which depends on who asks. */
export function matching({ jobId, feedId, reason, url, site, search }: RemovalFilter): Condition {
  const conditions = [url && withUrl(url), site && fromSite(site), search?.trim() && found(search.trim())];
  return {
    postingId: jobId ?? undefined,
    feedId: feedId ?? undefined,
    reason: reason ?? undefined,
    AND: conditions.filter((condition) => !!condition),
  };
}

function found(text: string): Condition {
  if (isId(text)) return { postingId: text };
  if (text.includes('://')) return atAddress(text);
  const words = withWords(parseInput(searchInput, { search: text }).search);
  // "Node.js" could be a site as well as a title.
  const couldBeAddress = !/\s/.test(text) && httpUrl.safeParse(`https://${text}`).success;
  return couldBeAddress ? { OR: [atAddress(text), words] } : words;
}

function withWords(text: string): Condition {
  const words = searchKey(text).match(/\S+/g) ?? [];
  if (words.length > MAX_SEARCH_WORDS) throw badField('search', `must have at most ${MAX_SEARCH_WORDS} words`);
  return words.length > 0 ? { AND: words.map((word) => ({ searchKey: { contains: word } })) } : { seq: { in: [] } };
}

function atAddress(text: string): Condition {
  const hasPath = /[^/:]\/./.test(text);
  return hasPath ? { OR: withEitherScheme(text).map(withUrl) } : fromSite(text);
}

function fromSite(text: string): Condition {
  return { sourceSite: { in: withEitherScheme(text).map(parseSite) } };
}

function withUrl(text: string): Condition {
  const { url } = parseInput(urlInput, { url: text });
  // "@" follows "?", so this range holds the URL with any query.
  const withQuery = { gte: `${url}?`, lt: `${url}@` };
  return { sourceSite: new URL(url).origin, OR: [{ sourceUrl: url }, { sourceUrl: withQuery }] };
}

function withEitherScheme(text: string): string[] {
  return text.includes('://') ? [text] : [`https://${text.trim()}`, `http://${text.trim()}`];
}
