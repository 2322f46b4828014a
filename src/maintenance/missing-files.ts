import { inBatches } from '../db/batches.ts';
import type { Transaction } from '../db/database.ts';
import type { File, Repository } from '../db/models.ts';
import { nameOf } from '../repositories/file-store.ts';
import type { GcParts } from '../repositories/gc.ts';
import { lockRepository } from '../repositories/repository-lock.ts';

/** Finds the files whose content is not in the store, and takes them out of the database when the operator says so. */
export class MissingFiles {
  constructor(private readonly parts: GcParts) {}

  /** Gives each missing file. With `isForgetting`, it has by then been deleted, and its repository can be used again. */
  async *walk(isForgetting: boolean): AsyncGenerator<File> {
    const { db, gates, collector } = this.parts;
    for (const repository of await db.read.repository.findMany({ orderBy: { id: 'asc' } })) {
      await collector.resolveSetAside(repository);
      for (const contents of inBatches(await this.missingContents(repository))) {
        const where = { repositoryId: repository.id, sha256: { in: contents } };
        const lost = await db.read.file.findMany({ where, orderBy: { path: 'asc' } });
        if (isForgetting)
          await gates.writeLocked(repository.accountId, 'shared', (tx) => this.forget(tx, repository, contents));
        yield* lost;
      }
    }
  }

  /** The rows are read first, because an upload puts its content in place before it commits. */
  private async missingContents(repository: Repository): Promise<string[]> {
    const where = { repositoryId: repository.id };
    const contents = await this.parts.db.read.content.findMany({ where, select: { sha256: true, name: true } });
    const stored = new Set((await this.parts.files.list(repository)).contents);
    return contents.filter((content) => !stored.has(nameOf(content))).map(({ sha256 }) => sha256);
  }

  private async forget(tx: Transaction, { id }: Repository, contents: string[]): Promise<void> {
    const { db } = this.parts;
    if (!(await lockRepository(db, tx, id))) return;
    const where = { repositoryId: id, sha256: { in: contents } };
    const { _sum } = await tx.content.aggregate({ where, _sum: { size: true } });
    const { count } = await tx.file.deleteMany({ where });
    await tx.content.deleteMany({ where });
    const data = { fileCount: { decrement: count }, storedBytes: { decrement: _sum.size ?? 0 } };
    await tx.repository.update({ where: { id }, data });
    // A path can be a person's name.
    await db.scrubber.owe(tx);
  }
}
