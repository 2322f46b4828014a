import { sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import { type Actor, requireOwner } from '../access/actor.ts';
import type { AuditedAction, AuditLog } from '../access/audit-log.ts';
import { type AccountGates, SUSPENSION } from '../access/gates.ts';
import type { Clock } from '../clock.ts';
import { untilDone } from '../db/batches.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Account } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { ClientError, notFound, parseInput } from '../errors.ts';
import { isId, newId } from '../ids.ts';
import type { AcceptChange, BulkChanges } from '../postings/bulk-changes.ts';
import type { PostingRemover } from '../postings/remover.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import type { FileStore } from '../repositories/file-store.ts';
import type { Mount } from '../repositories/mount.ts';
import { fold, requiredText } from '../text.ts';
import type { ErasureStep } from './erasure-step.ts';

export interface AccountFilter {
  name?: string | null;
  isLocked?: boolean | null;
}

interface AccountParts {
  db: Database;
  gates: AccountGates;
  audit: AuditLog;
  store: PostingStore;
  remover: PostingRemover;
  bulkChanges: BulkChanges;
  files: FileStore;
  mount: Mount;
  erasurePlan: readonly ErasureStep[];
  clock: Clock;
}

interface TakeDown {
  reason: string;
  /** Later postings were stored after the suspension was lifted, and stay. */
  lastSeq: number;
}

const accountInput = z.object({ name: requiredText(200) });
const suspensionInput = z.object({ reason: requiredText(1000) });

export class AccountService {
  private readonly acceptTakeDown: AcceptChange<TakeDown>;

  constructor(private readonly parts: AccountParts) {
    this.acceptTakeDown = parts.bulkChanges.define('take-down', this.takeDown.bind(this));
  }

  async get(actor: Actor, id: string): Promise<Account | null> {
    requireOwner(actor, id);
    return this.parts.db.read.account.findUnique({ where: { id } });
  }

  async list(filter: AccountFilter, request: PageRequest): Promise<Page<Account>> {
    const { db } = this.parts;
    const inForce = { OR: [{ deadline: null }, { deadline: { gt: await db.now() } }] };
    const gates = filter.isLocked == null ? undefined : filter.isLocked ? { some: inForce } : { none: inForce };
    // Prisma passes `contains` to LIKE as it is, so the pattern's own characters are folded out of both sides.
    const nameKey = { contains: filter.name ? searchKey(filter.name) : undefined };
    return pageByKey(request, {
      name: 'accounts',
      keyOf: (account) => account.id,
      fetch: (after, take) =>
        db.read.account.findMany({ where: { id: { lt: after }, nameKey, gates }, orderBy: { id: 'desc' }, take }),
    });
  }

  create(actor: Actor, input: { name: string }): Promise<Account> {
    return this.createWith(actor, input, async (_tx, account) => account);
  }

  /** Makes an account, and whatever `furnish` adds to it, in one transaction. */
  createWith<T>(
    actor: Actor,
    input: { name: string },
    furnish: (tx: Transaction, account: Account) => Promise<T>,
  ): Promise<T> {
    const { db, audit, clock } = this.parts;
    const { name } = parseInput(accountInput, input);
    return db.write(async (tx) => {
      const id = newId();
      await audit.record(tx, actor, { action: 'account.created', accountId: id });
      return furnish(
        tx,
        await tx.account.create({ data: { id, name, nameKey: searchKey(name), createdAt: clock.now() } }),
      );
    });
  }

  async suspend(
    actor: Actor,
    accountId: string,
    input: { reason: string; takeDownPostings: boolean },
  ): Promise<Account> {
    const { gates, store } = this.parts;
    const { reason } = parseInput(suspensionInput, input);
    let takeDown: (() => Promise<void>) | undefined;
    const account = await this.change(actor, accountId, { action: 'account.suspended', detail: reason }, async (tx) => {
      await gates.put(tx, { accountId, heldBy: SUSPENSION, reason });
      if (!input.takeDownPostings) return;
      const [last] = await store.selectColumns(['seq'], sql`ORDER BY "seq" DESC LIMIT 1`);
      takeDown = await this.acceptTakeDown(tx, accountId, { reason, lastSeq: last?.seq ?? 0 });
    });
    await takeDown?.();
    return account;
  }

  private async takeDown(accountId: string, { reason, lastSeq }: TakeDown, signal?: AbortSignal): Promise<void> {
    const { gates, remover } = this.parts;
    const where = sql`"accountId" = ${accountId} AND "seq" + 0 <= ${lastSeq}`;
    const cause = { reason: 'SUSPENDED', evidence: `The account was suspended: ${reason}` } as const;
    await untilDone(
      () => gates.writeLocked(accountId, 'shared', (tx) => remover.removeSome(tx, { where }, cause)),
      signal,
    );
  }

  liftSuspension(actor: Actor, accountId: string): Promise<Account> {
    return this.change(actor, accountId, { action: 'account.unsuspended' }, (tx) =>
      this.parts.gates.liftGateHeldBy(tx, accountId, SUSPENSION),
    );
  }

  /** Deletes an account that holds nothing, together with its tokens and its history. */
  async delete(actor: Actor, accountId: string): Promise<Account> {
    const { db, gates, files, mount, erasurePlan } = this.parts;
    await mount.require();
    // Listed outside the transaction, which must not wait for a bucket. A store made since then has a row.
    const stores = isId(accountId) ? await files.listStores(accountId) : [];
    const account = await this.change(actor, accountId, { action: 'account.deleted' }, async (tx) => {
      await this.refuseUnlessEmpty(tx, accountId, stores);
      db.scrubber.requireNoCopy();
      for (const step of erasurePlan) await untilDone(step.eraser(accountId, (work) => work(tx)));
      await tx.account.delete({ where: { id: accountId } });
      await db.scrubber.owe(tx);
      gates.accessChanged.publishOnCommit(tx, accountId);
    });
    await files.removeEmptyAccount(accountId);
    await db.scrubber.start();
    return account;
  }

  private async refuseUnlessEmpty(tx: Transaction, accountId: string, stores: string[]): Promise<void> {
    const held: string[] = [];
    for (const step of this.parts.erasurePlan) {
      if (step.blocksDeletion && (await step.count(tx, accountId)) > 0) held.push(step.name);
    }
    const where = { accountId };
    const repositories = (await tx.repository.count({ where })) + (await tx.doomedStore.count({ where }));
    if (repositories + stores.length > 0) held.push('repositories');
    if (await tx.purgeRecord.count({ where: { accountId, finishedAt: null } })) held.push('a purge in progress');
    if (held.length > 0)
      throw new ClientError('CONFLICT', `The account still has ${held.join(', ')}. Delete it after a finished purge.`);
  }

  private change(
    actor: Actor,
    accountId: string,
    entry: AuditedAction,
    work: (tx: Transaction) => Promise<unknown>,
  ): Promise<Account> {
    return this.parts.gates.writeLocked(accountId, 'exclusive', async (tx) => {
      const account = await tx.account.findUnique({ where: { id: accountId } });
      if (!account) throw notFound('account', accountId);
      await work(tx);
      await this.parts.audit.record(tx, actor, { ...entry, accountId });
      return account;
    });
  }
}

function searchKey(name: string): string {
  return fold(name).replace(/[%_\\]/g, ' ');
}
