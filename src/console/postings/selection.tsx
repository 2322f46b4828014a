import { Box, Checkbox, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { BulkOutcomeFragment } from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { counted, formatCount } from '../ui/format.ts';
import { useToast } from '../ui/toasts.tsx';

/** What a bulk action is sent for: the ticked rows, or a filter with the count that was shown for it. */
type Target<Filter> = { ids: string[] } | { filter: Filter; expectedCount: number };

export interface Selection<Filter> {
  count: number;
  /** The ticked rows. */
  ids: string[];
  target: Target<Filter>;
  /** Whether it is everything that the filter finds, on all pages. */
  isWhole: boolean;
  has(id: string): boolean;
  set(ids: readonly string[], isTicked: boolean): void;
  takeWhole(count: number): void;
  /** Clears the selection, and tells of the result as "3 postings deleted". */
  finish(result: BulkOutcomeFragment, done: string): string | undefined;
}

/** Ticks last from page to page, and until the filter changes. */
export function useSelection<Filter>(filter: Filter, view = ''): Selection<Filter> {
  const toast = useToast();
  const key = JSON.stringify([filter, view]);
  const none = { key, ids: [] as string[], wholeCount: undefined as number | undefined };
  const [state, setState] = useState(none);
  if (state.key !== key) setState(none);
  const { ids, wholeCount } = state;
  const isWhole = wholeCount !== undefined;
  return {
    count: wholeCount ?? ids.length,
    ids,
    target: isWhole ? { filter, expectedCount: wholeCount } : { ids },
    isWhole,
    has: (id) => isWhole || ids.includes(id),
    set(some, isTicked) {
      const others = ids.filter((id) => !some.includes(id));
      setState({ ...none, ids: isTicked ? [...others, ...new Set(some)] : others });
    },
    takeWhole: (count) => setState({ ...none, wholeCount: count }),
    finish({ doneCount, waitingCount, uncheckedCount, failedCount, failures: [first] }, done) {
      setState(none);
      const summary = [
        `${counted(doneCount, 'posting')} ${done}.`,
        waitingCount > 0 && `Waiting for approval: ${formatCount(waitingCount)}.`,
        done === 'relisted' &&
          uncheckedCount > 0 &&
          `Waiting for a check of the source: ${formatCount(uncheckedCount)}.`,
      ]
        .filter(Boolean)
        .join(' ');
      if (!first) return summary;
      const message = `${summary} ${formatCount(failedCount)} could not be. The first reason: ${first.message}`;
      toast(message, 'bad');
      return undefined;
    },
  };
}

interface TickedProps {
  /** Absent where the token can do nothing with many rows. */
  selection: Selection<unknown> | undefined;
  id: string;
  name: string;
  disabled?: boolean;
  children: ReactNode;
}

/** A row's first cell, with its tick box. */
export function Ticked({ selection, id, name, disabled, children }: TickedProps): ReactNode {
  if (!selection) return children;
  return (
    <Group gap="sm" wrap="nowrap" align="start">
      <Checkbox
        size="xs"
        mt={2}
        aria-label={`Select ${name}`}
        checked={!disabled && selection.has(id)}
        disabled={disabled || selection.isWhole}
        onChange={({ target }) => selection.set([id], target.checked)}
      />
      <Box miw={0}>{children}</Box>
    </Group>
  );
}

interface SelectionBarProps {
  selection: Selection<unknown> | undefined;
  /** The rows of this page that can be ticked. */
  ids: readonly string[];
  /** Asks the server how many the filter finds. Absent if the view has no such filter. */
  countWhole?: (() => Promise<{ result: BulkOutcomeFragment }>) | false;
  /** The actions. */
  children: ReactNode;
}

export function SelectionBar({ selection, ids, countWhole, children }: SelectionBarProps): ReactNode {
  if (!selection || ids.length + selection.count === 0) return null;
  const { count, isWhole } = selection;
  const ticked = ids.filter(selection.has).length;
  return (
    <Group className="strip" gap="xs" mih={55}>
      <Checkbox
        size="xs"
        aria-label="Select this page"
        checked={ticked > 0 && ticked === ids.length}
        indeterminate={ticked > 0 && ticked < ids.length}
        onChange={({ target }) => selection.set(ids, target.checked)}
      />
      <Text size="sm" ml={2} c={count > 0 ? undefined : 'dimmed'} role="status">
        {count === 0 ? 'None' : isWhole ? `All ${formatCount(count)} that match` : formatCount(count)} selected
      </Text>
      {countWhole && !isWhole && (
        <ActionButton
          label="Select all that match"
          rank="small"
          run={async () => selection.takeWhole((await countWhole()).result.count)}
        />
      )}
      {count > 0 && (
        <Group gap="xs" ml="auto">
          {children}
        </Group>
      )}
    </Group>
  );
}
