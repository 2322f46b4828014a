import { hash } from 'node:crypto';
import type { PostingRow } from '../db/models.ts';
import { textMemo } from '../memos.ts';
import { writtenPlaces } from '../places/written.ts';
import { canonicalJobUrl } from '../sources/hosts/known-hosts.ts';
import { fold } from '../text.ts';
import { unedited } from './edits.ts';
import { DIRECT } from './row.ts';

// Twins are postings of one account that are likely one job. They share a `twinKey`, and lists show only the best.

export const RANKED_COLUMNS = ['id', 'twinKey', 'importKey', 'originType', 'company', 'sourceUrl', 'applyKey'] as const;
export type Ranked = Pick<PostingRow, (typeof RANKED_COLUMNS)[number]> & { seq?: number };

const NOT_IN_A_WORD = /[^\p{L}\p{N}+#]+/gu;
const LEGAL_FORM = / (inc|llc|llp|ltd|limited|plc|corp|corporation|co|gmbh|ag|se|sa|sas|sarl|srl|bv|nv|ab|oy|pty ltd)$/;

function plain(text: string): string {
  return fold(text).replace(NOT_IN_A_WORD, ' ').trim();
}

/** A file names the same few places and companies over and over. */
const plainPlaces = textMemo<string>({
  max: 2000,
  // A region says which country it is in, so "Austin, TX" is "Austin, TX, US".
  memoMethod: (location) =>
    writtenPlaces(location)
      .map(({ city, region, country }) => plain(`${city ?? ''} ${region ?? country ?? ''}`))
      .sort()
      .join(';'),
});
const plainCompanies = textMemo<string>({
  max: 2000,
  memoMethod: (company) => plain(company).replace(LEGAL_FORM, ''),
});

/**
 * By what its feed or file says, so that mending a title by hand does not bring a twin out. Without a company, only a
 * posting at the same URL is a twin. A posting with no URL has none.
 */
export function twinKeyOf(posting: PostingRow): string | null {
  const { accountId, title, company, location, sourceKey, applyKey } = unedited(posting);
  const employer = (company && plainCompanies.memo(company)) || sourceKey;
  if (!employer || !(sourceKey ?? applyKey)) return null;
  const parts = [accountId, employer, plain(title) || title, location ? plainPlaces.memo(location) : ''];
  return hash('sha256', parts.join('\0'), 'base64url').slice(0, 12);
}

export function isParted({ id, twinKey }: Pick<PostingRow, 'id' | 'twinKey'>): boolean {
  return twinKey === id;
}

/** A posting that was parted stays so, and one that was joined to a twin by its URL stays until it is renamed. */
export function twinKeyAfterEdit(before: PostingRow, after: PostingRow): string | null {
  const key = twinKeyOf(after);
  return isParted(before) || (before.twinKey !== null && key === twinKeyOf(before)) ? before.twinKey : key;
}

/** What was posted through the API was meant to be seen, and is never folded. */
export function isFoldable({ importKey }: Ranked): boolean {
  return importKey !== null;
}

function isEmployersPage({ sourceUrl, company }: Ranked): boolean {
  if (!sourceUrl) return false;
  const url = new URL(sourceUrl);
  const name = company && plainCompanies.memo(company).replaceAll(' ', '');
  // Of the known hosts, only LinkedIn is not an employer's own board.
  if (canonicalJobUrl(url)) return !url.hostname.endsWith('linkedin.com');
  return url.hostname
    .replaceAll('-', '')
    .split('.')
    .some((label) => label === name);
}

/** Lower is better. A posting whose apply link leads elsewhere is a copy of what is there. */
function rankOf(posting: Ranked): number {
  if (!isFoldable(posting)) return 0;
  if (posting.originType === DIRECT) return 1;
  if (isEmployersPage(posting)) return 2;
  return posting.applyKey ? 4 : 3;
}

/** The twin that lists are to show. Of equals, it is the first stored. */
export function bestOf<Twin extends Ranked>(twins: readonly Twin[]): Twin {
  const ranked = twins.map((twin) => ({ twin, rank: rankOf(twin), seq: twin.seq ?? Infinity }));
  return ranked.reduce((best, one) =>
    one.rank < best.rank || (one.rank === best.rank && one.seq < best.seq) ? one : best,
  ).twin;
}
