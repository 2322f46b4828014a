import pLimit from 'p-limit';
import { SECOND } from '../../clock.ts';
import { inBatches } from '../../db/batches.ts';
import type { Transaction } from '../../db/database.ts';
import type { Departure, JobPosting, PostingRow } from '../../db/models.ts';
import { ClientError } from '../../errors.ts';
import { resupplied, unedited, withEditsOf } from '../../postings/edits.ts';
import { lockImports } from '../../postings/import-lock.ts';
import { Intake, isAccepted, type Outcome } from '../../postings/publication/intake.ts';
import { GRANTED, NO_PLACE, Room } from '../../postings/publication/room.ts';
import { noRoom, type Rules } from '../../postings/publication/rules.ts';
import { needsApproval } from '../../postings/publication/ruling.ts';
import { AGGREGATED, DIRECT, type FeedLink, listedBy, newPosting } from '../../postings/row.ts';
import { isParted } from '../../postings/twins.ts';
import { jobTextOf, memoryOf } from '../../postings/validity/page-memory.ts';
import type { FormatName } from '../reading/options.ts';
import { restampsDates } from '../reading/read.ts';
import { ON_BOARD_LIST } from './feed-membership.ts';
import { IdSpaces } from './id-spaces.ts';
import { areTitlesAlike } from './likeness.ts';
import { Claims, type Incoming, type Match } from './matcher.ts';
import type { ImportOrder, ImportParts } from './order.ts';
import { type Action, actionFor } from './rules.ts';
import { SparseImports } from './sparse-imports.ts';
import { UrlMatcher } from './url-matcher.ts';

export interface Step extends Match {
  action: Action;
  /** Why the account's rules kept the action from being carried out. */
  refusal?: ClientError;
  /** What it wrote waits for approval. */
  isWaiting?: boolean;
}

const CHECKS_AT_ONCE = 4;
/** After this long in checks, dead rows wait for the next import. */
const CHECK_BUDGET_MS = 20 * SECOND;

function isWrite({ action }: Step): boolean {
  return action === 'create' || action === 'update' || action === 'adopt';
}

/** Notes its outcome on each step, and returns the ads that were stored. */
function noted(steps: readonly Step[], outcomes: readonly Outcome[]): JobPosting[] {
  for (const [index, step] of steps.entries()) {
    const outcome = outcomes[index];
    if (outcome instanceof ClientError) step.refusal = outcome;
    else step.isWaiting = outcome?.publicationState === 'WAITING';
  }
  return outcomes.filter(isAccepted);
}

/** A job that comes back is edited and parted as it was, unless its id has gone to another job. */
function withOperatorsChoices(removed: JobPosting, posting: PostingRow, now: Date): PostingRow {
  if (!areTitlesAlike(unedited(removed).title, posting.title)) return posting;
  const edited = removed.overridden ? withEditsOf(removed, posting, now) : posting;
  return isParted(removed) ? { ...edited, twinKey: removed.twinKey } : edited;
}

/** Finds out what each row of an import's batches is, and stores it. */
export class BatchStore {
  /** The postings that the rows so far stand for. */
  readonly listed = new Set<string>();
  private readonly checkedOpen = new WeakMap<Incoming, Date>();
  private checkingMs = 0;
  /** What a dry run has left of the account's limit. */
  private room: Room | undefined;
  /** After a batch that had to be written the next one probably has to be, so it is planned only under the lock. */
  private expectsWrites = false;
  private readonly urls: UrlMatcher;
  /** A feed has its ids to itself, but an account's uploads share theirs. */
  private readonly uploads?: { idSpaces: IdSpaces; sparse: SparseImports };

  constructor(
    private readonly parts: ImportParts,
    private readonly order: ImportOrder,
    private readonly format: FormatName,
  ) {
    this.urls = new UrlMatcher(parts, order);
    if (order.feedId) return;
    const idSpaces = new IdSpaces(parts, order.ticket.accountId, order.trustIds ?? false);
    this.uploads = { idSpaces, sparse: new SparseImports(parts, order) };
  }

  get isAnotherFile(): boolean {
    return this.uploads?.idSpaces.isAnotherFile ?? false;
  }

  /** Returns what it did with each row, or would have done in a dry run. */
  async store(rows: readonly Incoming[]): Promise<Step[]> {
    const { dryRun } = this.order;
    let steps = this.expectsWrites && rows.length > 0 ? undefined : await this.preview(rows);
    if (!steps || (!dryRun && steps.some(isWrite))) steps = await this.commit(rows);
    this.list(steps);
    this.uploads?.idSpaces.advance();
    if (dryRun) return steps;
    await this.vouchFor(steps);
    const reopened = await this.checkDead(steps);
    if (reopened.length === 0) return steps;
    const returned = await this.commit(reopened);
    this.list(returned);
    return steps.map((step) => returned.find(({ incoming }) => incoming === step.incoming) ?? step);
  }

