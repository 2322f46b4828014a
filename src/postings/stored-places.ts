import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../db/database.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import type { PostingStore } from './store/posting-store.ts';

/** Raise it in a release that reads locations differently, and stored postings are read again. */
const RULES_VERSION = 1;
const POSTINGS_AT_ONCE = 100;
const id = 1;

/**
 * Reads the places of stored postings after an upgrade, or a change of the board's default country. Each batch saves
 * how far it has come, so a restart goes on from there. It adds no content and deletes nothing, so it ignores gates.
 */
export class StoredPlaces implements ScheduledJob {
  readonly name = 'place-stored-postings';
  private readonly basis: string;
  /** Servers whose defaults differ, as in a rolling restart, must not undo each other's work for ever. */
  private isDone = false;

  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    defaultCountry: string | undefined,
  ) {
    this.basis = `${RULES_VERSION}:${defaultCountry ?? ''}`;
  }

  async run(signal: AbortSignal): Promise<void> {
    if (this.isDone) return;
    const { db, store, basis } = this;
    const saved = await db.read.placingProgress.findUnique({ where: { id } });
    // Postings that are stored from now on get their places as they are written.
    const [newest] = await store.selectColumns(['seq'], sql`ORDER BY "seq" DESC LIMIT 1`);
    for (let after = saved?.basis === basis ? saved.afterSeq : 0; after !== null; await yieldToEventLoop()) {
      signal.throwIfAborted();
      const batch = await store.selectColumns(
        ['id', 'seq'],
        sql`WHERE "seq" > ${after} AND "seq" <= ${newest?.seq ?? 0} ORDER BY "seq" LIMIT ${POSTINGS_AT_ONCE}`,
      );
      const progress = { basis, afterSeq: batch.at(-1)?.seq ?? null };
      await db.write(async (tx) => {
        await store.placeAnew(
          tx,
          batch.map((posting) => posting.id),
        );
        await tx.placingProgress.upsert({ where: { id }, create: { id, ...progress }, update: progress });
      });
      after = progress.afterSeq;
    }
    this.isDone = true;
  }
}
