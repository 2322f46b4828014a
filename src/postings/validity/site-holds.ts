import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Actor } from '../../access/actor.ts';
import type { AuditLog } from '../../access/audit-log.ts';
import type { AccountGates } from '../../access/gates.ts';
import { addMs, type Clock, DAY } from '../../clock.ts';
import { batched } from '../../db/batches.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { SiteHold } from '../../db/models.ts';
import { ClientError } from '../../errors.ts';
import type { EventLog } from '../../events/event-log.ts';
import type { Logger } from '../../logger.ts';
import type { Checkable } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import { siteKey } from './site.ts';

export const ALL_SITES = '*';

export type Pause = Pick<SiteHold, 'key' | 'site'> & { pausedAt: Date };

export interface Brake {
  trippedAt: Date;
  /** From then on, a check that finds a held posting gone once more removes it. */
  confirmsAt: Date;
  releasedAt: Date | null;
}

/** From then on, the brake lets through the removals that it held. */
export function endOfHold({ releasedAt, confirmsAt }: Brake): Date {
  return releasedAt ?? confirmsAt;
}

export interface Holds {
  /** The pause on this site alone. */
  pausedAt: Date | null;
  allPausedAt: Date | null;
  brake: Brake | null;
}

interface HoldParts {
  db: Database;
  gates: AccountGates;
  store: PostingStore;
  events: EventLog;
  audit: AuditLog;
  clock: Clock;
  logger: Logger;
  /** How long a tripped brake holds every removal. */
  brakeMs: number;
}

/**
 * Pauses and tripped brakes. They are rows, read for each removal, so they hold on every server and across restarts.
 */
export class SiteHolds {
  private readonly row = batched(async (keys: readonly string[]) => {
    const rows = await this.parts.db.read.siteHold.findMany({ where: { key: { in: [...new Set(keys)] } } });
    return keys.map((key) => rows.find((row) => row.key === key));
  });

  constructor(private readonly parts: HoldParts) {}

  async of(site: string): Promise<Holds> {
    const [own, allPausedAt] = await Promise.all([this.row(siteKey(site)), this.allPausedAt()]);
    return { pausedAt: own?.pausedAt ?? null, allPausedAt, brake: this.brakeOf(own) };
  }

  async allPausedAt(): Promise<Date | null> {
    return (await this.row(ALL_SITES))?.pausedAt ?? null;
  }

  /** The keys of the sites that are paused by name, or braked. */
  async heldKeys(): Promise<Set<string>> {
    const rows = await this.parts.db.read.siteHold.findMany({ where: { key: { not: ALL_SITES } } });
    return new Set(rows.filter((row) => row.pausedAt || this.brakeOf(row)?.releasedAt === null).map(({ key }) => key));
  }

  /** The pauses on single sites, oldest first. */
  async pauses(): Promise<Pause[]> {
    const where = { key: { not: ALL_SITES }, pausedAt: { not: null } };
    return (await this.parts.db.read.siteHold.findMany({ where, orderBy: { pausedAt: 'asc' } })) as Pause[];
  }

  /** For one site, or for all when `site` is null. */
  async pause(actor: Actor, site: string | null): Promise<void> {
    const { db, audit, clock } = this.parts;
    const key = site === null ? ALL_SITES : siteKey(site);
    await db.write(async (tx) => {
      if ((await this.lockRow(tx, key))?.pausedAt) return;
      await saveHold(tx, key, { pausedAt: clock.now(), site });
      await audit.record(tx, actor, { action: 'removals.paused', subjectId: key });
    });
  }

  /** Takes a site's key, since its name may be gone. False if it was not paused. */
  resume(actor: Actor, key: string): Promise<boolean> {
    const { db, audit } = this.parts;
    return db.write(async (tx) => {
      if (!(await this.lockRow(tx, key))?.pausedAt) return false;
      await saveHold(tx, key, { pausedAt: null, site: null });
      await audit.record(tx, actor, { action: 'removals.resumed', subjectId: key });
      return true;
    });
  }

  async release(actor: Actor, site: string): Promise<void> {
    const { db, audit, clock } = this.parts;
    const key = siteKey(site);
    await db.write(async (tx) => {
      const brake = this.brakeOf(await this.lockRow(tx, key));
      if (!brake) throw new ClientError('NOT_FOUND', `The brake of ${site} has not tripped.`);
      if (brake.releasedAt) return;
      await saveHold(tx, key, { releasedAt: clock.now() });
      await audit.record(tx, actor, { action: 'brake.released', subjectId: key });
    });
  }

  /**
   * `posting` is the first that the brake holds. The event is its account's, so that a purge clears the site's name.
   */
  async trip(site: string, posting: Checkable, removed: number): Promise<void> {
    const { db, gates, events, clock, logger } = this.parts;
    const { id, accountId } = posting;
    const key = siteKey(site);
    await gates.writeLocked(accountId, 'shared', async (tx) => {
      const brake = this.brakeOf(await this.lockRow(tx, key));
      if (brake && clock.now() < endOfHold(brake)) return;
      await saveHold(tx, key, { brakedAt: clock.now(), releasedAt: null });
      const content = (await this.parts.store.count(sql`"id" = ${id}`, tx)) > 0 ? { site } : undefined;
      events.append(tx, [{ type: 'brake.tripped', accountId, subjectId: key, data: { removed }, content }]);
      db.afterCommit(tx, () =>
        logger.warn({ site, removed }, 'The brake has tripped: too many postings of this site are gone at once'),
      );
    });
  }

  /** Takes the brake off a site that has recovered. */
  async reset(site: string): Promise<void> {
    const where = { key: siteKey(site), brakedAt: { not: null } };
    const data = { brakedAt: null, releasedAt: null };
    const { count } = await this.parts.db.write((tx) => tx.siteHold.updateMany({ where, data }));
    if (count > 0) this.parts.logger.info({ site }, 'The brake is off: postings that it held are open again');
  }

  /** A brake ends a day after it began to let removals through, which is time for the sweep to reach every posting. */
  private brakeOf(row: SiteHold | null | undefined): Brake | null {
    if (!row?.brakedAt) return null;
    const confirmsAt = addMs(row.brakedAt, this.parts.brakeMs);
    const hasEnded = addMs(row.releasedAt ?? confirmsAt, DAY) <= this.parts.clock.now();
    return hasEnded ? null : { trippedAt: row.brakedAt, confirmsAt, releasedAt: row.releasedAt };
  }

  private async lockRow(tx: Transaction, key: string): Promise<SiteHold | null> {
    await this.parts.db.lock(tx, `site-hold:${key}`, 'exclusive');
    return tx.siteHold.findUnique({ where: { key } });
  }
}

async function saveHold(tx: Transaction, key: string, changes: Partial<Omit<SiteHold, 'key'>>): Promise<void> {
  await tx.siteHold.upsert({ where: { key }, create: { key, ...changes }, update: changes });
}
