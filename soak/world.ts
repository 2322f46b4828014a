import type { Api } from './api.ts';
import type { Findings } from './findings.ts';
import type { Install } from './install.ts';
import type { JobSite, WebhookReceiver } from './outside.ts';

/** What the workload, the faults and the checks of one mode share. */
export interface World {
  install: Install;
  api: Api;
  findings: Findings;
  sites: JobSite[];
  receiver: WebhookReceiver;
  /** Ids of the purges that were accepted and have not yet been seen to end. */
  livePurges: Set<string>;
  /** Ids of the postings that were given a reason to go: expired, or closed at their source. */
  deadPostings: Set<string>;
  /** Markers that only purged content held. */
  erasedMarkers: Set<string>;
}
