import { sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import { addMs, type Clock, DAY, HOUR, SECOND } from '../../clock.ts';
import { untilDone } from '../../db/batches.ts';
import type { Row } from '../../db/columns.ts';
import type { Database } from '../../db/database.ts';
import type { JobPosting, JobRemoval } from '../../db/models.ts';
import type { RunningClock } from '../../db/running-clock.ts';
import { hasErrorCode } from '../../errors.ts';
import type { ScheduledJob } from '../../scheduler/scheduler.ts';
import type { SourceCheck, SourceVerificationService } from '../../sources/verification.ts';
import { urlKeysOf } from '../job-urls.ts';
import type { RemovalLog } from '../removal-log.ts';
import { decodePosting, uncheckedSource } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import type { SourcePolicy } from './policy.ts';
import { stateAfterCheck } from './state-after-check.ts';

export const SECOND_LOOK_TICK_MS = 5 * SECOND;
/** After the first, which comes `SOURCE_RETRY_SECONDS` after the removal. */
const LATER_LOOKS_MS = [HOUR, DAY, 7 * DAY];
const REMOVALS_AT_ONCE = 100;
const CHECKS_AT_ONCE = 32;

interface SecondLookParts {
  db: Database;
  store: PostingStore;
  removalLog: RemovalLog;
  verifier: SourceVerificationService;
  policy: SourcePolicy;
  clock: Clock;
  running: RunningClock;
  /** False once a program has replaced the validator of aggregated postings. */
  isJudgedBySource(): boolean;
}

/** Asks the source of each posting that was removed for it a few more times, and relists the posting if it is shown. */
export class SecondLooks implements ScheduledJob {
  readonly name = 'second-looks';

  constructor(private readonly parts: SecondLookParts) {}

  async run(signal: AbortSignal): Promise<void> {
    const { db, clock, isJudgedBySource } = this.parts;
    if (!isJudgedBySource()) return;
    const where = { nextLookAt: { lte: clock.now() } };
    await untilDone(async () => {
      const due = await db.read.jobRemoval.findMany({ where, orderBy: { nextLookAt: 'asc' }, take: REMOVALS_AT_ONCE });
      const next = await pLimit(CHECKS_AT_ONCE).map(due, async (removal) => ({
        seq: removal.seq,
        nextLookAt: signal.aborted ? removal.nextLookAt : await this.look(removal, signal),
      }));
      if (next.length === 0) return 0;
      const incoming = db.rowSet({ seq: 'int', nextLookAt: 'date' }, next);
      await db.write(
        (tx) => tx.$executeRaw`UPDATE "JobRemoval" SET "nextLookAt" = incoming."nextLookAt" FROM ${incoming}
          WHERE "JobRemoval"."seq" = incoming."seq"`,
      );
      return next.length;
    }, signal);
  }

  /** Returns when to look next, or null for never. */
  private async look(removal: JobRemoval, signal: AbortSignal): Promise<Date | null> {
    const { verifier, policy, clock } = this.parts;
    // A relisting, an import that brought it back and a purge each take the copy away.
    if (!removal.copy) return null;
    const posting = decodePosting(removal.copy as Row);
    const { before, ...context } = await policy.contextFor(posting, true);
    const check = await verifier.verify(posting.sourceUrl as string, {
      ...context,
      // Nothing was held against an unproven page, so it starts afresh. Its site may have had a new design.
      before: removal.reason === 'UNPROVEN' ? undefined : before,
      version: undefined,
      readPage: true,
      background: true,
      storedAt: removal.removedAt,
    });
    if (signal.aborted) return removal.nextLookAt;
    if (check.answer === 'ourFault') return addMs(clock.now(), policy.revisitMs);
    if (check.answer === 'open' && (await this.reverse(removal, posting, check)) !== 'locked') return null;
    return LATER_LOOKS_MS.map((ms) => addMs(removal.removedAt, ms)).find((at) => at > clock.now()) ?? null;
  }

  private async reverse(removal: JobRemoval, copy: JobPosting, check: SourceCheck): Promise<'settled' | 'locked'> {
    const { store, removalLog, policy, clock, running } = this.parts;
    const { accountId, title } = copy;
    const { sourceKey } = urlKeysOf(copy);
    const isPostedAgain = sql`"sourceKey" = ${sourceKey} AND "accountId" = ${accountId} AND "title" = ${title}`;
    if ((await store.count(isPostedAgain)) > 0) return 'settled';

    const now = clock.now();
    const posting = { ...copy, ...uncheckedSource(copy.originType, now), revision: copy.revision + 1 };
    const moment = { now, nowMs: running.nowMs(), sinceLastCheckMs: 0, revisitMs: policy.revisitMs };
    const state = stateAfterCheck(posting, check, { verdict: 'serve' }, moment);
    try {
      await removalLog.reverse(removal, { ...posting, ...state });
    } catch (error) {
      // A gate may be lifted, and an account at its limit may have room, by the next look.
      if (hasErrorCode(error, 'ACCOUNT_LOCKED', 'FORBIDDEN')) return 'locked';
      if (!hasErrorCode(error, 'CONFLICT', 'NOT_FOUND')) throw error;
    }
    return 'settled';
  }
}
