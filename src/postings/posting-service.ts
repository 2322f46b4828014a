import { z } from 'zod';
import { type Actor, hasScope, isStaff, requireAccess } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { may, SEE_POSTINGS } from '../access/rules.ts';
import type { Transaction } from '../db/database.ts';
import type { JobPosting, PostingRow } from '../db/models.ts';
import { badField, ClientError, notFound, parseInput } from '../errors.ts';
import { isId } from '../ids.ts';
import { requiredText } from '../text.ts';
import { auditedJob } from './audited.ts';
import { contentFields, type PostingContent, postingContent } from './content.ts';
import { attemptOf, type CreationKeys } from './creation-keys.ts';
import { changedColumns, type EditableField, editedFieldsOf, handedBack, withEditsNoted } from './edits.ts';
import { lockImports } from './import-lock.ts';
import { type Ad, latestOf, type ShownPosting, shownAs } from './publication/ad.ts';
import { authorOf, Intake, type IntakeParts } from './publication/intake.ts';
import { dayInWords, hasClosed } from './publication/rules.ts';
import type { Proposal } from './publication/ruling.ts';
import { type Copy, type RemovalLog, returning } from './removal-log.ts';
import type { PostingRemover } from './remover.ts';
import { DIRECT, editedPosting, newPosting, type SourceState, uncheckedSource } from './row.ts';
import type { RelistingCheck } from './validity/relisting-check.ts';

/** Fields as a caller gives them, not yet checked. Undefined leaves one as it is, and null empties it. */
export type PostingChanges = Partial<
  Record<keyof PostingContent | 'originType' | 'externalId' | 'isDraft' | 'publishAt', unknown>
>;

export interface PostingParts extends IntakeParts {
  gates: AccountGates;
  audit: AuditLog;
  remover: PostingRemover;
  removalLog: RemovalLog;
  creationKeys: CreationKeys;
  relistingCheck: RelistingCheck;
}

/** A removed or expired ad. `checked` is what its source has just said of it. */
type Relistable = Ad & { copy?: Copy; checked?: Partial<SourceState> };

// Lower case, or "Direct" would be an origin with no validator, and never expire.
const identity = z.object({ originType: requiredText(100).toLowerCase(), externalId: requiredText(200).nullish() });
const keyInput = z.object({ idempotencyKey: requiredText(200).nullish() });
const timing = z.object({ isDraft: z.boolean().nullish(), publishAt: contentFields.postedAt.optional() });

/** What a caller's input asks of the rules, beside its content. */
type Wishes = Pick<Proposal, 'isDraft' | 'publishAt' | 'named'>;

function wishesIn(input: PostingChanges): Wishes {
  const { isDraft, publishAt } = parseInput(timing, input);
  return { isDraft, publishAt: input.publishAt === undefined ? undefined : publishAt, named: input };
}

/** An owner's writes. Each reply echoes what was stored, unchecked. */
export class PostingService {
  constructor(private readonly parts: PostingParts) {}

  /** Stores nothing if the key has made an ad, or the account has one with this `externalId`, and returns that one. */
  async create(actor: Actor, accountId: string, input: PostingChanges, key?: string | null): Promise<ShownPosting> {
    const { clock, creationKeys } = this.parts;
    requireAccess(actor, accountId);
    const { originType, externalId = null } = parseInput(identity, input);
    if (originType !== DIRECT) requireAdminForSources(actor);
    const [content, origin] = [parseInput(postingContent, input), { accountId, originType, externalId }];
    const proposal = { posting: newPosting(content, origin, clock.now()), ...wishesIn(input) };
    const { idempotencyKey } = parseInput(keyInput, { idempotencyKey: key });
    if (!idempotencyKey) return this.write(actor, accountId, (intake) => this.takeNew(intake, actor, proposal));

    const attempt = attemptOf(actor, idempotencyKey, [content, origin, !!proposal.isDraft, proposal.publishAt]);
    return this.write(actor, accountId, async (intake) => {
      // Before the key's lock, so that every writer takes the two in one order.
      await intake.lock();
      const id = await creationKeys.adMadeBy(intake.tx, attempt);
      if (id) return this.repeated(intake, actor, { ...proposal.posting, id });
      const created = await this.takeNew(intake, actor, proposal);
      await creationKeys.remember(intake.tx, attempt, created);
      return created;
    });
  }

  private async takeNew(intake: Intake, actor: Actor, proposal: Proposal): Promise<ShownPosting> {
    const { externalId, accountId } = proposal.posting;
    const twin = await intake.byExternalId(externalId);
    if (twin?.publicationState && !may(actor, SEE_POSTINGS, accountId))
      throw new ClientError('CONFLICT', `An ad with the externalId "${externalId}" has been sent in already.`);
    if (twin) return twin;
    const created = await intake.takeOne(proposal);
    await this.parts.audit.record(intake.tx, actor, auditedJob('job.created', created));
    return created;
  }

