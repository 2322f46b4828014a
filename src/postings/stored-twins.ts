import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../db/database.ts';
import type { JobPosting } from '../db/models.ts';
import { groupBy } from '../group-by.ts';
import { namesOneJob, spellingKeyOf, urlKeysOf } from './job-urls.ts';
import type { PostingStore } from './store/posting-store.ts';
import { isParted, twinKeyOf } from './twins.ts';

const COLUMNS = [
  'id',
  'seq',
  'accountId',
  'importKey',
  'sourceUrl',
  'applyUrl',
  'sourceKey',
  'applyKey',
  'twinKey',
] as const;
type Keyed = Pick<JobPosting, (typeof COLUMNS)[number]>;

const POSTINGS_AT_ONCE = 200;
/** Bounds a batch in which many postings share one URL. */
const MAX_ORIGINALS = 5000;

/**
 * Folds the twins among postings that were stored before they had these keys. An upgrade asks for it as a bulk change.
 * It adds no content and deletes nothing, so it ignores gates.
 */
export class StoredTwins {
  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
  ) {}

  async fold(signal?: AbortSignal): Promise<void> {
    for await (const batch of this.batches(signal)) await this.giveKeys(batch);
    for await (const batch of this.batches(signal)) await this.join(batch, 'sourceKey', isRespelling);
    for await (const batch of this.batches(signal)) await this.join(batch, 'applyKey', isCopy);
  }

  private async *batches(signal?: AbortSignal): AsyncGenerator<Keyed[]> {
    for (let after = 0; ; await yieldToEventLoop()) {
      signal?.throwIfAborted();
      const batch = await this.store.selectColumns(
        COLUMNS,
        sql`WHERE "seq" > ${after} ORDER BY "seq" LIMIT ${POSTINGS_AT_ONCE}`,
      );
      const last = batch.at(-1);
      if (!last) return;
      yield batch;
      after = last.seq;
    }
  }

  private async giveKeys(batch: readonly Keyed[]): Promise<void> {
    const ids = batch.flatMap(({ id, twinKey, sourceUrl, applyUrl }) =>
      !twinKey && (sourceUrl ?? applyUrl) ? id : [],
    );
    if (ids.length === 0) return;
    await this.db.write((tx) =>
      this.store.regroup(tx, ids, (posting) => {
        const keys = urlKeysOf(posting);
        return { ...keys, twinKey: posting.twinKey ?? twinKeyOf({ ...posting, ...keys }) };
      }),
    );
  }

  /** Makes each imported posting a twin of the one whose source its `link` leads to, whatever the two are called. */
  private async join(
    batch: readonly Keyed[],
    link: 'sourceKey' | 'applyKey',
    isIt: (posting: Keyed, original: Keyed) => boolean,
  ): Promise<void> {
    const linked = batch.filter((posting) => posting[link] && posting.importKey && !isParted(posting));
    if (linked.length === 0) return;
    const isLinkedTo = this.db.isOneOf(
      'sourceKey',
      linked.map((posting) => posting[link] as string),
    );
    const found = await this.store.selectColumns(COLUMNS, sql`WHERE ${isLinkedTo} LIMIT ${MAX_ORIGINALS}`);
    const originals = groupBy(
      found.sort((a, b) => a.seq - b.seq),
      ({ accountId, sourceKey }) => `${accountId} ${sourceKey}`,
    );
    const twinKeys = new Map<string, string>();
    for (const posting of linked) {
      const [original] = originals.get(`${posting.accountId} ${posting[link]}`) ?? [];
      if (original?.twinKey && original.twinKey !== posting.twinKey && !isParted(original) && isIt(posting, original))
        twinKeys.set(posting.id, original.twinKey);
    }
    if (twinKeys.size > 0)
      await this.db.write((tx) =>
        this.store.regroup(tx, [...twinKeys.keys()], ({ id }) => ({ twinKey: twinKeys.get(id) })),
      );
  }
}

/** Postings at the very same URL were kept apart on purpose, as different rows of one file. */
function isRespelling({ sourceUrl }: Keyed, original: Keyed): boolean {
  const [ours, theirs] = [sourceUrl, original.sourceUrl].map((url) => spellingKeyOf(new URL(url as string)));
  return ours !== theirs && namesOneJob(sourceUrl as string);
}

function isCopy({ applyUrl }: Keyed): boolean {
  return namesOneJob(applyUrl as string);
}
