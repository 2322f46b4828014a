import { sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import { z } from 'zod';
import { type Actor, listScope, reaches } from '../access/actor.ts';
import { addMs, SECOND } from '../clock.ts';
import { inBatches } from '../db/batches.ts';
import type { PostingRow } from '../db/models.ts';
import { badField, badInput, ClientError, notFound, parseInput } from '../errors.ts';
import { groupBy } from '../group-by.ts';
import { isId } from '../ids.ts';
import { jobFilter } from '../search/filter.ts';
import { auditedJob } from './audited.ts';
import { contentFields } from './content.ts';
import { applyChanges, type PostingParts, type PostingService } from './posting-service.ts';
import { isAccepted, type Outcome } from './publication/intake.ts';
import type { Decision, ReviewService } from './publication/review.ts';
import { hasClosed } from './publication/rules.ts';
import type { Proposal } from './publication/ruling.ts';
import type { RemovalFilter } from './removal-filter.ts';
import { POSTINGS_AT_ONCE } from './remover.ts';
import type { SourceState } from './row.ts';
import type { SearchService } from './search-service.ts';

export const MAX_SELECTED = 10_000;
export const LISTED_FAILURES = 100;
/** One call asks sources for this long, so that it ends before a proxy gives up on it. */
export const RELISTING_CHECKS_MS = 20 * SECOND;
const CHECKS_AT_ONCE = 32;

/** Which ads an action is for, by ids or by a filter, and what its caller expects of their number. */
export interface Selection<Filter> {
  ids?: readonly string[] | null;
  filter?: Filter | null;
  dryRun?: boolean | null;
  expectedCount?: number | null;
}

export interface BulkResult {
  count: number;
  doneCount: number;
  waitingCount: number;
  uncheckedCount: number;
  failedCount: number;
  failures: { id: string; error: ClientError }[];
}

const tagsInput = z.object({ add: contentFields.tags, remove: contentFields.tags });
const closingInput = z.object({ expiresAt: contentFields.expiresAt });

function asRefusal(error: unknown): ClientError {
  if (error instanceof ClientError) return error;
  throw error;
}

function orRefusal<T>(work: () => T): T | ClientError {
  try {
    return work();
  } catch (error) {
    return asRefusal(error);
  }
}

/** One action on many ads, in short transactions. An ad that is refused is reported, and stops no other. */
export class BulkActions {
  constructor(
    private readonly parts: PostingParts & { postings: PostingService; review: ReviewService; searches: SearchService },
  ) {}

  delete(actor: Actor, selection: Selection<object>): Promise<BulkResult> {
    const { gates, postings } = this.parts;
    if (selection.filter && !selection.dryRun && selection.expectedCount == null)
      throw badField('expectedCount', 'deleting by a filter needs it. Get it with dryRun first.');
    return this.run(actor, selection, this.findPostings(actor), async (accountId, ids) => {
      const deleted = await gates.writeAsActor(actor, accountId, (tx) => postings.deleteIn(tx, actor, accountId, ids));
      return ids.map((id) => deleted.find((posting) => posting.id === id) ?? notFound('job', id));
    });
  }

  tag(actor: Actor, selection: Selection<object>, input: { add?: unknown; remove?: unknown }): Promise<BulkResult> {
    const { postings, clock, audit } = this.parts;
    const { add, remove } = parseInput(tagsInput, input);
    if (add.length + remove.length === 0) throw badInput('Give tags to add, or to remove.');
    const retagged = (posting: PostingRow): PostingRow => {
      const tags = [...new Set([...(posting.tags as string[]), ...add])].filter((tag) => !remove.includes(tag));
      return applyChanges(actor, posting, { tags }, clock.now());
    };
    return this.run(actor, selection, this.findPostings(actor), (accountId, ids) =>
      postings.write(actor, accountId, async (intake) => {
        const ads = await intake.find(ids);
        const outcomes = await intake.take(
          ids.map((id) => {
            const ad = ads.get(id);
            return ad ? orRefusal(() => intake.editing(ad, retagged)) : notFound('job', id);
          }),
        );
        const entries = outcomes.filter(isAccepted).map((posting) => auditedJob('job.updated', posting, 'tags'));
        await audit.record(intake.tx, actor, entries);
        return outcomes;
      }),
    );
  }

  /** `expiresAt` is for the ads whose closing date has passed. The others keep theirs. */
  relist(actor: Actor, selection: Selection<RemovalFilter>, expiresAt: Date | null | undefined): Promise<BulkResult> {
    const { postings, removalLog, clock, audit } = this.parts;
    parseInput(closingInput, { expiresAt });
    const find = (filter: RemovalFilter, take: number): Promise<string[]> => removalLog.relistable(actor, filter, take);
    const checksEndAt = addMs(clock.now(), RELISTING_CHECKS_MS);
    return this.run(actor, selection, find, async (accountId, ids) => {
      const checks = await this.checkSources(actor, ids, checksEndAt);
      return postings.write(actor, accountId, async (intake) => {
        const ads = await intake.find(ids);
        const copies = await removalLog.copiesOf(intake.tx, [...ids]);
        const relisting = (id: string): Proposal => {
          const [ad, copy, checked] = [ads.get(id), copies.get(id), checks.get(id)];
          if (checked instanceof ClientError) throw checked;
          const posting = ad?.live ?? copy?.posting;
          const changes = posting && hasClosed(posting, clock.now()) ? { expiresAt } : {};
          return postings.relisting(actor, intake, { ...ad, copy, checked }, changes);
        };
        const outcomes = await intake.take(ids.map((id) => orRefusal(() => relisting(id))));
        const entries = outcomes.filter(isAccepted).map((posting) => auditedJob('job.relisted', posting));
        await audit.record(intake.tx, actor, entries);
        return outcomes;
      });
    });
  }

  /** What the sources of these removed postings say, for as many as can be asked before `endAt`. */
  private async checkSources(
    actor: Actor,
    ids: readonly string[],
    endAt: Date,
  ): Promise<Map<string, Partial<SourceState> | ClientError>> {
    const { db, postings, removalLog, clock } = this.parts;
    const checks = new Map<string, Partial<SourceState> | ClientError>();
    if (clock.now() >= endAt) return checks;
    await pLimit(CHECKS_AT_ONCE).map(await removalLog.copiesOf(db.read, [...ids]), async ([id, copy]) => {
      if (clock.now() < endAt) checks.set(id, await postings.checkSource(actor, copy, {}).catch(asRefusal));
    });
    return checks;
  }

  /** A filter finds the ads that are waiting. */
  decide(actor: Actor, selection: Selection<{ accountId?: string | null }>, decision: Decision): Promise<BulkResult> {
    const { review } = this.parts;
    return this.run(
      actor,
      selection,
      (filter, take) => review.ids(actor, { ...filter, state: 'WAITING' }, take),
      decision,
    );
  }

  private findPostings(actor: Actor): (filter: object, take: number) => Promise<string[]> {
    return (given, take) => {
      const filter = parseInput(jobFilter, given);
      return this.parts.searches.idsOf({ ...filter, accountId: listScope(actor, filter.accountId) }, take);
    };
  }

  private async run<Filter>(
    actor: Actor,
    { ids, filter, dryRun, expectedCount }: Selection<Filter>,
    find: (filter: Filter, take: number) => Promise<string[]>,
    act: (accountId: string, ids: readonly string[]) => Promise<Outcome[]>,
  ): Promise<BulkResult> {
    if ((ids == null) === (filter == null)) throw badInput('Give either ids or a filter.');
    const selected = [...new Set(ids ?? (await find(filter as Filter, MAX_SELECTED + 1)))];
    const count = selected.length;
    if (count > MAX_SELECTED) throw badInput(`More than ${MAX_SELECTED} ads are selected. Take fewer at a time.`);
    if (expectedCount != null && expectedCount !== count)
      throw new ClientError('CONFLICT', `${count} ads are selected now, not ${expectedCount}. Nothing was changed.`);
    const owners = await this.ownersOf(selected);
    if ([...owners.values()].some((accountId) => !reaches(actor, accountId)))
      throw new ClientError('FORBIDDEN', 'Some of these belong to another account. Nothing was changed.');

    const result: BulkResult = {
      count,
      doneCount: 0,
      waitingCount: 0,
      uncheckedCount: 0,
      failedCount: 0,
      failures: [],
    };
    if (dryRun) return result;
    for (const [accountId, own] of groupBy(selected, (id) => owners.get(id))) {
      for (const batch of inBatches(own, POSTINGS_AT_ONCE)) {
        const outcomes = accountId
          ? await act(accountId, batch).catch((error: unknown) => batch.map(() => asRefusal(error)))
          : batch.map((id) => notFound('job', id));
        for (const [index, outcome] of outcomes.entries()) {
          if (isAccepted(outcome)) {
            result.doneCount++;
            if (outcome.publicationState === 'WAITING') result.waitingCount++;
            else if (outcome.proofState === 'WAITING') result.uncheckedCount++;
          } else if (++result.failedCount <= LISTED_FAILURES)
            result.failures.push({ id: batch[index] as string, error: outcome });
        }
      }
    }
    return result;
  }

  /** The account of each of these ads that is published, submitted or lately removed. */
  private async ownersOf(ids: readonly string[]): Promise<Map<string, string>> {
    const { db, store } = this.parts;
    const owners = new Map<string, string>();
    for (const batch of inBatches(ids.filter(isId))) {
      const elsewhere = await db.select(sql`
        SELECT "id", "accountId" FROM "Submission" WHERE ${db.isOneOf('id', batch)} UNION
        SELECT "postingId", "accountId" FROM "JobRemoval" WHERE ${db.isOneOf('postingId', batch)}`);
      const live = await store.selectColumns(['id', 'accountId'], sql`WHERE ${db.isOneOf('id', batch)}`);
      for (const { id, accountId } of [...elsewhere, ...live]) owners.set(id as string, accountId as string);
    }
    return owners;
  }
}