  /** The answer to a call that is made again. A token that may not read unpublished ads gets back what it sent. */
  private async repeated(intake: Intake, actor: Actor, sent: PostingRow): Promise<ShownPosting> {
    const { id: jobId, accountId } = sent;
    const { live, submission } = (await intake.find([jobId])).get(jobId) ?? {};
    if (live) return live;
    if (submission) return shownAs(may(actor, SEE_POSTINGS, accountId) ? submission.posting : sent, submission.state);
    const message = `This idempotency key has made job ${jobId}, which has been removed since. Use a new key to post it again.`;
    throw new ClientError('CONFLICT', message, { jobId });
  }

  /** A later closing date renews an expired ad, whether or not a read has removed it yet. */
  async update(actor: Actor, id: string, changes: PostingChanges): Promise<ShownPosting> {
    const { clock, audit, removalLog } = this.parts;
    const wishes = wishesIn(changes);
    return this.write(actor, await this.ownerOf(actor, id), async (intake) => {
      const ad = (await intake.find([id])).get(id);
      const copy = ad ? undefined : (await removalLog.copiesOf(intake.tx, [id])).get(id);
      if (!ad && copy?.reason !== 'EXPIRED') throw notFound('job', id);
      if (ad)
        return this.edit(intake, actor, ad, (posting) => applyChanges(actor, posting, changes, clock.now()), wishes);
      const renewed = await intake.takeOne({ ...this.relisting(actor, intake, { copy }, changes), ...wishes });
      await audit.record(intake.tx, actor, auditedJob('job.relisted', renewed));
      return renewed;
    });
  }

  /** Brings a removed or expired posting back under its id. Its source is asked first. */
  async relist(actor: Actor, id: string, changes: PostingChanges): Promise<ShownPosting> {
    const { db, audit, removalLog } = this.parts;
    const accountId = await this.ownerOf(actor, id);
    const checked = await this.checkSource(actor, (await removalLog.copiesOf(db.read, [id])).get(id), changes);
    return this.write(actor, accountId, async (intake) => {
      const ad = (await intake.find([id])).get(id);
      const copy = (await removalLog.copiesOf(intake.tx, [id])).get(id);
      const relisted = await intake.takeOne(this.relisting(actor, intake, { ...ad, copy, checked }, changes));
      await audit.record(intake.tx, actor, auditedJob('job.relisted', relisted));
      return relisted;
    });
  }

  /** Asks the source of a removed posting, outside any transaction. Throws if that would end it again. */
  async checkSource(actor: Actor, copy: Copy | undefined, changes: PostingChanges): Promise<Partial<SourceState>> {
    if (!copy) return {};
    const now = this.parts.clock.now();
    return this.parts.relistingCheck.stateOf(revived(applyChanges(actor, copy.posting, changes, now), copy, now));
  }

  /** What relisting an ad comes to, in whatever state it is. Throws if it cannot be relisted. */
  relisting(actor: Actor, intake: Intake, { copy, checked, ...ad }: Relistable, changes: PostingChanges): Proposal {
    const now = this.parts.clock.now();
    const { live, submission } = ad;
    const change = (posting: PostingRow): PostingRow => {
      const edited = applyChanges(actor, posting, changes, now);
      if (!hasClosed(edited, now)) return edited;
      const day = dayInWords(edited.expiresAt as Date, this.parts.config.TIME_ZONE);
      throw badField('expiresAt', `the closing date, ${day}, has passed. Choose a later one, or none.`);
    };
    if (live && !hasClosed(live, now))
      throw new ClientError('NOT_FOUND', `Job ${live.id} is on the board. Change its closing date with updateJob.`);
    if (live) return { ...intake.editing(ad, change), named: changes };
    if (!copy)
      throw new ClientError('NOT_FOUND', 'No copy of the job is kept: it was deleted, purged or never published.');
    const isTrusted = intake.author.waits === 'never';
    if (submission && !isTrusted) return { ...intake.editing(ad, change), named: changes, isDraft: false };
    const posting = { ...revived(change(copy.posting), copy, now), ...checked };
    // An edit that was waiting when the ad was removed goes on waiting.
    const was = submission?.changed ? {} : ad;
    return { was, posting, named: changes, isDraft: false, publishAt: null, isApproval: isTrusted };
  }

  /** Gives edited fields, or all of them, the values that the posting's feed or file last had, and lets them follow it. */
  async handBack(actor: Actor, id: string, fields?: readonly EditableField[] | null): Promise<ShownPosting> {
    return this.write(actor, await this.ownerOf(actor, id), async (intake) => {
      const ad = (await intake.find([id])).get(id);
      if (!ad) throw notFound('job', id);
      return this.edit(intake, actor, ad, (posting) => {
        const next = handedBack(posting, fields ?? editedFieldsOf(posting), this.parts.clock.now());
        refuseNewSource(actor, posting, next);
        return next;
      });
    });
  }

