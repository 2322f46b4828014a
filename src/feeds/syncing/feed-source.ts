import type { WriteTicket } from '../../access/gates.ts';
import type { Transaction } from '../../db/database.ts';
import type { Feed } from '../../db/models.ts';
import type { OutboundReply } from '../../outbound/reply.ts';
import type { ImportParts } from '../importing/order.ts';
import type { ReadContext } from '../reading/options.ts';
import type { FeedFile } from '../reading/read.ts';
import type { SiteRequests } from './site-requests.ts';

/** What one sync gives to the parts that fetch for it. */
export interface Fetching {
  parts: ImportParts;
  feed: Feed;
  ticket: WriteTicket;
  requests: SiteRequests;
  /** The feed's options, as the reader takes them. */
  context: ReadContext;
  signal: AbortSignal;
  /** Runs first in each transaction, and throws to stop the sync. */
  guard(tx: Transaction): Promise<void>;
}

/** The headers that make a request conditional. */
export type Conditions = Record<string, string>;

/** How a read went. It is whole once the file's rows have ended. */
export interface ReadOutcome {
  /** For the operator. */
  remarks: string[];
  /** Some of the jobs may not have been seen, so that a job's absence means nothing. */
  isPartial?: boolean;
  /** What cut the read short. It fails the sync, once the rows before it have been stored. */
  failure?: Error;
  /** There was no time for some jobs' details. */
  hasMoreToFetch?: boolean;
  /** The reply that held everything, if one did, so that its being unchanged says that all is. */
  onlyReply?: OutboundReply;
}

/** A feed's jobs as one file, however many requests they take. */
export interface FeedSource {
  /** It is a host's own list, which shows its jobs. */
  isHostsOwn: boolean;
  /** Where the feed's page led, if it did not hold the jobs itself. */
  foundUrl?: string;
  outcome: ReadOutcome;
  /** Undefined if the site says that nothing has changed. */
  read?<T>(use: (file: FeedFile) => Promise<T>): Promise<T>;
}

export function isUnchanged({ status }: OutboundReply, conditions: Conditions): boolean {
  return status === 304 && Object.keys(conditions).length > 0;
}
