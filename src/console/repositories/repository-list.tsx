import { Checkbox, TextInput } from '@mantine/core';
import { ArchiveRestore, FolderOpen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  CreateRepositoryDocument,
  RepositoriesDocument,
  type RepositorySummaryFragment,
  RestoreRepositoryDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Look } from '../ui/actions.tsx';
import { formatBytes, formatCount } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { usePaging } from '../ui/url-state.ts';

export function fullName({ namespace, name }: RepositorySummaryFragment): string {
  return `${namespace.name} / ${name}`;
}

export function RepositoryStatus({ repository }: { repository: RepositorySummaryFragment }): ReactNode {
  if (repository.deletedAt) return <Status tone="warn">Deleted</Status>;
  return repository.isPublic ? <Status tone="busy">Public</Status> : <Status>Private</Status>;
}

export function Restore({ id, rank }: { id: string } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  const run = (): Promise<unknown> => connection.mutate(RestoreRepositoryDocument, { id });
  return <ActionButton label="Restore" needs={RestoreRepositoryDocument} icon={ArchiveRestore} rank={rank} run={run} />;
}

export function RepositoryList({ accountId }: { accountId: string }): ReactNode {
  const reading = useReading(RepositoriesDocument, { accountId, after: usePaging().after });
  return (
    <Panel
      title="Repositories"
      about="File stores for logos, job specs and CVs."
      actions={<NewRepository accountId={accountId} />}
    >
      <Loaded from={reading}>
        {({ account }) =>
          account && (
            <PagedTable
              page={account.repositories}
              keyOf={byId}
              empty={<Empty icon={FolderOpen} title="No repositories yet" />}
              columns={[
                {
                  heading: 'Name',
                  cell: (repository) => (
                    <Link href={`/repositories/${repository.id}`} className="link">
                      {fullName(repository)}
                    </Link>
                  ),
                },
                { heading: 'State', kind: 'short', cell: (repository) => <RepositoryStatus repository={repository} /> },
                { heading: 'Files', kind: 'number', cell: ({ fileCount }) => formatCount(fileCount) },
                { heading: 'Size', kind: 'number', cell: ({ usedBytes }) => formatBytes(usedBytes) },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: ({ id, deletedAt }) => deletedAt && <Restore id={id} rank="small" />,
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

function NewRepository({ accountId }: { accountId: string }): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  return (
    <DialogButton
      label="New repository"
      needs={CreateRepositoryDocument}
      icon={Plus}
      rank="small"
      title="New repository"
      submit="Create repository"
      run={async ({ text, has }) => {
        const input = { accountId, namespace: text('namespace'), name: text('name'), isPublic: has('isPublic') };
        const { createRepository } = await connection.mutate(CreateRepositoryDocument, { input });
        navigate(`/repositories/${createRepository.id}`);
      }}
    >
      <TextInput
        name="namespace"
        label="Namespace"
        description="A group of repositories. It is made if it is new."
        placeholder="hiring"
        required
        data-autofocus
      />
      <TextInput name="name" label="Name" placeholder="applications" required />
      <Checkbox name="isPublic" label="Anyone may download its files" description="Right for logos, never for CVs." />
    </DialogButton>
  );
}
