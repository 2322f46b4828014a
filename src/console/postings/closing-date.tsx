import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Fields } from '../ui/actions.tsx';
import { refusePastDay } from './closing-day.ts';

export function NewClosingDate({ description }: { description: string }): ReactNode {
  return <TextInput name="expiresAt" type="date" label="New closing date" description={description} />;
}

/** What was typed into a `NewClosingDate`. Undefined if nothing was. */
export function newClosingDayIn({ text }: Fields): string | undefined {
  refusePastDay(text('expiresAt'));
  return text('expiresAt') || undefined;
}
