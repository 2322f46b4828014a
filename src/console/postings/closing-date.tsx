import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useViewer } from '../api/viewer.ts';
import type { Fields } from '../ui/actions.tsx';
import { FieldError } from '../ui/field-errors.tsx';
import { dayInWords, dayOf, timeInWords } from './closing-day.ts';

/** When an ad starts or ends, in the board's zone. In the browser's, the end of a day can be the next morning. */
export function BoardTime({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{timeInWords(at, useViewer().timeZone)}</time>;
}

/** A last day, in the board's zone. */
export function LastDay({ description = '', ...props }: TextInputProps & { description?: string }): ReactNode {
  const { timeZone } = useViewer();
  return (
    <>
      <TextInput
        type="date"
        max="9999-12-31"
        description={`To the end of that day in ${timeZone}. ${description}`}
        {...props}
      />
      <input type="hidden" name="timeZone" value={timeZone} />
    </>
  );
}

export function NewClosingDate({ description }: { description: string }): ReactNode {
  return <LastDay name="expiresAt" label="New closing date" description={description} />;
}

/**
 * The closing date that was typed into a `LastDay`, if any. The API takes one in the past, and ends the ad. From a date
 * field that is nearly always a slip.
 */
export function newClosingDayIn({ text }: Fields): string | undefined {
  const day = text('expiresAt');
  if (day && day < dayOf(new Date(), text('timeZone')))
    throw new FieldError('expiresAt', `The closing date, ${dayInWords(day)}, has passed. Choose a later one.`);
  return day || undefined;
}
