import type { Actor } from '../../access/actor.ts';
import type { AuditLog } from '../../access/audit-log.ts';
import type { AccountGates } from '../../access/gates.ts';
import { enforce, needs } from '../../access/rules.ts';
import type { Clock } from '../../clock.ts';
import type { Transaction } from '../../db/database.ts';
import type { FileErasure, Repository } from '../../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../../db/paging.ts';
import { ClientError } from '../../errors.ts';
import { groupBy } from '../../group-by.ts';
import { newId } from '../../ids.ts';
import { type FileSelection, parseSelection } from '../file-path.ts';
import type { Mount } from '../mount.ts';
import type { SubjectReach, Subjects } from '../subjects.ts';
import { type AccountWrite, ErasureRun, type RunParts } from './erasure-run.ts';
import type { ListedErasure } from './listed-erasure.ts';

interface ErasureParts extends RunParts {
  gates: AccountGates;
  audit: AuditLog;
  mount: Mount;
  subjects: Subjects;
  clock: Clock;
}

interface Order {
  /** What is stored of it. With `upTo`, files that were uploaded later stay. */
  record: Pick<FileErasure, 'id' | 'kind' | 'accountId'> &
    Partial<Pick<FileErasure, 'repositoryId' | 'subjectHash' | 'upTo'>>;
  /** Undefined for the server's own erasures, which ignore gates. */
  asked?: { by: Actor; action: string; subjectId: string };
  /** Adds to the record, in the transaction that stores it. */
  prepare?(run: ErasureRun, tx: Transaction): Promise<void>;
  erase(run: ErasureRun): Promise<void>;
}

/**
 * Removes files and their bytes now, from tombstones too. Each erasure is recorded before it begins, without names, so
 * that it can be repeated after a restore. The finished record is its proof.
 */
export class FileErasures {
  constructor(private readonly parts: ErasureParts) {}

  eraseFiles(actor: Actor, repository: Repository, selection: FileSelection): Promise<FileErasure> {
    const { id: repositoryId, accountId } = repository;
    const { names, where } = parseSelection(selection);
    return this.carryOut({
      record: { id: newId(), kind: 'FILES', accountId, repositoryId },
      asked: { by: actor, action: 'files.erased', subjectId: repositoryId },
      prepare: (run, tx) => run.mark(tx, repository, names),
      async erase(run) {
        await run.stopLinks({ repositoryId, ...where });
        await run.removeFiles(repository, where);
        await run.reclaim(repository);
      },
    });
  }

  async eraseSubject(actor: Actor, reach: SubjectReach): Promise<FileErasure> {
    await this.parts.subjects.requireReach(reach);
    const id = newId();
    return this.carryOut({
      record: { id, kind: 'SUBJECT', ...reach },
      asked: { by: actor, action: 'subject.erased', subjectId: id },
      erase: (run) => this.removeSubject(run, reach),
    });
  }

  eraseOlder(repository: Repository, upTo: Date): Promise<FileErasure> {
    return this.carryOut({
      record: { id: newId(), kind: 'RETENTION', accountId: repository.accountId, repositoryId: repository.id, upTo },
      async erase(run) {
        await run.removeFiles(repository, {});
        await run.reclaim(repository);
      },
    });
  }

  /** Repeats an erasure that a restore has undone. Undefined if this database has seen it succeed. */
  async repeat(actor: Actor, { marks, ...record }: ListedErasure): Promise<FileErasure | undefined> {
    const { db } = this.parts;
    if (await db.read.fileErasure.count({ where: { id: record.id, finishedAt: { not: null }, error: null } }))
      return undefined;
    return this.carryOut({
      record,
      asked: { by: actor, action: 'erasure.repeated', subjectId: record.id },
      prepare: (run, tx) => run.storeMarks(tx, marks),
      erase: async (run) => {
        const marksIn = groupBy(marks, ({ repositoryId }) => repositoryId);
        await this.inEach(run, record.kind === 'SUBJECT' ? marksIn.keys() : [record.repositoryId], (repository) =>
          record.kind === 'RETENTION'
            ? run.removeFiles(repository, {})
            : run.removeMarked(repository, new Set(marksIn.get(repository.id)?.map(({ mark }) => mark))),
        );
        if (record.kind === 'SUBJECT') await this.removeSubject(run, record);
      },
    });
  }

  /** Newest first. */
  async history(
    actor: Actor,
    { accountId, subject }: { accountId?: string; subject?: string | null },
    request: PageRequest,
  ): Promise<Page<FileErasure>> {
    // That a person was erased tells that they had applied.
    if (subject != null) enforce(actor, needs('ERASE'));
    const where = { accountId, subjectHash: subject == null ? undefined : await this.parts.subjects.hash(subject) };
    return pageByKey(request, {
      name: 'erasures',
      keyOf: ({ id }) => id,
      fetch: (after, take) =>
        this.parts.db.read.fileErasure.findMany({
          where: { ...where, id: { lt: after } },
          orderBy: { id: 'desc' },
          take,
        }),
    });
  }

  private async removeSubject(run: ErasureRun, reach: SubjectReach): Promise<void> {
    const { db, subjects } = this.parts;
    const { subjectHash } = reach;
    const inReach = { subjectHash, accountId: reach.accountId ?? undefined };
    await run.stopLinks(inReach);
    await this.inEach(run, await subjects.repositoryIds(reach), (repository) =>
      run.removeFiles(repository, { subjectHash }),
    );
    // Those that are left lead to content which another file has too.
    await db.write((tx) => tx.formerFile.deleteMany({ where: inReach }), 'erase');
  }

  /** Carries on past a repository that fails, and then throws the first failure. */
  private async inEach(
    run: ErasureRun,
    ids: Iterable<string>,
    remove: (repository: Repository) => Promise<void>,
  ): Promise<void> {
    const failures: unknown[] = [];
    for (const id of ids) {
      const repository = await this.parts.db.read.repository.findUnique({ where: { id } });
      const erased = repository ? remove(repository).then(() => run.reclaim(repository)) : run.refuseIfDoomed(id);
      await erased.catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  private async carryOut({ record, asked, prepare, erase }: Order): Promise<FileErasure> {
    const { db, gates, audit, mount, clock } = this.parts;
    const { id, accountId } = record;
    const write: AccountWrite = (account, work) =>
      asked ? gates.writeAsActor(asked.by, account, work) : gates.writeLocked(account, 'shared', work, 'erase');
    const run = new ErasureRun(this.parts, record, write, record.upTo);
    const begin = async (tx: Transaction): Promise<void> => {
      const requestedAt = clock.now();
      await tx.fileErasure.upsert({ where: { id }, create: { upTo: requestedAt, ...record, requestedAt }, update: {} });
      if (asked) await audit.record(tx, asked.by, { action: asked.action, accountId, subjectId: asked.subjectId });
      await prepare?.(run, tx);
    };
    const finish = (error: string | null): Promise<FileErasure> => {
      const finishedAt = clock.now();
      const data = { ...run.tally, error, finishedAt, upTo: record.upTo ?? finishedAt };
      return db.write((tx) => tx.fileErasure.update({ where: { id }, data }), 'erase');
    };

    await mount.require();
    await (accountId === null ? db.write(begin) : write(accountId, begin));
    try {
      await erase(run);
      db.scrubber.requireNoCopy();
    } catch (error) {
      // Only the code, since a message can hold a name.
      await finish(error instanceof ClientError ? error.code : 'INTERNAL_SERVER_ERROR');
      await db.scrubber.start();
      throw error;
    }
    const proof = await finish(null);
    await db.scrubber.start();
    return proof;
  }
}
