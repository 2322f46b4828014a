import { addMs } from '../../clock.ts';
import type { SourceCheck } from '../../sources/verification.ts';
import { makeStorable } from '../../text.ts';
import type { Checkable, ProofState, SourceState } from '../row.ts';
import { remember } from './page-memory.ts';
import type { Judgement } from './policy.ts';
import { SWEEP_INTERVAL_MS } from './vouching.ts';

const MAX_EVIDENCE_LENGTH = 1000;

export interface Moment {
  now: Date;
  /** The running clock's reading. */
  nowMs: number;
  sinceLastCheckMs: number;
  /** How soon the sweep comes back to a posting on which there was no verdict. */
  revisitMs: number;
}

/** What to store after a check that did not remove the posting. It leaves out what the check says nothing about. */
export function stateAfterCheck(
  posting: Checkable,
  check: SourceCheck,
  judgement: Exclude<Judgement, { verdict: 'remove' }>,
  { now, nowMs, sinceLastCheckMs, revisitMs }: Moment,
): Partial<SourceState> {
  const state: Partial<SourceState> = {
    sourceLastCheckedAt: now,
    sourceCheckedAtMs: nowMs,
    sourceLastStatus: check.statusCode ?? null,
    ...proofAfter(posting, check, judgement.verdict === 'serve', now),
  };
  if (judgement.verdict === 'serve') {
    const dueInMs = Math.min(check.retryAt ? revisitMs : SWEEP_INTERVAL_MS, judgement.dueInMs ?? Infinity);
    state.sourceClearedAt = now;
    state.sourceSilentMs = null;
    state.sourceChangedMs = judgement.changedMs ?? null;
    state.sourceCheckDueAt = addMs(now, Math.ceil(dueInMs));
  } else {
    state.sourceSilentMs = judgement.silentMs;
    state.sourceCheckDueAt = addMs(now, revisitMs);
  }

  if (check.pageRead) state.sourcePage = remember(posting, check);
  // A HEAD could neither confirm nor clear any of these, so the next check reads the page.
  const isInDoubt = check.lost || check.answer === 'gone' || check.answer === 'turnedAway';
  if (isInDoubt || check.pageRead) state.sourcePageReadAt = isInDoubt ? null : now;

  if (check.answer === 'open') return { ...state, lastProvenOpenAt: now, vouchedAt: now, vouchedAtMs: nowMs };
  // The time without a voucher starts at the first check, and stands still while the fault is ours.
  if (posting.vouchedAtMs === null) state.vouchedAtMs = nowMs;
  else if (check.answer === 'ourFault') state.vouchedAtMs = posting.vouchedAtMs + sinceLastCheckMs;
  return state;
}

function proofAfter(
  posting: Checkable,
  { answer, pageRead, evidence }: SourceCheck,
  isServed: boolean,
  now: Date,
): Partial<SourceState> {
  const isWaiting = posting.proofState === 'WAITING';
  // Silence, our own fault and a HEAD that is OK leave the last finding standing.
  const saysNothing = answer === 'silent' || answer === 'ourFault' || (answer === 'inconclusive' && !pageRead);
  if (saysNothing && !isWaiting) return {};
  const proofState: ProofState = answer === 'open' ? 'SHOWN' : isWaiting && !isServed ? 'WAITING' : 'UNPROVEN';
  return {
    proofState,
    proofSince: proofState === posting.proofState ? posting.proofSince : now,
    proofEvidence: makeStorable(evidence.slice(0, MAX_EVIDENCE_LENGTH)),
  };
}
