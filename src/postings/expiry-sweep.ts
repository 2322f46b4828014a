import { sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, MINUTE } from '../clock.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import type { PostingReader } from './reader.ts';
import { DIRECT } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';
import { JobInvalidError } from './validity/errors.ts';

/** A posting is left alone for this long after it expires or is edited, so that its author can mend a wrong date. */
const SETTLING_MS = MINUTE;
const POSTINGS_AT_ONCE = 100;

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
    let failure: PromiseRejectedResult | undefined;
    let after = sql`TRUE`;
    while (!signal.aborted) {
      const expired = await this.store.selectColumns(
        ['id', 'seq', 'expiresAt'],
        sql`
        WHERE "expiresAt" < ${cutoff} AND "updatedAt" < ${cutoff} AND "originType" = ${DIRECT} AND ${after}
        ORDER BY "expiresAt", "seq" LIMIT ${POSTINGS_AT_ONCE}`,
      );
      const last = expired.at(-1);
      if (!last) break;
      const reads = await Promise.allSettled(expired.map(({ id }) => this.reader.get(id)));
      // Finding one invalid is the aim. Any other error fails the tick, once the rest have had their turn.
      failure ??= reads
        .filter((read) => read.status === 'rejected')
        .find(({ reason }) => !(reason instanceof JobInvalidError));
      after = sql`("expiresAt", "seq") > (${last.expiresAt}, ${last.seq})`;
    }
    if (failure) throw failure.reason;
  }
}
