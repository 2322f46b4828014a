import { sqltag as sql } from '@prisma/client/runtime/client';
import { inBatches } from '../../db/batches.ts';
import type { ScheduledJob } from '../../scheduler/scheduler.ts';
import type { PostingRemover } from '../remover.ts';
import { type Checkable, DIRECT } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import type { FeedUrls } from './feed-urls.ts';
import type { RemovalGuard } from './removal-guard.ts';
import type { Vouching } from './vouching.ts';

interface DroppedParts {
  store: PostingStore;
  remover: PostingRemover;
  guard: RemovalGuard;
  vouching: Vouching;
  feedUrls: FeedUrls;
}

/**
 * Removes the direct postings that their complete feed has dropped. They have no source to check, so the feed's site
 * stands in for it under the brake.
 */
export class DroppedPostings implements ScheduledJob {
  readonly name = 'end-dropped-postings';
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: DroppedParts) {}

  /** Feeds call it too, after each good read. Runs take turns, so that the brake counts no posting twice. */
  run(signal: AbortSignal): Promise<void> {
    const run = this.running.then(() => this.endAll(signal));
    this.running = run.catch(() => {});
    return run;
  }

  private async endAll(signal: AbortSignal): Promise<void> {
    const { store, vouching } = this.parts;
    const dropped = await store.selectColumns(
      ['id'],
      sql`WHERE ${vouching.isDroppedForGood()} AND "originType" = ${DIRECT}`,
    );
    for (const batch of inBatches(dropped)) {
      if (signal.aborted) return;
      // Each is read again, since its feed may have listed it meanwhile.
      const postings = await Promise.all(batch.map(({ id }) => store.checkableById(id)));
      await Promise.all(postings.map((posting) => posting && this.end(posting)));
    }
  }

  private async end(posting: Checkable): Promise<void> {
    const { store, remover, guard, vouching, feedUrls } = this.parts;
    const deadline = vouching.feedDeadlineOf(posting);
    const feedUrl = await feedUrls.of(posting.feedId);
    if (!deadline || deadline.inMs > 0 || !feedUrl) return;
    if (!(await guard.hold(new URL(feedUrl).origin, posting, true)))
      await remover.removeIfUnchanged(posting, { reason: 'UNPROVEN', evidence: deadline.evidence });
    // This is how the brake knows later that it has held the posting.
    else if (posting.sourceSilentMs === null)
      await store.updateValidity({ id: posting.id, revision: posting.revision, sourceSilentMs: 0 });
  }
}
