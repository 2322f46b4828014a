import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Clock } from '../../clock.ts';
import { batched } from '../../db/batches.ts';
import { type Columns, columnsUsedBy, type Row } from '../../db/columns.ts';
import { type Database, quote, type Transaction } from '../../db/database.ts';
import type { JobPosting, PostingRow } from '../../db/models.ts';
import type { EventLog } from '../../events/event-log.ts';
import { groupBy } from '../../group-by.ts';
import type { Place } from '../../places/place.ts';
import { gapBitsOf } from '../google-gaps.ts';
import { postingEvent } from '../posting-events.ts';
import { decodePosting, type FeedLink, POSTING_COLUMNS, type SourceState } from '../row.ts';
import { twinKeyAfterEdit, twinKeyOf } from '../twins.ts';
import { hasPlacesFromText, placesOf } from '../whereabouts.ts';
import type { PostingCopies } from './posting-copies.ts';
import { PostingTable } from './posting-table.ts';
import { TwinFolder } from './twin-folder.ts';

/** A posting as someone read it. What they conclude holds only while it is still at that revision. */
export type PostingVersion = Pick<JobPosting, 'id' | 'revision'>;

/** New values for some of what is kept about a posting beside its content. The other columns stay as they are. */
export type Patch = Pick<JobPosting, 'id'> & Partial<SourceState & FeedLink & Pick<JobPosting, 'importKey'>>;

/** What says which postings are one job. */
export type JobKeys = Pick<JobPosting, 'sourceKey' | 'applyKey' | 'twinKey'>;

const KEY_COLUMNS = { id: 'text', sourceKey: 'text', applyKey: 'text', twinKey: 'text', foldedAt: 'date' } as const;
const PLACE_COLUMNS = { id: 'text', places: 'json', gapBits: 'int', rewrites: 'int' } as const;

function oneMoreRewrite({ rewrites }: JobPosting): Pick<JobPosting, 'rewrites'> {
  return { rewrites: (rewrites ?? 0) + 1 };
}

/**
 * The one door to the postings table: no code outside this folder names it. Each write keeps the events, twins
 * and every server's copies in step. It checks no gate and no validity, which its callers do.
 */
export class PostingStore extends PostingTable {
  /** Stores what a check found. False if the posting was edited or deleted since it was read. */
  readonly updateValidity: (check: PostingVersion & Partial<SourceState>) => Promise<boolean> = batched(
    async (checks) => {
      const isUnedited = sql`${this.column('revision')} = incoming."revision"`;
      const stored = await this.db.write((tx) => this.patch(tx, checks, isUnedited));
      return checks.map(({ id, revision }) => stored.get(id) === revision);
    },
  );
  /** Rises each time this server shows a twin in the place of a posting that has gone. */
  successions = 0;
  private readonly twins: TwinFolder;

  constructor(
    db: Database,
    private readonly events: EventLog,
    readonly copies: PostingCopies,
    clock: Clock,
    private readonly defaultCountry?: string,
  ) {
    super(db);
    this.twins = new TwinFolder(db, clock);
  }

  /** Returns the postings with the numbers that the database gave them. */
  async insert(tx: Transaction, given: readonly PostingRow[]): Promise<JobPosting[]> {
    if (given.length === 0) return [];
    const postings = given.map((posting) => ({
      ...posting,
      twinKey: posting.twinKey ?? twinKeyOf(posting),
      seq: Infinity,
    }));
    for (const posting of postings) Object.assign(posting, this.placed(posting));
    const outranked = await this.twins.admit(tx, postings);
    const insertion = this.db.insertion<PostingRow>(
      'JobPosting',
      columnsUsedBy<PostingRow>(postings, POSTING_COLUMNS),
      postings,
    );
    const rows = await tx.$queryRaw<Row[]>`${insertion} RETURNING "id", "seq"`;
    const seqs = new Map(rows.map(({ id, seq }) => [id, Number(seq)]));
    for (const posting of postings) posting.seq = seqs.get(posting.id) as number;
    this.copies.announce(tx, postings);
    this.publish(tx, 'job.created', postings);
    this.publishFolding(tx, outranked);
    await this.pace(postings);
    return postings;
  }

  /**
   * Replaces each of these postings with what `change` makes of it, and returns the results. The rows are read under
   * a lock, so an edit never writes old values back over a verdict that came in meanwhile.
   */
  async edit(
    tx: Transaction,
    ids: readonly string[],
    change: (posting: JobPosting) => PostingRow,
  ): Promise<JobPosting[]> {
    if (ids.length === 0) return [];
    const postings = await this.lock(tx, this.db.isOneOf('id', ids));
    const edited = postings.map((posting) => {
      const next = change(posting);
      return {
        ...next,
        ...this.placed(next),
        twinKey: twinKeyAfterEdit(posting, next),
        ...oneMoreRewrite(posting),
        seq: posting.seq,
      };
    });
    const twins = await this.rewrite(tx, POSTING_COLUMNS, postings, edited);
    this.publish(tx, 'job.updated', edited);
    this.publishFolding(tx, twins);
    await this.pace(edited);
    return edited;
  }

  /** Gives postings other keys, and folds or shows them and their twins to suit. It is no edit of their content. */
  async regroup(
    tx: Transaction,
    ids: readonly string[],
    keysOf: (posting: JobPosting) => Partial<JobKeys>,
  ): Promise<JobPosting[]> {
    if (ids.length === 0) return [];
    const postings = await this.lock(tx, this.db.isOneOf('id', ids));
    const regrouped = postings.map((posting) => ({ ...posting, ...keysOf(posting) }));
    const twins = await this.rewrite(tx, KEY_COLUMNS, postings, regrouped);
    const flipped = regrouped.filter(({ foldedAt }, index) => !foldedAt !== !postings[index]?.foldedAt);
    this.publishFolding(tx, [...flipped, ...twins]);
    return regrouped;
  }

