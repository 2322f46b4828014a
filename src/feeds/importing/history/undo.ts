import { sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../../../access/gates.ts';
import { untilDone } from '../../../db/batches.ts';
import type { Transaction } from '../../../db/database.ts';
import type { ImportChange, PostingRow, Prisma } from '../../../db/models.ts';
import { groupBy } from '../../../group-by.ts';
import { fieldsThatDiffer, resupplied } from '../../../postings/edits.ts';
import { lockImports } from '../../../postings/import-lock.ts';
import { latestOf } from '../../../postings/publication/ad.ts';
import { Intake, type IntakeParts } from '../../../postings/publication/intake.ts';
import type { Author } from '../../../postings/publication/ruling.ts';
import { type RemovalLog, returning } from '../../../postings/removal-log.ts';
import { POSTINGS_AT_ONCE, type PostingRemover } from '../../../postings/remover.ts';
import { listedBy, uncheckedSource } from '../../../postings/row.ts';
import type { Departures } from '../departures.ts';
import { hasKey } from '../key-lookup.ts';
import { type Before, decodeBefore } from './changes.ts';

export interface UndoParts extends IntakeParts {
  gates: AccountGates;
  remover: PostingRemover;
  removalLog: RemovalLog;
  departures: Departures;
}

const CAUSE = { reason: 'UNDONE', evidence: 'The import that created it was undone' } as const;
/** The reasons for which a posting can be removed because of what an import made of it. */
const VERDICTS = ['EXPIRED', 'GONE', 'UNREACHABLE', 'UNPROVEN'];

function idsOf(changes: readonly ImportChange[]): string[] {
  return changes.map(({ postingId }) => postingId);
}

/**
 * Takes one import back. Each transaction deletes the changes that it has undone, so what is left is what is to do.
 * A posting that a feed has taken over since is that feed's, and stays as it is.
 */
export class ImportUndo {
  constructor(
    private readonly parts: UndoParts,
    private readonly accountId: string,
    private readonly importId: string,
    private readonly author: Author,
  ) {}

  async run(signal?: AbortSignal): Promise<void> {
    await untilDone(() => this.parts.gates.writeNow(this.accountId, (tx) => this.undoSome(tx)), signal);
  }

  private async undoSome(tx: Transaction): Promise<number> {
    const { db, clock } = this.parts;
    const { importId } = this;
    await lockImports(db, tx, this.accountId);
    const changes = await tx.importChange.findMany({
      where: { importId },
      orderBy: { postingId: 'asc' },
      take: POSTINGS_AT_ONCE,
    });
    if (changes.length === 0) {
      const data = { state: 'UNDONE', undoneAt: clock.now() };
      await tx.importRecord.updateMany({ where: { id: importId, undoneAt: null }, data });
      return 0;
    }
    await this.removeCreated(
      tx,
      changes.filter(({ before }) => !before),
    );
    await this.restoreChanged(
      tx,
      await this.passOnSuperseded(
        tx,
        changes.filter(({ before }) => before),
      ),
    );
    const range = { gte: changes[0]?.postingId, lte: changes.at(-1)?.postingId };
    await tx.importChange.deleteMany({ where: { importId, postingId: range } });
    return changes.length;
  }

  private async removeCreated(tx: Transaction, changes: readonly ImportChange[]): Promise<void> {
    if (changes.length === 0) return;
    const { db, remover, departures, submissions } = this.parts;
    const isCreated = db.isOneOf('id', idsOf(changes));
    await submissions.withdraw(tx, await submissions.ids(sql`WHERE ${isCreated} AND "feedId" IS NULL`));
    const removed = new Set(
      (await remover.remove(tx, sql`${isCreated} AND "feedId" IS NULL`, () => CAUSE)).map(({ id }) => id),
    );
    // The next import is to find what this one found: nothing, or a job that had been removed, and why.
    const undone = changes.filter(({ postingId }) => removed.has(postingId));
    for (const [reason, alike] of groupBy(undone, ({ departedAs }) => departedAs)) {
      if (reason === null) await departures.forget(tx, idsOf(alike));
      else await tx.departure.updateMany({ where: { postingId: { in: idsOf(alike) } }, data: { reason } });
    }
    // One that its source has ended already must not come back on a second look.
    await tx.$executeRaw`UPDATE "JobRemoval" SET "nextLookAt" = NULL
      WHERE ${db.isOneOf('postingId', idsOf(changes.filter(({ postingId }) => !removed.has(postingId))))} AND "feedId" IS NULL`;
  }

  /**
   * Where a later import has written a posting again, its text stays, and undoing that one is to go back past this one
   * too. Returns the other changes.
   */
  private async passOnSuperseded(tx: Transaction, changes: readonly ImportChange[]): Promise<ImportChange[]> {
    if (changes.length === 0) return [];
    const all = await tx.importChange.findMany({
      where: { postingId: { in: idsOf(changes) }, revision: { gt: 0 } },
      orderBy: { revision: 'asc' },
      omit: { before: true },
    });
    const latest: ImportChange[] = [];
    for (const change of changes) {
      const { postingId, revision, before } = change;
      const next = all.find((other) => other.postingId === postingId && Number(other.revision) > Number(revision));
      if (!next) latest.push(change);
      else if (next.departedAs === null) {
        const data = { before: before as Prisma.InputJsonObject };
        await tx.importChange.updateMany({ where: { importId: next.importId, postingId }, data });
      }
    }
    return latest;
  }

  private async restoreChanged(tx: Transaction, changes: readonly ImportChange[]): Promise<void> {
    if (changes.length === 0) return;
    const { db, store, submissions, removalLog, clock } = this.parts;
    const befores = new Map(changes.map((change) => [change.postingId, decodeBefore(change)]));
    const keys = [...befores.values()].flatMap(({ importKey }) => importKey ?? []);
    const held = new Set(
      (await store.lock(tx, hasKey(db, this.accountId, 'importKey', keys))).map(({ importKey }) => importKey),
    );
    const feedIds = [...befores.values()].flatMap(({ feedId }) => feedId ?? []);
    const feeds = await tx.feed.findMany({ where: { id: { in: feedIds } }, select: { id: true } });
    const restored = (posting: PostingRow): PostingRow => {
      const { importKey, contentHash, feedId, feedDroppedAtMs, feedMissedReads, ...supplied } = befores.get(
        posting.id,
      ) as Before;
      return {
        ...resupplied(posting, supplied, clock.now()),
        ...(feeds.some(({ id }) => id === feedId) ? { feedId, feedDroppedAtMs, feedMissedReads } : listedBy(null)),
        importKey: held.has(importKey) ? posting.importKey : importKey,
        contentHash,
      };
    };
    const intake = await Intake.open(this.parts, tx, this.accountId, this.author);
    const ads = await intake.find(idsOf(changes));
    const own = [...ads].filter(([, ad]) => latestOf(ad).feedId === null);
    // An edit that an import sent in, and that is still waiting, has nothing left to say.
    await submissions.withdraw(
      tx,
      own.flatMap(([id, { live, submission }]) => (live && submission?.changed?.includes('contentHash') ? id : [])),
    );
    await intake.edit(
      own.map(([id]) => id),
      restored,
    );

    // A wrong closing date or URL may have ended the posting by now.
    const gone = idsOf(changes).filter((id) => !ads.has(id));
    await intake.take(
      [...(await removalLog.copiesOf(tx, gone)).values()].flatMap(({ posting: copy, reason }) => {
        const posting = restored(copy);
        const wasEnded = fieldsThatDiffer(copy, posting).some((field) => field === 'EXPIRES_AT' || field === 'SOURCE');
        if (!wasEnded || copy.feedId || !VERDICTS.includes(reason)) return [];
        return {
          was: {},
          posting: returning({ ...posting, ...uncheckedSource(posting.originType, clock.now()) }, reason),
        };
      }),
    );
  }
}
