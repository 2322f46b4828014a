import { Text, TextInput } from '@mantine/core';
import { Eraser, Recycle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  type AccountNameFragment,
  PurgeAccountDocument,
  PurgePreviewDocument,
  RunGcDocument,
} from '../generated/graphql.ts';
import { ExportAccount, useMayExport } from '../repositories/links.tsx';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { FieldError } from '../ui/field-errors.tsx';
import { Facts, Panel } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { describeHoldings } from './holdings.ts';

export function RunGc({ accountId }: { accountId: string }): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  return (
    <ActionButton
      label="Run gc"
      needs={RunGcDocument}
      icon={Recycle}
      run={async () => navigate(`/queues/${(await connection.mutate(RunGcDocument, { accountId })).runGc.id}`)}
    />
  );
}

/** A name as it reads on a page, which shows neither runs of spaces nor how its accents are spelt. */
function asRead(name: string): string {
  return name.normalize().replace(/\s+/g, ' ');
}

export function StartPurge({ account, label = 'Purge' }: { account: AccountNameFragment; label?: string }): ReactNode {
  const mayExport = useMayExport();
  const connection = useConnection();
  const [, navigate] = useLocation();
  return (
    <DialogButton
      label={label}
      needs={PurgeAccountDocument}
      icon={Eraser}
      isDangerous
      title={`Purge ${account.name}?`}
      submit="Erase everything"
      run={async (fields) => {
        if (asRead(fields.text('name')) !== asRead(account.name))
          throw new FieldError('name', 'That is not the account’s name.');
        const { purgeAccount } = await connection.mutate(PurgeAccountDocument, { accountId: account.id });
        navigate(`/queues/${purgeAccount.id}`);
      }}
    >
      <Text>This erases all that the account holds, and cannot be undone. The account and its tokens stay.</Text>
      {mayExport && (
        <Notice title="Keep a copy first" action={<ExportAccount label="Download export" accountId={account.id} />}>
          One archive has its postings, files and reports. Let the download finish before you erase.
        </Notice>
      )}
      <AccountHoldings accountId={account.id} />
      <TextInput name="name" label={`Type “${account.name}” to confirm`} autoComplete="off" required data-autofocus />
    </DialogButton>
  );
}

export function AccountHoldings({ accountId }: { accountId: string }): ReactNode {
  return (
    <Panel>
      <Loaded from={useReading(PurgePreviewDocument, { accountId }, { once: true })}>
        {({ purgePreview }) => (
          <Facts of={Object.fromEntries(Object.entries(describeHoldings(purgePreview)).filter(([, n]) => n !== '0'))} />
        )}
      </Loaded>
    </Panel>
  );
}
