import { useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  AccountChoicesDocument,
  type AccountNameFragment,
  type JobFilter,
  PostingMatchesDocument,
} from '../generated/graphql.ts';

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

interface PostingSearch {
  filter: JobFilter;
  /** The posting's id in the text, which may be a link. */
  id?: string;
  /** The accounts that have the text in their name. */
  accounts: readonly AccountNameFragment[];
  /** The one of them that is listed, because no posting has the words. */
  owner?: AccountNameFragment;
}

/** What the list's search box finds. The server's search is the visitors', and knows neither ids nor accounts. */
export function usePostingSearch(text: string | undefined, others: JobFilter): PostingSearch {
  const id = text?.toLowerCase().match(ID)?.[0];
  const name = text?.trim();
  const asksAccounts = useMay()(AccountChoicesDocument) && !!name && !id && !others.accountId;
  const named = useReading(AccountChoicesDocument, { name }, { once: true, pause: !asksAccounts }).data;
  const accounts = (asksAccounts && named?.accounts.nodes) || [];
  const byWords = { ...others, text };
  const pause = accounts.length !== 1;
  const matches = useReading(PostingMatchesDocument, { filter: byWords }, { once: true, pause }).data?.jobs;
  if (id) return { filter: { ...others, ids: [id] }, id, accounts };
  const owner = !pause && (matches?.totalCount === 0 || matches?.correctedText) ? accounts[0] : undefined;
  return { filter: owner ? { ...others, accountId: owner.id } : byWords, accounts, owner };
}
