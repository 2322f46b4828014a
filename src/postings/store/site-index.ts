import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { BATCH_SIZE } from '../../db/batches.ts';
import { rowDecoder } from '../../db/columns.ts';
import type { Database } from '../../db/database.ts';

export interface IndexedSite {
  site: string;
  /** When its next posting is due for a check. */
  dueAt: Date;
}

const decodeSite = rowDecoder<Omit<IndexedSite, 'dueAt'> & { dueAt: Date | null }>({ site: 'text', dueAt: 'date' });

/** Aggregated postings by site. Every query here is served by the index on site and due time. */
export class SiteIndex {
  constructor(private readonly db: Database) {}

  /** The sites after `after`, by name. It steps from one site to the next, so their sizes do not matter. */
  async *sites(after = ''): AsyncGenerator<IndexedSite[]> {
    for (let from = after; ; ) {
      const rows = await this.db.select(sql`
        WITH RECURSIVE step (site, number) AS (
          SELECT min("sourceSite"), 1 FROM "JobPosting" WHERE "sourceSite" > ${from}
          UNION ALL
          SELECT (SELECT min("sourceSite") FROM "JobPosting" WHERE "sourceSite" > step.site), number + 1
          FROM step WHERE site IS NOT NULL AND number < ${BATCH_SIZE})
        SELECT site, (SELECT min("sourceCheckDueAt") FROM "JobPosting" WHERE "sourceSite" = step.site) AS "dueAt"
        FROM step WHERE site IS NOT NULL ORDER BY number`);
      const sites = rows.map(decodeSite);
      // A direct posting can have a source URL too, but is never due.
      yield sites.filter((site): site is IndexedSite => site.dueAt !== null);
      const last = sites[BATCH_SIZE - 1];
      if (!last) return;
      from = last.site;
      await nextTurn();
    }
  }

  /** The longest overdue first. The null site holds the postings that have no source URL. */
  async dueIds(site: string | null, now: Date, limit: number): Promise<string[]> {
    const isOfSite = site === null ? sql`"sourceSite" IS NULL` : sql`"sourceSite" = ${site}`;
    const rows = await this.db.select(sql`
      SELECT "id" FROM "JobPosting" WHERE ${isOfSite} AND "sourceCheckDueAt" <= ${now}
      ORDER BY "sourceCheckDueAt" LIMIT ${limit}`);
    return rows.map(({ id }) => String(id));
  }

  /** How many postings the site has, or how many of them are due by `dueBy`. Counting stops at `atMost`. */
  async count(site: string, { dueBy, atMost = 2 ** 31 - 1 }: { dueBy?: Date; atMost?: number } = {}): Promise<number> {
    const isDue = dueBy ? sql`<= ${dueBy}` : sql`IS NOT NULL`;
    const [row] = await this.db.select(sql`
      SELECT count(*) AS count FROM (
        SELECT 1 FROM "JobPosting" WHERE "sourceSite" = ${site} AND "sourceCheckDueAt" ${isDue} LIMIT ${atMost}) AS counted`);
    return Number(row?.count);
  }
}
