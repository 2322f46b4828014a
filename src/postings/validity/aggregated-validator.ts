import { addMs, type Clock, DAY, HOUR } from '../../clock.ts';
import type { JobPosting } from '../../db/generated/sqlite/client.ts';
import type { PostingRemover } from '../remover.ts';
import type { SourceState } from '../row.ts';
import type { SourceCheck, SourceVerificationService } from '../sources/verification.ts';
import type { PostingStore } from '../store.ts';
import { PostingChangedError, SourceCheckUnavailableError } from './errors.ts';
import type { Judgement, SourcePolicy } from './policy.ts';
import { type JobValidator, rejectPosting } from './validator.ts';

export interface AggregatedParts {
  verifier: SourceVerificationService;
  policy: SourcePolicy;
  store: PostingStore;
  remover: PostingRemover;
  clock: Clock;
  recheckMs: number;
}

export interface CheckOptions {
  isBackground?: boolean;
}

/** A posting copied from elsewhere is judged by its source alone. Its own closing date is often invented. */
export class AggregatedJobValidator implements JobValidator {
  /** By posting and revision, so that concurrent readers share one check and one verdict. */
  private readonly checksInFlight = new Map<string, Promise<JobPosting>>();

  constructor(private readonly parts: AggregatedParts) {}

  validate(posting: JobPosting): JobPosting | Promise<JobPosting> {
    if (posting.sourceUrl === null || (this.shouldRecheck(posting) && !this.isInRetryGap(posting)))
      return this.check(posting);
    if (!this.isServableUnchecked(posting)) throw new SourceCheckUnavailableError(posting.id);
    return posting;
  }

  /** With no verdict, a posting that was served before is served still. */
  isServableUnchecked(posting: JobPosting): boolean {
    return posting.sourceClearedAt !== null;
  }

  shouldRecheck(posting: JobPosting): boolean {
    return !isHealthy(posting) || this.msSinceCheck(posting) >= this.parts.recheckMs;
  }

  /** Asks the source now, whether or not a check is due. */
  check(posting: JobPosting, options: CheckOptions = {}): Promise<JobPosting> {
    const key = `${posting.id}@${posting.revision}`;
    const check =
      this.checksInFlight.get(key) ?? this.askSource(posting, options).finally(() => this.checksInFlight.delete(key));
    this.checksInFlight.set(key, check);
    return check;
  }

  private async askSource(posting: JobPosting, { isBackground = false }: CheckOptions): Promise<JobPosting> {
    const { verifier, policy, remover, clock } = this.parts;
    if (posting.sourceUrl === null)
      return rejectPosting(remover, posting, { reason: 'NO_SOURCE_URL', evidence: 'It has no source URL' });

    const check = await verifier.verify(posting.sourceUrl, { storedAt: posting.updatedAt, background: isBackground });
    const judgement = await policy.judge(posting, check, { now: clock.now(), isBackground });
    if (judgement.verdict === 'remove') return rejectPosting(remover, posting, judgement.cause);

    const checked = await this.updateValidity(posting, check, judgement);
    if (!this.isServableUnchecked(checked)) throw new SourceCheckUnavailableError(posting.id);
    return checked;
  }

  private async updateValidity(
    posting: JobPosting,
    check: SourceCheck,
    judgement: Exclude<Judgement, { verdict: 'remove' }>,
  ): Promise<JobPosting> {
    const now = this.parts.clock.now();
    const isCleared = judgement.verdict === 'serve';
    const state: SourceState = {
      sourceLastCheckedAt: now,
      sourceLastStatus: check.statusCode ?? null,
      sourceClearedAt: isCleared ? now : posting.sourceClearedAt,
      sourcePageReadAt: check.pageRead ? now : posting.sourcePageReadAt,
      sourceSilentMs: isCleared ? null : judgement.silentMs,
      sourceCheckDueAt: addMs(now, isCleared ? DAY : HOUR),
      lastProvenOpenAt: check.ok ? now : posting.lastProvenOpenAt,
    };
    const checked = { ...posting, ...state };
    if (!(await this.parts.store.updateValidity(checked))) throw new PostingChangedError();
    return checked;
  }

  private isInRetryGap(posting: JobPosting): boolean {
    return !isHealthy(posting) && this.msSinceCheck(posting) < this.parts.policy.retryMs;
  }

  private msSinceCheck({ sourceLastCheckedAt }: JobPosting): number {
    return sourceLastCheckedAt
      ? Math.max(0, this.parts.clock.now().getTime() - sourceLastCheckedAt.getTime())
      : Infinity;
  }
}

/** The last check answered 2xx and gave a verdict. */
function isHealthy({ sourceLastStatus: status, sourceClearedAt, sourceLastCheckedAt }: JobPosting): boolean {
  return (
    status !== null && status >= 200 && status < 300 && sourceClearedAt?.getTime() === sourceLastCheckedAt?.getTime()
  );
}
