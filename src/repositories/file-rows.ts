import { addMs, type Clock } from '../clock.ts';
import { BATCH_SIZE } from '../db/batches.ts';
import type { Columns } from '../db/columns.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { File, FormerFile, Prisma, Repository } from '../db/models.ts';
import { type GcWindows, gcNoLaterThan } from './gc-schedule.ts';
import type { StoreCollector } from './store-collector.ts';

interface RowParts {
  db: Database;
  collector: StoreCollector;
  clock: Clock;
  windows: GcWindows;
}

const FORMER_FILE: Columns<FormerFile> = {
  subjectHash: 'text',
  repositoryId: 'text',
  sha256: 'text',
  accountId: 'text',
};

/** The rows that map a repository's paths to its contents. Change them only under the repository's lock. */
export class FileRows {
  constructor(private readonly parts: RowParts) {}

  /** Deletes a batch of the files that match, and marks content that they leave unreferenced. */
  async unlink(
    tx: Transaction,
    { id: repositoryId, accountId }: Repository,
    where: Prisma.FileWhereInput,
  ): Promise<File[]> {
    const { db, collector, clock, windows } = this.parts;
    const files = await tx.file.findMany({ where: { ...where, repositoryId }, take: BATCH_SIZE });
    if (files.length === 0) return files;
    const places = { repositoryId, path: { in: files.map(({ path }) => path) } };
    await tx.file.deleteMany({ where: places });
    // The next file at such a path may be another person's.
    await tx.fileLink.deleteMany({ where: { ...places, kind: 'DOWNLOAD' } });
    // A path can be a person's name. Whoever erases it later must find a pass owed, though its row is long gone.
    await db.scrubber.owe(tx);
    await tx.repository.updateMany({ where: { id: repositoryId }, data: { fileCount: { decrement: files.length } } });
    await this.noteFormerFiles(tx, accountId, files);

    const contents = files.map(({ sha256 }) => sha256);
    const shared = await collector.referenced(tx, repositoryId, contents);
    const released = { repositoryId, sha256: { in: contents.filter((sha256) => !shared.has(sha256)) } };
    const { count } = await tx.content.updateMany({ where: released, data: { releasedAt: clock.now() } });
    if (count > 0) await gcNoLaterThan(tx, accountId, addMs(clock.now(), windows.graceMs));
    return files;
  }

  private async noteFormerFiles(tx: Transaction, accountId: string, files: File[]): Promise<void> {
    const rows = files.flatMap(({ subjectHash, repositoryId, sha256 }) =>
      subjectHash ? { subjectHash, repositoryId, sha256, accountId } : [],
    );
    if (rows.length === 0) return;
    await tx.$executeRaw`${this.parts.db.insertion('FormerFile', FORMER_FILE, rows)} ON CONFLICT DO NOTHING`;
  }
}
