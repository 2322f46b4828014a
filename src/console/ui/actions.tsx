import { Button, type ButtonProps, Group, Stack } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Link } from 'wouter';
import { type Need, useMay } from '../api/viewer.ts';
import { type Dialog, useDialogs } from './dialogs.tsx';
import { type Draft, DraftContext } from './draft.ts';
import { type Failure, FaultMessage, failureIn } from './field-errors.tsx';
import { Notice } from './states.tsx';
import { useToast } from './toasts.tsx';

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

/** Shows a button as busy. The library would disable it, which takes the focus away. */
export function busyProps(isBusy: boolean): ButtonProps & { renderRoot(props: ComponentProps<'button'>): ReactNode } {
  return {
    loading: isBusy,
    renderRoot: (props) => <button {...props} {...(isBusy && { disabled: false, 'aria-disabled': true })} />,
  };
}

/** Runs work one at a time: a start while it is under way does nothing. A failure is a toast, unless it is handled. */
export function useWork<Args extends unknown[]>(
  work: Work<Args>,
  onFailure?: (error: Error) => void,
): [start: (...args: Args) => Promise<void>, isBusy: boolean] {
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);
  const isUnderWay = useRef(false);
  const start = async (...args: Args): Promise<void> => {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setBusy(true);
    try {
      const message = await work(...args);
      if (typeof message === 'string') toast(message);
    } catch (error) {
      if (onFailure) onFailure(error as Error);
      else toast((error as Error).message, 'bad');
    } finally {
      isUnderWay.current = false;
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
  return useIsOffered(look) && <Button {...buttonProps(look)} {...busyProps(isBusy)} onClick={() => start()} />;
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
  /** From `useDraft`, to keep what is typed until it is sent. */
  draft?: Draft;
  children?: ReactNode;
}

/**
 * A refusal is shown in the form, which keeps what was typed. Name each input as the API names it: an error about it
 * then appears beside it. `run` can throw a `FieldError` to the same end.
 */
export function Form({ submit, isDangerous, run, onCancel, draft, children }: FormProps): ReactNode {
  const toast = useToast();
  const form = useRef<HTMLFormElement>(null);
  const [failure, setFailure] = useState<Failure>();
  const [start, isBusy] = useWork(
    async (data: FormData) => {
      setFailure(undefined);
      const message = await run({ text: (name) => String(data.get(name) ?? '').trim(), has: (name) => data.has(name) });
      draft?.clear();
      return message;
    },
    (error) => (form.current ? setFailure(failureIn(form.current, error)) : toast(error.message, 'bad')),
  );
  const notice = useRef<HTMLDivElement>(null);
  const showFailure = useEffectEvent(() => {
    const control = failure?.faults[0]?.control;
    control?.closest('details')?.setAttribute('open', '');
    if (control) control.focus();
    else notice.current?.scrollIntoView({ block: 'nearest' });
  });
  const hasFailed = !!failure;
  useEffect(() => {
    if (hasFailed) showFailure();
  }, [hasFailed]);

  return (
    <form
      key={draft?.revision}
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        void start(new FormData(event.currentTarget));
      }}
      onChange={({ target, currentTarget }) => {
        const name = target.getAttribute('name');
        const value = name && (new FormData(currentTarget).get(name) ?? '');
        if (name && typeof value === 'string') draft?.keep(name, value);
        if (failure)
          setFailure({ ...failure, faults: failure.faults.filter(({ wrapper }) => !wrapper.contains(target)) });
      }}
    >
      <Stack>
        {draft && Object.keys(draft.restored).length > 0 && (
          <Notice
            title="What you had typed is back"
            action={
              <Button
                variant="default"
                size="xs"
                onClick={() => {
                  setFailure(undefined);
                  draft.discard();
                }}
              >
                Discard it
              </Button>
            }
          >
            It has not been saved yet.
          </Notice>
        )}
        <DraftContext value={draft}>{children}</DraftContext>
        {failure?.faults.map((fault) => (
          <FaultMessage key={fault.control.id} {...fault} />
        ))}
        {failure?.notice && (
          <div ref={notice}>
            <Notice tone="bad" title="That did not work">
              {failure.notice}
            </Notice>
          </div>
        )}
        <Group justify="end" gap="xs" mt={4}>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              Back
            </Button>
          )}
          <Button type="submit" color={isDangerous ? 'red' : undefined} {...busyProps(isBusy)}>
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

/**
 * A button that asks first: for a form's fields, or only for a yes. The open dialog follows these props for as long as
 * the button is there with the same title. After that it keeps the last ones, so it acts on what it was opened for.
 * Keep a field's state in a component among the children, where it outlives the button.
 */
export function DialogButton({ title, submit, run, children, ...look }: DialogButtonProps): ReactNode {
  const dialogs = useDialogs();
  const opened = useRef<{ id: number; title: string }>(undefined);
  const dialog: Dialog = {
    title,
    onClose: () => {
      opened.current = undefined;
    },
    content: (close) => (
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
    ),
  };
  useLayoutEffect(() => {
    if (opened.current?.title === title) dialogs.update(opened.current.id, dialog);
  });
  if (!useIsOffered(look)) return null;
  return (
    <Button
      {...buttonProps(look)}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked, and the focus is to return here.
        currentTarget.focus();
        if (!opened.current) opened.current = { id: dialogs.open(dialog), title };
      }}
    />
  );
}
