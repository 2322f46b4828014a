import { DateTime } from 'luxon';
import type { JobPosting } from '../db/models.ts';

/** ISO 8601 with the board's own offset, so that whoever reads only the day gets the one that the author meant. */
export function boardTime(date: Date, zone: string): string {
  return DateTime.fromJSDate(date, { zone }).toISO() ?? date.toISOString();
}

/** A valid posting can be past its date when its source decides. Publishing that date would mark it closed. */
export function closingDate({ expiresAt }: JobPosting, now: Date, zone: string): string | undefined {
  return expiresAt && expiresAt > now ? boardTime(expiresAt, zone) : undefined;
}
