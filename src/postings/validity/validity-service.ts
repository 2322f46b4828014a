import type { JobPosting } from '../../db/models.ts';
import { AGGREGATED, DIRECT, type ListedPosting, type ValidityFields } from '../row.ts';
import type { JobValidator } from './validator.ts';

/** Routes a posting to the validator of its origin, and does nothing else. An origin with no validator is valid. */
export class JobValidityService {
  private readonly validators = new Map<string, JobValidator>();

  constructor(direct: JobValidator, aggregated: JobValidator) {
    this.registerValidator(DIRECT, direct);
    this.registerValidator(AGGREGATED, aggregated);
  }

  registerValidator(originType: string, validator: JobValidator): void {
    this.validators.set(originType.toLowerCase(), validator);
  }

  validatorOf(originType: string): JobValidator | undefined {
    return this.validators.get(originType);
  }

  /** The posting to serve. Throws `JobInvalidError`, having deleted it, if it is not valid. */
  ensureJobIsValid(posting: JobPosting, rank?: number): JobPosting | Promise<JobPosting> {
    return this.validators.get(posting.originType)?.validate(posting, rank) ?? posting;
  }

  /** Whether some validator can judge only a whole row. */
  get needsWholeRows(): boolean {
    return [...this.validators.values()].some((validator) => !validator.passesAsStored);
  }

  passesAsStored(posting: ValidityFields): boolean {
    const validator = this.validators.get(posting.originType);
    return !validator || !!validator.passesAsStored?.(posting);
  }

  isServableUnchecked(posting: ListedPosting): boolean {
    return this.validators.get(posting.originType)?.isServableUnchecked?.(posting) ?? false;
  }
}
