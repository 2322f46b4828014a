import { Group, Select, type SelectProps, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay, useViewer } from '../api/viewer.ts';
import {
  AccountChoicesDocument,
  AccountDocument,
  type AccountHeadingFragment,
  type AccountNameFragment,
  CreateAccountDocument,
} from '../generated/graphql.ts';
import { DialogButton } from '../ui/actions.tsx';
import { shortId } from '../ui/format.ts';
import { Status } from '../ui/states.tsx';
import { useParam } from '../ui/url-state.ts';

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

export function NewAccount(): ReactNode {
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
        navigate(`/accounts/${createAccount.id}`);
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

/** Searches on the server, so it reaches any number of accounts. */
function AccountSelect({ value, ...props }: SelectProps): ReactNode {
  const [search, setSearch] = useState('');
  const [typed] = useDebouncedValue(search, 200);
  const chosenAccount = useReading(AccountDocument, { id: value ?? '' }, { once: true, pause: !value }).data?.account;
  const chosen = chosenAccount?.id === value ? chosenAccount : undefined;
  const name = typed === chosen?.name ? '' : typed;
  const found = useReading(AccountChoicesDocument, { name }, { once: true }).data?.accounts.nodes ?? [];
  // A log can be filtered by an account that is gone.
  const kept = chosenAccount === null && value ? { id: value, name: `Deleted account ${shortId(value)}` } : chosen;
  const accounts = kept && !found.some(({ id }) => id === value) ? [...found, kept] : found;
  return (
    <Select
      searchable
      value={value}
      data={accounts.map(({ id, name }) => ({ value: id, label: name }))}
      filter={({ options }) => options}
      // Names need not be unique.
      renderOption={({ option }) =>
        accounts.some(({ id, name }) => name === option.label && id !== option.value)
          ? `${option.label} (${shortId(option.value)})`
          : option.label
      }
      onSearchChange={setSearch}
      nothingFoundMessage="No such account"
      {...props}
    />
  );
}

export function AccountFilter(): ReactNode {
  const [accountId = null, setAccountId] = useParam('account');
  if (!useMay()(AccountChoicesDocument)) return null;
  return (
    <AccountSelect
      aria-label="Account"
      placeholder="All accounts"
      clearable
      clearButtonProps={{ 'aria-label': 'All accounts', 'aria-hidden': false, tabIndex: 0 }}
      value={accountId}
      onChange={setAccountId}
    />
  );
}

/** A form's `accountId`: the token's own account, or else a choice of all. */
export function AccountField({ onChange }: { onChange?(): void }): ReactNode {
  const { account } = useViewer();
  const [filtered = null] = useParam('account');
  const [accountId, setAccountId] = useState(filtered);
  if (account) return <input type="hidden" name="accountId" value={account.id} />;
  return (
    <AccountSelect
      name="accountId"
      label="Account"
      required
      allowDeselect={false}
      value={accountId}
      onChange={(id) => {
        setAccountId(id);
        onChange?.();
      }}
    />
  );
}
