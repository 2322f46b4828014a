import { hasErrorCode } from '../errors.ts';
import type { ShownPosting } from '../postings/publication/ad.ts';
import type { Context } from './context.ts';

/** What `job` answers: the result of the public read or, failing that, the caller's unpublished or expired ad. */
export function orHiddenJob(
  { services, actor }: Context,
  id: string,
  read: Promise<ShownPosting | null>,
): Promise<ShownPosting | null> {
  if (actor.kind === 'anonymous') return read;
  // Sites send the admin token with their visitors' reads, and must go on hearing that an ad has expired.
  const hidden = (): Promise<ShownPosting | null> =>
    services.review.hidden(actor, id, { withExpired: actor.kind !== 'admin' });
  return read.then(
    (posting) => posting ?? hidden(),
    async (error: unknown) => (hasErrorCode(error, 'JOB_EXPIRED') && (await hidden())) || Promise.reject(error),
  );
}
