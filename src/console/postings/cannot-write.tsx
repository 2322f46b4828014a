import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { SUSPENSION } from '../accounts/account-parts.tsx';
import { isLockedOut, useViewer } from '../api/viewer.ts';
import type { AccountHeadingFragment } from '../generated/graphql.ts';
import { LinkButton } from '../ui/actions.tsx';
import { Page, Panel } from '../ui/layout.tsx';
import { Empty } from '../ui/states.tsx';

/** Stands where an invitation to write would, for an account with a gate. */
export function Locked({ account: { id, gates } }: { account: AccountHeadingFragment }): ReactNode {
  const isSuspended = gates.some(({ heldBy }) => heldBy === SUSPENSION);
  return (
    <Empty
      icon={Lock}
      tone="warn"
      title={isSuspended ? 'This account is suspended' : 'This account is being purged'}
      action={<LinkButton label="Open the account" href={`/accounts/${id}`} />}
    >
      No posting can be written or changed until {isSuspended ? 'the board lifts that' : 'that is done'}.
    </Empty>
  );
}

/** For a view that an account's token cannot use while a gate stands. */
export function UnlessLockedOut({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (!isLockedOut(useViewer())) return children;
  return (
    <Page title={title}>
      <CannotWrite />
    </Page>
  );
}

/** Stands in for a form that the server would refuse. */
export function CannotWrite(): ReactNode {
  const { account } = useViewer();
  return (
    <Panel>
      {account?.gates.length ? (
        <Locked account={account} />
      ) : (
        <Empty icon={Lock} title="This token may not do that">
          It needs the scope Postings.
        </Empty>
      )}
    </Panel>
  );
}
