import { Button, Text, TextInput } from '@mantine/core';
import { Download, Eraser, Search, ShieldCheck, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  EraseSubjectDocument,
  type ErasureFragment,
  ErasuresDocument,
  SubjectExportLinkDocument,
  SubjectFilesDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { download } from '../ui/download.ts';
import { formatBytes, formatCount, inWords } from '../ui/format.ts';
import { Aside, Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable, Table } from '../ui/table.tsx';
import { ExactTime, Time } from '../ui/time.tsx';
import { usePaging } from '../ui/url-state.ts';
import { describeErased } from './files.tsx';
import { hrefOf, visible } from './folders.tsx';
import { BRIEFLY, follow } from './links.tsx';
import { fullName } from './repository-list.tsx';

const KINDS = { FILES: 'Chosen files', SUBJECT: 'A person', RETENTION: 'Old files' };

export function People(): ReactNode {
  const may = useMay();
  const [, setParams] = useSearchParams();
  // Not in the URL, where the browser's history would keep it after the erasure.
  const [subject, setSubject] = useState('');
  const [typed, setTyped] = useState('');
  const mayErase = may(EraseSubjectDocument);
  return (
    <Page title="People" about="Find, export and erase one person’s files, wherever they are.">
      {(mayErase || may(SubjectFilesDocument)) && (
        <Panel>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              setParams({}, { replace: true });
              setSubject(typed.trim());
            }}
          >
            <Filters>
              <TextInput
                aria-label="Person"
                placeholder="The subject of their files"
                leftSection={<Search size={15} />}
                flex="1 1 240px"
                autoComplete="off"
                value={typed}
                onChange={({ target }) => {
                  setTyped(target.value);
                  setSubject('');
                }}
              />
              <Button type="submit">Find</Button>
            </Filters>
          </form>
        </Panel>
      )}
      {subject && <Person subject={subject} />}
      {may(ErasuresDocument) && <Erasures subject={(mayErase && subject) || undefined} />}
    </Page>
  );
}

function Person({ subject }: { subject: string }): ReactNode {
  const connection = useConnection();
  const maySee = useMay()(SubjectFilesDocument);
  const reading = useReading(SubjectFilesDocument, { subject }, { pause: !maySee });
  const actions = (
    <>
      <ActionButton
        label="Export"
        needs={SubjectExportLinkDocument}
        icon={Download}
        rank="small"
        run={async () =>
          follow(
            (await connection.mutate(SubjectExportLinkDocument, { subject, seconds: BRIEFLY })).createSubjectExportLink,
          )
        }
      />
      <DialogButton
        label="Erase this person"
        needs={EraseSubjectDocument}
        icon={Eraser}
        rank="small"
        isDangerous
        title={`Erase ${subject}?`}
        run={async () => describeErased((await connection.mutate(EraseSubjectDocument, { subject })).eraseSubject)}
      >
        <Text>
          Their files leave the store at once, with earlier versions and those in deleted repositories, and their links
          stop. This cannot be undone.
        </Text>
      </DialogButton>
    </>
  );
  return (
    <Panel
      title="Their files"
      about={maySee ? undefined : 'This token can erase them, but not list them.'}
      actions={actions}
    >
      {maySee && (
        <Loaded from={reading}>
          {({ subjectFiles: { nodes, pageInfo } }) =>
            nodes.length === 0 ? (
              <Empty icon={UserRound} title="No file has this subject">
                It must be spelt exactly as it was stored, letter case too.
              </Empty>
            ) : (
              <>
                <Table
                  rows={nodes}
                  keyOf={({ repository, path }) => `${repository.id}/${path}`}
                  columns={[
                    {
                      heading: 'File',
                      cell: ({ repository, path }) => (
                        <Link
                          href={hrefOf({
                            repositoryId: repository.id,
                            folder: path.slice(0, path.lastIndexOf('/') + 1),
                          })}
                          className="link"
                        >
                          {visible(path)}
                        </Link>
                      ),
                    },
                    {
                      heading: 'Kept by',
                      cell: ({ repository }) => (
                        <>
                          {repository.account.name}
                          <Aside>{`${fullName(repository)}${repository.deletedAt ? ', deleted' : ''}`}</Aside>
                        </>
                      ),
                    },
                    { heading: 'Size', kind: 'number', cell: ({ size }) => formatBytes(size) },
                    { heading: 'Uploaded', kind: 'number', cell: ({ updatedAt }) => <Time at={updatedAt} /> },
                  ]}
                />
                {pageInfo.hasNextPage && <Filters>There are more. The export and the erasure take them all.</Filters>}
              </>
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}

function Erasures({ subject }: { subject: string | undefined }): ReactNode {
  const reading = useReading(ErasuresDocument, { subject, after: usePaging().after });
  return (
    <Panel title={subject ? 'Their erasures' : 'Erasures of files'} about="Each is kept as proof, and holds no name.">
      <Loaded from={reading}>
        {({ erasures }) => (
          <PagedTable
            page={erasures}
            keyOf={byId}
            empty={<Empty icon={ShieldCheck} title="None yet" />}
            columns={[
              { heading: 'Requested', cell: ({ requestedAt }) => <ExactTime at={requestedAt} /> },
              { heading: 'Of', kind: 'short', cell: ({ kind }) => KINDS[kind] },
              { heading: 'Result', kind: 'short', cell: (erasure) => <Result erasure={erasure} /> },
              { heading: 'Files', kind: 'number', cell: ({ files }) => formatCount(files) },
              { heading: 'Size', kind: 'number', cell: ({ bytes }) => formatBytes(bytes) },
              {
                heading: 'Actions',
                kind: 'actions',
                cell: (erasure) =>
                  erasure.finishedAt &&
                  !erasure.errorCode && (
                    <ActionButton label="Download proof" rank="small" run={async () => saveProof(erasure)} />
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function Result({ erasure: { finishedAt, errorCode } }: { erasure: ErasureFragment }): ReactNode {
  if (errorCode) return <Status tone="bad">{`Failed: ${inWords(errorCode).toLowerCase()}`}</Status>;
  return finishedAt ? <Status tone="good">Done</Status> : <Status tone="warn">Not finished</Status>;
}

function saveProof(erasure: ErasureFragment): void {
  const json = JSON.stringify(erasure, (key, value) => (key === '__typename' ? undefined : value), 2);
  download(new Blob([json, '\n'], { type: 'application/json' }), `proof-of-erasure-${erasure.id}.json`);
}
