import { DAY, MINUTE } from '../clock.ts';
import { DoomedStores } from '../repositories/doomed-stores.ts';
import { FileService } from '../repositories/file-service.ts';
import { FileStore } from '../repositories/file-store.ts';
import type { GcParts } from '../repositories/gc.ts';
import { RepositoryService } from '../repositories/repository-service.ts';
import { StoreCollector } from '../repositories/store-collector.ts';
import { Uploads } from '../repositories/uploads.ts';
import type { Core } from './core.ts';

export interface StoreServices {
  repositories: RepositoryService;
  files: FileService;
  /** The stores' inner parts, for gc and the purge. */
  disk: GcParts;
}

/** Longer than the HTTP server lets an upload be silent. */
const FOREIGN_UPLOAD_IDLE_MS = 3 * MINUTE;

export function buildStores({ config, clock, db, gates, audit }: Core): StoreServices {
  const windows = { graceMs: config.GC_GRACE_MINUTES * MINUTE, restoreMs: config.RESTORE_WINDOW_DAYS * DAY };
  const files = new FileStore(config.DATA_DIR);
  const uploads = new Uploads(files, { maxMb: config.UPLOAD_MAX_MB, minFreeMb: config.MIN_FREE_DISK_MB });
  const foreignUploadIdleMs = config.QUEUE_DRIVER === 'bullmq' ? FOREIGN_UPLOAD_IDLE_MS : 0;
  const collector = new StoreCollector({ db, gates, files, uploads, clock, foreignUploadIdleMs });
  return {
    repositories: new RepositoryService(db, gates, files, clock, windows),
    files: new FileService({ db, gates, audit, files, uploads, collector, clock, windows }),
    disk: { db, gates, files, doomed: new DoomedStores(db, files), collector, clock, windows },
  };
}
