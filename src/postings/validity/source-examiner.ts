import { addMs, type Clock, HOUR } from '../../clock.ts';
import { unlessDiskFull } from '../../db/failures.ts';
import type { RunningClock } from '../../db/running-clock.ts';
import type { SourceCheck, SourceVerificationService, VerifyOptions } from '../../sources/verification.ts';
import type { PostingRemover, RemovalCause } from '../remover.ts';
import type { Checkable, SourceState } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import { PostingChangedError } from './errors.ts';
import type { Judgement, SourcePolicy } from './policy.ts';
import type { HoldReason, RemovalGuard } from './removal-guard.ts';
import { stateAfterCheck } from './state-after-check.ts';

export const PAGE_READ_INTERVAL_MS = 6 * HOUR;
const GATHER_MS = 80;

export interface ExaminerParts {
  verifier: SourceVerificationService;
  policy: SourcePolicy;
  guard: RemovalGuard;
  store: PostingStore;
  remover: PostingRemover;
  clock: Clock;
  running: RunningClock;
  lifecycle: { readonly isStopping: boolean };
}

export interface CheckOptions {
  /** No reader is waiting. */
  isBackground?: boolean;
  /** Somebody doubts the last verdict: read the page, and use nothing that was fetched before. */
  isThorough?: boolean;
  /** How many other checks its reader has asked for first. */
  rank?: number;
  /** Called when the source has answered and the verdict is yet to be stored, unless another caller asked first. */
  onAnswer?(): void;
}

export type Examination =
  | { outcome: 'removed'; check?: SourceCheck; cause: RemovalCause }
  | { outcome: 'cleared' | 'noVerdict' | HoldReason; check: SourceCheck; state: Partial<SourceState> };

/** Called with each answer of a source, before it is acted on. It must not throw. */
export type CheckListener = (check: SourceCheck, site: string) => void;

/** A check that is under way. */
interface Flight {
  isBackground: boolean;
  rank: number;
  /** Set while the source is being asked. */
  request?: VerifyOptions;
}

/** Asks a posting's source, and then stores what it said or removes the posting. */
export class SourceExaminer {
  /** By posting and revision, so that concurrent callers share one check and one verdict. */
  private readonly flights = new Map<string, { flight: Flight; result: Promise<Examination> }>();
  private readonly listeners: CheckListener[] = [];
  private gathering?: Promise<void>;

  constructor(private readonly parts: ExaminerParts) {}

  onCheck(listener: CheckListener): void {
    this.listeners.push(listener);
  }

  /** Rejects with `PostingChangedError`, dropping the verdict, if the posting was edited in the meantime. */
  examine(posting: Checkable, options: CheckOptions = {}): Promise<Examination> {
    const { isBackground = false, isThorough = false, rank = 0 } = options;
    const key = `${posting.id}@${posting.revision} ${isThorough}`;
    const shared = this.flights.get(key);
    if (shared) {
      if (!isBackground) this.takeOver(shared.flight, posting, rank);
      return shared.result;
    }
    const flight = { isBackground, rank };
    const result = this.run(posting, flight, options).finally(() => this.flights.delete(key));
    this.flights.set(key, { flight, result });
    return result;
  }

  /** A reader who joins a check makes it a reader's: in its place in the site's line, and in its verdict. */
  private takeOver(flight: Flight, { sourceUrl }: Checkable, rank: number): void {
    flight.rank = flight.isBackground ? rank : Math.min(flight.rank, rank);
    flight.isBackground = false;
    if (flight.request && sourceUrl)
      void this.parts.verifier.verify(sourceUrl, { ...flight.request, background: false, rank });
  }

  private async run(
    posting: Checkable,
    flight: Flight,
    { isThorough = false, onAnswer }: CheckOptions,
  ): Promise<Examination> {
    const { verifier, policy, guard } = this.parts;
    const { sourceUrl, sourceSite: site } = posting;
    if (sourceUrl === null || site === null) {
      return this.remove(posting, { reason: 'NO_SOURCE_URL', evidence: 'It has no source URL' });
    }

    const readPage = isThorough || this.isPageDue(posting) || policy.isOverdue(posting);
    const context = await policy.contextFor(posting, readPage);
    flight.request = {
      ...context,
      readPage,
      fresh: isThorough,
      version: isThorough ? undefined : context.version,
      storedAt: posting.updatedAt,
      background: flight.isBackground,
      rank: flight.rank,
    };
    const check = await verifier.verify(sourceUrl, flight.request);
    flight.request = undefined;
    // A check that was never sent, or that a shutdown cut off, must not start a retry gap.
    if (check.wasNotAsked || (check.answer === 'ourFault' && this.parts.lifecycle.isStopping))
      return { outcome: 'noVerdict', check, state: {} };
    for (const listener of this.listeners) listener(check, site);
    onAnswer?.();

    if (flight.isBackground) await this.gather();
    const judgement = await policy.judge(posting, check, {
      sinceLastCheckMs: this.msSinceCheck(posting),
      isBackground: flight.isBackground,
    });
    if (judgement.verdict !== 'remove') {
      if (check.ok && !check.lost) await unlessDiskFull(guard.recordOpen(site, posting));
      const outcome = judgement.verdict === 'serve' ? 'cleared' : 'noVerdict';
      return { outcome, check, state: await this.updateValidity(posting, check, judgement) };
    }

    const hold = await guard.hold(site, posting, judgement.isBrakeable);
    if (!hold) return this.remove(posting, judgement.cause, check);
    const noVerdict = { verdict: 'none', silentMs: posting.sourceSilentMs ?? 0 } as const;
    return { outcome: hold, check, state: await this.updateValidity(posting, check, noVerdict) };
  }

  /** Lets background checks that end close together go on in one turn, so that they share one synced commit. */
  private gather(): Promise<void> {
    this.gathering ??= new Promise<void>((resolve) => this.parts.clock.after(GATHER_MS, resolve)).then(() => {
      this.gathering = undefined;
    });
    return this.gathering;
  }

  private isPageDue({ sourcePageReadAt }: Checkable): boolean {
    return !sourcePageReadAt || addMs(sourcePageReadAt, PAGE_READ_INTERVAL_MS) <= this.parts.clock.now();
  }

  private async remove(posting: Checkable, cause: RemovalCause, check?: SourceCheck): Promise<Examination> {
    if ((await this.parts.remover.removeIfUnchanged(posting, cause)) === 'edited') throw new PostingChangedError();
    return { outcome: 'removed', check, cause };
  }

  private async updateValidity(
    posting: Checkable,
    check: SourceCheck,
    judgement: Exclude<Judgement, { verdict: 'remove' }>,
  ): Promise<Partial<SourceState>> {
    const { store, policy, clock, running } = this.parts;
    const state = stateAfterCheck(posting, check, judgement, {
      now: clock.now(),
      nowMs: running.nowMs(),
      sinceLastCheckMs: this.msSinceCheck(posting),
      revisitMs: policy.revisitMs,
    });
    const isStored = await unlessDiskFull(
      store.updateValidity({ id: posting.id, revision: posting.revision, ...state }),
    );
    if (isStored === false) throw new PostingChangedError();
    return state;
  }

  private msSinceCheck({ sourceCheckedAtMs }: Checkable): number {
    return sourceCheckedAtMs === null ? 0 : Math.max(0, this.parts.running.nowMs() - sourceCheckedAtMs);
  }
}
