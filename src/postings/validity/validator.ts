import type { JobPosting } from '../../db/models.ts';
import type { PostingRemover, RemovalCause } from '../remover.ts';
import type { ListedPosting, ValidityFields } from '../row.ts';
import { JobInvalidError, PostingChangedError } from './errors.ts';

export interface JobValidator {
  /**
   * Returns the posting to serve, without a promise where it can. For an invalid posting it returns
   * `rejectPosting(…)`, which deletes it and throws. `rank` is how many postings of the same list needed work before it.
   */
  validate(posting: JobPosting, rank?: number): JobPosting | Promise<JobPosting>;
  /** True if `validate` would return the posting as it is. Unless every validator has this, lists read whole rows. */
  passesAsStored?(posting: ValidityFields): boolean;
  /** The time in ms up to which `passesAsStored` stays true. If absent, no cache may keep a reply with the posting. */
  passesUntil?(posting: ValidityFields): number;
  /** Whether a list that has run out of time may serve the posting with no verdict. If absent, it may not. */
  isServableUnchecked?(posting: ListedPosting): boolean;
}

/** Deletes an invalid posting and throws the error that says why. A verdict on an edited posting is dropped. */
export async function rejectPosting(
  remover: Pick<PostingRemover, 'removeIfUnchanged'>,
  posting: JobPosting,
  cause: RemovalCause,
): Promise<never> {
  if ((await remover.removeIfUnchanged(posting, cause)) === 'edited') throw new PostingChangedError();
  throw JobInvalidError.for(posting.id, cause);
}
