import { DbNull, sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../access/gates.ts';
import { untilDone } from '../db/batches.ts';
import type { Transaction } from '../db/database.ts';
import type { Prisma } from '../db/models.ts';
import type { AcceptChange, BulkChanges } from '../postings/bulk-changes.ts';
import { BOARD, Intake, type IntakeParts } from '../postings/publication/intake.ts';
import { hasClosed } from '../postings/publication/rules.ts';
import { type RemovalLog, returning } from '../postings/removal-log.ts';
import { POSTINGS_AT_ONCE, type PostingRemover } from '../postings/remover.ts';
import { uncheckedSource } from '../postings/row.ts';

export interface TakeDownParts extends IntakeParts {
  gates: AccountGates;
  remover: PostingRemover;
  removalLog: RemovalLog;
  bulkChanges: BulkChanges;
}

interface TakeDown {
  reason: string;
  /** Later postings were stored after the suspension was lifted, and stay. */
  lastSeq: number;
}

interface BringBack {
  /** A closing date, as ISO 8601, for the ads whose own has passed. Without it they stay down. */
  expiresAt?: string;
}

/** Carries out a change that has been accepted, once that has committed. */
export type Finish = () => Promise<void>;

const [TAKE_DOWN, BRING_BACK] = ['take-down', 'bring-back'];

function takenDown(accountId: string): Prisma.JobRemovalWhereInput {
  return { accountId, reason: 'SUSPENDED', copy: { not: DbNull } };
}

/** Takes a suspended account's postings down, and brings them back. Each cancels what is left of the other. */
export class TakeDowns {
  private readonly acceptTakeDown: AcceptChange<TakeDown>;
  private readonly acceptBringBack: AcceptChange<BringBack>;

  constructor(private readonly parts: TakeDownParts) {
    this.acceptTakeDown = parts.bulkChanges.define(TAKE_DOWN, this.removeAll.bind(this));
    this.acceptBringBack = parts.bulkChanges.define(BRING_BACK, this.relistAll.bind(this));
  }

  /** How many of the postings that were taken down could be relisted. */
  count(accountId: string): Promise<number> {
    return this.parts.db.read.jobRemoval.count({ where: takenDown(accountId) });
  }

  async takeDown(tx: Transaction, accountId: string, reason: string): Promise<Finish> {
    await tx.bulkChange.deleteMany({ where: { accountId, kind: BRING_BACK } });
    const [last] = await this.parts.store.selectColumns(['seq'], sql`ORDER BY "seq" DESC LIMIT 1`);
    return this.acceptTakeDown(tx, accountId, { reason, lastSeq: last?.seq ?? 0 });
  }

  async bringBack(tx: Transaction, accountId: string, expiresAt: Date | null): Promise<Finish> {
    await tx.bulkChange.deleteMany({ where: { accountId, kind: TAKE_DOWN } });
    return this.acceptBringBack(tx, accountId, { expiresAt: expiresAt?.toISOString() });
  }

  private async removeAll(accountId: string, { reason, lastSeq }: TakeDown, signal?: AbortSignal): Promise<void> {
    const { gates, remover } = this.parts;
    const where = sql`"accountId" = ${accountId} AND "seq" + 0 <= ${lastSeq}`;
    const cause = { reason: 'SUSPENDED', evidence: `The account was suspended: ${reason}` } as const;
    await untilDone(
      () => gates.writeLocked(accountId, 'shared', (tx) => remover.removeSome(tx, { where }, cause)),
      signal,
    );
  }

  private async relistAll(accountId: string, details: BringBack, signal?: AbortSignal): Promise<void> {
    let after = 0;
    await untilDone(async () => {
      const seqs = await this.parts.gates.writeNow(accountId, (tx) => this.relistSome(tx, accountId, after, details));
      after = seqs.at(-1) ?? after;
      return seqs.length;
    }, signal);
  }

  /** Returns the log entries that it looked at. An ad that is refused stays in the log, to be relisted later. */
  private async relistSome(tx: Transaction, accountId: string, after: number, details: BringBack): Promise<number[]> {
    const { removalLog, clock } = this.parts;
    const intake = await Intake.open(this.parts, tx, accountId, BOARD);
    const removals = await tx.jobRemoval.findMany({
      where: { ...takenDown(accountId), seq: { gt: after } },
      orderBy: { seq: 'asc' },
      select: { seq: true, postingId: true },
      take: POSTINGS_AT_ONCE,
    });
    const ids = removals.map(({ postingId }) => postingId);
    const ads = await intake.find(ids);
    const now = clock.now();
    const proposals = [...(await removalLog.copiesOf(tx, ids)).values()].flatMap(({ posting: copy, reason }) => {
      // Its owner has relisted it already, and that waits for a moderator.
      if (ads.get(copy.id)?.submission?.changed === null) return [];
      const expiresAt = details.expiresAt && hasClosed(copy, now) ? new Date(details.expiresAt) : copy.expiresAt;
      const source = { ...uncheckedSource(copy.originType, now), vouchedAt: now };
      const posting = { ...copy, ...source, expiresAt, revision: copy.revision + 1 };
      return hasClosed(posting, now) ? [] : { was: {}, posting: returning(posting, reason) };
    });
    await intake.take(proposals);
    return removals.map(({ seq }) => seq);
  }
}
