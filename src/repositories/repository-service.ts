import { z } from 'zod';
import { type Actor, requireAccess } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { addMs, type Clock } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Namespace, Repository } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { ClientError, notFound, parseInput } from '../errors.ts';
import { newId } from '../ids.ts';
import { requiredText } from '../text.ts';
import type { FileStore } from './file-store.ts';
import { type GcWindows, gcNoLaterThan, ROUTINE_GC_MS } from './gc-schedule.ts';
import type { Mount } from './mount.ts';
import { lockRepository } from './repository-lock.ts';

export interface NewRepository {
  accountId: string;
  namespace: string;
  name: string;
  isPublic: boolean;
  retentionDays?: number | null;
}

export interface RepositoryFilter {
  accountId: string;
  namespaceId?: string;
  includeDeleted: boolean;
}

const days = z.number().min(1, 'must be at least 1').max(36_500, 'must be at most 36,500').nullish();
const settings = z.object({ namespace: requiredText(200), name: requiredText(200), retentionDays: days });

export class RepositoryService {
  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly audit: AuditLog,
    private readonly files: FileStore,
    private readonly mount: Mount,
    private readonly clock: Clock,
    private readonly windows: GcWindows,
  ) {}

  /** Finds tombstones too. */
  async get(actor: Actor, id: string): Promise<Repository | null> {
    const repository = await this.db.read.repository.findUnique({ where: { id } });
    if (repository) requireAccess(actor, repository.accountId);
    return repository;
  }

  async require(actor: Actor, id: string): Promise<Repository> {
    const repository = await this.get(actor, id);
    if (!repository) throw notFound('repository', id);
    return repository;
  }

  list({ accountId, namespaceId, includeDeleted }: RepositoryFilter, request: PageRequest): Promise<Page<Repository>> {
    const where = { accountId, namespaceId, deletedAt: includeDeleted ? undefined : null };
    return pageByKey(request, {
      name: 'repositories',
      keyOf: (repository) => repository.id,
      fetch: (after, take) =>
        this.db.read.repository.findMany({ where: { ...where, id: { gt: after } }, orderBy: { id: 'asc' }, take }),
    });
  }

  listNamespaces(accountId: string, request: PageRequest): Promise<Page<Namespace>> {
    return pageByKey(request, {
      name: 'namespaces',
      keyOf: (namespace) => namespace.name,
      fetch: (after, take) =>
        this.db.read.namespace.findMany({ where: { accountId, name: { gt: after } }, orderBy: { name: 'asc' }, take }),
    });
  }

  /** The bytes in one account's stores, with tombstones and content that awaits gc. */
  async usedBytes(accountId: string): Promise<number> {
    const { _sum } = await this.db.read.repository.aggregate({ where: { accountId }, _sum: { storedBytes: true } });
    return Number(_sum.storedBytes ?? 0);
  }

  async create(actor: Actor, input: NewRepository): Promise<Repository> {
    const { accountId, isPublic } = input;
    requireAccess(actor, accountId);
    const { namespace, name, retentionDays } = parseInput(settings, input);
    await this.mount.requireInPlace();
    const id = newId();
    const createdAt = this.clock.now();
    return this.gates.writeNow(accountId, async (tx) => {
      await this.db.lock(tx, `repository-names:${accountId}`, 'exclusive');
      const { id: namespaceId } = await tx.namespace.upsert({
        where: { accountId_name: { accountId, name: namespace } },
        create: { id: newId(), accountId, name: namespace, createdAt },
        update: {},
      });
      await refuseTakenName(tx, namespaceId, name);
      await gcNoLaterThan(tx, accountId, addMs(createdAt, ROUTINE_GC_MS));
      const repository = await tx.repository.create({
        data: { id, accountId, namespaceId, name, isPublic, retentionDays, createdAt },
      });
      await this.record(tx, actor, 'created', repository, isPublic ? 'Public' : undefined);
      // A store's directory is only ever made inside such a write, so none can appear behind a gate.
      await this.files.createStore(repository);
      return repository;
    });
  }

  async setPublic(actor: Actor, id: string, isPublic: boolean): Promise<Repository> {
    const { accountId } = await this.require(actor, id);
    const change = async (tx: Transaction): Promise<Repository> => {
      const repository = await this.lock(tx, id);
      if (repository.isPublic !== isPublic)
        await this.record(tx, actor, isPublic ? 'madePublic' : 'madePrivate', repository);
      return tx.repository.update({ where: { id }, data: { isPublic } });
    };
    // Staff can hide a suspended account's files.
    return isPublic ? this.gates.writeNow(accountId, change) : this.gates.writeAsActor(actor, accountId, change);
  }

  async setRetention(actor: Actor, id: string, retentionDays: number | null): Promise<Repository> {
    const { accountId } = await this.require(actor, id);
    parseInput(z.object({ days }), { days: retentionDays });
    return this.gates.writeAsActor(actor, accountId, async (tx) => {
      const detail = retentionDays === null ? 'No limit' : `${retentionDays} days`;
      await this.record(tx, actor, 'retentionSet', await this.lock(tx, id), detail);
      return tx.repository.update({ where: { id }, data: { retentionDays } });
    });
  }

  /** Leaves a tombstone, which keeps its bytes until the restore window has passed. */
  async delete(actor: Actor, id: string): Promise<Repository> {
    const { accountId } = await this.require(actor, id);
    return this.gates.writeAsActor(actor, accountId, async (tx) => {
      const repository = await this.lock(tx, id);
      if (!repository.deletedAt) await this.record(tx, actor, 'deleted', repository);
      const deletedAt = repository.deletedAt ?? this.clock.now();
      await gcNoLaterThan(tx, accountId, this.restorableUntil(deletedAt));
      return tx.repository.update({ where: { id }, data: { deletedAt } });
    });
  }

  async restore(actor: Actor, id: string): Promise<Repository> {
    const { accountId } = await this.require(actor, id);
    return this.gates.writeNow(accountId, async (tx) => {
      await this.db.lock(tx, `repository-names:${accountId}`, 'exclusive');
      const repository = await this.lock(tx, id);
      if (!repository.deletedAt) return repository;
      await refuseTakenName(tx, repository.namespaceId, repository.name);
      await this.record(tx, actor, 'restored', repository);
      return tx.repository.update({ where: { id }, data: { deletedAt: null } });
    });
  }

  restorableUntil(deletedAt: Date): Date {
    return addMs(deletedAt, this.windows.restoreMs);
  }

  private record(tx: Transaction, actor: Actor, verb: string, repository: Repository, detail?: string): Promise<void> {
    const { id: subjectId, accountId, name: subjectName } = repository;
    return this.audit.record(tx, actor, { action: `repository.${verb}`, accountId, subjectId, subjectName, detail });
  }

  private async lock(tx: Transaction, id: string): Promise<Repository> {
    const repository = await lockRepository(this.db, tx, id);
    if (!repository) throw notFound('repository', id);
    return repository;
  }
}

async function refuseTakenName(tx: Transaction, namespaceId: string, name: string): Promise<void> {
  if (await tx.repository.count({ where: { namespaceId, name, deletedAt: null } })) {
    const message = `The namespace already has a repository named "${name}".`;
    throw new ClientError('BAD_USER_INPUT', message, { issues: [{ path: ['name'], message }] });
  }
}
