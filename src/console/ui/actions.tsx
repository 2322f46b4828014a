import { Button, type ButtonProps, Group, Modal, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type Need, useMay } from '../api/viewer.ts';
import { Notice } from './states.tsx';

/** Does the work. A string that it resolves to is announced, and what it throws is shown. */
type Work<Args extends unknown[] = []> = (...args: Args) => Promise<unknown>;

export interface Look {
  label: string;
  icon?: LucideIcon;
  /** The page's main action, or a small one in a row or panel. */
  rank?: 'main' | 'small';
  isDangerous?: boolean;
  disabled?: boolean;
  /** What it does. The button is left out for a token that may not do that. */
  needs?: Need;
}

function useIsOffered({ needs }: Look): boolean {
  const may = useMay();
  return !needs || may(needs);
}

export function buttonProps({ label, icon: Icon, rank, isDangerous, disabled }: Look): ButtonProps {
  return {
    children: label,
    variant: rank === 'main' ? 'filled' : 'default',
    size: rank === 'small' ? 'xs' : 'sm',
    c: isDangerous && !disabled ? 'var(--mantine-color-error)' : undefined,
    leftSection: Icon && <Icon size={rank === 'small' ? 14 : 16} />,
    disabled,
  };
}

export function useWork<Args extends unknown[]>(
  work: Work<Args>,
  onFailure = (message: string): unknown => notifications.show({ message, color: 'red', autoClose: false }),
): [start: (...args: Args) => Promise<void>, isBusy: boolean] {
  const [isBusy, setBusy] = useState(false);
  const start = async (...args: Args): Promise<void> => {
    setBusy(true);
    try {
      const message = await work(...args);
      if (typeof message === 'string') notifications.show({ message });
    } catch (error) {
      onFailure((error as Error).message);
    } finally {
      setBusy(false);
    }
  };
  return [start, isBusy];
}

export function LinkButton({ href, ...look }: Look & { href: string }): ReactNode {
  return useIsOffered(look) && <Button component={Link} href={href} {...buttonProps(look)} />;
}

export function ActionButton({ run, ...look }: Look & { run: Work }): ReactNode {
  const [start, isBusy] = useWork(run);
  return useIsOffered(look) && <Button {...buttonProps(look)} loading={isBusy} onClick={() => start()} />;
}

/** What a form holds. A field that is empty or absent reads as ''. */
export interface Fields {
  text(name: string): string;
  /** False for a box that is not ticked. */
  has(name: string): boolean;
}

interface FormProps {
  submit: string;
  isDangerous?: boolean;
  run: Work<[Fields]>;
  onCancel?(): void;
  children?: ReactNode;
}

/** A refusal is shown in the form, which keeps what was typed. */
export function Form({ submit, isDangerous, run, onCancel, children }: FormProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  const [start, isBusy] = useWork(run, setFailure);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        setFailure(undefined);
        void start({
          text: (name) => String(data.get(name) ?? '').trim(),
          has: (name) => data.has(name),
        });
      }}
    >
      <Stack>
        {children}
        {failure && (
          <Notice tone="bad" title="That did not work">
            {failure}
          </Notice>
        )}
        <Group justify="end" gap="xs" mt={4}>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              Back
            </Button>
          )}
          <Button type="submit" color={isDangerous ? 'red' : undefined} loading={isBusy}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

interface DialogButtonProps extends Look {
  title: string;
  submit?: string;
  run: Work<[Fields]>;
  children?: ReactNode;
}

/** A button that asks first: for a form's fields, or only for a yes. */
export function DialogButton({ title, submit, run, children, ...look }: DialogButtonProps): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  if (!useIsOffered(look)) return null;
  return (
    <>
      <Button {...buttonProps(look)} onClick={open} />
      <Modal opened={isOpen} onClose={close} title={title} size={500}>
        <Form
          submit={submit ?? look.label}
          isDangerous={look.isDangerous}
          onCancel={close}
          run={async (fields) => {
            const message = await run(fields);
            close();
            return message;
          }}
        >
          {children}
        </Form>
      </Modal>
    </>
  );
}