  /** Counts the postings of rows that could not be read as listed. They stay as they are. */
  async listRejected(importKeys: readonly string[]): Promise<void> {
    for (const keys of inBatches(importKeys)) {
      for (const { id } of await this.parts.matcher.find(this.order.ticket.accountId, 'importKey', keys))
        this.listed.add(id);
    }
  }

  private list(steps: readonly Step[]): void {
    for (const { stored } of steps) if (stored) this.listed.add(stored.id);
  }

  /** A board's own list does more than vouch, once it has been read to its end. */
  private async vouchFor(steps: readonly Step[]): Promise<void> {
    if (this.order.listedAt) return;
    const ids = steps.flatMap(({ stored }) => (stored?.originType === AGGREGATED ? stored.id : []));
    await this.parts.membership.vouchFor(this.order.ticket.accountId, ids);
  }

  private commit(rows: readonly Incoming[]): Promise<Step[]> {
    const { ticket, guard } = this.order;
    const { gates, db, store } = this.parts;
    return gates.write(ticket, async (tx) => {
      store.copies.markAsImport(tx);
      await lockImports(db, tx, ticket.accountId);
      await guard?.(tx);
      // Only a plan made under the lock holds: another import may have stored the same jobs by now.
      const intake = await Intake.open(this.parts, tx, ticket.accountId, this.order.author);
      const steps = await this.plan(rows, intake.rules);
      const createdIds = await this.write(intake, steps);
      db.afterCommit(tx, () => {
        for (const id of createdIds) this.listed.add(id);
      });
      this.expectsWrites = steps.some(isWrite);
      return steps;
    });
  }

  /** A plan that is made outside any transaction. For a dry run it also says what the rules would make of it. */
  private async preview(rows: readonly Incoming[]): Promise<Step[]> {
    const { ticket, author, dryRun } = this.order;
    const { accountId } = ticket;
    const rules = await this.parts.ruleBook.inForce(accountId);
    const steps = await this.plan(rows, rules);
    if (!dryRun) return steps;
    const limit = rules.maxLivePostings;
    this.room ??= await Room.of(this.parts, { accountId, limit, now: this.parts.clock.now() });
    for (const step of steps) {
      if (step.action === 'create' && !this.room.claim(NO_PLACE, GRANTED)) step.refusal = noRoom(limit);
      step.isWaiting = (step.action === 'create' || step.action === 'update') && needsApproval({ rules, author });
    }
    return steps;
  }

  private async plan(rows: readonly Incoming[], rules: Rules): Promise<Step[]> {
    const { feedId = null, isAdmin, origin, restoreDeleted = false } = this.order;
    const matches = await this.match(rows);
    const circumstances = {
      now: this.parts.clock.now(),
      feedId,
      isAdmin,
      isOriginNamed: origin !== undefined,
      restoreDeleted,
      hasMaxDays: rules.maxDays !== null,
      provenAt: (incoming: Incoming) => this.checkedOpen.get(incoming) ?? this.order.listedAt,
    };
    return matches.map((match) => ({ ...match, action: actionFor(match, circumstances) }));
  }

  /** By the row's own key first, then by its URLs, and last by the keys that it had with fewer columns. */
  private async match(rows: readonly Incoming[]): Promise<Match[]> {
    const { matcher } = this.parts;
    const { accountId } = this.order.ticket;
    const matches = await (this.uploads?.idSpaces.place(rows) ?? matcher.byKey(accountId, rows));
    const claims = new Claims(matches, this.listed);
    await this.urls.match(claims);
    await this.uploads?.sparse.match(claims.open(), claims);
    return matches;
  }

  /** Asks the sources of rows that were removed as dead. Returns those that have reopened. */
  private async checkDead(steps: readonly Step[]): Promise<Incoming[]> {
    const { clock, verifier, departures, config } = this.parts;
    const dead = steps.filter(({ action }) => action === 'check');
    const startedAt = clock.now().getTime();
    const spentMs = (): number => this.checkingMs + clock.now().getTime() - startedAt;
    const stillDead: Departure[] = [];
    await pLimit(CHECKS_AT_ONCE).map(dead, async ({ incoming, departure, isBehindApplyUrl }) => {
      // A copy's own page says nothing of whether the employer has reopened the job.
      const sourceUrl = isBehindApplyUrl ? incoming.content.applyUrl : incoming.content.sourceUrl;
      if (!sourceUrl || !departure || spentMs() > CHECK_BUDGET_MS || this.order.signal?.aborted) return;
      const { ok, lost } = await verifier.verify(sourceUrl, {
        job: jobTextOf(incoming.content),
        before: memoryOf(departure).before,
        feedUrl: this.order.feedUrl,
        readPage: true,
        background: true,
        storedAt: departure.removedAt,
      });
      if (ok && !lost) this.checkedOpen.set(incoming, clock.now());
      else stillDead.push(departure);
    });
    if (dead.length > 0) this.checkingMs = spentMs();
    await departures.postponeChecks(stillDead, config.SOURCE_RETRY_SECONDS * SECOND);
    return dead.map(({ incoming }) => incoming).filter((incoming) => this.checkedOpen.has(incoming));
  }

