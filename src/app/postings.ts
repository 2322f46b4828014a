import { HOUR, MINUTE, SECOND } from '../clock.ts';
import { ApplyClicks } from '../postings/apply-clicks.ts';
import { BulkActions } from '../postings/bulk-actions.ts';
import { BulkChanges } from '../postings/bulk-changes.ts';
import { JobCleanupService, SWEEP_GAP_MS } from '../postings/cleanup.ts';
import { CreationKeys } from '../postings/creation-keys.ts';
import { ExpiryNotices } from '../postings/expiry-notices.ts';
import { ExpirySweep } from '../postings/expiry-sweep.ts';
import { Featuring } from '../postings/featuring.ts';
import { PostingService } from '../postings/posting-service.ts';
import { ReviewService } from '../postings/publication/review.ts';
import { RuleBook } from '../postings/publication/rule-book.ts';
import { SCHEDULED_ADS_TICK_MS, ScheduledAds } from '../postings/publication/scheduled-ads.ts';
import { Submissions } from '../postings/publication/submissions.ts';
import { PostingReader } from '../postings/reader.ts';
import { RemovalLog } from '../postings/removal-log.ts';
import { PostingRemover } from '../postings/remover.ts';
import { ReportService } from '../postings/reports.ts';
import type { SearchService } from '../postings/search-service.ts';
import { PostingCopies } from '../postings/store/posting-copies.ts';
import { PostingSource } from '../postings/store/posting-source.ts';
import { PostingStore } from '../postings/store/posting-store.ts';
import { StoredPlaces } from '../postings/stored-places.ts';
import { StoredTwins } from '../postings/stored-twins.ts';
import { TwinService } from '../postings/twin-service.ts';
import type { Core } from './core.ts';
import { buildSearch } from './search.ts';
import { buildSources, type SourceServices } from './sources.ts';

export interface PostingServices extends SourceServices {
  store: PostingStore;
  remover: PostingRemover;
  reader: PostingReader;
  searches: SearchService;
  featuring: Featuring;
  postings: PostingService;
  submissions: Submissions;
  ruleBook: RuleBook;
  review: ReviewService;
  bulkActions: BulkActions;
  twins: TwinService;
  removalLog: RemovalLog;
  reports: ReportService;
  applyClicks: ApplyClicks;
  bulkChanges: BulkChanges;
}

export function buildPostings(core: Core): PostingServices {
  const { config, clock, logger, db, gates, events, scheduler, lifecycle } = core;
  const submissions = new Submissions(db, events, core.bus, clock);
  const ruleBook = new RuleBook(core);
  const defaultCountry = config.DEFAULT_COUNTRY;
  const source = new PostingSource(db, { defaultCountry, trustsFeeds: config.SOURCE_POLICY === 'careful' });
  const store = new PostingStore(db, events, new PostingCopies(core, source), clock, defaultCountry);
  const parts = { ...core, store, submissions, ruleBook };
  const firstLookAfterMs = config.SOURCE_POLICY === 'careful' ? config.SOURCE_RETRY_SECONDS * SECOND : undefined;
  const remover = new PostingRemover(db, store, events, clock, logger, firstLookAfterMs);
  remover.inEachRemoval((tx, removals) => submissions.afterRemovals(tx, removals));
  const removalLog = new RemovalLog(parts);
  const sources = buildSources({ ...parts, remover, removalLog });
  const reader = new PostingReader({ ...parts, validity: sources.validity });
  const searches = buildSearch(core, store.copies, sources.validity);
  const reports = new ReportService(db, gates, store, sources.rechecks, core.audit, clock);

  const janitor = new JobCleanupService(db, remover, clock, logger, reports);
  scheduler.register(janitor, SWEEP_GAP_MS);
  lifecycle.onStopping(() => janitor.stop());
  scheduler.register(new ExpirySweep(store, reader, clock), MINUTE);
  scheduler.register(new ExpiryNotices(db, store, events, clock), MINUTE);

  const applyClicks = new ApplyClicks({ ...parts, validity: sources.validity });
  scheduler.register({ name: 'forget-apply-counts', run: (signal) => applyClicks.forgetRemoved(signal) }, HOUR);
  lifecycle.onStopping(() => applyClicks.stop());

  const bulkChanges = new BulkChanges(db);
  bulkChanges.define('fold-stored-twins', (_accountId, _details, signal) => new StoredTwins(db, store).fold(signal));
  scheduler.register(bulkChanges, MINUTE);
  scheduler.register(new StoredPlaces(db, store, config.DEFAULT_COUNTRY), MINUTE);

  const scheduledAds = new ScheduledAds(parts);
  scheduler.register(scheduledAds, SCHEDULED_ADS_TICK_MS);
  submissions.scheduled.subscribe(() => scheduledAds.wake());
  lifecycle.onStopping(() => scheduledAds.stop());

  const creationKeys = new CreationKeys(db, clock);
  scheduler.register(creationKeys, HOUR);

  const writeParts = { ...parts, remover, removalLog, creationKeys, relistingCheck: sources.relistingCheck };
  const postings = new PostingService(writeParts);
  const review = new ReviewService({ ...writeParts, postings });
  return {
    ...sources,
    store,
    remover,
    reader,
    searches,
    featuring: new Featuring({ ...parts, postings }),
    postings,
    submissions,
    ruleBook,
    review,
    bulkActions: new BulkActions({ ...writeParts, postings, review, searches }),
    twins: new TwinService(gates, store, postings, core.audit),
    removalLog,
    reports,
    applyClicks,
    bulkChanges,
  };
}
