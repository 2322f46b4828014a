import { Button, FileButton, Text } from '@mantine/core';
import { FolderOpen, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import { EraseFileDocument, FilesDocument, type StoredFileFragment } from '../generated/graphql.ts';
import { ActionButton, buttonProps, DialogButton, useWork } from '../ui/actions.tsx';
import { download } from '../ui/download.ts';
import { SearchFilter } from '../ui/filters.tsx';
import { counted, formatBytes } from '../ui/format.ts';
import { Filters, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';

export function Files({ repositoryId }: { repositoryId: string }): ReactNode {
  const folder = useParam('folder')[0]?.replace(/^\/+|\/+$/g, '') || undefined;
  const reading = useReading(FilesDocument, { id: repositoryId, folder, after: usePaging().after });
  return (
    <Panel>
      <Filters>
        <SearchFilter param="folder" label="Folder, such as applicants/4417" />
        <UploadFiles repositoryId={repositoryId} folder={folder} />
      </Filters>
      <Loaded from={reading}>
        {({ repository }) =>
          repository && (
            <PagedTable
              page={repository.files}
              keyOf={({ path }) => path}
              empty={
                <Empty icon={FolderOpen} title={folder ? `No files in ${folder}` : 'No files yet'}>
                  What you upload goes here, and replaces any file of the same name.
                </Empty>
              }
              columns={[
                { heading: 'Path', cell: ({ path }) => path },
                { heading: 'Size', kind: 'number', cell: ({ size }) => formatBytes(size) },
                { heading: 'Uploaded', kind: 'number', cell: ({ updatedAt }) => <Time at={updatedAt} /> },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (file) => <FileActions repositoryId={repositoryId} file={file} />,
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

function UploadFiles({ repositoryId, folder }: { repositoryId: string; folder: string | undefined }): ReactNode {
  const connection = useConnection();
  const forgetChoice = useRef<() => void>(null);
  const [upload, isUploading] = useWork(async (files: File[]) => {
    forgetChoice.current?.();
    const folders = folder?.split('/') ?? [];
    // A browser would resolve these, and so send the file somewhere else.
    if (folders.some((name) => name === '.' || name === '..')) throw new Error('A folder cannot be "." or "..".');
    for (const file of files) {
      const path = [...folders, file.name].map(encodeURIComponent).join('/');
      await connection.request('PUT', `/repositories/${repositoryId}/files/${path}`, file).catch((error: Error) => {
        throw new Error(`The upload stopped at ${file.name}. ${error.message}`);
      });
    }
    return `Uploaded ${counted(files.length, 'file')}.`;
  });
  return (
    <FileButton multiple onChange={upload} resetRef={forgetChoice}>
      {(props) => (
        <Button {...props} {...buttonProps({ label: 'Upload', icon: Upload, rank: 'main' })} loading={isUploading} />
      )}
    </FileButton>
  );
}

function FileActions({ repositoryId, file }: { repositoryId: string; file: StoredFileFragment }): ReactNode {
  const connection = useConnection();
  const { path, url } = file;
  return (
    <>
      <ActionButton
        label="Download"
        rank="small"
        run={async () => download(await (await connection.request('GET', url)).blob(), path.replace(/.*\//s, ''))}
      />
      <DialogButton
        label="Erase"
        needs={EraseFileDocument}
        rank="small"
        isDangerous
        title={`Erase ${path}?`}
        run={async () => {
          const { eraseFiles } = await connection.mutate(EraseFileDocument, { repositoryId, path });
          return eraseFiles.sharedFiles > 0
            ? `Removed ${path}. Its content stays on disk, because another file has the same.`
            : `Erased ${path}.`;
        }}
      >
        <Text>Its bytes leave the disk at once, earlier versions too. This cannot be undone.</Text>
      </DialogButton>
    </>
  );
}
