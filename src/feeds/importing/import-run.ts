import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import type { AccountGates, WriteTicket } from '../../accounts/gates.ts';
import { type Clock, SECOND } from '../../clock.ts';
import type { Config } from '../../config.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { Departure } from '../../db/generated/sqlite/client.ts';
import { ClientError } from '../../errors.ts';
import { AGGREGATED, DIRECT, editedPosting, newPosting, sourceKeyOf } from '../../postings/row.ts';
import type { IndexableRow } from '../../postings/search/terms.ts';
import type { SourceVerificationService } from '../../postings/sources/verification.ts';
import type { PostingStore } from '../../postings/store.ts';
import type { KnownSites } from '../../postings/validity/known-sites.ts';
import type { FileReader } from '../file-reader.ts';
import { digest } from '../identity.ts';
import { type Presence, passedCheck } from '../presence.ts';
import { type FeedFile, type JobRow, restampsDates } from '../read.ts';
import type { Departures } from './departures.ts';
import type { Incoming, Match, Matcher } from './matcher.ts';
import { emptyReport, type ImportReport, LISTED_REJECTIONS, type Outcome, PREVIEW_ROWS } from './report.ts';
import { type Action, actionFor } from './rules.ts';

export interface ImportParts {
  config: Pick<Config, 'TIME_ZONE' | 'SOURCE_RETRY_SECONDS'>;
  clock: Clock;
  db: Database;
  gates: AccountGates;
  store: PostingStore;
  knownSites: KnownSites;
  verifier: SourceVerificationService;
  fileReader: FileReader;
  matcher: Matcher;
  departures: Departures;
  presence: Presence;
}

export interface ImportOrder {
  ticket: WriteTicket;
  isAdmin: boolean;
  origin?: string;
  /** Keeps this file's ids apart from those of other sources. */
  source?: string;
  feedId?: string;
  /** When the file was asked for, if it is a board's own list. */
  listedAt?: Date;
  dryRun?: boolean;
  restoreDeleted?: boolean;
  signal?: AbortSignal;
  /** Runs first in each transaction, and throws to stop the import. */
  guard?(tx: Transaction): Promise<void>;
}

type Step = Match & { action: Action };

/** A batch is one transaction, during which SQLite answers no request. */
const BATCH_LIMITS = {
  sqlite: { rows: 250, characters: 750_000 },
  postgresql: { rows: 1000, characters: 1_500_000 },
};
const ROWS_PER_TURN = 25;
const CHECKS_AT_ONCE = 4;
/** After this long in checks, dead rows wait for the next import. */
const CHECK_BUDGET_MS = 20 * SECOND;

const OUTCOMES: Record<Exclude<Action, 'forbid'>, Outcome> = {
  create: 'created',
  update: 'updated',
  adopt: 'unchanged',
  keep: 'unchanged',
  holdBack: 'heldBack',
  check: 'heldBack',
};
const ONLY_DIRECT = "An account's token can only import direct postings";

function isWrite({ action }: Step): boolean {
  return action === 'create' || action === 'update' || action === 'adopt';
}

/** Stores one file's rows, a batch at a time. */
export class ImportRun {
  readonly report: ImportReport;
  /** The postings that the rows so far stand for. */
  readonly listed = new Set<string>();
  private readonly checkedOpen = new WeakMap<Incoming, Date>();
  private checkingMs = 0;
  private isWriting = false;

  constructor(
    private readonly parts: ImportParts,
    private readonly order: ImportOrder,
    private readonly file: FeedFile,
  ) {
    this.report = emptyReport(file.format, file.warnings);
  }

  async run(): Promise<ImportReport> {
    let storing = Promise.resolve();
    try {
      for await (const batch of this.batches()) {
        // The next batch is read, and looked up, while the database works on this one.
        const [, forecast] = await Promise.all([storing, this.isWriting ? this.plan(batch) : undefined]);
        storing = this.storeBatch(batch, forecast);
        // A failure surfaces at the next await.
        storing.catch(() => {});
      }
    } catch (error) {
      await storing.catch(() => {});
      throw this.withProgress(error);
    }
    await storing.catch((error: unknown) => Promise.reject(this.withProgress(error)));
    this.report.rejected.sort((a, b) => a.row - b.row);
    return this.report;
  }

  private withProgress(error: unknown): unknown {
    const { created, updated } = this.report;
    if (!(error instanceof ClientError) || this.order.dryRun || created + updated === 0) return error;
    const progress = `Before that, ${created} postings were created and ${updated} updated. Importing again is safe.`;
    return new ClientError(error.code, `${error.message} ${progress}`, { ...error.details, created, updated });
  }

