import { ClientError } from '../../errors.ts';
import type { RemovalCause } from '../remover.ts';

/** The posting has failed validation and is deleted. Evidence is the operator's, so the message leaves it out. */
export class JobInvalidError extends ClientError {
  static expired(id: string): JobInvalidError {
    return new JobInvalidError('JOB_EXPIRED', `Job ${id} has expired.`, { reason: 'EXPIRED' });
  }

  static unreachable(id: string, reason: 'GONE' | 'UNREACHABLE' | 'UNPROVEN' | 'NO_SOURCE_URL'): JobInvalidError {
    const why = {
      GONE: 'its source says that it is gone',
      UNREACHABLE: 'its source does not answer',
      UNPROVEN: 'nothing shows that it is still open',
      NO_SOURCE_URL: 'it has no source URL',
    };
    return new JobInvalidError('JOB_UNREACHABLE', `Job ${id} is no longer listed: ${why[reason]}.`, { reason });
  }

  static for(id: string, { reason }: RemovalCause): JobInvalidError {
    if (reason === 'EXPIRED') return JobInvalidError.expired(id);
    if (reason === 'GONE' || reason === 'UNREACHABLE' || reason === 'UNPROVEN' || reason === 'NO_SOURCE_URL')
      return JobInvalidError.unreachable(id, reason);
    return new JobInvalidError('JOB_INVALID', `Job ${id} is no longer listed.`, { reason });
  }
}

/** There is no verdict on a posting that has never been served. It stays, and is not served yet. */
export class SourceCheckUnavailableError extends ClientError {
  constructor(
    id: string,
    /** Its site's line was too long, so a read in a moment may well get a verdict. */
    readonly wasNotAsked = false,
  ) {
    super('SOURCE_CHECK_UNAVAILABLE', `Job ${id} could not be checked against its source yet. Try again shortly.`);
  }
}

/** The posting was edited or deleted while it was being validated. The reader reads it again. */
export class PostingChangedError extends Error {}
