import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../../access/gates.ts';
import { inBatches } from '../../db/batches.ts';
import type { Database } from '../../db/database.ts';
import { unedited } from '../../postings/edits.ts';
import { lockImports } from '../../postings/import-lock.ts';
import { POSTINGS_AT_ONCE, type PostingRemover } from '../../postings/remover.ts';
import type { PostingStore } from '../../postings/store/posting-store.ts';
import type { FeedOptions } from '../importing/options.ts';
import { keywordMatcher } from '../reading/keywords.ts';

interface FilterParts {
  db: Database;
  gates: AccountGates;
  store: PostingStore;
  remover: PostingRemover;
}

const CAUSE = { reason: 'FILTERED', evidence: "Its feed's keywords leave it out" } as const;

/** Removes the postings that a feed brought and that its keywords now leave out. It does not need to read the feed. */
export async function removeUnwanted(
  { db, gates, store, remover }: FilterParts,
  accountId: string,
  feedId: string,
  signal?: AbortSignal,
): Promise<void> {
  // The keywords are read for each batch, since they may be widened again meanwhile.
  const unwantedAmong = async (ids: readonly string[]): Promise<string[]> => {
    const feed = await db.read.feed.findUnique({ where: { id: feedId }, select: { options: true } });
    const isWanted = keywordMatcher((feed?.options as FeedOptions | undefined)?.keywords);
    const postings = await store.selectColumns(
      ['id', 'feedId', 'title', 'overridden'],
      sql`WHERE ${db.isOneOf('id', ids)}`,
    );
    return postings.flatMap((posting) =>
      posting.feedId !== feedId || isWanted(unedited(posting).title) ? [] : posting.id,
    );
  };
  for (const postings of inBatches(await store.selectColumns(['id'], sql`WHERE "feedId" = ${feedId}`))) {
    signal?.throwIfAborted();
    for (const ids of inBatches(await unwantedAmong(postings.map(({ id }) => id)), POSTINGS_AT_ONCE)) {
      await gates.writeNow(accountId, async (tx) => {
        await lockImports(db, tx, accountId);
        await remover.remove(tx, db.isOneOf('id', await unwantedAmong(ids)), () => CAUSE);
      });
    }
    await yieldToEventLoop();
  }
}
