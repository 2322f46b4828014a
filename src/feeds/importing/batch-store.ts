import { sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import { SECOND } from '../../clock.ts';
import type { Transaction } from '../../db/database.ts';
import type { Departure } from '../../db/models.ts';
import { AGGREGATED, editedPosting, newPosting, POSTING_COLUMNS, type PostingColumn } from '../../postings/row.ts';
import type { IndexableRow } from '../../search/terms.ts';
import { passedCheck } from '../presence.ts';
import type { FormatName } from '../reading/options.ts';
import { restampsDates } from '../reading/read.ts';
import { ImportLock } from './import-lock.ts';
import type { Incoming, Match } from './matcher.ts';
import type { ImportOrder, ImportParts } from './order.ts';
import { type Action, actionFor } from './rules.ts';

export type Step = Match & { action: Action };

/** How a batch is stored while the one before it is still being committed. */
export interface Overlap {
  /** The batch before. If it fails, this one stores nothing. */
  previous: Promise<void>;
  letNextBegin(): void;
}

const CHECKS_AT_ONCE = 4;
/** After this long in checks, dead rows wait for the next import. */
const CHECK_BUDGET_MS = 20 * SECOND;

/** The old description is the bulk of a row, and is replaced unread. */
const EDITED_COLUMNS = (Object.keys(POSTING_COLUMNS) as PostingColumn[]).filter((name) => name !== 'description');

function isWrite({ action }: Step): boolean {
  return action === 'create' || action === 'update' || action === 'adopt';
}

/** Finds out what each row of an import's batches is, and stores it. */
export class BatchStore {
  private readonly lock: ImportLock;
  private readonly checkedOpen = new WeakMap<Incoming, Date>();
  private checkingMs = 0;
  /** After a batch that had to be written the next one probably has to be, so it is planned only under the lock. */
  private expectsWrites = false;

  /** Adds to `listed` the postings that the rows stand for. */
  constructor(
    private readonly parts: ImportParts,
    private readonly order: ImportOrder,
    private readonly format: FormatName,
    private readonly listed: Set<string>,
  ) {
    this.lock = new ImportLock(parts.db, order.ticket.accountId);
  }

  /** Returns what it did with each row, or would have done in a dry run. */
  async store(rows: readonly Incoming[], overlap: Overlap): Promise<Step[]> {
    const { dryRun } = this.order;
    let steps = this.expectsWrites && rows.length > 0 ? undefined : await this.plan(rows);
    if (!steps || (!dryRun && steps.some(isWrite))) steps = await this.commit(rows, overlap);
    this.list(steps);
    const reopened = dryRun ? [] : await this.checkDead(steps);
    if (reopened.length === 0) return steps;
    const returned = await this.commit(reopened, overlap);
    this.list(returned);
    return steps.map((step) => returned.find(({ incoming }) => incoming === step.incoming) ?? step);
  }

  private list(steps: readonly Step[]): void {
    for (const { stored } of steps) if (stored) this.listed.add(stored.id);
  }

  private async commit(rows: readonly Incoming[], overlap: Overlap): Promise<Step[]> {
    const { ticket, guard } = this.order;
    const done = await this.parts.gates.write(ticket, async (tx) => {
      if (!(await this.lock.take(tx))) return undefined;
      await guard?.(tx);
      // Only a plan made under the lock holds: another import may have stored the same jobs by now.
      const steps = await this.plan(rows);
      for (const id of await this.write(tx, steps)) this.listed.add(id);
      await overlap.previous;
      this.expectsWrites = steps.some(isWrite);
      // Jobs that are wholly new change nothing about what a later row of the same file is.
      if (steps.every(({ action, departure }) => action === 'create' && !departure)) overlap.letNextBegin();
      return steps;
    });
    return done ?? this.commit(rows, overlap);
  }

  private async plan(rows: readonly Incoming[]): Promise<Step[]> {
    const { ticket, feedId = null, isAdmin, origin, restoreDeleted = false } = this.order;
    const matches = await this.parts.matcher.match(rows, { accountId: ticket.accountId, feedId, taken: this.listed });
    const circumstances = {
      now: this.parts.clock.now(),
      feedId,
      isAdmin,
      isOriginNamed: origin !== undefined,
      restoreDeleted,
      provenAt: (incoming: Incoming) => this.checkedOpen.get(incoming) ?? this.order.listedAt,
    };
    return matches.map((match) => ({ ...match, action: actionFor(match, circumstances) }));
  }

  /** Asks the sources of rows that were removed as dead. Returns those that have reopened. */
  private async checkDead(steps: readonly Step[]): Promise<Incoming[]> {
    const { clock, verifier, departures, config } = this.parts;
    const dead = steps.filter(({ action }) => action === 'check');
    const startedAt = clock.now().getTime();
    const spentMs = (): number => this.checkingMs + clock.now().getTime() - startedAt;
    const stillDead: Departure[] = [];
    await pLimit(CHECKS_AT_ONCE).map(dead, async ({ incoming, departure }) => {
      const { sourceUrl } = incoming.content;
      if (!sourceUrl || !departure || spentMs() > CHECK_BUDGET_MS || this.order.signal?.aborted) return;
      const { ok } = await verifier.verify(sourceUrl, {
        readPage: true,
        background: true,
        storedAt: departure.removedAt,
      });
      if (ok) this.checkedOpen.set(incoming, clock.now());
      else stillDead.push(departure);
    });
    if (dead.length > 0) this.checkingMs = spentMs();
    await departures.postponeChecks(stillDead, config.SOURCE_RETRY_SECONDS * SECOND);
    return dead.map(({ incoming }) => incoming).filter((incoming) => this.checkedOpen.has(incoming));
  }

  /** Returns the ids of the postings that it created. */
  private async write(tx: Transaction, steps: readonly Step[]): Promise<string[]> {
    const { store, presence, departures, knownSites } = this.parts;
    const having = (wanted: Action): Step[] => steps.filter(({ action }) => action === wanted);
    const created = having('create').map((step) => this.newPosting(step));
    await store.insert(tx, created);
    await departures.markReturned(
      tx,
      having('create').flatMap(({ departure }) => departure?.postingId ?? []),
    );
    const updated = await store.update(tx, await this.editedPostings(having('update')));
    const adopted = having('adopt').flatMap(({ stored, incoming }) =>
      stored ? { id: stored.id, importKey: incoming.importKey } : [],
    );
    await presence.adopt(tx, this.order.feedId ?? null, adopted);
    const aggregated = [...created, ...updated].filter(({ originType }) => originType === AGGREGATED);
    await knownSites.addIn(
      tx,
      aggregated.flatMap(({ sourceSite }) => sourceSite ?? []),
    );
    return created.map(({ id }) => id);
  }

  private newPosting({ incoming, departure }: Step): IndexableRow {
    const { content, originType, importKey, contentHash, prepared } = incoming;
    const { ticket, feedId = null, listedAt } = this.order;
    const posting = newPosting(
      content,
      { accountId: ticket.accountId, originType, feedId, importKey, contentHash },
      this.parts.clock.now(),
    );
    const provenAt = originType === AGGREGATED && (this.checkedOpen.get(incoming) ?? listedAt);
    return Object.assign(
      posting,
      prepared,
      provenAt && passedCheck(provenAt),
      departure && { id: departure.postingId, revision: departure.revision + 1 },
    );
  }

  private async editedPostings(steps: readonly Step[]): Promise<IndexableRow[]> {
    if (steps.length === 0) return [];
    const { store, db, clock } = this.parts;
    const changes = new Map(steps.map(({ stored, incoming }) => [stored?.id ?? '', incoming]));
    const postings = await store.select(sql`WHERE ${db.isOneOf('id', [...changes.keys()])}`, EDITED_COLUMNS);
    return postings.map((posting) => {
      const { content, originType, importKey, contentHash, prepared } = changes.get(posting.id) as Incoming;
      const edited = editedPosting(posting, content, originType, clock.now());
      const postedAt =
        restampsDates(this.format) && posting.postedAt < edited.postedAt ? posting.postedAt : edited.postedAt;
      return { ...edited, postedAt, importKey, contentHash, ...prepared, feedId: this.order.feedId ?? null };
    });
  }
}
