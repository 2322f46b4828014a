import { addMs } from '../clock.ts';
import type { Reader } from '../db/database.ts';
import type { GcWindows } from './gc-schedule.ts';

/** Garbage that a gc had to leave, because it is within its grace or its restore window. */
export interface WaitingGarbage {
  kind: 'CONTENTS' | 'TOMBSTONES';
  count: number;
  bytes: number;
  /** When the first and the last of it may go, as ISO 8601. */
  from: string;
  until: string;
}

export async function waitingGarbage(
  read: Reader,
  accountId: string,
  { graceMs, restoreMs }: GcWindows,
): Promise<WaitingGarbage[]> {
  const [contents] = await read.$queryRaw<Totals[]>`
    SELECT count(*) AS "count", sum("size") AS "bytes", min("releasedAt") AS "first", max("releasedAt") AS "last"
    FROM "Repository" JOIN "Content" ON "repositoryId" = "id" WHERE "accountId" = ${accountId} AND "releasedAt" IS NOT NULL`;
  const [tombstones] = await read.$queryRaw<Totals[]>`
    SELECT count(*) AS "count", sum("storedBytes") AS "bytes", min("deletedAt") AS "first", max("deletedAt") AS "last"
    FROM "Repository" WHERE "accountId" = ${accountId} AND "deletedAt" IS NOT NULL`;
  return [...described('CONTENTS', contents, graceMs), ...described('TOMBSTONES', tombstones, restoreMs)];
}

/** Each database has its own types for these, and all convert to numbers. */
type Totals = Record<'count' | 'bytes' | 'first' | 'last', unknown>;

function described(kind: WaitingGarbage['kind'], totals: Totals | undefined, waitMs: number): WaitingGarbage[] {
  if (!totals || Number(totals.count) === 0) return [];
  const due = (since: unknown): string => addMs(new Date(Number(since)), waitMs).toISOString();
  return [
    {
      kind,
      count: Number(totals.count),
      bytes: Number(totals.bytes),
      from: due(totals.first),
      until: due(totals.last),
    },
  ];
}
