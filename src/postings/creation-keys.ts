import { createHash } from 'node:crypto';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Actor } from '../access/actor.ts';
import { addMs, type Clock, DAY } from '../clock.ts';
import { untilDone } from '../db/batches.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { PostingRow } from '../db/models.ts';
import { ClientError } from '../errors.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';

export const KEY_LIFETIME_DAYS = 7;

/** One call of `createJob` that has an idempotency key. It holds only hashes, so none of the ad's text is kept. */
export interface Attempt {
  keyHash: string;
  inputHash: string;
}

function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url');
}

/** A key belongs to its token, so no caller can reach an ad through another's key. */
export function attemptOf(actor: Actor, key: string, input: unknown): Attempt {
  return { keyHash: hashOf(['tokenId' in actor ? actor.tokenId : actor.kind, key]), inputHash: hashOf(input) };
}

/** Remembers which ad each idempotency key has made, and forgets that after a week. */
export class CreationKeys implements ScheduledJob {
  readonly name = 'forget-idempotency-keys';

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** The id of the ad that this attempt repeats, if any. Others with its key wait until the commit. */
  async adMadeBy(tx: Transaction, { keyHash, inputHash }: Attempt): Promise<string | undefined> {
    await this.db.lock(tx, `creation:${keyHash}`, 'exclusive');
    const earlier = await tx.creationKey.findUnique({ where: { id: keyHash } });
    if (!earlier || earlier.inputHash === inputHash) return earlier?.postingId;
    const { postingId: jobId } = earlier;
    const message = `This idempotency key has made job ${jobId}, from other input. Change that with updateJob, or use a new key.`;
    throw new ClientError('CONFLICT', message, { jobId });
  }

  async remember(tx: Transaction, { keyHash, inputHash }: Attempt, { id, accountId }: PostingRow): Promise<void> {
    await tx.creationKey.create({
      data: { id: keyHash, inputHash, postingId: id, accountId, createdAt: this.clock.now() },
    });
  }

  async run(signal: AbortSignal): Promise<void> {
    const isOld = sql`"createdAt" < ${addMs(this.clock.now(), -KEY_LIFETIME_DAYS * DAY)}`;
    await untilDone(() => this.db.write((tx) => this.db.deleteSome(tx, 'CreationKey', isOld)), signal);
  }
}
