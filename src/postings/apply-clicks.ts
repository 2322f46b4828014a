import { sqltag as sql } from '@prisma/client/runtime/client';
import type { AccountGates } from '../access/gates.ts';
import { type Clock, MINUTE, SECOND } from '../clock.ts';
import { batched, inBatches, untilDone } from '../db/batches.ts';
import type { Database } from '../db/database.ts';
import type { JobPosting } from '../db/models.ts';
import { groupBy } from '../group-by.ts';
import type { Logger } from '../logger.ts';
import { AGGREGATED } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';
import type { JobValidityService } from './validity/validity-service.ts';

const SAVE_DELAY_MS = 5 * SECOND;
/** A click makes no check due this soon after the last one, so that many clicks do not mean many requests. */
export const CLICK_CHECK_GAP_MS = 10 * MINUTE;

interface Tally extends Pick<JobPosting, 'id' | 'accountId' | 'revision'> {
  clicks: number;
  needsCheck: boolean;
}

interface ClickParts {
  db: Database;
  gates: AccountGates;
  store: PostingStore;
  validity: JobValidityService;
  clock: Clock;
  logger: Logger;
}

/** Counts the clicks on each posting's apply link. A click is only noted in memory, and many are saved together. */
export class ApplyClicks {
  private readonly unsaved = new Map<string, Tally>();
  private cancelSave: (() => void) | undefined;
  private saving: Promise<void> = Promise.resolve();
  private isStopped = false;
  private readonly storedCount = batched(async (ids: readonly string[]) => {
    const rows = await this.parts.db.read.applyCount.findMany({ where: { postingId: { in: [...ids] } } });
    const counts = new Map(rows.map(({ postingId, clicks }) => [postingId, clicks]));
    return ids.map((id) => counts.get(id) ?? 0);
  });

  constructor(private readonly parts: ClickParts) {}

  note({ id, accountId, revision, originType, sourceLastCheckedAt }: JobPosting): void {
    const { validity, clock } = this.parts;
    const msSinceCheck = clock.now().getTime() - (sourceLastCheckedAt?.getTime() ?? 0);
    const needsCheck =
      originType === AGGREGATED && validity.usesBuiltIn(AGGREGATED) && msSinceCheck >= CLICK_CHECK_GAP_MS;
    this.unsaved.set(id, { id, accountId, revision, needsCheck, clicks: (this.unsaved.get(id)?.clicks ?? 0) + 1 });
    this.saveSoon();
  }

  async countOf(postingId: string): Promise<number> {
    return (await this.storedCount(postingId)) + (this.unsaved.get(postingId)?.clicks ?? 0);
  }

  /** It never rejects. What could not be saved is tried again. */
  save(): Promise<void> {
    this.cancelSave?.();
    this.cancelSave = undefined;
    this.saving = this.saving
      .then(() => this.saveAll())
      .catch((error: unknown) => {
        this.parts.logger.warn({ err: error }, 'Apply clicks could not be saved');
        this.saveSoon();
      });
    return this.saving;
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.save();
  }

  /** Drops the counts of the postings that can no longer come back. */
  async forgetRemoved(signal: AbortSignal): Promise<void> {
    const { db, store } = this.parts;
    const isGone = sql`NOT ${store.holds(sql`"ApplyCount"."postingId"`)}
      AND NOT EXISTS (SELECT 1 FROM "Submission" WHERE "id" = "ApplyCount"."postingId")
      AND NOT EXISTS (SELECT 1 FROM "JobRemoval" WHERE "JobRemoval"."postingId" = "ApplyCount"."postingId")`;
    await untilDone(() => db.write((tx) => db.deleteSome(tx, 'ApplyCount', isGone)), signal);
  }

  private saveSoon(): void {
    if (!this.isStopped) this.cancelSave ??= this.parts.clock.after(SAVE_DELAY_MS, () => void this.save());
  }

  private async saveAll(): Promise<void> {
    const { store, clock } = this.parts;
    const tallies = [...this.unsaved.values()];
    const sourceCheckDueAt = clock.now();
    await Promise.all(
      tallies
        .filter(({ needsCheck }) => needsCheck)
        .map(({ id, revision }) => store.updateValidity({ id, revision, sourceCheckDueAt })),
    );
    for (const [accountId, ofAccount] of groupBy(tallies, (tally) => tally.accountId))
      for (const batch of inBatches(ofAccount)) await this.add(accountId, batch);
  }

  private async add(accountId: string, tallies: Tally[]): Promise<void> {
    const { db, gates, store } = this.parts;
    const incoming = db.rowSet<Pick<Tally, 'id' | 'clicks'>>({ id: 'text', clicks: 'int' }, tallies);
    // Finding each posting again under the account's lock keeps a count from landing after a purge has passed.
    await gates.writeLocked(accountId, 'shared', async (tx) => {
      // Two servers that updated the same rows in different orders would deadlock.
      await db.lock(tx, `apply-clicks:${accountId}`, 'exclusive');
      await tx.$executeRaw`
        INSERT INTO "ApplyCount" ("postingId", "accountId", "clicks")
        SELECT incoming."id", CAST(${accountId} AS TEXT), incoming."clicks"
        FROM ${incoming} WHERE ${store.holds(sql`incoming."id"`)}
        ON CONFLICT ("postingId") DO UPDATE SET "clicks" = "ApplyCount"."clicks" + excluded."clicks"`;
    });
    for (const saved of tallies) {
      const latest = this.unsaved.get(saved.id) ?? saved;
      const clicks = latest.clicks - saved.clicks;
      if (clicks === 0) this.unsaved.delete(saved.id);
      else this.unsaved.set(saved.id, { ...latest, clicks, needsCheck: latest.needsCheck && !saved.needsCheck });
    }
  }
}
