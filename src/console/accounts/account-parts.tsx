import { Group, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay, useViewer } from '../api/viewer.ts';
import {
  AccountChoicesDocument,
  type AccountHeadingFragment,
  type AccountNameFragment,
  CreateAccountDocument,
} from '../generated/graphql.ts';
import { DialogButton } from '../ui/actions.tsx';
import { DraftContext } from '../ui/draft.ts';
import { Status } from '../ui/states.tsx';
import { useParam } from '../ui/url-state.ts';
import { AccountPicker } from './account-picker.tsx';

export const SUSPENSION = 'suspension';

export function AccountLink({ account }: { account: AccountNameFragment | null | undefined }): ReactNode {
  return account ? (
    <Link href={`/accounts/${account.id}`} className="link">
      {account.name}
    </Link>
  ) : (
    <Text span c="dimmed">
      Deleted account
    </Text>
  );
}

export function AccountStatus({ account: { gates } }: { account: AccountHeadingFragment }): ReactNode {
  return (
    <Group gap={6}>
      {gates.length === 0 && <Status tone="good">Active</Status>}
      {gates.map(({ heldBy }) => (
        <Status key={heldBy} tone={heldBy === SUSPENSION ? 'warn' : 'busy'}>
          {heldBy === SUSPENSION ? 'Suspended' : 'Being purged'}
        </Status>
      ))}
    </Group>
  );
}

/** Which of an account's figures this token may ask for. */
export function useFigureChoice(): { withPostings: boolean; withStorage: boolean } {
  const may = useMay();
  return { withPostings: may('Account.postingCount'), withStorage: may('Account.usedBytes') };
}

/** Leads to the new account's page, unless it `staysHere`. */
export function NewAccount({ staysHere = false }: { staysHere?: boolean }): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  return (
    <DialogButton
      label="New account"
      needs={CreateAccountDocument}
      icon={Plus}
      rank="main"
      title="New account"
      submit="Create account"
      run={async (fields) => {
        const { createAccount } = await connection.mutate(CreateAccountDocument, { name: fields.text('name') });
        if (!staysHere) navigate(`/accounts/${createAccount.id}`);
      }}
    >
      <TextInput
        name="name"
        label="Name"
        description="An employer, or your board’s own aggregation."
        required
        data-autofocus
      />
    </DialogButton>
  );
}

export function AccountFilter(): ReactNode {
  const [accountId = null, setAccountId] = useParam('account');
  return useMay()(AccountChoicesDocument) && <AccountPicker value={accountId} onChange={setAccountId} />;
}

/**
 * A form's `accountId`: the token's own account, or else a choice of all. It starts with the account of the form's
 * draft, or the one that the view is filtered by, or the only one there is.
 */
export function AccountField({ onChange }: { onChange?(): void }): ReactNode {
  const { account } = useViewer();
  const draft = use(DraftContext);
  const [filtered = null] = useParam('account');
  const [accountId, setAccountId] = useState(draft?.restored.accountId ?? filtered);
  const all = useReading(AccountChoicesDocument, { name: '' }, { once: true, pause: !!account }).data?.accounts.nodes;
  if (!accountId && all?.length === 1 && all[0]) setAccountId(all[0].id);
  if (account) return <input type="hidden" name="accountId" value={account.id} />;
  return (
    <AccountPicker
      isField
      value={accountId}
      onChange={(id) => {
        setAccountId(id);
        draft?.keep('accountId', id ?? '');
        onChange?.();
      }}
    />
  );
}
