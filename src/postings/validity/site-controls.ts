import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Actor } from '../../access/actor.ts';
import { addMs, type Clock } from '../../clock.ts';
import { inBatches } from '../../db/batches.ts';
import type { Database } from '../../db/database.ts';
import type { PostingStore } from '../store/posting-store.ts';
import type { SiteIndex } from '../store/site-index.ts';
import { siteKey } from './site.ts';
import { ALL_SITES, type SiteHolds } from './site-holds.ts';

interface ControlParts {
  db: Database;
  store: PostingStore;
  siteIndex: SiteIndex;
  siteHolds: SiteHolds;
  clock: Clock;
  /** How long a held posting waits for its next check. */
  revisitMs: number;
  /** Starts the scheduled jobs that remove postings, without waiting for them. */
  sweepNow(): void;
}

/** An operator's ways to end a hold. What it held is checked at once, and not when its turn would have come. */
export class SiteControls {
  constructor(private readonly parts: ControlParts) {}

  async releaseBrake(actor: Actor, site: string): Promise<void> {
    await this.parts.siteHolds.release(actor, site);
    await this.makeHeldDue(site);
    this.parts.sweepNow();
  }

  /** For one site, or for all when `site` is null. */
  async resume(actor: Actor, site: string | null): Promise<void> {
    const { siteHolds, siteIndex, sweepNow } = this.parts;
    if (!(await siteHolds.resume(actor, site === null ? ALL_SITES : siteKey(site)))) return;
    if (site !== null) await this.makeHeldDue(site);
    else for await (const sites of siteIndex.sites()) for (const each of sites) await this.makeHeldDue(each.site);
    sweepNow();
  }

  private async makeHeldDue(site: string): Promise<void> {
    const { db, store, clock, revisitMs } = this.parts;
    const now = clock.now();
    const held = await store.selectColumns(
      ['id'],
      sql`WHERE "sourceSite" = ${site} AND "sourceSilentMs" IS NOT NULL
        AND "sourceCheckDueAt" > ${now} AND "sourceCheckDueAt" <= ${addMs(now, revisitMs)}`,
    );
    for (const patches of inBatches(held.map(({ id }) => ({ id, sourceCheckDueAt: now }))))
      await db.write((tx) => store.patch(tx, patches));
  }
}