  /** Reads the places of these postings from their text again, unless they were given. It is no edit. */
  async placeAnew(tx: Transaction, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const changed = (await this.lock(tx, this.db.isOneOf('id', ids))).flatMap((posting) => {
      const { id, places, gapBits } = posting;
      const next = this.placed(hasPlacesFromText(posting) ? { ...posting, places: null } : posting);
      return isDeepStrictEqual(next, { places, gapBits }) ? [] : { id, ...next, ...oneMoreRewrite(posting) };
    });
    if (changed.length > 0) await this.update(tx, PLACE_COLUMNS, changed);
  }

  /**
   * Applies each patch whose row meets `onlyIf`, in which a patched column is `this.column(name)`. That is no edit, so
   * it writes no event. Returns the revision of each posting that it changed, by id.
   */
  async patch(tx: Transaction, patches: readonly Patch[], onlyIf?: Sql): Promise<Map<string, number>> {
    const changed = new Map<string, number>();
    for (const [names, alike] of groupBy(patches, (patch) => Object.keys(patch).join())) {
      const columns = names.split(',').map((name) => [name, POSTING_COLUMNS[name as keyof Patch]]);
      for (const { id, revision } of await this.update(tx, Object.fromEntries(columns), alike, onlyIf))
        changed.set(id, revision);
    }
    return changed;
  }

  /** For `PostingRemover` alone, which writes the log and the events. Returns the rows that it deleted. */
  async delete(tx: Transaction, where: Sql, limit?: number): Promise<JobPosting[]> {
    // The condition is repeated so that a row edited while this statement waits for it is judged afresh.
    const some = limit
      ? sql`"seq" IN (SELECT "seq" FROM "JobPosting" WHERE ${where} LIMIT ${limit}) AND (${where}) IS TRUE`
      : where;
    const deleted = (await tx.$queryRaw<Row[]>`DELETE FROM "JobPosting" WHERE ${some} RETURNING *`).map(decodePosting);
    this.copies.announce(tx, deleted);
    const successors = await this.twins.replace(tx, deleted);
    this.publishFolding(tx, successors);
    if (successors.length > 0) this.db.afterCommit(tx, () => this.successions++);
    return deleted;
  }

  /** A stored row's column, for a condition in which the bare name could also mean a patch's. */
  column(name: keyof JobPosting): Sql {
    return sql`"JobPosting".${quote(name)}`;
  }

  /** A condition that matches these postings at these revisions. */
  atVersions(versions: readonly PostingVersion[]): Sql {
    const incoming = this.db.rowSet<PostingVersion>({ id: 'text', revision: 'int' }, versions);
    return sql`("id", "revision") IN (SELECT "id", "revision" FROM ${incoming})`;
  }

  private placed(posting: PostingRow): Pick<PostingRow, 'places' | 'gapBits'> {
    const places = placesOf(posting, this.defaultCountry);
    return { places: places as Place[], gapBits: gapBitsOf(posting, places) };
  }

  /** Writes `after` over `before`, row for row. Returns the other postings that were folded or shown for it. */
  private async rewrite(
    tx: Transaction,
    columns: Partial<Columns<PostingRow>>,
    before: readonly JobPosting[],
    after: readonly JobPosting[],
  ): Promise<JobPosting[]> {
    const outranked = await this.twins.admit(tx, after);
    await this.update(tx, columns as Columns<PostingRow>, after);
    const moved = before.filter(({ twinKey }, index) => twinKey !== after[index]?.twinKey);
    return [...outranked, ...(await this.twins.replace(tx, moved))];
  }

  private async update<T>(
    tx: Transaction,
    columns: Columns<T>,
    rows: readonly T[],
    onlyIf?: Sql,
  ): Promise<(PostingVersion & Pick<JobPosting, 'seq'>)[]> {
    const names = Object.keys(columns).filter((name) => name !== 'id' && name !== 'accountId');
    const updated = await tx.$queryRaw<Row[]>`
      UPDATE "JobPosting" SET ${join(names.map((name) => sql`${quote(name)} = incoming.${quote(name)}`))}
      FROM ${this.db.rowSet(columns, rows)} WHERE "JobPosting"."id" = incoming."id" AND (${onlyIf ?? sql`TRUE`})
      RETURNING "JobPosting"."id", "JobPosting"."revision", "JobPosting"."seq"`;
    const postings = updated.map(decodePosting);
    this.copies.announce(tx, postings);
    return postings;
  }

  /** Tells consumers of postings that have left the lists, or joined them, for a twin's sake. */
  private publishFolding(tx: Transaction, postings: JobPosting[]): void {
    this.publish(tx, 'job.updated', postings);
    this.copies.announce(tx, postings);
  }

  private publish(tx: Transaction, type: 'job.created' | 'job.updated', postings: JobPosting[]): void {
    this.events.append(
      tx,
      postings.map((posting) => postingEvent(type, posting)),
    );
  }

  /** A bulk write lets requests in, which SQLite does not, and never runs further ahead of the search index. */
  private async pace(postings: readonly JobPosting[]): Promise<void> {
    if (postings.length > 1) await Promise.all([yieldToEventLoop(), this.copies.index.caughtUp()]);
  }
}
