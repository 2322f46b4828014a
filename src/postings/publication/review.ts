import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import { type Actor, listScope } from '../../access/actor.ts';
import { may, SEE_POSTINGS } from '../../access/rules.ts';
import { type Page, type PageRequest, pageByNumber, pageSize } from '../../db/paging.ts';
import { ClientError, notFound, parseInput } from '../../errors.ts';
import { isId } from '../../ids.ts';
import { requiredText, storableText } from '../../text.ts';
import { auditedJob } from '../audited.ts';
import type { PostingParts, PostingService } from '../posting-service.ts';
import { LONG_ROWS_AT_ONCE } from '../reader.ts';
import { type Ad, latestOf, type ShownPosting, type Submission, type SubmissionState, shownAs } from './ad.ts';
import { accepted, BOARD, Intake, isAccepted, type Outcome } from './intake.ts';

export interface SubmissionFilter {
  accountId?: string | null;
  state?: SubmissionState | null;
}

/** A moderator's decision on some of one account's ads. It gives the outcome for each id. */
export type Decision = (accountId: string, ids: readonly string[]) => Promise<Outcome[]>;

const PAGE_BYTES = 2_000_000;

const filterInput = z.object({ accountId: storableText(200).nullish() });
const rejectionInput = z.object({ reason: requiredText(1000) });

function conditionFor(actor: Actor, filter: SubmissionFilter): Sql {
  const accountId = listScope(actor, parseInput(filterInput, filter).accountId);
  const conditions = [sql`TRUE`];
  if (accountId !== undefined) conditions.push(sql`"accountId" = ${accountId}`);
  if (filter.state) conditions.push(sql`"state" = ${filter.state}`);
  return join(conditions, ' AND ');
}

/** Why a moderator cannot decide on this ad, if they cannot. */
function obstacleTo(id: string, ad: Ad | undefined, seenVersion: number | null | undefined): ClientError | undefined {
  if (!ad) return notFound('job', id);
  if (ad.submission?.state === 'DRAFT')
    return new ClientError('CONFLICT', `Job ${id} is a draft, which its author has not sent in yet.`);
  if (seenVersion != null && ad.submission && ad.submission.seq > seenVersion)
    return new ClientError('CONFLICT', `Job ${id} has been changed since you read it. Read it again.`);
  return undefined;
}

/** Shows owners and staff what is not published, and takes moderators' decisions on it. */
export class ReviewService {
  constructor(private readonly parts: PostingParts & { postings: PostingService }) {}

  /** An ad that visitors do not get, for a caller who may see it. Null for anyone else, as if it did not exist. */
  async hidden(actor: Actor, id: string, { withExpired = true } = {}): Promise<ShownPosting | null> {
    const { db, submissions, removalLog } = this.parts;
    if (actor.kind === 'anonymous' || (actor.kind === 'account' && actor.isLocked) || !isId(id)) return null;
    const submission = await submissions.byId(id);
    const copy = submission || !withExpired ? undefined : (await removalLog.copiesOf(db.read, [id])).get(id);
    const ad = submission
      ? shownAs(submission.posting, submission.state)
      : copy?.reason === 'EXPIRED' && shownAs(copy.posting, 'EXPIRED');
    return ad && may(actor, SEE_POSTINGS, ad.accountId) ? ad : null;
  }

  /** The ad as it would be if the submission were published now. */
  async proposedBy(submission: Submission): Promise<ShownPosting> {
    const live = submission.changed && (await this.parts.store.byId(submission.id));
    return shownAs(latestOf({ live: live ?? undefined, submission }), submission.state);
  }

  /** Those that have waited longest come first. A page of very long ads ends early, so that it fits in a reply. */
  async list(actor: Actor, filter: SubmissionFilter, request: PageRequest): Promise<Page<Submission>> {
    const where = conditionFor(actor, filter);
    const first = Math.min(pageSize(request), LONG_ROWS_AT_ONCE);
    const page = await pageByNumber<Submission>(
      { ...request, first },
      {
        name: 'submissions',
        keyOf: ({ seq }) => seq,
        fetch: (after = 0, take) =>
          this.parts.submissions.select(sql`WHERE ${where} AND "seq" > ${after} ORDER BY "seq" LIMIT ${take}`),
      },
    );
    let bytes = 0;
    const last = page.nodes.findIndex(({ posting }) => {
      bytes += Buffer.byteLength(posting.description ?? '');
      return bytes > PAGE_BYTES;
    });
    if (last === -1 || last === page.nodes.length - 1) return page;
    const endCursor = page.cursorOf(page.nodes[last] as Submission);
    return { ...page, nodes: page.nodes.slice(0, last + 1), endCursor, hasNextPage: true };
  }

