import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Transaction } from '../../db/database.ts';
import { DIRECT } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import type { Submissions } from './submissions.ts';

/** How firmly an ad holds one of its account's places. A live or scheduled one is granted its place. */
export const [NO_PLACE, RESERVED, GRANTED] = [0, 1, 2];

/**
 * What is left of an account's limit on live ads. A waiting ad reserves a place, so that it is the employer who hears
 * of the limit and not the moderator. Approval counts again, since the limit may have been lowered meanwhile.
 */
export class Room {
  private constructor(
    private unreserved: number,
    private ungranted: number,
  ) {}

  /** It holds for as long as `tx` has the account's import lock. */
  static async of(
    { store, submissions }: { store: PostingStore; submissions: Submissions },
    { accountId, limit, now }: { accountId: string; limit: number | null; now: Date },
    tx?: Transaction,
  ): Promise<Room> {
    if (limit === null) return new Room(Infinity, Infinity);
    const isOwn = sql`"accountId" = ${accountId}`;
    const isOpen = sql`("originType" <> ${DIRECT} OR "expiresAt" IS NULL OR "expiresAt" > ${now})`;
    const live = await store.count(sql`${isOwn} AND ${isOpen}`, tx);
    const scheduled = await submissions.count(sql`${isOwn} AND "state" = 'SCHEDULED'`, tx);
    const waiting = await submissions.count(sql`${isOwn} AND "state" = 'WAITING' AND "changed" IS NULL`, tx);
    return new Room(limit - live - scheduled - waiting, limit - live - scheduled);
  }

  /** Moves an ad from the hold that it has to the one that it wants. False if there is no room for that. */
  claim(has: number, wants: number): boolean {
    const reserves = has < RESERVED && wants >= RESERVED;
    const grants = has < GRANTED && wants >= GRANTED;
    if ((reserves && this.unreserved <= 0) || (grants && this.ungranted <= 0)) return false;
    if (reserves) this.unreserved--;
    if (grants) this.ungranted--;
    return true;
  }
}
