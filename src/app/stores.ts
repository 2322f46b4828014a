import { DAY, MINUTE } from '../clock.ts';
import { DoomedStores } from '../repositories/doomed-stores.ts';
import { FileService } from '../repositories/file-service.ts';
import type { GcParts } from '../repositories/gc.ts';
import { MountedFileStore } from '../repositories/mounted-file-store.ts';
import { RepositoryService } from '../repositories/repository-service.ts';
import { StoreCollector } from '../repositories/store-collector.ts';
import { Uploads } from '../repositories/uploads.ts';
import type { Core } from './core.ts';

export interface StoreServices {
  repositories: RepositoryService;
  files: FileService;
  /** The stores' inner parts, for gc and the purge. */
  disk: GcParts;
  /** What is wrong with `DATA_DIR` or the files in it, if anything is. */
  storageProblem(): Promise<string | undefined>;
}

/** Longer than the HTTP server lets an upload be silent. */
const FOREIGN_UPLOAD_IDLE_MS = 3 * MINUTE;

export function buildStores({ config, clock, db, heldFiles, gates, audit, lifecycle, logger }: Core): StoreServices {
  const windows = { graceMs: config.GC_GRACE_MINUTES * MINUTE, restoreMs: config.RESTORE_WINDOW_DAYS * DAY };
  const files = new MountedFileStore(config.DATA_DIR, db, heldFiles, logger);
  // Asking puts a missing volume in the log at once. The server still starts, because postings do not need it.
  lifecycle.onStart(() => files.problem());
  const uploads = new Uploads(files, { maxMb: config.UPLOAD_MAX_MB, minFreeMb: config.MIN_FREE_DISK_MB });
  const foreignUploadIdleMs = config.QUEUE_DRIVER === 'bullmq' ? FOREIGN_UPLOAD_IDLE_MS : 0;
  const collector = new StoreCollector({ db, gates, files, uploads, clock, foreignUploadIdleMs });
  return {
    storageProblem: () => files.problem(),
    repositories: new RepositoryService(db, gates, files, clock, windows),
    files: new FileService({ db, gates, audit, files, uploads, collector, clock, windows }),
    disk: { db, gates, files, doomed: new DoomedStores(db, files), collector, clock, windows },
  };
}
