import { z } from 'zod';
import { type Actor, requireOwner } from '../access/actor.ts';
import type { AuditedAction, AuditLog } from '../access/audit-log.ts';
import { SUSPENSION } from '../access/gates.ts';
import { untilDone } from '../db/batches.ts';
import type { Transaction } from '../db/database.ts';
import type { Account } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { badField, ClientError, notFound, parseInput } from '../errors.ts';
import { isId, newId } from '../ids.ts';
import { contentFields } from '../postings/content.ts';
import type { FileStore } from '../repositories/file-store.ts';
import type { Mount } from '../repositories/mount.ts';
import { requiredText, searchKey } from '../text.ts';
import type { ErasureStep } from './erasure-step.ts';
import { type Finish, type TakeDownParts, TakeDowns } from './take-downs.ts';

export interface AccountFilter {
  name?: string | null;
  isLocked?: boolean | null;
}

interface AccountParts extends TakeDownParts {
  audit: AuditLog;
  files: FileStore;
  mount: Mount;
  erasurePlan: readonly ErasureStep[];
}

const accountInput = z.object({ name: requiredText(200) });
const liftInput = z.object({ expiresAt: contentFields.expiresAt });
const suspensionInput = z.object({ reason: requiredText(1000) });

export class AccountService {
  readonly takeDowns: TakeDowns;

  constructor(private readonly parts: AccountParts) {
    this.takeDowns = new TakeDowns(parts);
  }

  async get(actor: Actor, id: string): Promise<Account | null> {
    requireOwner(actor, id);
    return this.parts.db.read.account.findUnique({ where: { id } });
  }

  async list(filter: AccountFilter, request: PageRequest): Promise<Page<Account>> {
    const { db } = this.parts;
    const inForce = { OR: [{ deadline: null }, { deadline: { gt: await db.now() } }] };
    const gates = filter.isLocked == null ? undefined : filter.isLocked ? { some: inForce } : { none: inForce };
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

  /** Suspending again changes the reason, and takes down whatever is asked for this time. */
  async suspend(
    actor: Actor,
    accountId: string,
    input: { reason: string; takeDownPostings: boolean; makeRepositoriesPrivate?: boolean },
  ): Promise<Account> {
    const { reason } = parseInput(suspensionInput, input);
    let finish: Finish | undefined;
    const account = await this.change(actor, accountId, { action: 'account.suspended', detail: reason }, async (tx) => {
      await this.parts.gates.put(tx, { accountId, heldBy: SUSPENSION, reason });
      if (input.makeRepositoriesPrivate) await this.makeRepositoriesPrivate(tx, actor, accountId);
      if (input.takeDownPostings) finish = await this.takeDowns.takeDown(tx, accountId, reason);
    });
    await finish?.();
    return account;
  }

  private async makeRepositoriesPrivate(tx: Transaction, actor: Actor, accountId: string): Promise<void> {
    const where = { accountId, isPublic: true };
    const repositories = await tx.repository.findMany({ where, select: { id: true, name: true } });
    await tx.repository.updateMany({ where, data: { isPublic: false } });
    const entry = { action: 'repository.madePrivate', accountId };
    await this.parts.audit.record(
      tx,
      actor,
      repositories.map(({ id, name }) => ({ ...entry, subjectId: id, subjectName: name })),
    );
  }

  async liftSuspension(
    actor: Actor,
    accountId: string,
    input: { relistPostings?: boolean; expiresAt?: Date | null } = {},
  ): Promise<Account> {
    const { gates, clock } = this.parts;
    const { expiresAt } = parseInput(liftInput, input);
    if (expiresAt && expiresAt <= clock.now()) throw badField('expiresAt', 'must be in the future.');
    const entry = { action: 'account.unsuspended', detail: input.relistPostings ? 'With its postings' : null };
    let finish: Finish | undefined;
    const account = await this.change(actor, accountId, entry, async (tx) => {
      await gates.liftGateHeldBy(tx, accountId, SUSPENSION);
      if (input.relistPostings) finish = await this.takeDowns.bringBack(tx, accountId, expiresAt);
    });
    await finish?.();
    return account;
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
