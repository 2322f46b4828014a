import { ActionIcon, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useDialogs } from './dialogs.tsx';
import { useToast } from './toasts.tsx';

const CONFIRMED_MS = 2000;

/** Mantine's own button needs `navigator.clipboard`, which a page on plain HTTP has only on loopback. */
function CopyIcon({ value, name }: { value: string; name: string }): ReactNode {
  const toast = useToast();
  const [isCopied, setCopied] = useState(false);
  const reset = useTimeout(() => setCopied(false), CONFIRMED_MS);
  const onClick = async (): Promise<void> => {
    if (!(await copy(value))) return toast('The browser did not allow copying. Select the text and copy it.', 'bad');
    setCopied(true);
    reset.start();
  };
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={24}
      aria-label={isCopied ? 'Copied' : `Copy ${name}`}
      onClick={onClick}
    >
      {isCopied ? <Check size={14} /> : <Copy size={14} />}
    </ActionIcon>
  );
}

export function Id({ value }: { value: string }): ReactNode {
  return (
    <Group component="span" display="inline-flex" gap={4} wrap="nowrap">
      <span className="mono">{value}</span>
      <CopyIcon value={value} name="id" />
    </Group>
  );
}

interface SecretDialogProps {
  name: string;
  secret: string | undefined;
  onClose(): void;
  children: ReactNode;
}

/** Shows a secret that the server will never show again. Once it is open, it outlives the row that showed it. */
export function SecretDialog({ name, secret, onClose, children }: SecretDialogProps): ReactNode {
  const dialogs = useDialogs();
  const show = useEffectEvent((secret: string) =>
    dialogs.open({
      title: 'Copy it now',
      width: 560,
      onClose,
      content: (close) => (
        <Stack>
          <Text>It is shown only this once. {children}</Text>
          <TextInput
            label={name}
            value={secret}
            readOnly
            data-autofocus
            classNames={{ input: 'mono' }}
            onFocus={({ target }) => target.select()}
            rightSection={<CopyIcon value={secret} name={name.toLowerCase()} />}
          />
          <Button ml="auto" onClick={close}>
            Done
          </Button>
        </Stack>
      ),
    }),
  );
  useEffect(() => {
    if (secret) show(secret);
  }, [secret]);
  return null;
}
