import { sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, MINUTE } from '../clock.ts';
import { BATCH_SIZE } from '../db/batches.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import type { PostingReader } from './reader.ts';
import { DIRECT } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';

/** A posting is left alone for this long after it expires or is edited, so that its author can mend a wrong date. */
const SETTLING_MS = MINUTE;

/** Validates expired postings that nobody reads, so that search indexes and caches hear of their end too. */
export class ExpirySweep implements ScheduledJob {
  readonly name = 'expire-postings';

  constructor(
    private readonly store: PostingStore,
    private readonly reader: PostingReader,
    private readonly clock: Clock,
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    const cutoff = addMs(this.clock.now(), -SETTLING_MS);
    let after = sql`TRUE`;
    while (!signal.aborted) {
      const expired = await this.store.select(sql`
        WHERE "expiresAt" < ${cutoff} AND "updatedAt" < ${cutoff} AND "originType" = ${DIRECT} AND ${after}
        ORDER BY "expiresAt", "seq" LIMIT ${BATCH_SIZE}`);
      const last = expired.at(-1);
      if (!last) return;
      await this.reader.keepValid(expired, this.clock.now().getTime() + MINUTE);
      after = sql`("expiresAt", "seq") > (${last.expiresAt}, ${last.seq})`;
    }
  }
}
