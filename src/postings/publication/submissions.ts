import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Clock } from '../../clock.ts';
import { batched } from '../../db/batches.ts';
import type { Bus, Topic } from '../../db/bus.ts';
import { type Columns, type Row, rowDecoder } from '../../db/columns.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { EventLog, EventType, NewEvent } from '../../events/event-log.ts';
import { isId } from '../../ids.ts';
import type { Removal, RemovalReason } from '../remover.ts';
import { decodePosting } from '../row.ts';
import type { Submission, SubmissionState } from './ad.ts';

export type NewSubmission = Pick<Submission, 'state' | 'publishAt' | 'rejectionReason' | 'changed' | 'posting'>;

const COLUMNS: Columns<Omit<Submission, 'seq'>> = {
  id: 'text',
  accountId: 'text',
  state: 'text',
  publishAt: 'date',
  rejectionReason: 'text',
  updatedAt: 'date',
  externalId: 'text',
  feedId: 'text',
  importKey: 'text',
  sourceKey: 'text',
  changed: 'json',
  posting: 'json',
};
const decodeRow = rowDecoder<Submission>({ seq: 'int', ...COLUMNS });

const EVENTS: Record<SubmissionState, EventType> = {
  DRAFT: 'submission.drafted',
  WAITING: 'submission.waiting',
  REJECTED: 'submission.rejected',
  SCHEDULED: 'submission.scheduled',
};

/** After these the ad is likely to come back, so an edit that waits for approval goes on waiting. */
const PASSING_REMOVALS: readonly RemovalReason[] = ['EXPIRED', 'SUSPENDED'];
const IDS_AT_ONCE = 25;

function decode(row: Row): Submission {
  const submission = decodeRow(row);
  decodePosting(submission.posting);
  return submission;
}

function submissionEvent(type: EventType, submission: NewSubmission): NewEvent {
  const { publishAt, changed, rejectionReason: reason } = submission;
  const { id, accountId, externalId, title } = submission.posting;
  return {
    type,
    accountId,
    subjectId: id,
    data: { id, accountId, publishAt, isEdit: changed !== null },
    content: { externalId, title, ...(reason && { reason }) },
  };
}

/** The table of what is not published, with its events. It checks no gate and no rule, which its callers do. */
export class Submissions {
  /** Tells every server that an ad has been scheduled. */
  readonly scheduled: Topic<null>;
  readonly byId: (id: string) => Promise<Submission | undefined> = batched(async (ids: readonly string[]) => {
    const found = await this.select(sql`WHERE ${this.db.isOneOf('id', ids.filter(isId))}`);
    return ids.map((id) => found.find((submission) => submission.id === id));
  }, IDS_AT_ONCE);

  constructor(
    private readonly db: Database,
    private readonly events: EventLog,
    bus: Bus,
    private readonly clock: Clock,
  ) {
    this.scheduled = bus.topic('scheduled-ads');
  }

  /** Whole rows, by a statement's `WHERE`, `ORDER BY` and `LIMIT`. */
  async select(clauses: Sql, tx?: Transaction): Promise<Submission[]> {
    return (await this.query(sql`SELECT * FROM "Submission" ${clauses}`, tx)).map(decode);
  }

  async ids(clauses: Sql): Promise<string[]> {
    return (await this.db.select(sql`SELECT "id" FROM "Submission" ${clauses}`)).map(({ id }) => id as string);
  }

  async count(where: Sql, tx?: Transaction): Promise<number> {
    const [row] = await this.query(sql`SELECT count(*) AS "count" FROM "Submission" WHERE ${where}`, tx);
    return Number(row?.count);
  }

  /** Stores each in place of the submission that has its id, if there is one. */
  async put(tx: Transaction, submissions: readonly NewSubmission[]): Promise<void> {
    const updatedAt = this.clock.now();
    const rows = submissions.map((submission) => {
      const { id, accountId, externalId, feedId, importKey, sourceKey } = submission.posting;
      return { ...submission, id, accountId, externalId, feedId, importKey, sourceKey, updatedAt };
    });
    await this.delete(
      tx,
      rows.map(({ id }) => id),
    );
    await this.db.insertMany(tx, 'Submission', COLUMNS, rows);
    this.events.append(
      tx,
      rows.map((row) => submissionEvent(EVENTS[row.state], row)),
    );
    if (rows.some(({ state }) => state === 'SCHEDULED')) this.scheduled.publishOnCommit(tx, null);
  }

  tellOfApproval(tx: Transaction, approved: readonly NewSubmission[]): void {
    this.events.append(
      tx,
      approved.map((submission) => submissionEvent('submission.approved', submission)),
    );
  }

  /** Writes no event, for a caller that puts something in their place. */
  async delete(tx: Transaction, ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await tx.$executeRaw`DELETE FROM "Submission" WHERE ${this.db.isOneOf('id', ids)}`;
  }

  /** Deletes these submissions for good, and returns them as they were. */
  async withdraw(tx: Transaction, ids: readonly string[]): Promise<Submission[]> {
    if (ids.length === 0) return [];
    const rows = await tx.$queryRaw<Row[]>`DELETE FROM "Submission" WHERE ${this.db.isOneOf('id', ids)} RETURNING *`;
    const withdrawn = rows.map(decode);
    this.events.append(
      tx,
      withdrawn.map((submission) => submissionEvent('submission.withdrawn', submission)),
    );
    return withdrawn;
  }

  /** An edit goes with its posting. A purge deletes it in a step of its own. */
  async afterRemovals(tx: Transaction, removals: readonly Removal[]): Promise<void> {
    const final = removals.filter(({ reason }) => reason !== 'PURGED' && !PASSING_REMOVALS.includes(reason));
    await this.withdraw(
      tx,
      final.map(({ posting }) => posting.id),
    );
  }

  private query(query: Sql, tx?: Transaction): Promise<Row[]> {
    return tx ? tx.$queryRaw<Row[]>(query) : this.db.select(query);
  }
}