  private async *batches(): AsyncGenerator<Incoming[]> {
    const limits = BATCH_LIMITS[this.parts.db.provider];
    let batch: Incoming[] = [];
    let characters = 0;
    let count = 0;
    for await (const row of this.file.rows) {
      if (++count % ROWS_PER_TURN === 0) await yieldToEventLoop();
      this.order.signal?.throwIfAborted();
      if (row.kind === 'rejected') this.reject(row.row, row.reason);
      else if (row.kind !== 'posting') this.report[row.kind]++;
      else {
        batch.push(...this.admit(row));
        characters += row.content.description?.length ?? 0;
      }
      if (batch.length < limits.rows && characters < limits.characters) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
    yield batch;
  }

  private admit({ row, key, content, fingerprint, textTerms }: JobRow): Incoming[] {
    const { ticket, origin, source, isAdmin } = this.order;
    const { sourceUrl } = content;
    const originType = origin ?? (sourceUrl ? AGGREGATED : DIRECT);
    if (originType === AGGREGATED && !sourceUrl) return this.reject(row, 'sourceUrl: an aggregated posting needs one');
    if (originType !== DIRECT && !isAdmin) {
      return this.reject(row, `${ONLY_DIRECT}, and this row has a source URL. Set the origin option to direct`);
    }
    return [
      {
        row,
        content,
        originType,
        importKey: digest(ticket.accountId, source, key),
        sourceKey: sourceUrl && sourceKeyOf(new URL(sourceUrl)),
        contentHash: `${fingerprint}:${originType}`,
        textTerms,
      },
    ];
  }

  private reject(row: number, reason: string): [] {
    if (++this.report.rejectedCount <= LISTED_REJECTIONS) this.report.rejected.push({ row, reason });
    return [];
  }

  /** `forecast` was planned before the last batch was stored, so it can only tell that this one has to be written. */
  private async storeBatch(rows: readonly Incoming[], forecast: Step[] | undefined): Promise<void> {
    const { ticket, dryRun, guard } = this.order;
    let steps = forecast?.some(isWrite) ? forecast : await this.plan(rows);
    let createdIds: string[] = [];
    if (!dryRun) {
      const reopened = await this.checkDead(steps);
      this.isWriting = reopened || steps.some(isWrite);
      if (this.isWriting) {
        await this.parts.gates.write(ticket, async (tx) => {
          // Planned again under the lock, since another import may have stored the same jobs by now.
          await this.parts.db.lock(tx, `import:${ticket.accountId}`, 'exclusive');
          await guard?.(tx);
          steps = await this.plan(rows);
          createdIds = await this.write(tx, steps);
        });
      }
    }
    for (const id of createdIds) this.listed.add(id);
    for (const step of steps) this.count(step);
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

  /** Asks the sources of rows that were removed as dead. True if any has reopened. */
  private async checkDead(steps: readonly Step[]): Promise<boolean> {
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
    return dead.some(({ incoming }) => this.checkedOpen.has(incoming));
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
    const { content, originType, importKey, contentHash, textTerms } = incoming;
    const { ticket, feedId = null, listedAt } = this.order;
    const posting = newPosting(
      content,
      { accountId: ticket.accountId, originType, feedId, importKey, contentHash },
      this.parts.clock.now(),
    );
    const provenAt = originType === AGGREGATED && (this.checkedOpen.get(incoming) ?? listedAt);
    return Object.assign(
      posting,
      { textTerms },
      provenAt && passedCheck(provenAt),
      departure && { id: departure.postingId, revision: departure.revision + 1 },
    );
  }

  private async editedPostings(steps: readonly Step[]): Promise<IndexableRow[]> {
    if (steps.length === 0) return [];
    const { store, db, clock } = this.parts;
    const changes = new Map(steps.map(({ stored, incoming }) => [stored?.id ?? '', incoming]));
    return (await store.select(sql`WHERE ${db.isOneOf('id', [...changes.keys()])}`)).map((posting) => {
      const { content, originType, importKey, contentHash, textTerms } = changes.get(posting.id) as Incoming;
      const edited = editedPosting(posting, content, originType, clock.now());
      const postedAt =
        restampsDates(this.file.format) && posting.postedAt < edited.postedAt ? posting.postedAt : edited.postedAt;
      return { ...edited, postedAt, importKey, contentHash, textTerms, feedId: this.order.feedId ?? null };
    });
  }

  private count({ incoming, stored, action }: Step): void {
    const { row, originType } = incoming;
    if (stored) this.listed.add(stored.id);
    if (action === 'forbid') return void this.reject(row, `${ONLY_DIRECT}, and this job is stored with another origin`);
    const outcome = OUTCOMES[action];
    this.report[outcome]++;
    if (this.report.preview.length === PREVIEW_ROWS) return;
    const { description: _description, metadata: _metadata, ...summary } = incoming.content;
    this.report.preview.push({ row, originType, outcome, ...summary });
  }
}
