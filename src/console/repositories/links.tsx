import { Text, TextInput } from '@mantine/core';
import { Download, Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useConnection } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { AccountExportLinkDocument, DownloadLinkDocument, UploadLinkDocument } from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Look } from '../ui/actions.tsx';
import { SecretDialog } from '../ui/copy.tsx';
import { type Place, tidied } from './folders.tsx';

const DAY_SECONDS = 86_400;
/** For a link that the console follows at once. */
export const BRIEFLY = 60;

/** Leaves the download to the browser, which streams it to disk. It goes to this server, whatever the link's host. */
export function follow({ url }: { url: string }): void {
  Object.assign(document.createElement('a'), { href: url.slice(url.lastIndexOf('/links/')), download: '' }).click();
}

export function ExportAccount({ accountId, ...look }: { accountId: string } & Pick<Look, 'label' | 'rank'>): ReactNode {
  const connection = useConnection();
  const run = async (): Promise<void> =>
    follow(
      (await connection.mutate(AccountExportLinkDocument, { accountId, seconds: BRIEFLY })).createAccountExportLink,
    );
  return useMayExport() && <ActionButton {...look} icon={Download} run={run} />;
}

export function useMayExport(): boolean {
  const may = useMay();
  return may(AccountExportLinkDocument) && may('Query.storedJobs');
}

export function ShareFile({ repositoryId, path }: { repositoryId: string; path: string }): ReactNode {
  const connection = useConnection();
  const [url, setUrl] = useState<string>();
  const input = { repositoryId, path, expiresInSeconds: DAY_SECONDS };
  return (
    <>
      <ActionButton
        label="Share"
        rank="small"
        run={async () => setUrl((await connection.mutate(DownloadLinkDocument, { input })).createDownloadLink.url)}
      />
      <SecretDialog name="Link" secret={url} onClose={() => setUrl(undefined)}>
        Whoever has it can download the file for a day.
      </SecretDialog>
    </>
  );
}

export function NewUploadLink({ repositoryId, folder }: Place): ReactNode {
  const connection = useConnection();
  const [url, setUrl] = useState<string>();
  return (
    <>
      <DialogButton
        label="Upload link"
        icon={Link2}
        rank="small"
        title="New upload link"
        submit="Create link"
        run={async ({ text }) => {
          const path = tidied(text('path')).slice(0, -1);
          const input = { repositoryId, path, subject: text('subject') || null, expiresInSeconds: DAY_SECONDS };
          setUrl((await connection.mutate(UploadLinkDocument, { input })).createUploadLink.url);
        }}
      >
        <Text>It lets a form or a program store one file, without a token.</Text>
        <TextInput name="path" label="Path" defaultValue={`${folder}cv.pdf`} required data-autofocus />
        <SubjectInput />
      </DialogButton>
      <SecretDialog name="Link" secret={url} onClose={() => setUrl(undefined)}>
        Use it as a form’s action, or PUT a file of up to 25 MB to it, within a day.
      </SecretDialog>
    </>
  );
}

export function SubjectInput({ required }: { required?: boolean }): ReactNode {
  return (
    <TextInput
      name="subject"
      label="Person"
      description="Your own name for them, such as a user id. It is stored only as a hash."
      autoComplete="off"
      required={required}
      data-autofocus={required}
    />
  );
}
