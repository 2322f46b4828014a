import { DateTime } from 'luxon';
import { z } from 'zod';
import { addMs, DAY } from '../../clock.ts';
import type { PostingRow } from '../../db/models.ts';
import { badField, ClientError } from '../../errors.ts';
import { requiredText } from '../../text.ts';
import { DIRECT } from '../row.ts';

/** What holds for an account's ads. Null is no limit. */
export interface Rules {
  needsApproval: boolean;
  maxDays: number | null;
  maxLivePostings: number | null;
  company: string | null;
}

export const statedRules = z.object({
  needsApproval: z.boolean().nullish(),
  maxDays: z.int().min(1, 'must be at least 1').max(3650, 'must be at most 3650').nullish(),
  maxLivePostings: z.int().min(0, 'must not be negative').nullish(),
  company: requiredText(500).nullish(),
  ignoresDefaults: z.boolean().nullish(),
});

/** Rules as they were set, for an account or for the board. One that is null or absent is not set. */
export type StatedRules = z.output<typeof statedRules>;

export function rulesInForce(own: StatedRules, boardWide: StatedRules): Rules {
  const defaults = own.ignoresDefaults ? {} : boardWide;
  return {
    needsApproval: own.needsApproval ?? defaults.needsApproval ?? false,
    maxDays: own.maxDays ?? defaults.maxDays ?? null,
    maxLivePostings: own.maxLivePostings ?? defaults.maxLivePostings ?? null,
    company: own.company ?? null,
  };
}

export function hasClosed({ originType, expiresAt }: Pick<PostingRow, 'originType' | 'expiresAt'>, now: Date): boolean {
  return originType === DIRECT && expiresAt !== null && expiresAt <= now;
}

/**
 * When the run of an ad must end. `running` is the ad as it is published now, if it is. One that is older than the rule
 * keeps its date, up to a full run from `start`, so that mending a typo does not end it.
 */
export function endOfRun(maxDays: number, start: Date, running?: PostingRow): Date {
  const fullRun = addMs(start, maxDays * DAY);
  if (!running) return fullRun;
  const byRule = (running.runStartedAt ?? running.createdAt).getTime() + maxDays * DAY;
  return new Date(Math.max(byRule, Math.min(running.expiresAt?.getTime() ?? Infinity, fullRun.getTime())));
}

/** A closing date without a time lasts to the end of its day, so all of the run's last day is allowed. */
export function outlasts(expiresAt: Date, end: Date, zone: string): boolean {
  return expiresAt > end && expiresAt > DateTime.fromJSDate(end, { zone }).endOf('day').toJSDate();
}

export function dayInWords(date: Date, zone: string): string {
  return DateTime.fromJSDate(date, { zone }).setLocale('en').toFormat('d MMMM yyyy');
}

export function runTooLong(maxDays: number, end: Date, zone: string): ClientError {
  const problem = `this account's ads run for ${maxDays} days at most. Choose ${dayInWords(end, zone)} or earlier.`;
  return badField('expiresAt', problem, 'BAD_USER_INPUT', { rule: 'maxDays' });
}

export function noRoom(maxLivePostings: number | null): ClientError {
  const message = `The account has reached its limit of ${maxLivePostings} live ads, which counts those that are scheduled or waiting for approval.`;
  return new ClientError('FORBIDDEN', message, { rule: 'maxLivePostings' });
}
