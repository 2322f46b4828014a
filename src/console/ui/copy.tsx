import { ActionIcon, Button, CopyButton, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';

function CopyIcon({ value, name }: { value: string; name: string }): ReactNode {
  return (
    <CopyButton value={value}>
      {({ copied, copy }) => (
        <ActionIcon
          variant="subtle"
          color="gray"
          size={24}
          aria-label={copied ? 'Copied' : `Copy ${name}`}
          onClick={copy}
        >
          {copied ? <Check size={14} /> : <Copy size={14} />}
        </ActionIcon>
      )}
    </CopyButton>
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

/** Shows a secret that the server will never show again. */
export function SecretDialog({ name, secret, onClose, children }: SecretDialogProps): ReactNode {
  if (!secret) return null;
  return (
    <Modal opened onClose={onClose} closeOnClickOutside={false} title="Copy it now" size={560}>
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
        <Button ml="auto" onClick={onClose}>
          Done
        </Button>
      </Stack>
    </Modal>
  );
}
