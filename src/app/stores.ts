import { DAY, HOUR, MINUTE } from '../clock.ts';
import { DoomedStores } from '../repositories/doomed-stores.ts';
import { FileErasures } from '../repositories/erasing/file-erasures.ts';
import { FileRetention } from '../repositories/erasing/retention.ts';
import { FileAudit } from '../repositories/file-audit.ts';
import { FileLists } from '../repositories/file-lists.ts';
import { FileRows } from '../repositories/file-rows.ts';
import { FileService } from '../repositories/file-service.ts';
import type { GcParts } from '../repositories/gc.ts';
import { FileLinks } from '../repositories/links/file-links.ts';
import { RepositoryService } from '../repositories/repository-service.ts';
import { StoreCollector } from '../repositories/store-collector.ts';
import { Subjects } from '../repositories/subjects.ts';
import { Uploads } from '../repositories/uploads.ts';
import type { Core } from './core.ts';
import { buildFileStore, type StorageHealth } from './file-store.ts';

export interface StoreServices extends StorageHealth {
  repositories: RepositoryService;
  files: FileService;
  fileAudit: FileAudit;
  fileLists: FileLists;
  subjects: Subjects;
  erasures: FileErasures;
  links: FileLinks;
  /** The stores' inner parts, for gc and the purge. */
  disk: GcParts;
}

/** Longer than the HTTP server lets an upload be silent. */
const FOREIGN_UPLOAD_IDLE_MS = 3 * MINUTE;

export function buildStores(core: Core): StoreServices {
  const { config, clock, db, gates, audit } = core;
  const windows = { graceMs: config.GC_GRACE_MINUTES * MINUTE, restoreMs: config.RESTORE_WINDOW_DAYS * DAY };
  const { files, mount, health } = buildFileStore(core);
  const uploads = new Uploads(files, { maxMb: config.UPLOAD_MAX_MB, minFreeMb: config.MIN_FREE_DISK_MB });
  const foreignUploadIdleMs = config.QUEUE_DRIVER === 'bullmq' ? FOREIGN_UPLOAD_IDLE_MS : 0;
  const collector = new StoreCollector({ db, gates, files, uploads, clock, foreignUploadIdleMs });
  const rows = new FileRows({ db, collector, clock, windows });
  const subjects = new Subjects(db, gates, audit);
  const fileService = new FileService({ db, gates, audit, rows, files, mount, uploads, collector, clock });
  const erasures = new FileErasures({ db, gates, audit, mount, rows, collector, subjects, clock });
  core.lifecycle.onStart(async () => {
    try {
      db.scrubber.requireNoCopy();
    } catch {
      core.logger.warn(
        'DATA_DIR still has a SQLite database. Every erasure will fail until you delete stillopen.db* there',
      );
    }
  });
  core.scheduler.register(new FileRetention(db, erasures, clock), HOUR);
  return {
    repositories: new RepositoryService(db, gates, audit, files, mount, clock, windows),
    ...health,
    files: fileService,
    fileAudit: new FileAudit(db, audit, clock),
    fileLists: new FileLists(db),
    subjects,
    erasures,
    links: new FileLinks({ ...core, files: fileService, subjects }),
    disk: { db, gates, files, mount, doomed: new DoomedStores(db, files), collector, clock, windows },
  };
}
