import type { Clock } from '../../clock.ts';
import type { JobPosting } from '../../db/models.ts';
import { listingFeedOf, type ValidityFields } from '../row.ts';
import { JobInvalidError, SourceCheckUnavailableError } from './errors.ts';
import type { CheckOptions, SourceExaminer } from './source-examiner.ts';
import type { JobValidator } from './validator.ts';

export interface AggregatedParts {
  examiner: SourceExaminer;
  clock: Clock;
  recheckMs: number;
  /** The least time between two checks of an unhealthy posting. */
  retryMs: number;
  trustsFeeds: boolean;
}

/** A posting copied from elsewhere is judged by its source alone. Its own closing date is often invented. */
export class AggregatedJobValidator implements JobValidator {
  constructor(private readonly parts: AggregatedParts) {}

  validate(posting: JobPosting, rank?: number): JobPosting | Promise<JobPosting> {
    return this.isDue(posting) ? this.check(posting, { rank }) : this.requireCleared(posting);
  }

  passesAsStored(posting: ValidityFields): boolean {
    return !this.isDue(posting) && this.isServableUnchecked(posting);
  }

  /** Until its next check, or a closing date that is still to come: the source may well close it then. */
  passesUntil(posting: ValidityFields): number {
    if (!this.passesAsStored(posting)) return 0;
    const { clock, recheckMs, retryMs } = this.parts;
    const { sourceLastCheckedAt, sourceCheckDueAt, expiresAt } = posting;
    return Math.min(
      (sourceLastCheckedAt?.getTime() ?? 0) + (isHealthy(posting) ? recheckMs : retryMs),
      sourceCheckDueAt?.getTime() ?? Infinity,
      expiresAt && expiresAt > clock.now() ? expiresAt.getTime() : Infinity,
    );
  }

  /** With no verdict, a posting that was served before, or that its feed lists now, is served still. */
  isServableUnchecked(posting: ValidityFields): boolean {
    return posting.sourceClearedAt !== null || (this.parts.trustsFeeds && listingFeedOf(posting) !== null);
  }

  shouldRecheck(posting: ValidityFields): boolean {
    return !isHealthy(posting) || this.msSinceCheck(posting) >= this.parts.recheckMs || this.isScheduled(posting);
  }

  /** Asks the source now, whether or not a check is due. */
  async check(posting: JobPosting, options?: CheckOptions): Promise<JobPosting> {
    const examination = await this.parts.examiner.examine(posting, options);
    if (examination.outcome === 'removed') throw JobInvalidError.for(posting.id, examination.cause);
    return this.requireCleared({ ...posting, ...examination.state }, examination.check.wasNotAsked);
  }

  private requireCleared(posting: JobPosting, wasNotAsked = false): JobPosting {
    if (!this.isServableUnchecked(posting)) throw new SourceCheckUnavailableError(posting.id, wasNotAsked);
    return posting;
  }

  private isDue(posting: ValidityFields): boolean {
    return posting.sourceUrl === null || (this.shouldRecheck(posting) && !this.isInRetryGap(posting));
  }

  /** A deadline, a doubt or a feed has made a check due, and a reader does not wait for the sweep to make it. */
  private isScheduled({ sourceCheckDueAt }: ValidityFields): boolean {
    return sourceCheckDueAt !== null && sourceCheckDueAt <= this.parts.clock.now();
  }

  private isInRetryGap(posting: ValidityFields): boolean {
    return !isHealthy(posting) && this.msSinceCheck(posting) < this.parts.retryMs && !this.isScheduled(posting);
  }

  private msSinceCheck({ sourceLastCheckedAt }: ValidityFields): number {
    return sourceLastCheckedAt
      ? Math.max(0, this.parts.clock.now().getTime() - sourceLastCheckedAt.getTime())
      : Infinity;
  }
}

/** The last check answered 2xx and let the posting be served. */
function isHealthy({ sourceLastStatus: status, sourceClearedAt, sourceSilentMs }: ValidityFields): boolean {
  return status !== null && status >= 200 && status < 300 && sourceClearedAt !== null && sourceSilentMs === null;
}
