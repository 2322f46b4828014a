import type { Clock } from '../../clock.ts';
import type { JobPosting } from '../../db/models.ts';
import type { PostingRemover } from '../remover.ts';
import type { ValidityFields } from '../row.ts';
import { type JobValidator, rejectPosting } from './validator.ts';

/** An employer's own posting is open until its closing date. */
export class DirectJobValidator implements JobValidator {
  constructor(
    private readonly remover: PostingRemover,
    private readonly clock: Clock,
  ) {}

  validate(posting: JobPosting): JobPosting | Promise<JobPosting> {
    if (this.passesAsStored(posting)) return posting;
    return rejectPosting(this.remover, posting, {
      reason: 'EXPIRED',
      evidence: `Its closing date was ${posting.expiresAt?.toISOString()}`,
    });
  }

  passesAsStored({ expiresAt }: ValidityFields): boolean {
    return expiresAt === null || expiresAt > this.clock.now();
  }

  passesUntil({ expiresAt }: ValidityFields): number {
    return expiresAt?.getTime() ?? Infinity;
  }
}
