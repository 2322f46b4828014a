import { sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../../access/gates.ts';
import { addMs, SECOND } from '../../clock.ts';
import { untilDone } from '../../db/batches.ts';
import type { Transaction } from '../../db/database.ts';
import { ClientError, hasErrorCode } from '../../errors.ts';
import type { ScheduledJob, Scheduler } from '../../scheduler/scheduler.ts';
import { POSTINGS_AT_ONCE } from '../remover.ts';
import { BOARD, Intake, type IntakeParts } from './intake.ts';

export const SCHEDULED_ADS_TICK_MS = 5 * SECOND;

/**
 * Publishes ads at their `publishAt`. The times are in the rows, and each tick sets a timer for one that comes before
 * the next tick. So an ad appears on time, and at most a tick late if the server with that timer has died.
 */
export class ScheduledAds implements ScheduledJob {
  readonly name = 'publish-scheduled-ads';
  private cancelTimer: (() => void) | undefined;

  constructor(private readonly parts: IntakeParts & { gates: AccountGates; scheduler: Scheduler }) {}

  /** Asks for a tick out of turn. */
  wake(): void {
    // Only the tick is wanted. Reading its status can fail, and that matters to nobody here.
    this.parts.scheduler.runNow(this.name)?.catch(() => {});
  }

  stop(): void {
    this.cancelTimer?.();
  }

  async run(signal: AbortSignal): Promise<void> {
    const { db, gates, clock } = this.parts;
    const now = clock.now();
    const horizon = addMs(now, 2 * SCHEDULED_ADS_TICK_MS);
    const due = await db.select(sql`
      SELECT DISTINCT "accountId" FROM "Submission" WHERE "state" = 'SCHEDULED' AND "publishAt" <= ${now}`);
    let failure: unknown;
    for (const { accountId } of due as { accountId: string }[]) {
      await untilDone(() => gates.writeNow(accountId, (tx) => this.publishSome(tx, accountId)), signal).catch(
        (error: unknown) => {
          // Behind a gate they wait for the first tick after it is lifted. Other accounts' ads go ahead in any case.
          if (!hasErrorCode(error, 'ACCOUNT_LOCKED')) failure ??= error;
        },
      );
    }
    const [next] = await this.parts.submissions.select(sql`
      WHERE "state" = 'SCHEDULED' AND "publishAt" > ${now} AND "publishAt" < ${horizon} ORDER BY "publishAt" LIMIT 1`);
    this.stop();
    if (next?.publishAt && !signal.aborted)
      this.cancelTimer = clock.after(next.publishAt.getTime() - clock.now().getTime(), () => this.wake());
    if (failure) throw failure;
  }

  private async publishSome(tx: Transaction, accountId: string): Promise<number> {
    const { submissions, clock } = this.parts;
    const intake = await Intake.open(this.parts, tx, accountId, BOARD);
    await intake.lock();
    const due = await submissions.select(
      sql`WHERE "accountId" = ${accountId} AND "state" = 'SCHEDULED' AND "publishAt" <= ${clock.now()}
        ORDER BY "seq" LIMIT ${POSTINGS_AT_ONCE}`,
      tx,
    );
    const outcomes = await intake.take(due.map((submission) => ({ was: { submission }, posting: submission.posting })));
    // Its owner has to hear why, and it must not be tried at every tick.
    const refused = due.flatMap((submission, index) => {
      const outcome = outcomes[index];
      return outcome instanceof ClientError
        ? { ...submission, state: 'REJECTED' as const, rejectionReason: outcome.message }
        : [];
    });
    await submissions.put(tx, refused);
    return due.length;
  }
}
