import type { Departure } from '../../db/models.ts';
import type { RemovalReason } from '../../postings/remover.ts';
import { AGGREGATED, DIRECT } from '../../postings/row.ts';
import type { Incoming, Match, Stored } from './matcher.ts';

export type Action =
  | 'create'
  | 'update'
  /** The content is the same, but the posting is now this feed's or this row's. */
  | 'adopt'
  | 'keep'
  | 'holdBack'
  /** It was removed as dead, and comes back only if its source passes a check. */
  | 'check'
  /** It would be created, but has already closed. */
  | 'expire'
  | 'forbid';

export interface Circumstances {
  now: Date;
  feedId: string | null;
  isAdmin: boolean;
  isOriginNamed: boolean;
  restoreDeleted: boolean;
  /** Whether the account's ads have a longest run. */
  hasMaxDays: boolean;
  /** When the row's source was last seen to list the job, or to be open. */
  provenAt(incoming: Incoming): Date | undefined;
}

function forStored({ incoming, importKey, role }: Match, stored: Stored, { feedId, isAdmin }: Circumstances): Action {
  const isOwnRow = stored.importKey === importKey || role === 'author';
  // Whoever brought a posting keeps it from all but its original, or two feeds would overwrite each other at every sync.
  const isAnotherFeeds = stored.feedId !== null && stored.feedId !== feedId && !(role === 'original' && isAdmin);
  if (!isOwnRow && (stored.importKey === null || isAnotherFeeds)) return 'keep';
  // An employer's own ad stays direct, even if a feed lists its URL.
  if (!isOwnRow && stored.originType === DIRECT && incoming.originType !== DIRECT) return 'keep';
  if (!isAdmin && stored.originType !== DIRECT) return 'forbid';
  if (stored.contentHash !== incoming.contentHash) return 'update';
  return stored.importKey === importKey && stored.feedId === feedId ? 'keep' : 'adopt';
}

function forDeparted(incoming: Incoming, departure: Departure, circumstances: Circumstances): Action {
  const { now, restoreDeleted, isOriginNamed } = circumstances;
  const createIf = (condition: boolean): Action => (condition ? 'create' : 'holdBack');
  switch (departure.reason as RemovalReason) {
    case 'DELETED':
    case 'SUSPENDED':
      return createIf(restoreDeleted);
    case 'EXPIRED':
      // The same row would otherwise begin a new run at every sync.
      if (circumstances.hasMaxDays && incoming.contentHash === departure.contentHash && !restoreDeleted)
        return 'holdBack';
      return createIf(incoming.content.expiresAt === null || incoming.content.expiresAt > now);
    // Being listed is all that these lacked.
    case 'UNPROVEN':
    case 'FILTERED':
    case 'UNDONE':
      return 'create';
    case 'GONE':
    case 'UNREACHABLE': {
      if (incoming.originType !== AGGREGATED) return createIf(isOriginNamed);
      const provenAt = circumstances.provenAt(incoming);
      if (provenAt && provenAt >= departure.removedAt) return 'create';
      return departure.checkDueAt <= now ? 'check' : 'holdBack';
    }
    default:
      // The same row would only fail its validator again.
      return createIf(incoming.contentHash !== departure.contentHash);
  }
}

export function actionFor(match: Match, circumstances: Circumstances): Action {
  const { incoming, stored, departure } = match;
  if (match.role === 'copy') return 'keep';
  if (stored) return forStored(match, stored, circumstances);
  const action = departure ? forDeparted(incoming, departure, circumstances) : 'create';
  return action === 'create' && hasExpired(incoming, circumstances.now) ? 'expire' : action;
}

/** An aggregated posting can outlive its closing date, while its source shows it. */
export function hasExpired({ originType, content: { expiresAt } }: Incoming, now: Date): boolean {
  return originType === DIRECT && expiresAt !== null && expiresAt <= now;
}
