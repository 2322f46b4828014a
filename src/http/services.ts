import type { Registry } from 'prom-client';
import type { TokenService } from '../access/tokens.ts';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { ExportService } from '../exports/export-service.ts';
import type { UploadService } from '../feeds/importing/upload-service.ts';
import type { Lifecycle } from '../lifecycle.ts';
import type { Logger } from '../logger.ts';
import type { ApplyClicks } from '../postings/apply-clicks.ts';
import type { PostingReader } from '../postings/reader.ts';
import type { RemovalLog } from '../postings/removal-log.ts';
import type { JobValidityService } from '../postings/validity/validity-service.ts';
import type { Publications } from '../publishing/publications.ts';
import type { FileErasures } from '../repositories/erasing/file-erasures.ts';
import type { FileAudit } from '../repositories/file-audit.ts';
import type { FileService } from '../repositories/file-service.ts';
import type { FileLinks } from '../repositories/links/file-links.ts';
import type { Subjects } from '../repositories/subjects.ts';

/** The parts of the server that routes call. `src/app/` constructs them. */
export interface Services {
  config: Config;
  clock: Clock;
  logger: Logger;
  lifecycle: Lifecycle;
  isDatabaseReachable(): Promise<boolean>;
  storageProblem(): Promise<string | undefined>;
  bucketProblem(): Promise<string | undefined>;
  metrics: Registry;
  tokens: TokenService;
  files: FileService;
  fileAudit: FileAudit;
  links: FileLinks;
  subjects: Subjects;
  erasures: FileErasures;
  exports: ExportService;
  imports: UploadService;
  reader: PostingReader;
  validity: JobValidityService;
  removalLog: RemovalLog;
  applyClicks: ApplyClicks;
  /** Undefined without `JOB_PAGE_URL`. */
  publications: Publications | undefined;
}
