import { MINUTE, SECOND } from '../clock.ts';
import { JobCleanupService } from '../postings/cleanup.ts';
import { ExpirySweep } from '../postings/expiry-sweep.ts';
import { PostingService } from '../postings/posting-service.ts';
import { PostingReader } from '../postings/reader.ts';
import { RemovalLog } from '../postings/removal-log.ts';
import { PostingRemover } from '../postings/remover.ts';
import { ReportService } from '../postings/reports.ts';
import type { SourceVerificationService } from '../postings/sources/verification.ts';
import { createSourceVerifier } from '../postings/sources/verifier.ts';
import { AggregatedJobValidator } from '../postings/validity/aggregated-validator.ts';
import { CarefulPolicy } from '../postings/validity/careful-policy.ts';
import { DirectJobValidator } from '../postings/validity/direct-validator.ts';
import { KnownSites } from '../postings/validity/known-sites.ts';
import { strictPolicy } from '../postings/validity/policy.ts';
import { JobValidityService } from '../postings/validity/validity-service.ts';
import type { Core } from './core.ts';
import type { SearchServices } from './search.ts';

export interface PostingServices {
  remover: PostingRemover;
  knownSites: KnownSites;
  verifier: SourceVerificationService;
  aggregated: AggregatedJobValidator;
  validity: JobValidityService;
  reader: PostingReader;
  postings: PostingService;
  removalLog: RemovalLog;
  reports: ReportService;
}

export function buildPostings(parts: Core & SearchServices): PostingServices {
  const { config, clock, logger, db, gates, events, store, scheduler, lifecycle } = parts;
  const remover = new PostingRemover(db, store, events, clock, logger);
  const knownSites = new KnownSites(db);
  const verifier = createSourceVerifier(parts);
  const policy =
    config.SOURCE_POLICY === 'strict'
      ? strictPolicy
      : new CarefulPolicy(
          knownSites,
          config.SOURCE_RETRY_SECONDS * SECOND,
          config.SOURCE_OUTAGE_MINUTES * MINUTE,
          clock.now(),
        );
  const aggregated = new AggregatedJobValidator({
    verifier,
    policy,
    store,
    remover,
    clock,
    recheckMs: config.SOURCE_RECHECK_MINUTES * MINUTE,
  });
  const validity = new JobValidityService(new DirectJobValidator(remover, clock), aggregated);
  const reader = new PostingReader({ ...parts, validity });
  const reports = new ReportService(db, gates, store, clock);

  const janitor = new JobCleanupService(db, remover, clock, logger, reports);
  scheduler.register({ name: 'janitor', run: () => janitor.triggerCleanup() }, 10 * MINUTE);
  lifecycle.onStopping(() => janitor.stop());
  scheduler.register(new ExpirySweep(store, reader, clock), MINUTE);

  const postings = new PostingService(db, gates, store, remover, clock);
  return {
    remover,
    knownSites,
    verifier,
    aggregated,
    validity,
    reader,
    postings,
    removalLog: new RemovalLog(db, gates, store, clock),
    reports,
  };
}
