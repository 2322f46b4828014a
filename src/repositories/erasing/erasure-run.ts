import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { BATCH_SIZE, untilDone } from '../../db/batches.ts';
import type { Columns } from '../../db/columns.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { ErasureMark, FileErasure, Prisma, Repository } from '../../db/models.ts';
import { ClientError } from '../../errors.ts';
import type { FileRows } from '../file-rows.ts';
import { lockRepository } from '../repository-lock.ts';
import type { StoreCollector } from '../store-collector.ts';
import { isMarked, markOf } from './marks.ts';

export interface RunParts {
  db: Database;
  rows: FileRows;
  collector: StoreCollector;
}

/** Opens a transaction on an account, as whoever asked for the erasure. */
export type AccountWrite = <T>(accountId: string, work: (tx: Transaction) => Promise<T>) => Promise<T>;

const MARK: Columns<ErasureMark> = { erasureId: 'text', repositoryId: 'text', mark: 'text' };

/** True of a former file whose content has left the store, so that nothing is left to lead to. */
export const LEADS_NOWHERE = sql`NOT EXISTS (SELECT 1 FROM "Content"
  WHERE "Content"."repositoryId" = "FormerFile"."repositoryId" AND "Content"."sha256" = "FormerFile"."sha256")`;

/** The steps of one erasure, and the count of what they have removed. */
export class ErasureRun {
  readonly tally = { files: 0, bytes: 0, sharedFiles: 0 };
  /** The contents of the files that have been removed since the last `reclaim`. */
  private released: string[] = [];

  constructor(
    private readonly parts: RunParts,
    private readonly record: Pick<FileErasure, 'id' | 'kind'>,
    private readonly write: AccountWrite,
    /** Set when an erasure is repeated or goes by age. What is newer stays. */
    private readonly upTo?: Date,
  ) {}

  /** Call it before the files are removed: an upload has then either committed or lost its link. */
  async stopLinks(where: Prisma.FileLinkWhereInput): Promise<void> {
    const { db } = this.parts;
    await db.write(async (tx) => {
      const { count } = await tx.fileLink.deleteMany({ where: { ...where, createdAt: { lte: this.upTo } } });
      if (count > 0) await db.scrubber.owe(tx);
    }, 'erase');
  }

  async removeFiles(repository: Repository, where: Prisma.FileWhereInput): Promise<void> {
    const { db, rows } = this.parts;
    await untilDone(async () => {
      const files = await this.write(repository.accountId, async (tx) => {
        if (!(await lockRepository(db, tx, repository.id))) return [];
        const removed = await rows.unlink(tx, repository, { ...where, updatedAt: { lte: this.upTo } });
        // A backup may have these files from before they were given their subject.
        if (this.record.kind === 'SUBJECT')
          await this.mark(
            tx,
            repository,
            removed.map(({ path }) => path),
          );
        return removed;
      });
      this.released.push(...files.map(({ sha256 }) => sha256));
      this.tally.files += files.length;
      return files.length;
    });
  }

  /** A hash cannot be turned back into its path, so every path of the repository is tried. */
  async removeMarked(repository: Repository, marks: ReadonlySet<string>): Promise<void> {
    const { read } = this.parts.db;
    const repositoryId = repository.id;
    const marked = (rows: { path: string | null }[]): { in: string[] } => ({
      in: rows.flatMap(({ path }) => (path && isMarked(repository, path, marks) ? path : [])),
    });
    const batchAfter = (gt: string) =>
      ({
        where: { repositoryId, path: { gt } },
        select: { path: true },
        orderBy: { path: 'asc' },
        take: BATCH_SIZE,
      }) as const;
    for await (const links of walk((after) => read.fileLink.findMany(batchAfter(after))))
      await this.stopLinks({ repositoryId, path: marked(links) });
    for await (const files of walk((after) => read.file.findMany(batchAfter(after)))) {
      const path = marked(files);
      if (path.in.length > 0) await this.removeFiles(repository, { path });
    }
  }

  /**
   * Removes the bytes. Earlier versions are unreferenced content that no path leads to any more, so all of the
   * repository's unreferenced content goes.
   */
  async reclaim(repository: Repository): Promise<void> {
    const { db, collector } = this.parts;
    const { id, accountId } = repository;
    const released = this.released.splice(0);
    const { bytes } = await collector.collect(repository, { graceMs: 0 });
    this.tally.bytes += bytes;
    await db.write(async (tx) => {
      const traces =
        await tx.$executeRaw`DELETE FROM "FormerFile" WHERE "accountId" = ${accountId} AND "repositoryId" = ${id} AND ${LEADS_NOWHERE}`;
      // The rows of that content are gone too.
      if (bytes + traces > 0) await db.scrubber.owe(tx);
    }, 'erase');
    const shared = await collector.referenced(db.read, id, released);
    this.tally.sharedFiles += released.filter((sha256) => shared.has(sha256)).length;
    await this.refuseIfDoomed(id);
  }

  /** The bytes of a store that a purge or a gc has taken over are there until that has finished. */
  async refuseIfDoomed(name: string): Promise<void> {
    if (await this.parts.db.read.doomedStore.count({ where: { name } }))
      throw new ClientError(
        'CONFLICT',
        `The erasure is not complete: a purge or a gc is still removing repository ${name}. Ask again when that has finished.`,
      );
  }

  mark(tx: Transaction, repository: Repository, names: readonly string[]): Promise<void> {
    return this.storeMarks(
      tx,
      names.map((name) => ({ repositoryId: repository.id, mark: markOf(repository, name) })),
    );
  }

  async storeMarks(tx: Transaction, marks: readonly Omit<ErasureMark, 'erasureId'>[]): Promise<void> {
    if (marks.length === 0) return;
    const rows = marks.map((mark) => ({ ...mark, erasureId: this.record.id }));
    await tx.$executeRaw`${this.parts.db.insertion('ErasureMark', MARK, rows)} ON CONFLICT DO NOTHING`;
  }
}

async function* walk<Row extends { path: string | null }>(
  next: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await next(''); rows.length > 0; rows = await next(rows.at(-1)?.path ?? '')) {
    yield rows;
    await nextTurn();
  }
}
