import { Button, FileButton, Group, Stack, Text } from '@mantine/core';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type Connection, Refusal } from '../api/connection.ts';
import { useConnection } from '../api/hooks.ts';
import { busyProps, buttonProps, useWork } from '../ui/actions.tsx';
import { useDialogs } from '../ui/dialogs.tsx';
import { counted } from '../ui/format.ts';
import { type Place, tidied } from './folders.tsx';

type Choice = 'skip' | 'keepBoth' | 'replace';

/** "cv.pdf" as "cv (2).pdf". */
function numbered(name: string, number: number): string {
  return name.replace(/(?<=.)(\.[^.]*)?$/, (ending) => ` (${number})${ending}`);
}

/** False if the name is taken. The server says so as it stores the file, so no other upload can come in between. */
async function send(
  connection: Connection,
  { repositoryId, folder }: Place,
  name: string,
  file: File,
  mayReplace = false,
): Promise<boolean> {
  const path = `${folder}${name}`.split('/').map(encodeURIComponent).join('/');
  try {
    await connection.request(
      'PUT',
      `/repositories/${repositoryId}/files/${path}`,
      file,
      mayReplace ? {} : { 'if-none-match': '*' },
    );
    return true;
  } catch (error) {
    if (error instanceof Refusal && 'code' in error.details && error.details.code === 'PRECONDITION_FAILED')
      return false;
    throw new Error(`The upload stopped at ${file.name}. ${(error as Error).message}`);
  }
}

export function UploadFiles(place: Place): ReactNode {
  const connection = useConnection();
  const forgetChoice = useRef<() => void>(null);
  const dialogs = useDialogs();
  // The upload goes on when its folder is left, and so must be able to ask from anywhere.
  const ask = (name: string): Promise<Choice> =>
    new Promise((answer) =>
      dialogs.open({
        title: `Replace ${name}?`,
        onClose: () => answer('skip'),
        content: (close) => (
          <ReplaceQuestion
            onAnswer={(choice) => {
              answer(choice);
              close();
            }}
          />
        ),
      }),
    );

  const [upload, isUploading] = useWork(async (files: File[]) => {
    forgetChoice.current?.();
    if (place.folder !== tidied(place.folder))
      throw new Error('This folder’s name has a stray space, so it only looks like another. Upload to that one.');
    const counts = { added: 0, replaced: 0, skipped: 0 };
    for (const file of files) {
      const choice = (await send(connection, place, file.name, file)) ? undefined : await ask(file.name);
      if (choice === 'replace') await send(connection, place, file.name, file, true);
      for (let number = 2; choice === 'keepBoth'; number++) {
        if (await send(connection, place, numbered(file.name, number), file)) break;
      }
      counts[choice === 'replace' ? 'replaced' : choice === 'skip' ? 'skipped' : 'added']++;
    }
    const said = Object.entries(counts).flatMap(([what, count]) => (count ? `${counted(count, 'file')} ${what}` : []));
    return said.length > 0 ? `${said.join(', ')}.` : undefined;
  });

  return (
    <FileButton multiple onChange={upload} resetRef={forgetChoice}>
      {(props) => (
        <Button
          {...props}
          {...buttonProps({ label: 'Upload', icon: Upload, rank: 'small' })}
          variant="filled"
          {...busyProps(isUploading)}
        />
      )}
    </FileButton>
  );
}

function ReplaceQuestion({ onAnswer }: { onAnswer(choice: Choice): void }): ReactNode {
  return (
    <Stack>
      <Text>This folder already has a file of that name. It may be another person’s.</Text>
      <Group justify="end" gap="xs">
        <Button variant="default" onClick={() => onAnswer('skip')}>
          Skip
        </Button>
        <Button {...buttonProps({ label: 'Replace', isDangerous: true })} onClick={() => onAnswer('replace')} />
        <Button data-autofocus onClick={() => onAnswer('keepBoth')}>
          Keep both
        </Button>
      </Group>
    </Stack>
  );
}
