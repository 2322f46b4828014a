import { addMs, HOUR, MINUTE, SECOND } from '../clock.ts';
import type { WebhookEndpoint } from '../db/models.ts';
import type { Attempt, AttemptResult, Delivery } from './delivery.ts';

/** About three days in all, so that a receiver that breaks on a Friday can be mended on Monday. */
const RETRY_GAPS_MS = [MINUTE, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)];
/** Each gap is shortened by up to this share at random, so that events that failed together do not return together. */
const JITTER = 0.1;
const LONGEST_RETRY_AFTER_MS = 6 * HOUR;
const ATTEMPTS_KEPT = 20;

const GONE = 410;
const OVERLOADED = new Set([429, 502, 503, 504]);
const DOWN_ROUNDS_TOLERATED = 2;
const LONGEST_PAUSE_MS = MINUTE;

export type Health = Pick<
  WebhookEndpoint,
  'disabledReason' | 'lastDeliveredAt' | 'failingSince' | 'lastError' | 'downRounds' | 'pausedUntil'
>;

/** Whether the failure is the endpoint's as a whole. Any other status may be about this one event. */
export function concernsEndpoint({ status }: Attempt): boolean {
  return status === null || status === GONE || OVERLOADED.has(status);
}

/** An endpoint that is down gets one request at a time, so its backlog waits without using up its attempts. */
export function isDown({ downRounds }: Pick<Health, 'downRounds'>): boolean {
  return downRounds > DOWN_ROUNDS_TOLERATED;
}

export function deliveryAfter(outcome: AttemptResult): Delivery {
  const { delivery, attempt } = outcome;
  const tried = { ...delivery, attempts: [...delivery.attempts, attempt].slice(-ATTEMPTS_KEPT), nextAttemptAt: null };
  if (attempt.error === null) return { ...tried, state: 'DELIVERED' };
  const gapMs = RETRY_GAPS_MS[delivery.failures];
  const failures = delivery.failures + 1;
  if (gapMs === undefined) return { ...tried, failures, state: 'FAILED' };
  const waitMs = Math.max(Math.round(gapMs * (1 - JITTER * Math.random())), askedWaitMs(outcome));
  return { ...tried, failures, nextAttemptAt: addMs(endOf(attempt), waitMs) };
}

/** An endpoint's health after one round of outcomes, given in the order in which they came. */
export function healthAfter(before: Health, outcomes: readonly AttemptResult[]): Health {
  let { disabledReason, lastDeliveredAt, failingSince, lastError, downRounds, pausedUntil } = before;
  const downRoundsNow = downRounds + 1;
  for (const outcome of outcomes) {
    const { attempt } = outcome;
    const end = endOf(attempt);
    lastError = attempt.error;
    failingSince = attempt.error === null ? null : (failingSince ?? end);
    if (attempt.error === null) lastDeliveredAt = end;
    if (attempt.status === GONE) disabledReason ??= 'It answered 410 Gone.';
    downRounds = concernsEndpoint(attempt) ? downRoundsNow : 0;
    if (downRounds === 0) continue;
    const backOffMs = isDown({ downRounds }) ? SECOND * 2 ** (downRounds - DOWN_ROUNDS_TOLERATED - 1) : 0;
    const until = addMs(end, Math.max(Math.min(backOffMs, LONGEST_PAUSE_MS), askedWaitMs(outcome)));
    if (until > (pausedUntil ?? end) && until > end) pausedUntil = until;
  }
  return { disabledReason, lastDeliveredAt, failingSince, lastError, downRounds, pausedUntil };
}

function askedWaitMs({ retryAfterMs = 0 }: AttemptResult): number {
  return Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS);
}

function endOf({ at, durationMs }: Attempt): Date {
  return new Date(at + durationMs);
}