  private async edit(
    intake: Intake,
    actor: Actor,
    ad: Ad,
    change: (posting: PostingRow) => PostingRow,
    wishes: Wishes = {},
  ): Promise<ShownPosting> {
    const proposal = intake.editing(ad, change);
    const edited = await intake.takeOne({ ...proposal, ...wishes });
    const changed = [
      ...changedColumns(latestOf(proposal.was ?? ad), proposal.posting),
      ...(['isDraft', 'publishAt'] as const).filter((name) => !ad.live && wishes[name] !== undefined),
    ];
    if (changed.length > 0)
      await this.parts.audit.record(intake.tx, actor, auditedJob('job.updated', edited, changed.join(', ')));
    return edited;
  }

  async delete(actor: Actor, id: string): Promise<ShownPosting> {
    const accountId = await this.ownerOf(actor, id);
    const [deleted] = await this.parts.gates.writeAsActor(actor, accountId, (tx) =>
      this.deleteIn(tx, actor, accountId, [id]),
    );
    if (!deleted) throw notFound('job', id);
    return deleted;
  }

  /** Deletes these ads of one account, published or not, and returns those that it found. */
  async deleteIn(tx: Transaction, actor: Actor, accountId: string, ids: readonly string[]): Promise<ShownPosting[]> {
    const { db, remover, submissions, audit } = this.parts;
    const cause = {
      reason: 'DELETED',
      evidence: `Deleted by ${actor.kind === 'admin' ? 'the admin' : isStaff(actor) ? 'staff' : 'its owner'}`,
    } as const;
    // Or an ad that is being published at this moment could be missed in both tables.
    await lockImports(db, tx, accountId);
    const removed = await remover.remove(tx, db.isOneOf('id', ids), () => cause);
    const withdrawn = await submissions.withdraw(tx, ids);
    const deleted = [...removed, ...withdrawn.map(({ posting, state }) => shownAs(posting, state))];
    await audit.record(
      tx,
      actor,
      deleted.map((posting) => auditedJob('job.deleted', posting)),
    );
    return deleted;
  }

  /** The row as it is, for its owner to act on. */
  async stored(actor: Actor, id: string): Promise<JobPosting> {
    const posting = await this.parts.store.byId(id);
    if (!posting) throw notFound('job', id);
    requireAccess(actor, posting.accountId);
    return posting;
  }

  /** The account of an ad that is published, submitted or lately removed, if the caller may reach it. */
  async ownerOf(actor: Actor, id: string): Promise<string> {
    const { store, submissions, removalLog } = this.parts;
    const ad =
      isId(id) &&
      ((await store.byId(id)) ??
        (await submissions.byId(id)) ??
        (await removalLog.latest(id)) ??
        // It may have been published between those reads.
        (await store.byId(id)));
    if (!ad) throw notFound('job', id);
    requireAccess(actor, ad.accountId);
    return ad.accountId;
  }

  /** One transaction in which the caller writes to an account's ads, unless a gate stands. */
  write<T>(actor: Actor, accountId: string, work: (intake: Intake) => Promise<T>): Promise<T> {
    return this.parts.gates.writeNow(accountId, async (tx) =>
      work(await Intake.open(this.parts, tx, accountId, authorOf(actor))),
    );
  }
}

/** Whoever relists a posting vouches for it, or a closing date in the past would end it again at once. */
function revived(posting: PostingRow, { reason }: Copy, now: Date): PostingRow {
  return returning({ ...posting, ...uncheckedSource(posting.originType, now), vouchedAt: now }, reason);
}

export function applyChanges(actor: Actor, posting: PostingRow, changes: PostingChanges, now: Date): PostingRow {
  const merged = {
    ...posting,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
  const { originType, externalId = null } = parseInput(identity, merged);
  // A stored description is already clean, and escaping can have made it longer than an input may be.
  const keepsDescription = changes.description === undefined;
  const content = parseInput(postingContent, {
    ...merged,
    places: changes.places,
    ...(keepsDescription && { description: null }),
  });
  if (keepsDescription) content.description = posting.description;
  // A new location has its places read from it, unless they come with it.
  if (changes.places === undefined && content.location === posting.location)
    content.places = posting.places as PostingContent['places'];
  const edited = editedPosting(posting, content, originType, now);
  refuseNewSource(actor, posting, edited);
  return { ...withEditsNoted(posting, edited), externalId };
}

function refuseNewSource(actor: Actor, before: PostingRow, { originType, sourceUrl }: PostingRow): void {
  if (originType !== before.originType || (originType !== DIRECT && sourceUrl !== before.sourceUrl))
    requireAdminForSources(actor);
}

/** Any other origin would let an account dodge its closing date, or aim this server's requests. */
function requireAdminForSources(actor: Actor): void {
  if (!hasScope(actor, 'SOURCES'))
    throw new ClientError(
      'FORBIDDEN',
      'Without the staff scope SOURCES, a token can only create direct postings, and cannot change an origin or its source.',
    );
}
