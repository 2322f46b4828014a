import { addMs, type Clock, DAY, HOUR } from '../../clock.ts';
import { unlessDiskFull } from '../../db/failures.ts';
import type { SourceCheck, SourceVerificationService, VerifyOptions } from '../../sources/verification.ts';
import type { PostingRemover, RemovalCause } from '../remover.ts';
import type { Checkable, SourceState } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import { PostingChangedError } from './errors.ts';
import type { Judgement, SourcePolicy } from './policy.ts';
import type { HoldReason, RemovalGuard } from './removal-guard.ts';

export const PAGE_READ_INTERVAL_MS = 6 * HOUR;
export const SWEEP_INTERVAL_MS = DAY;
const GATHER_MS = 80;

export interface ExaminerParts {
  verifier: SourceVerificationService;
  policy: SourcePolicy;
  guard: RemovalGuard;
  store: PostingStore;
  remover: PostingRemover;
  clock: Clock;
  lifecycle: { readonly isStopping: boolean };
}

export interface CheckOptions {
  /** No reader is waiting. */
  isBackground?: boolean;
  /** Somebody doubts the last verdict: read the page, and use nothing that was fetched before. */
  isThorough?: boolean;
  /** Called when the source has answered and the verdict is yet to be stored, unless another caller asked first. */
  onAnswer?(): void;
}

export type Examination =
  | { outcome: 'removed'; check?: SourceCheck; cause: RemovalCause }
  | { outcome: 'cleared' | 'noVerdict' | HoldReason; check: SourceCheck; state: SourceState };

/** Called with each answer of a source, before it is acted on. It must not throw. */
export type CheckListener = (check: SourceCheck, site: string) => void;

interface Flight {
  isBackground: boolean;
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
    const { isBackground = false, isThorough = false } = options;
    const key = `${posting.id}@${posting.revision} ${isThorough}`;
    const shared = this.flights.get(key);
    if (shared) {
      if (!isBackground) this.takeOver(shared.flight, posting);
      return shared.result;
    }
    const flight = { isBackground };
    const result = this.run(posting, flight, options).finally(() => this.flights.delete(key));
    this.flights.set(key, { flight, result });
    return result;
  }

  /** A reader who joins a background check makes it a reader's: in its place in the site's line, and in its verdict. */
  private takeOver(flight: Flight, { sourceUrl }: Checkable): void {
    if (flight.isBackground && flight.request && sourceUrl) {
      void this.parts.verifier.verify(sourceUrl, { ...flight.request, background: false });
    }
    flight.isBackground = false;
  }

  private async run(
    posting: Checkable,
    flight: Flight,
    { isThorough = false, onAnswer }: CheckOptions,
  ): Promise<Examination> {
    const { verifier, policy, guard, clock } = this.parts;
    const { sourceUrl, sourceSite: site } = posting;
    if (sourceUrl === null || site === null) {
      return this.remove(posting, { reason: 'NO_SOURCE_URL', evidence: 'It has no source URL' });
    }

    const readPage = isThorough || this.isPageDue(posting);
    flight.request = { readPage, fresh: isThorough, storedAt: posting.updatedAt, background: flight.isBackground };
    const check = await verifier.verify(sourceUrl, flight.request);
    flight.request = undefined;
    // A check that a shutdown cut off was no check, and must not start a retry gap.
    if (check.answer === 'ourFault' && this.parts.lifecycle.isStopping)
      return { outcome: 'noVerdict', check, state: posting };
    for (const listener of this.listeners) listener(check, site);
    onAnswer?.();

    if (flight.isBackground) await this.gather();
    const judgement = await policy.judge(posting, check, { now: clock.now(), isBackground: flight.isBackground });
    if (judgement.verdict !== 'remove') {
      if (check.ok) await unlessDiskFull(guard.recordOpen(site, posting));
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
  ): Promise<SourceState> {
    const { store, policy, clock } = this.parts;
    const now = clock.now();
    const isCleared = judgement.verdict === 'serve';
    const pageReadAt = check.pageRead ? now : posting.sourcePageReadAt;
    const state: SourceState = {
      sourceLastCheckedAt: now,
      sourceLastStatus: check.statusCode ?? null,
      sourceClearedAt: isCleared ? now : posting.sourceClearedAt,
      // A page whose removal was held has to be read again: a HEAD may call the job open.
      sourcePageReadAt: check.answer === 'gone' ? null : pageReadAt,
      sourceSilentMs: isCleared ? null : judgement.silentMs,
      sourceCheckDueAt: addMs(now, isCleared && !check.retryAt ? SWEEP_INTERVAL_MS : policy.revisitMs),
      lastProvenOpenAt: check.ok ? now : posting.lastProvenOpenAt,
    };
    const isStored = await unlessDiskFull(
      store.updateValidity({ id: posting.id, revision: posting.revision, ...state }),
    );
    if (isStored === false) throw new PostingChangedError();
    return state;
  }
}
