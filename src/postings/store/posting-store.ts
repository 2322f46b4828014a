import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { batched } from '../../db/batches.ts';
import type { Topic } from '../../db/bus.ts';
import type { Columns, Row } from '../../db/columns.ts';
import { type Database, quote, type Transaction } from '../../db/database.ts';
import type { JobPosting, PostingRow } from '../../db/models.ts';
import type { EventLog } from '../../events/event-log.ts';
import { isId } from '../../ids.ts';
import { type IndexableRow, searchDocument } from '../../search/terms.ts';
import { postingEvent } from '../posting-events.ts';
import {
  CHECKABLE_COLUMNS,
  type Checkable,
  decodePosting,
  POSTING_COLUMNS,
  type PostingColumn,
  SOURCE_STATE_COLUMNS,
  type SourceState,
} from '../row.ts';

/** A posting as someone read it. What they conclude holds only while it is still at that revision. */
export type PostingVersion = Pick<JobPosting, 'id' | 'revision'>;

/** The postings that a transaction changed, and the places in lists at which any may now stand for the first time. */
export type PostingChange = { ids: string[]; places: [accountId: string, postedAt: number][] } | 'many';

/** A message to other servers must stay short. */
const MAX_NAMED_CHANGES = 75;

const VERSION_COLUMNS: Columns<PostingVersion> = { id: 'text', revision: 'int' };

function assignments(columns: object): Sql {
  const names = Object.keys(columns).filter((name) => name !== 'id' && name !== 'accountId');
  return join(names.map((name) => sql`${quote(name)} = incoming.${quote(name)}`));
}

/** Every statement that changes a posting's row, and its search terms with it. It checks no gate and no validity: its callers do. */
export class PostingStore {
  /** The row as it is stored, not validated. Never serve it without `JobValidityService`. */
  readonly byId: (id: string) => Promise<JobPosting | null>;
  readonly checkableById: (id: string) => Promise<Checkable | null>;
  /** Stores what a check found. False if the posting was edited or deleted since it was read. */
  readonly updateValidity: (check: PostingVersion & SourceState) => Promise<boolean>;

  constructor(
    private readonly db: Database,
    private readonly events: EventLog,
    private readonly changes: Topic<PostingChange>,
  ) {
    this.byId = batched((ids: readonly string[]) => this.byIds(ids));
    this.checkableById = batched((ids: readonly string[]) => this.byIds(ids, CHECKABLE_COLUMNS));
    this.updateValidity = batched((checks: readonly (PostingVersion & SourceState)[]) => this.storeChecks(checks));
  }

  /** Rows by a statement's `WHERE`, `ORDER BY` and `LIMIT`. Given `columns`, they have only those. */
  async select(clauses: Sql, columns?: readonly PostingColumn[]): Promise<JobPosting[]> {
    const list = raw(columns ? `"${columns.join('", "')}"` : '*');
    return (await this.db.select(sql`SELECT ${list} FROM "JobPosting" ${clauses}`)).map(decodePosting);
  }

  /** The first `take` of these rows that meet the conditions. It looks at no other row, whatever the planner thinks. */
  selectAmong(seqs: readonly number[], conditions: readonly Sql[], order: Sql, take: number): Promise<JobPosting[]> {
    return this.select(sql`WHERE "seq" IN (
      WITH candidate AS MATERIALIZED (
        SELECT "seq", "postedAt", ${join([sql`1 = 1`, ...conditions], ' AND ')} AS passes
        FROM "JobPosting" WHERE ${this.db.isOneOf('seq', seqs)})
      SELECT "seq" FROM candidate WHERE passes ORDER BY ${order} LIMIT ${take}) ORDER BY ${order}`);
  }

  async insert(tx: Transaction, postings: readonly IndexableRow[]): Promise<void> {
    if (postings.length === 0) return;
    const seqs = await this.db.insertNumbered<Omit<IndexableRow, 'textTerms'>>(
      tx,
      'JobPosting',
      POSTING_COLUMNS,
      postings,
    );
    // SQLite answers no request while it works, so they are let in between the steps.
    await yieldToEventLoop();
    await this.db.terms.add(
      tx,
      postings.map((posting, index) => searchDocument(seqs[index] as number, posting)),
    );
    await yieldToEventLoop();
    this.events.append(
      tx,
      postings.map((posting) => postingEvent('job.created', posting)),
    );
    this.announce(tx, [], postings);
  }

