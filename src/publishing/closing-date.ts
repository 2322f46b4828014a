import type { JobPosting } from '../db/models.ts';

/** A valid posting can be past its date when its source decides. Publishing that date would mark it closed. */
export function closingDate({ expiresAt }: JobPosting, now: Date): Date | undefined {
  return expiresAt && expiresAt > now ? expiresAt : undefined;
}
