import { sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import { type Actor, hasScope, isStaff, requireAccess } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import type { Clock } from '../clock.ts';
import type { Transaction } from '../db/database.ts';
import type { JobPosting, PostingRow } from '../db/models.ts';
import { ClientError, notFound, parseInput } from '../errors.ts';
import { requiredText } from '../text.ts';
import { auditedJob } from './audited.ts';
import { type PostingContent, postingContent } from './content.ts';
import { changedColumns, type EditableField, editedFieldsOf, handedBack, withEditsNoted } from './edits.ts';
import type { PostingRemover } from './remover.ts';
import { DIRECT, editedPosting, newPosting } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';

/** Fields as a caller gives them, not yet checked. Undefined leaves one as it is, and null empties it. */
export type PostingChanges = Partial<Record<keyof PostingContent | 'originType' | 'externalId', unknown>>;

// Lower case, or "Direct" would be an origin with no validator, and never expire.
const identity = z.object({ originType: requiredText(100).toLowerCase(), externalId: requiredText(200).nullish() });

/** An owner's writes. Each reply echoes what was stored, unchecked. */
export class PostingService {
  constructor(
    private readonly gates: AccountGates,
    private readonly store: PostingStore,
    private readonly remover: PostingRemover,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** If the account already has a posting with this `externalId`, returns that one and stores nothing. */
  async create(actor: Actor, accountId: string, input: PostingChanges): Promise<JobPosting> {
    requireAccess(actor, accountId);
    const { originType, externalId = null } = parseInput(identity, input);
    if (originType !== DIRECT) requireAdminForSources(actor);
    const posting = newPosting(
      parseInput(postingContent, input),
      { accountId, originType, externalId },
      this.clock.now(),
    );
    return this.gates.writeNow(accountId, async (tx) => {
      const twin = await this.store.byExternalId(tx, posting);
      if (twin) return twin;
      await this.audit.record(tx, actor, auditedJob('job.created', posting));
      return (await this.store.insert(tx, [posting]))[0] as JobPosting;
    });
  }

  async update(actor: Actor, id: string, changes: PostingChanges): Promise<JobPosting> {
    const { accountId } = await this.stored(actor, id);
    const { externalId = null } = parseInput(identity.pick({ externalId: true }), changes);
    return this.gates.writeNow(accountId, async (tx) => {
      await refuseTakenExternalId(this.store, tx, { id, accountId, externalId });
      return this.edit(tx, actor, id, (posting) => applyChanges(actor, posting, changes, this.clock.now()));
    });
  }

  /** Gives edited fields, or all of them, the values that the posting's feed or file last had, and lets them follow it. */
  async handBack(actor: Actor, id: string, fields?: readonly EditableField[] | null): Promise<JobPosting> {
    const { accountId } = await this.stored(actor, id);
    return this.gates.writeNow(accountId, (tx) =>
      this.edit(tx, actor, id, (posting) => {
        const next = handedBack(posting, fields ?? editedFieldsOf(posting), this.clock.now());
        refuseNewSource(actor, posting, next);
        return next;
      }),
    );
  }

  private async edit(
    tx: Transaction,
    actor: Actor,
    id: string,
    change: (posting: JobPosting) => PostingRow,
  ): Promise<JobPosting> {
    let changed: string[] = [];
    const [edited] = await this.store.edit(tx, [id], (posting) => {
      const next = change(posting);
      changed = changedColumns(posting, next);
      return next;
    });
    if (!edited) throw notFound('job', id);
    if (changed.length > 0) await this.audit.record(tx, actor, auditedJob('job.updated', edited, changed.join(', ')));
    return edited;
  }

  async delete(actor: Actor, id: string): Promise<JobPosting> {
    const { accountId } = await this.stored(actor, id);
    const cause = {
      reason: 'DELETED',
      evidence: isStaff(actor) ? 'Deleted by the admin' : 'Deleted by its owner',
    } as const;
    return this.gates.writeAsActor(actor, accountId, async (tx) => {
      const [deleted] = await this.remover.remove(tx, sql`"id" = ${id}`, () => cause);
      if (!deleted) throw notFound('job', id);
      await this.audit.record(tx, actor, auditedJob('job.deleted', deleted));
      return deleted;
    });
  }

  /** The row as it is, for its owner to act on. */
  async stored(actor: Actor, id: string): Promise<JobPosting> {
    const posting = await this.store.byId(id);
    if (!posting) throw notFound('job', id);
    requireAccess(actor, posting.accountId);
    return posting;
  }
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

export async function refuseTakenExternalId(
  store: PostingStore,
  tx: Transaction,
  posting: Pick<PostingRow, 'id' | 'accountId' | 'externalId'>,
): Promise<void> {
  const twin = await store.byExternalId(tx, posting);
  if (twin && twin.id !== posting.id)
    throw new ClientError('CONFLICT', `Job ${twin.id} already has the externalId "${posting.externalId}".`);
}

/** Any other origin would let an account dodge its closing date, or aim this server's requests. */
function requireAdminForSources(actor: Actor): void {
  if (!hasScope(actor, 'SOURCES'))
    throw new ClientError(
      'FORBIDDEN',
      'Without the staff scope SOURCES, a token can only create direct postings, and cannot change an origin or its source.',
    );
}
