import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN } from '../src/access/actor.ts';
import type { Services } from '../src/app/services.ts';
import { DiskStore } from '../src/repositories/disk-store.ts';
import type { StoreAddress } from '../src/repositories/file-store.ts';

const FILES_PER_REPOSITORY = 500;
export const FILE_BYTES = 2048;

/** Fills an account with repositories of distinct files, as uploads would have. A `released` one awaits gc. */
export async function seedStores(
  { db, repositories, config }: Services,
  accountId: string,
  count: number,
  releasedShare = 0,
  /** Puts a content in a bucket, and returns its name there. */
  put?: (repository: StoreAddress) => string,
): Promise<void> {
  for (let start = 0; start < count; start += FILES_PER_REPOSITORY) {
    const repository = await repositories.create(ADMIN, {
      accountId,
      namespace: 'hiring',
      name: `cvs ${start}`,
      isPublic: false,
    });
    const rows = Array.from({ length: FILES_PER_REPOSITORY }, (_, index) => {
      const bytes = `${start + index}`.padEnd(FILE_BYTES);
      const sha256 = hash('sha256', bytes);
      const name = put?.(repository) ?? null;
      if (!put) writeFileSync(join(new DiskStore(config.DATA_DIR).storePath(repository), sha256), bytes);
      const releasedAt = index < releasedShare * FILES_PER_REPOSITORY ? new Date(0) : null;
      return {
        repositoryId: repository.id,
        sha256,
        name,
        size: FILE_BYTES,
        releasedAt,
        path: `${index}/cv.pdf`,
        contentType: 'application/pdf',
        updatedAt: new Date(),
      };
    });
    const files = rows.filter(({ releasedAt }) => !releasedAt);
    const shared = { repositoryId: 'text', sha256: 'text', size: 'int' } as const;
    await db.write(async (tx) => {
      await db.insertMany(tx, 'Content', { ...shared, name: 'text', releasedAt: 'date' }, rows);
      await db.insertMany(tx, 'File', { ...shared, path: 'text', contentType: 'text', updatedAt: 'date' }, files);
      await tx.repository.update({
        where: { id: repository.id },
        data: { fileCount: files.length, storedBytes: rows.length * FILE_BYTES },
      });
    });
  }
  // Files that have not reached the disk yet are far cheaper to remove than real ones.
  execFileSync('sync');
}
