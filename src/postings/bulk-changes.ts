import type { Database, Transaction } from '../db/database.ts';
import type { BulkChange } from '../db/models.ts';
import { hasErrorCode } from '../errors.ts';
import { newId } from '../ids.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';

/** Does whatever is left of a change. It may be run again, and on two servers at once. */
type Work<Details> = (accountId: string, details: Details, signal?: AbortSignal) => Promise<void>;

/** Records a change in the transaction that accepts it. After the commit, call the result to carry it out. */
export type AcceptChange<Details> = (
  tx: Transaction,
  accountId: string,
  details: Details,
) => Promise<() => Promise<void>>;

/**
 * Changes that take many transactions. One that a crash or a failure cuts short is finished by the next tick, and one
 * that meets a gate by the first tick after that is lifted.
 */
export class BulkChanges implements ScheduledJob {
  readonly name = 'finish-bulk-changes';
  private readonly kinds = new Map<string, Work<never>>();
  private readonly running = new Map<string, Promise<void>>();

  constructor(private readonly db: Database) {}

  define<Details extends object>(kind: string, work: Work<Details>): AcceptChange<Details> {
    this.kinds.set(kind, work);
    return async (tx, accountId, details) => {
      const change = await tx.bulkChange.create({ data: { id: newId(), accountId, kind, details } });
      return () => this.finish(change);
    };
  }

  async run(signal: AbortSignal): Promise<void> {
    const changes = await this.db.read.bulkChange.findMany({ orderBy: { id: 'asc' } });
    const results = await Promise.allSettled(changes.map((change) => this.finish(change, signal)));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }

  private finish({ id, accountId, kind, details }: BulkChange, signal?: AbortSignal): Promise<void> {
    const carryOut = async (): Promise<void> => {
      await (this.kinds.get(kind) as Work<unknown>)(accountId, details, signal);
      await this.db.write((tx) => tx.bulkChange.deleteMany({ where: { id } }));
    };
    const waitIfGated = (error: unknown): void => {
      if (!hasErrorCode(error, 'ACCOUNT_LOCKED')) throw error;
    };
    const running =
      this.running.get(id) ??
      carryOut()
        .catch(waitIfGated)
        .finally(() => this.running.delete(id));
    this.running.set(id, running);
    return running;
  }
}
