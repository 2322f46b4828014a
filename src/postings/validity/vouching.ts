import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY, MINUTE } from '../../clock.ts';
import type { RunningClock } from '../../db/running-clock.ts';
import { type Checkable, type FeedLink, listingFeedOf, type SourceState } from '../row.ts';

/** A complete feed has to leave a posting out of this many good reads before that counts. */
export const READS_TO_DROP = 2;
export const SWEEP_INTERVAL_MS = DAY;
/**
 * A listing is written down only once the last is this share of `unprovenMs` old, or a large feed would rewrite all
 * its postings at every read. They last that much longer to make up for it.
 */
const RENEWAL_SHARE = 0.01;

export interface VouchingRules {
  /** How long a posting lasts with nothing to vouch for it. */
  unprovenMs: number;
  /** How long a dropped posting waits for its feed to list it again. */
  outageMs: number;
}

/** When a posting is removed unless something vouches for it first, and why. */
export interface Deadline {
  inMs: number;
  evidence: string;
}

type Vouchable = Pick<Checkable, 'expiresAt' | 'vouchedAt' | 'vouchedAtMs'> & FeedLink;
type Vouched = Pick<SourceState, 'vouchedAt' | 'vouchedAtMs'>;

/**
 * A posting is vouched for when it is shown, or listed by its feed or an import. This says when the lack of that ends
 * it.
 */
export class Vouching {
  constructor(
    private readonly rules: VouchingRules,
    private readonly clock: Clock,
    private readonly running: RunningClock,
  ) {}

  vouchedNow(): Vouched {
    return { vouchedAt: this.clock.now(), vouchedAtMs: this.running.nowMs() };
  }

  /** The state of a posting that its host had open at `at`. */
  shownAt(at: Date): Omit<SourceState, 'sourcePageReadAt' | 'sourcePage' | 'proofSince' | 'proofEvidence'> {
    return {
      ...this.vouchedNow(),
      proofState: 'SHOWN',
      lastProvenOpenAt: at,
      sourceLastCheckedAt: at,
      sourceCheckedAtMs: this.running.nowMs(),
      sourceLastStatus: 200,
      sourceClearedAt: at,
      sourceSilentMs: null,
      sourceChangedMs: null,
      sourceCheckDueAt: addMs(at, SWEEP_INTERVAL_MS),
    };
  }

  /** The postings whose deadline a listing would move. */
  needsRenewal(): Sql {
    const staleAtMs = this.running.nowMs() - this.rules.unprovenMs * RENEWAL_SHARE;
    return sql`("vouchedAt" IS NULL OR "vouchedAtMs" IS NULL OR "vouchedAtMs" <= ${staleAtMs}
      OR ("expiresAt" < ${this.clock.now()} AND "vouchedAt" <= "expiresAt"))`;
  }

  /** The postings whose feed's deadline has passed. */
  isDroppedForGood(): Sql {
    const latestMs = this.running.nowMs() - this.rules.outageMs;
    return sql`"feedDroppedAtMs" <= ${latestMs} AND "feedMissedReads" >= ${READS_TO_DROP}`;
  }

  /** The one deadline of a direct posting besides its closing date. */
  feedDeadlineOf({ feedDroppedAtMs, feedMissedReads }: FeedLink): Deadline | undefined {
    if (feedDroppedAtMs === null || (feedMissedReads ?? 0) < READS_TO_DROP) return undefined;
    const droppedMs = this.running.nowMs() - feedDroppedAtMs;
    return {
      inMs: this.rules.outageMs - droppedMs,
      evidence: `Its feed has not listed it for ${Math.round(droppedMs / MINUTE)} min`,
    };
  }

  /** The nearest of an aggregated posting's deadlines. */
  deadlineOf(posting: Vouchable): Deadline {
    const nowMs = this.running.nowMs();
    const unvouchedMs = nowMs - (posting.vouchedAtMs ?? nowMs);
    const unvouched = {
      inMs: this.rules.unprovenMs * (1 + RENEWAL_SHARE) - unvouchedMs,
      evidence: `Nothing has vouched for it for ${Math.round(unvouchedMs / DAY)} days`,
    };
    return [this.feedDeadlineOf(posting), this.closingDeadlineOf(posting)].reduce<Deadline>(
      (nearest, deadline) => (deadline && deadline.inMs < nearest.inMs ? deadline : nearest),
      unvouched,
    );
  }

  private closingDeadlineOf(posting: Vouchable): Deadline | undefined {
    const { expiresAt, vouchedAt } = posting;
    if (!expiresAt || (vouchedAt && vouchedAt > expiresAt)) return undefined;
    // Boards invent closing dates, so a feed that lists the job gets time to list it once more.
    const graceMs = listingFeedOf(posting) ? this.rules.outageMs : 0;
    return {
      inMs: expiresAt.getTime() + graceMs - this.clock.now().getTime(),
      evidence: `Its closing date was ${expiresAt.toISOString()}, and nothing has vouched for it since`,
    };
  }
}
