import type { AuditLog } from '../../access/audit-log.ts';
import type { AccountGates, WriteTicket } from '../../access/gates.ts';
import type { Clock } from '../../clock.ts';
import type { Config } from '../../config.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { Departure, PostingRow } from '../../db/models.ts';
import type { IntakeParts } from '../../postings/publication/intake.ts';
import type { Author } from '../../postings/publication/ruling.ts';
import type { RemovalLog } from '../../postings/removal-log.ts';
import type { PostingStore } from '../../postings/store/posting-store.ts';
import type { KnownSites } from '../../postings/validity/known-sites.ts';
import type { Vouching } from '../../postings/validity/vouching.ts';
import type { SourceVerificationService } from '../../sources/verification.ts';
import type { FileReader } from '../reading/file-reader.ts';
import { digest } from '../reading/identity.ts';
import type { Departures } from './departures.ts';
import type { FeedMembership } from './feed-membership.ts';
import type { Matcher } from './matcher.ts';

export interface ImportParts extends IntakeParts {
  config: Pick<Config, 'TIME_ZONE' | 'DEFAULT_COUNTRY' | 'SOURCE_RETRY_SECONDS' | 'SOURCE_POLICY'>;
  clock: Clock;
  db: Database;
  gates: AccountGates;
  audit: AuditLog;
  store: PostingStore;
  removalLog: RemovalLog;
  knownSites: KnownSites;
  vouching: Vouching;
  verifier: SourceVerificationService;
  fileReader: FileReader;
  matcher: Matcher;
  departures: Departures;
  membership: FeedMembership;
}

/** What one batch has written. */
export interface BatchWrites {
  /** Each with its departure, if it was brought back. */
  created: { id: string; departure?: Departure }[];
  /** As they were before. */
  changed: PostingRow[];
}

export interface ImportOrder {
  ticket: WriteTicket;
  isAdmin: boolean;
  author: Author;
  origin?: string;
  /** Keeps this file's ids apart from those of other sources. */
  source?: string;
  feedId?: string;
  feedUrl?: string;
  /** When the file was asked for, if it is a board's own list. */
  listedAt?: Date;
  dryRun?: boolean;
  restoreDeleted?: boolean;
  /** Takes a stored id for the same job, however little else the file has in common with what is stored. */
  trustIds?: boolean;
  signal?: AbortSignal;
  /** Runs first in each transaction, and throws to stop the import. */
  guard?(tx: Transaction): Promise<void>;
  /** Runs last in each transaction, and may throw too. */
  onWritten?(tx: Transaction, writes: BatchWrites): Promise<void>;
}

export function importKeyOf({ ticket, source }: ImportOrder, rowKey: string): string {
  return digest(ticket.accountId, source, rowKey);
}