  /** Notes on each step what the rules made of it, and returns the ids of the postings that it created. */
  private async write(intake: Intake, steps: readonly Step[]): Promise<string[]> {
    const { store, departures, removalLog, knownSites, clock } = this.parts;
    const { tx } = intake;
    const having = (wanted: Action): Step[] => steps.filter(({ action, refusal }) => action === wanted && !refusal);
    const returning = having('create').flatMap(({ departure }) => departure?.postingId ?? []);
    const copies = await removalLog.copiesOf(tx, returning);
    const proposals = having('create').map((step) => {
      const posting = this.newPosting(step);
      const removed = copies.get(posting.id)?.posting;
      return { posting: removed ? withOperatorsChoices(removed, posting, clock.now()) : posting };
    });
    const created = noted(having('create'), await intake.take(proposals));
    await departures.markReturned(
      tx,
      having('create').flatMap(({ departure, isWaiting }) => (isWaiting ? [] : (departure?.postingId ?? []))),
    );
    const befores = new Map<string | undefined, PostingRow>();
    const edits = await this.edit(intake, having('update'), (before) => befores.set(before.id, before));
    const updates = having('update').filter(({ stored }) => stored && edits.has(stored.id));
    const updated = noted(
      updates,
      updates.flatMap(({ stored }) => edits.get(stored?.id ?? '') ?? []),
    );
    const changed = updated.flatMap(({ id }) => befores.get(id) ?? []);
    await this.foldCopies(
      tx,
      having('update').filter(({ isWaiting }) => !isWaiting),
      updated,
    );
    const adopted = having('adopt').flatMap(({ stored, importKey }) =>
      stored ? { id: stored.id, ...this.linkFor(stored), importKey } : [],
    );
    await store.patch(tx, adopted);
    const aggregated = [...created, ...updated].filter(({ originType }) => originType === AGGREGATED);
    await knownSites.addIn(
      tx,
      aggregated.flatMap(({ sourceSite }) => sourceSite ?? []),
    );
    await this.uploads?.idSpaces.save(tx);
    const departed = having('create').map(({ departure }) => departure);
    await this.order.onWritten?.(tx, {
      created: created.map(({ id }, index) => ({ id, departure: departed[index] })),
      changed,
    });
    return created.map(({ id }) => id);
  }

  private async foldCopies(tx: Transaction, steps: readonly Step[], originals: readonly JobPosting[]): Promise<void> {
    const twinKeys = new Map<string, string | null>();
    for (const { stored, copies = [] } of steps) {
      for (const copy of copies)
        twinKeys.set(copy.id, originals.find(({ id }) => id === stored?.id)?.twinKey ?? copy.twinKey);
    }
    await this.parts.store.regroup(tx, [...twinKeys.keys()], ({ id }) => ({ twinKey: twinKeys.get(id) }));
  }

  /** A direct posting is in doubt only while the brake holds it for having been dropped. */
  private linkFor({ originType }: Pick<JobPosting, 'originType'>): FeedLink & { sourceSilentMs?: null } {
    return { ...listedBy(this.order.feedId ?? null), ...(originType === DIRECT && { sourceSilentMs: null }) };
  }

  private newPosting({ incoming, importKey, departure }: Step): PostingRow {
    const { content, originType, contentHash } = incoming;
    const { ticket, feedId = null, listedAt } = this.order;
    const posting = newPosting(
      content,
      { accountId: ticket.accountId, originType, feedId, importKey, contentHash },
      this.parts.clock.now(),
      incoming,
    );
    const { vouching } = this.parts;
    const isAggregated = originType === AGGREGATED;
    return Object.assign(
      posting,
      isAggregated &&
        (listedAt ? { ...vouching.shownAt(listedAt), proofEvidence: ON_BOARD_LIST } : vouching.vouchedNow()),
      departure && { id: departure.postingId, revision: departure.revision + 1 },
    );
  }

  private edit(
    intake: Intake,
    steps: readonly Step[],
    onChange: (before: PostingRow) => void,
  ): Promise<Map<string, Outcome>> {
    const { clock } = this.parts;
    const changes = new Map(steps.map((step) => [step.stored?.id ?? '', step]));
    return intake.edit([...changes.keys()], (posting) => {
      onChange(posting);
      const { incoming, importKey } = changes.get(posting.id) as Step;
      const { content, originType, contentHash } = incoming;
      const isRestamped =
        restampsDates(this.format) && content.postedAt && unedited(posting).postedAt < content.postedAt;
      const postedAt = isRestamped ? null : content.postedAt;
      const edited = resupplied(posting, { ...content, postedAt, originType }, clock.now());
      return {
        ...edited,
        importKey,
        contentHash,
        ...this.linkFor(edited),
      };
    });
  }
}
