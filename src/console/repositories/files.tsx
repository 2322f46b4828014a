import { Checkbox, Group, Text } from '@mantine/core';
import { Eraser, Folder, FolderOpen, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  EraseFilesDocument,
  FolderDocument,
  type FolderEntryFragment,
  SetFileSubjectDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Look } from '../ui/actions.tsx';
import { download } from '../ui/download.ts';
import { counted, formatBytes } from '../ui/format.ts';
import { Filters, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { GoToFolder, hrefOf, type Place, Trail, visible } from './folders.tsx';
import { NewUploadLink, ShareFile, SubjectInput } from './links.tsx';
import { UploadFiles } from './upload-files.tsx';

interface Chosen {
  repositoryId: string;
  /** A folder's ends in "/". */
  paths: string[];
}

export function Files({ repositoryId, isDeleted }: { repositoryId: string; isDeleted: boolean }): ReactNode {
  const named = useParam('folder')[0]?.replace(/^\/+|\/+$/g, '');
  const folder = named ? `${named}/` : '';
  const { after } = usePaging();
  // What was ticked in another folder or on another page must never be erased unseen.
  return (
    <FolderPanel key={`${folder} ${after}`} place={{ repositoryId, folder }} isDeleted={isDeleted} after={after} />
  );
}

function FolderPanel({ place, isDeleted, after }: { place: Place; isDeleted: boolean; after?: string }): ReactNode {
  const { repositoryId, folder } = place;
  const reading = useReading(FolderDocument, { id: repositoryId, folder, after });
  const [ticked, setTicked] = useState<string[]>([]);
  const shown = reading.data?.repository?.entries.nodes.map(({ path }) => path) ?? [];
  const paths = ticked.filter((path) => shown.includes(path));
  const tick = (path: string, isTicked: boolean): void =>
    setTicked(isTicked ? [...paths, path] : paths.filter((other) => other !== path));
  const nameOf = (path: string): string => visible(path.slice(folder.length).replace(/\/$/, ''));
  const isAllTicked = paths.length > 0 && paths.length === shown.length;
  return (
    <Panel>
      <Filters>
        {shown.length > 0 && (
          <Checkbox
            aria-label="Select all on this page"
            size="xs"
            mr={2}
            checked={isAllTicked}
            indeterminate={paths.length > 0 && !isAllTicked}
            onChange={() => setTicked(isAllTicked ? [] : shown)}
          />
        )}
        <Trail {...place} />
        {paths.length > 0 ? (
          <>
            <AssignSubject repositoryId={repositoryId} paths={paths} />
            <Erase label={`Erase ${paths.length} selected`} icon={Eraser} repositoryId={repositoryId} paths={paths} />
          </>
        ) : (
          <>
            <GoToFolder {...place} />
            {folder && shown.length > 0 && (
              <Erase label="Erase folder" icon={Eraser} repositoryId={repositoryId} paths={[folder]} />
            )}
            {!isDeleted && <NewUploadLink {...place} />}
          </>
        )}
        {!isDeleted && <UploadFiles {...place} />}
      </Filters>
      <Loaded from={reading}>
        {({ repository }) =>
          repository && (
            <PagedTable
              page={repository.entries}
              keyOf={({ path }) => path}
              empty={
                <Empty
                  icon={FolderOpen}
                  title={folder ? `No files in ${visible(folder)}` : isDeleted ? 'No files' : 'No files yet'}
                >
                  {!isDeleted && 'What you upload goes here.'}
                </Empty>
              }
              columns={[
                {
                  heading: 'Name',
                  cell: ({ path, file }) => (
                    <Group gap="xs" wrap="nowrap">
                      <Checkbox
                        aria-label={`Select ${nameOf(path)}`}
                        size="xs"
                        mr={2}
                        checked={paths.includes(path)}
                        onChange={({ target }) => tick(path, target.checked)}
                      />
                      {!file && <Folder size={16} style={{ flex: 'none' }} />}
                      {file ? (
                        nameOf(path)
                      ) : (
                        <Link href={hrefOf({ repositoryId, folder: path })} className="link">
                          {nameOf(path)}
                        </Link>
                      )}
                      {file?.hasSubject && <Status>Personal</Status>}
                    </Group>
                  ),
                },
                {
                  heading: 'Size',
                  kind: 'number',
                  cell: ({ file, fileCount }) => (file ? formatBytes(file.size) : counted(fileCount, 'file')),
                },
                { heading: 'Uploaded', kind: 'number', cell: ({ file }) => file && <Time at={file.updatedAt} /> },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (entry) => <EntryActions repositoryId={repositoryId} entry={entry} isDeleted={isDeleted} />,
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

function EntryActions({
  repositoryId,
  entry: { path, file },
  isDeleted,
}: {
  repositoryId: string;
  entry: FolderEntryFragment;
  isDeleted: boolean;
}): ReactNode {
  const connection = useConnection();
  return (
    <>
      {file && !isDeleted && (
        <>
          <ActionButton
            label="Download"
            rank="small"
            run={async () =>
              download(await (await connection.request('GET', file.url)).blob(), path.replace(/.*\//s, ''))
            }
          />
          <ShareFile repositoryId={repositoryId} path={path} />
        </>
      )}
      <Erase label="Erase" repositoryId={repositoryId} paths={[path]} />
    </>
  );
}

/** The API takes one folder or many files at a time. */
function selectionsOf({ repositoryId, paths }: Chosen): { repositoryId: string; paths?: string[]; folder?: string }[] {
  const files = paths.filter((path) => !path.endsWith('/'));
  const folders = paths.filter((path) => path.endsWith('/')).map((folder) => ({ repositoryId, folder }));
  return files.length > 0 ? [{ repositoryId, paths: files }, ...folders] : folders;
}

function Erase({ label, icon, ...chosen }: Chosen & Pick<Look, 'label' | 'icon'>): ReactNode {
  const connection = useConnection();
  const [first = '', ...others] = chosen.paths;
  const isOneFile = others.length === 0 && !first.endsWith('/');
  return (
    <DialogButton
      label={label}
      icon={icon}
      needs={EraseFilesDocument}
      rank="small"
      isDangerous
      title={`Erase ${visible(first)}${others.length > 0 ? ` and ${others.length} more` : ''}?`}
      run={async () => {
        const erased = { files: 0, sharedFiles: 0 };
        for (const selection of selectionsOf(chosen)) {
          const { eraseFiles } = await connection.mutate(EraseFilesDocument, selection);
          erased.files += eraseFiles.files;
          erased.sharedFiles += eraseFiles.sharedFiles;
        }
        return describeErased(erased, isOneFile && erased.files === 1 ? visible(first) : undefined);
      }}
    >
      <Text>
        {chosen.paths.some((path) => path.endsWith('/')) && 'A folder goes with everything in it. '}
        The bytes leave the store at once, earlier versions too. This cannot be undone.
      </Text>
    </DialogButton>
  );
}

export function describeErased(
  { files, sharedFiles }: { files: number; sharedFiles: number },
  what = counted(files, 'file'),
): string {
  const shared = ` The content of ${counted(sharedFiles, 'file')} stays, because another file has the same.`;
  return `Erased ${what}.${sharedFiles > 0 ? shared : ''}`;
}

function AssignSubject(chosen: Chosen): ReactNode {
  const connection = useConnection();
  return (
    <DialogButton
      label="Assign to a person"
      icon={UserRound}
      rank="small"
      title="Whom are these files about?"
      submit="Assign"
      run={async ({ text }) => {
        let count = 0;
        for (const selection of selectionsOf(chosen))
          count += (await connection.mutate(SetFileSubjectDocument, { ...selection, subject: text('subject') }))
            .setFileSubject;
        return `Assigned ${counted(count, 'file')}.`;
      }}
    >
      <Text>They are then found, exported and erased with that person’s other files.</Text>
      <SubjectInput required />
    </DialogButton>
  );
}