  /** Stores each of `editedPosting`'s results whose row is still at the revision before it, and returns those. */
  async update<Posting extends IndexableRow>(tx: Transaction, postings: readonly Posting[]): Promise<Posting[]> {
    if (postings.length === 0) return [];
    const rows = await this.db.writeReturning(
      tx,
      sql`
      UPDATE "JobPosting" SET ${assignments(POSTING_COLUMNS)} FROM ${this.db.rowSet<Omit<IndexableRow, 'textTerms'>>(POSTING_COLUMNS, postings)}
      WHERE "JobPosting"."id" = incoming."id" AND "JobPosting"."revision" = incoming."revision" - 1
      RETURNING "JobPosting"."id", "JobPosting"."seq"`,
    );
    const seqs = new Map(rows.map(({ id, seq }) => [id as string, Number(seq)]));
    const updated = postings.filter(({ id }) => seqs.has(id));
    await this.db.terms.remove(tx, [...seqs.values()]);
    await this.db.terms.add(
      tx,
      updated.map((posting) => searchDocument(seqs.get(posting.id) as number, posting)),
    );
    this.announce(tx, [...seqs.keys()], updated);
    this.events.append(
      tx,
      updated.map((posting) => postingEvent('job.updated', posting)),
    );
    return updated;
  }

  /** For `PostingRemover` alone, which writes the log and the events. Returns the rows that it deleted. */
  async delete(tx: Transaction, where: Sql): Promise<JobPosting[]> {
    const deleted = (await tx.$queryRaw<Row[]>`DELETE FROM "JobPosting" WHERE ${where} RETURNING *`).map(decodePosting);
    if (deleted.length === 0) return deleted;
    await this.db.terms.remove(
      tx,
      deleted.map(({ seq }) => seq),
    );
    this.announce(
      tx,
      deleted.map(({ id }) => id),
    );
    return deleted;
  }

  /** Tells every server's cache, at the commit. Call it for any statement of your own that changes what is served. */
  announce(tx: Transaction, ids: string[], placed: readonly Pick<PostingRow, 'accountId' | 'postedAt'>[] = []): void {
    const isMany = Math.max(ids.length, placed.length) > MAX_NAMED_CHANGES;
    this.changes.publishOnCommit(
      tx,
      isMany ? 'many' : { ids, places: placed.map(({ accountId, postedAt }) => [accountId, postedAt.getTime()]) },
    );
  }

  /** A condition that matches these postings at these revisions. */
  atVersions(versions: readonly PostingVersion[]): Sql {
    return sql`("id", "revision") IN (SELECT "id", "revision" FROM ${this.db.rowSet(VERSION_COLUMNS, versions)})`;
  }

  private async byIds(ids: readonly string[], columns?: readonly PostingColumn[]): Promise<(JobPosting | null)[]> {
    // One caller's unstorable id would otherwise fail the whole batch.
    const found = await this.select(sql`WHERE ${this.db.isOneOf('id', ids.filter(isId))}`, columns);
    const postings = new Map(found.map((posting) => [posting.id, posting]));
    return ids.map((id) => postings.get(id) ?? null);
  }

  private async storeChecks(checks: readonly (PostingVersion & SourceState)[]): Promise<boolean[]> {
    const incoming = this.db.rowSet({ ...VERSION_COLUMNS, ...SOURCE_STATE_COLUMNS }, checks);
    const rows = await this.db.write((tx) => {
      this.announce(
        tx,
        checks.map(({ id }) => id),
      );
      return tx.$queryRaw<PostingVersion[]>`
        UPDATE "JobPosting" SET ${assignments(SOURCE_STATE_COLUMNS)} FROM ${incoming}
        WHERE "JobPosting"."id" = incoming."id" AND "JobPosting"."revision" = incoming."revision"
        RETURNING "JobPosting"."id", "JobPosting"."revision"`;
    });
    const stored = new Map(rows.map(({ id, revision }) => [id, Number(revision)]));
    return checks.map(({ id, revision }) => stored.get(id) === revision);
  }
}
