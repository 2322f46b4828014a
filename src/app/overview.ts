import { Activity } from '../overview/activity.ts';
import { OverviewService } from '../overview/overview-service.ts';
import { RemovalCounts } from '../overview/removal-counts.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';
import type { StoreServices } from './stores.ts';

export interface OverviewServices {
  overview: OverviewService;
  removalCounts: RemovalCounts;
  activity: Activity;
}

export function buildOverview(parts: Core & PostingServices & StoreServices): OverviewServices {
  const { config, db, events, gates, clock, remover, disk } = parts;
  const removalCounts = new RemovalCounts(db, clock);
  remover.inEachRemoval(async (tx, removals) => removalCounts.add(tx, removals));
  return {
    overview: new OverviewService(db, parts.store, disk.files, config.MIN_FREE_DISK_MB * 2 ** 20),
    removalCounts,
    activity: new Activity(db, events, gates, clock),
  };
}
