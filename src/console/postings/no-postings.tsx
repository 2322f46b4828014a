import { BriefcaseBusiness } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { AccountDocument, CreateJobDocument, UnlistedPostingsDocument } from '../generated/graphql.ts';
import { LinkButton } from '../ui/actions.tsx';
import { counted } from '../ui/format.ts';
import { Empty, Loading } from '../ui/states.tsx';
import { Locked } from './cannot-write.tsx';

/** Why a board or an account has no open postings, and the next step that this token can take. */
export function NoPostings({ accountId }: { accountId: string | undefined }): ReactNode {
  const may = useMay();
  const asksOwner = !!accountId && may(AccountDocument);
  const owner = useReading(AccountDocument, { id: accountId ?? '' }, { pause: !asksOwner });
  const unlisted = useReading(UnlistedPostingsDocument, { accountId }, { pause: !may(UnlistedPostingsDocument) });
  if (asksOwner && !owner.data && !owner.error) return <Loading />;
  const account = asksOwner ? owner.data?.account : undefined;
  if (account === null) return <Empty title="There is no such account" />;
  if (account?.gates.length) return <Locked account={account} />;

  const link = (path: string, params = {}): string =>
    `${path}?${new URLSearchParams({ ...params, ...(accountId && { account: accountId }) })}`;
  const { waiting = 0, scheduled = 0, unchecked } = unlisted.data ?? {};
  const none = (text?: string, action?: ReactNode): ReactNode => (
    <Empty icon={BriefcaseBusiness} title="No open postings" action={action}>
      {text}
    </Empty>
  );
  const show = (href: string): ReactNode => <LinkButton label="Show them" href={href} />;
  if (waiting > 0) return none(`Waiting for approval: ${counted(waiting, 'ad')}.`, show(link('/review')));
  if (scheduled > 0)
    return none(`Scheduled: ${counted(scheduled, 'ad')}.`, show(link('/review', { state: 'SCHEDULED' })));
  if (unchecked?.nodes.length)
    return none('Some wait for the first check of their source.', show(link('/postings', { proof: 'WAITING' })));
  if (!may(CreateJobDocument)) return none();
  if (!may('Mutation.undoImport')) return none('Write one.');
  return none('Write one, or bring in many at once.', <LinkButton label="Import a file" href={link('/import')} />);
}