  count(actor: Actor, filter: SubmissionFilter): Promise<number> {
    return this.parts.submissions.count(conditionFor(actor, filter));
  }

  ids(actor: Actor, filter: SubmissionFilter, take: number): Promise<string[]> {
    return this.parts.submissions.ids(sql`WHERE ${conditionFor(actor, filter)} ORDER BY "seq" LIMIT ${take}`);
  }

  async decide(actor: Actor, id: string, decision: Decision): Promise<ShownPosting> {
    return accepted((await decision(await this.parts.postings.ownerOf(actor, id), [id]))[0]);
  }

  /** Publishes ads, or schedules those whose time has not come. One that has been let through already stays as it is. */
  approval(actor: Actor, seenVersion?: number | null): Decision {
    const { postings, audit } = this.parts;
    return (accountId, ids) =>
      postings.write(actor, accountId, async (intake) => {
        const ads = await intake.find(ids);
        const outcomes = new Map<string, Outcome>();
        const pending: (Ad & { submission: Submission })[] = [];
        for (const id of ids) {
          const { live, submission } = ads.get(id) ?? {};
          const obstacle = obstacleTo(id, ads.get(id), seenVersion);
          if (obstacle || !submission) outcomes.set(id, obstacle ?? (live as ShownPosting));
          else if (submission.state === 'SCHEDULED') outcomes.set(id, shownAs(submission.posting, 'SCHEDULED'));
          else pending.push({ live, submission });
        }
        const taken = await intake.take(pending.map((was) => ({ was, posting: latestOf(was), isApproval: true })));
        for (const [index, { submission }] of pending.entries()) outcomes.set(submission.id, taken[index] as Outcome);
        const approved = taken.filter(isAccepted);
        await audit.record(
          intake.tx,
          actor,
          approved.map((posting) => auditedJob('job.approved', posting)),
        );
        return ids.map((id) => outcomes.get(id) as Outcome);
      });
  }

  /** Sends ads back to their authors. It adds no content, and so passes gates. */
  rejection(actor: Actor, input: { reason: string }, seenVersion?: number | null): Decision {
    const { gates, submissions, audit } = this.parts;
    const { reason } = parseInput(rejectionInput, input);
    return (accountId, ids) =>
      gates.writeLocked(accountId, 'shared', async (tx) => {
        const ads = await (await Intake.open(this.parts, tx, accountId, BOARD)).find(ids);
        const rejected: Submission[] = [];
        const outcomes = ids.map((id): Outcome => {
          const ad = ads.get(id);
          const obstacle = obstacleTo(id, ad, seenVersion);
          if (obstacle) return obstacle;
          if (!ad?.submission)
            return new ClientError('CONFLICT', `Job ${id} is published. To take it off the board, delete it.`);
          rejected.push({ ...ad.submission, state: 'REJECTED', rejectionReason: reason });
          return shownAs(latestOf(ad), 'REJECTED');
        });
        await submissions.put(tx, rejected);
        await audit.record(
          tx,
          actor,
          rejected.map(({ posting }) => auditedJob('job.rejected', posting, reason)),
        );
        return outcomes;
      });
  }

  /** Drops the waiting or rejected edit of a published ad, and returns the ad. */
  async discardEdit(actor: Actor, id: string): Promise<ShownPosting> {
    const { postings, submissions, audit } = this.parts;
    return postings.write(actor, await postings.ownerOf(actor, id), async (intake) => {
      const { live } = (await intake.find([id])).get(id) ?? {};
      if (!live) throw new ClientError('CONFLICT', `Job ${id} is not published. To be rid of it, delete it.`);
      if ((await submissions.withdraw(intake.tx, [id])).length > 0)
        await audit.record(intake.tx, actor, auditedJob('job.editDiscarded', live));
      return live;
    });
  }
}
