import { addMs } from '../clock.ts';
import type { Bus, Topic } from '../db/bus.ts';
import type { Database, LockMode, Transaction, WritePurpose } from '../db/database.ts';
import type { Gate } from '../db/models.ts';
import { notFound } from '../errors.ts';
import { type Actor, accountLocked, isStaff } from './actor.ts';

export const SUSPENSION = 'suspension';

/**
 * Given to a write when it begins. If a purge is accepted after that, the epoch no longer matches and the write is
 * refused.
 */
export interface WriteTicket {
  accountId: string;
  epoch: number;
}

/**
 * Gates stop writes to an account. Every transaction that touches an account takes its lock first: shared to write
 * content, exclusive to change a gate. So no write can be between its check and its commit while a gate goes up.
 */
export class AccountGates {
  /** Carries the id of an account whose gates or tokens changed. */
  readonly accessChanged: Topic<string>;

  constructor(
    private readonly db: Database,
    bus: Bus,
  ) {
    this.accessChanged = bus.topic('access');
  }

  async standing(accountId: string): Promise<Gate[]> {
    return this.inForce(await this.db.read.gate.findMany({ where: { accountId }, orderBy: { createdAt: 'asc' } }));
  }

  /** Call this when a write begins, before anything slow, and keep the ticket for each of its transactions. */
  async admit(accountId: string): Promise<WriteTicket> {
    const account = await this.db.read.account.findUnique({ where: { id: accountId }, select: { epoch: true } });
    if (!account) throw notFound('account', accountId);
    refuseIfAny(await this.standing(accountId));
    return { accountId, epoch: account.epoch };
  }

  /** Adds or edits an account's content, unless a gate stands or a purge came after the ticket. */
  write<T>({ accountId, epoch }: WriteTicket, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.writeLocked(accountId, 'shared', async (tx) => {
      const rows = await tx.$queryRaw<{ epoch: number | bigint; heldBy: string | null }[]>`
        SELECT "epoch", "heldBy" FROM "Account" LEFT JOIN "Gate" ON "accountId" = "id" WHERE "id" = ${accountId}`;
      const [account] = rows;
      if (!account) throw notFound('account', accountId);
      if (account.heldBy !== null) {
        refuseIfAny(await this.inForce(await tx.gate.findMany({ where: { accountId } }), tx));
        // Passing a lapsed lease removes it, so a purge that still finds its row knows that nothing was written.
        await tx.gate.deleteMany({ where: { accountId } });
      }
      if (Number(account.epoch) !== epoch) throw accountLocked('it was purged after this write began.');
      return work(tx);
    });
  }

  /** `admit` and `write` in one, for a write with nothing slow in it. */
  async writeNow<T>(accountId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.write(await this.admit(accountId), work);
  }

  /** For what adds no content, such as a deletion: staff ignore gates, and an account obeys them. */
  writeAsActor<T>(actor: Actor, accountId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return isStaff(actor) ? this.writeLocked(accountId, 'shared', work) : this.writeNow(accountId, work);
  }

  /** A transaction under the account's lock that ignores gates. */
  writeLocked<T>(
    accountId: string,
    mode: LockMode,
    work: (tx: Transaction) => Promise<T>,
    purpose?: WritePurpose,
  ): Promise<T> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `account:${accountId}`, mode);
      return work(tx);
    }, purpose);
  }

  // The methods below change gates, and so belong in an exclusive `writeLocked`.

  async put(
    tx: Transaction,
    gate: { accountId: string; heldBy: string; reason: string },
    leaseMs?: number,
  ): Promise<void> {
    const { accountId, heldBy, reason } = gate;
    const now = await this.db.now(tx);
    const deadline = leaseMs === undefined ? null : addMs(now, leaseMs);
    await tx.gate.upsert({
      where: { accountId_heldBy: { accountId, heldBy } },
      create: { ...gate, deadline, createdAt: now },
      update: { reason, deadline },
    });
    this.accessChanged.publishOnCommit(tx, accountId);
  }

  /** False if the lease's row is gone. A lapsed lease whose row is still there can safely be renewed. */
  async renew(tx: Transaction, accountId: string, heldBy: string, leaseMs: number): Promise<boolean> {
    const deadline = addMs(await this.db.now(tx), leaseMs);
    return (await tx.gate.updateMany({ where: { accountId, heldBy }, data: { deadline } })).count > 0;
  }

  /** Lifts this holder's gate and no other. False if it held none. */
  async liftGateHeldBy(tx: Transaction, accountId: string, heldBy: string): Promise<boolean> {
    this.accessChanged.publishOnCommit(tx, accountId);
    return (await tx.gate.deleteMany({ where: { accountId, heldBy } })).count > 0;
  }

  private async inForce(gates: Gate[], tx?: Transaction): Promise<Gate[]> {
    if (gates.every((gate) => gate.deadline === null)) return gates;
    const now = await this.db.now(tx);
    return gates.filter(({ deadline }) => deadline === null || deadline > now);
  }
}

function refuseIfAny([gate]: Gate[]): void {
  if (gate)
    throw accountLocked(gate.heldBy === SUSPENSION ? `it is suspended (${gate.reason}).` : 'it is being purged.');
}
