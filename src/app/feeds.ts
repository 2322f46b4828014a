import { Departures } from '../feeds/importing/departures.ts';
import { FeedMembership } from '../feeds/importing/feed-membership.ts';
import { ImportHistory } from '../feeds/importing/history/import-history.ts';
import { Matcher } from '../feeds/importing/matcher.ts';
import { UploadService } from '../feeds/importing/upload-service.ts';
import { FileReader } from '../feeds/reading/file-reader.ts';
import { sharedThreads } from '../feeds/reading/thread-pool.ts';
import { FeedService } from '../feeds/syncing/feed-service.ts';
import { FeedSyncer, SYNC_TICK_MS } from '../feeds/syncing/feed-syncer.ts';
import { SitePace } from '../feeds/syncing/site-pace.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';

export interface FeedServices {
  imports: UploadService;
  importHistory: ImportHistory;
  feeds: FeedService;
  feedSyncer: FeedSyncer;
}

export function buildFeeds(given: Core & PostingServices): FeedServices {
  const { db, store, clock, remover, scheduler, lifecycle } = given;
  const departures = new Departures(db, store, clock);
  const parts = {
    ...given,
    fileReader: new FileReader(clock, sharedThreads),
    sitePace: new SitePace(clock, given.config.FEED_REQUESTS_PER_SECOND),
    departures,
    matcher: new Matcher(db, store, given.submissions, departures),
    membership: new FeedMembership(given),
  };
  const syncer = new FeedSyncer(parts);
  const importHistory = new ImportHistory(parts);

  remover.inEachRemoval((tx, removals) => departures.record(tx, removals));
  remover.inEachRemoval((tx, removals) => importHistory.forgetDeleted(tx, removals));
  scheduler.register(syncer, SYNC_TICK_MS);
  lifecycle.onStopping(() => syncer.stop());

  return {
    imports: new UploadService(parts),
    importHistory,
    feeds: new FeedService({ ...parts, syncer }),
    feedSyncer: syncer,
  };
}
