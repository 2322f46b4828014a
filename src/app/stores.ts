import { DAY, MINUTE } from '../clock.ts';
import { DiskStore } from '../repositories/disk-store.ts';
import { DoomedStores } from '../repositories/doomed-stores.ts';
import { FileErasures } from '../repositories/erasing/file-erasures.ts';
import { FileLists } from '../repositories/file-lists.ts';
import { FileRows } from '../repositories/file-rows.ts';
import { FileService } from '../repositories/file-service.ts';
import type { GcParts } from '../repositories/gc.ts';
import { Mount } from '../repositories/mount.ts';
import { RepositoryService } from '../repositories/repository-service.ts';
import { StoreCollector } from '../repositories/store-collector.ts';
import { Subjects } from '../repositories/subjects.ts';
import { exists } from '../repositories/tree.ts';
import { Uploads } from '../repositories/uploads.ts';
import type { Core } from './core.ts';

export interface StoreServices {
  repositories: RepositoryService;
  files: FileService;
  fileLists: FileLists;
  subjects: Subjects;
  erasures: FileErasures;
  /** The stores' inner parts, for gc and the purge. */
  disk: GcParts;
  /** What is wrong with `DATA_DIR` or the files in it, if anything is. */
  storageProblem(): Promise<string | undefined>;
}

/** Longer than the HTTP server lets an upload be silent. */
const FOREIGN_UPLOAD_IDLE_MS = 3 * MINUTE;
const NO_DATA_DIR = 'DATA_DIR was removed under the running server. Put it back, or restart the server.';

export function buildStores({ config, clock, db, heldFiles, gates, audit, lifecycle, logger }: Core): StoreServices {
  const windows = { graceMs: config.GC_GRACE_MINUTES * MINUTE, restoreMs: config.RESTORE_WINDOW_DAYS * DAY };
  const files = new DiskStore(config.DATA_DIR);
  const dataDirProblem = async (): Promise<string | undefined> =>
    heldFiles.problem() ?? ((await exists(config.DATA_DIR)) ? undefined : NO_DATA_DIR);
  const mount = new Mount({ db, files, logger, dataDirProblem });
  // Asking puts a missing volume in the log at once. The server still starts, because postings do not need it.
  lifecycle.onStart(() => mount.problem());
  const uploads = new Uploads(files, { maxMb: config.UPLOAD_MAX_MB, minFreeMb: config.MIN_FREE_DISK_MB });
  const foreignUploadIdleMs = config.QUEUE_DRIVER === 'bullmq' ? FOREIGN_UPLOAD_IDLE_MS : 0;
  const collector = new StoreCollector({ db, gates, files, uploads, clock, foreignUploadIdleMs });
  const rows = new FileRows({ db, collector, clock, windows });
  const subjects = new Subjects(db, gates, audit);
  return {
    storageProblem: () => mount.problem(),
    repositories: new RepositoryService(db, gates, audit, files, mount, clock, windows),
    files: new FileService({ db, gates, rows, files, mount, uploads, collector, clock }),
    fileLists: new FileLists(db),
    subjects,
    erasures: new FileErasures({ db, gates, audit, mount, rows, collector, subjects, clock }),
    disk: { db, gates, files, mount, doomed: new DoomedStores(db, files), collector, clock, windows },
  };
}
