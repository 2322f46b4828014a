import { MINUTE } from '../clock.ts';
import { JobCleanupService } from '../postings/cleanup.ts';
import { ExpirySweep } from '../postings/expiry-sweep.ts';
import { PostingService } from '../postings/posting-service.ts';
import { PostingReader } from '../postings/reader.ts';
import { RemovalLog } from '../postings/removal-log.ts';
import { PostingRemover } from '../postings/remover.ts';
import { ReportService } from '../postings/reports.ts';
import type { Core } from './core.ts';
import type { SearchServices } from './search.ts';
import { buildSources, type SourceServices } from './sources.ts';

export interface PostingServices extends SourceServices {
  remover: PostingRemover;
  reader: PostingReader;
  postings: PostingService;
  removalLog: RemovalLog;
  reports: ReportService;
}

export function buildPostings(parts: Core & SearchServices): PostingServices {
  const { clock, logger, db, gates, events, store, scheduler, lifecycle } = parts;
  const remover = new PostingRemover(db, store, events, clock, logger);
  const sources = buildSources({ ...parts, remover });
  const reader = new PostingReader({ ...parts, validity: sources.validity });
  const reports = new ReportService(db, gates, store, sources.rechecks, clock);

  const janitor = new JobCleanupService(db, remover, clock, logger, reports);
  scheduler.register({ name: 'janitor', run: () => janitor.triggerCleanup() }, 10 * MINUTE);
  lifecycle.onStopping(() => janitor.stop());
  scheduler.register(new ExpirySweep(store, reader, clock), MINUTE);

  const postings = new PostingService(db, gates, store, remover, clock);
  return {
    ...sources,
    remover,
    reader,
    postings,
    removalLog: new RemovalLog(db, gates, store, clock),
    reports,
  };
}
