import { Text, TextInput } from '@mantine/core';
import { Globe, Hourglass, Lock, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  AccountDocument,
  DeleteRepositoryDocument,
  RepositoryDocument,
  type RepositorySummaryFragment,
  SetRepositoryPublicDocument,
  SetRepositoryRetentionDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { counted, formatBytes } from '../ui/format.ts';
import { Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Missing, Notice } from '../ui/states.tsx';
import { ExactTime } from '../ui/time.tsx';
import { Files } from './files.tsx';
import { fullName, RepositoryStatus, Restore } from './repository-list.tsx';

export function RepositoryView({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(RepositoryDocument, { id })}>
      {({ repository }) => (repository ? <RepositoryPage repository={repository} /> : <Missing what="repository" />)}
    </Loaded>
  );
}

function RepositoryPage({ repository }: { repository: RepositorySummaryFragment }): ReactNode {
  const { id, accountId, name, isPublic, retentionDays, restorableUntil } = repository;
  const connection = useConnection();
  const maySeeFiles = useMay()('Repository.files');
  const account = useReading(AccountDocument, { id: accountId }, { once: true }).data?.account;
  const toggle = (): Promise<unknown> => connection.mutate(SetRepositoryPublicDocument, { id, isPublic: !isPublic });
  const actions = (
    <>
      <DialogButton
        label="Retention"
        needs={SetRepositoryRetentionDocument}
        icon={Hourglass}
        title={`How long does ${name} keep its files?`}
        submit="Save"
        run={({ text }) =>
          connection.mutate(SetRepositoryRetentionDocument, { id, days: text('days') ? Number(text('days')) : null })
        }
      >
        <TextInput
          name="days"
          type="number"
          min={1}
          max={36_500}
          label="Days after upload"
          description="Leave it empty for no limit."
          defaultValue={retentionDays ?? ''}
          data-autofocus
        />
        <Text>Files that are already older are erased within the hour. That cannot be undone.</Text>
      </DialogButton>
      {isPublic ? (
        <ActionButton label="Make private" needs={SetRepositoryPublicDocument} icon={Lock} run={toggle} />
      ) : (
        <DialogButton
          label="Make public"
          needs={SetRepositoryPublicDocument}
          icon={Globe}
          title={`Make ${name} public?`}
          run={toggle}
        >
          <Text>Anyone who knows a file’s URL can then download it without a token.</Text>
        </DialogButton>
      )}
      <DialogButton
        label="Delete"
        needs={DeleteRepositoryDocument}
        icon={Trash2}
        isDangerous
        title={`Delete ${name}?`}
        run={() => connection.mutate(DeleteRepositoryDocument, { id })}
      >
        <Text>Its files stop being served. They stay on disk, and can be restored, until the restore window ends.</Text>
      </DialogButton>
    </>
  );
  return (
    <Page
      title={fullName(repository)}
      parent={{ name: account?.name ?? 'Account', href: `/accounts/${accountId}` }}
      status={<RepositoryStatus repository={repository} />}
      about={`${counted(repository.fileCount, 'file')}, ${formatBytes(repository.usedBytes)} on disk${retentionDays ? `. Each is erased after ${counted(retentionDays, 'day')}` : ''}`}
      actions={!restorableUntil && actions}
    >
      {restorableUntil && (
        <Notice tone="warn" title="This repository is deleted" action={<Restore id={id} />}>
          It can be restored with its files until <ExactTime at={restorableUntil} />.
        </Notice>
      )}
      {maySeeFiles ? (
        <Files repositoryId={id} isDeleted={!!restorableUntil} />
      ) : (
        <Panel>
          <Empty icon={Lock} title="Your token may not see these files">
            Listing them needs the scope Files.
          </Empty>
        </Panel>
      )}
    </Page>
  );
}
