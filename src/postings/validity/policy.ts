import { HOUR } from '../../clock.ts';
import type { SourceCheck, VerifyOptions } from '../../sources/verification.ts';
import type { RemovalCause } from '../remover.ts';
import type { Checkable } from '../row.ts';

export type Judgement =
  /** `changedMs` times a change to the page that may mean "gone". `dueInMs` brings the next check forward. */
  | { verdict: 'serve'; changedMs?: number; dueInMs?: number }
  /** `isBrakeable`: a site that has broken could give this answer for all its postings. */
  | { verdict: 'remove'; cause: RemovalCause; isBrakeable: boolean }
  /** `silentMs` is the posting's outage clock, to be stored. */
  | { verdict: 'none'; silentMs: number | null };

export interface Circumstances {
  /** Running time since the posting's last check. */
  sinceLastCheckMs: number;
  /** No reader is waiting for this check. */
  isBackground: boolean;
}

/** What a check's answer means for a posting. */
export interface SourcePolicy {
  /** The least time between two checks of an unhealthy posting. */
  readonly retryMs: number;
  /** How soon the sweep comes back to a posting on which there was no verdict. */
  readonly revisitMs: number;
  /** Whether a posting on which there has never been a verdict is served while its feed lists it. */
  readonly trustsFeeds: boolean;
  /** What the verifier is told of the job, its page's past and its site. */
  contextFor(posting: Checkable, readsPage: boolean): Promise<VerifyOptions>;
  /** Whether the next check must read the page, because the posting ends unless it is shown. */
  isOverdue(posting: Checkable): boolean;
  judge(posting: Checkable, check: SourceCheck, circumstances: Circumstances): Promise<Judgement>;
}

/** The plain rule: whatever is not OK is deleted. Only a request that was never sent gives no verdict. */
export const strictPolicy: SourcePolicy = {
  retryMs: 0,
  revisitMs: HOUR,
  trustsFeeds: false,
  contextFor: async () => ({}),
  isOverdue: () => false,
  async judge(_posting, { ok, answer, evidence }) {
    if (ok) return { verdict: 'serve' };
    if (answer === 'ourFault') return { verdict: 'none', silentMs: null };
    const reason = answer === 'gone' ? 'GONE' : 'UNREACHABLE';
    return { verdict: 'remove', cause: { reason, evidence }, isBrakeable: false };
  },
};
