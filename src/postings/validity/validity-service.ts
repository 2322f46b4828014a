import type { JobPosting } from '../../db/models.ts';
import { AGGREGATED, DIRECT, type ListedPosting, type ValidityFields } from '../row.ts';
import type { JobValidator } from './validator.ts';

/** Routes a posting to the validator of its origin, and does nothing else. An origin with no validator is valid. */
export class JobValidityService {
  private readonly validators = new Map<string, JobValidator>();
  private readonly replaced = new Set<string>();

  constructor(direct: JobValidator, aggregated: JobValidator) {
    this.registerValidator(DIRECT, direct);
    this.registerValidator(AGGREGATED, aggregated);
  }

  /** Refuses an origin that has a validator, since replacing `direct` by mistake would turn expiry off. */
  registerValidator(originType: string, validator: JobValidator): void {
    const origin = originType.toLowerCase();
    if (this.validators.has(origin))
      throw new Error(`The origin "${origin}" has a validator already. Use wrapValidator or replaceValidator.`);
    this.validators.set(origin, validator);
  }

  wrapValidator(originType: string, wrap: (current: JobValidator) => JobValidator): void {
    const origin = originType.toLowerCase();
    const current = this.validators.get(origin);
    if (!current) throw new Error(`The origin "${origin}" has no validator. Use registerValidator.`);
    this.validators.set(origin, wrap(current));
  }

  replaceValidator(originType: string, validator: JobValidator): void {
    this.wrapValidator(originType, () => validator);
    this.replaced.add(originType.toLowerCase());
  }

  /** Whether the origin's first validator still has a say, by itself or inside a wrapper. */
  usesBuiltIn(originType: string): boolean {
    return !this.replaced.has(originType);
  }

  /** The posting to serve. Throws `JobInvalidError`, having deleted it, if it is not valid. */
  ensureJobIsValid(posting: JobPosting, rank?: number): JobPosting | Promise<JobPosting> {
    return this.validators.get(posting.originType)?.validate(posting, rank) ?? posting;
  }

  /** Whether some validator can judge only a whole row. */
  get needsWholeRows(): boolean {
    for (const validator of this.validators.values()) if (!validator.passesAsStored) return true;
    return false;
  }

  passesAsStored(posting: ValidityFields): boolean {
    const validator = this.validators.get(posting.originType);
    return !validator || !!validator.passesAsStored?.(posting);
  }

  /** The time in ms up to which the posting can be served with no new verdict. */
  passesUntil(posting: ValidityFields): number {
    const validator = this.validators.get(posting.originType);
    return validator ? (validator.passesUntil?.(posting) ?? 0) : Infinity;
  }

  isServableUnchecked(posting: ListedPosting): boolean {
    return this.validators.get(posting.originType)?.isServableUnchecked?.(posting) ?? false;
  }
}
