import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Clock } from '../../clock.ts';
import type { Row } from '../../db/columns.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { JobPosting, PostingRow } from '../../db/models.ts';
import { groupBy } from '../../group-by.ts';
import { decodePosting } from '../row.ts';
import { bestOf, isFoldable, RANKED_COLUMNS, type Ranked } from '../twins.ts';

const CANDIDATES_AT_ONCE = 1000;
const RANKED = raw(`"seq", "${RANKED_COLUMNS.join('", "')}"`);

/**
 * Keeps one posting of each set of twins shown, in the transactions that write them. Those of one account take turns
 * from here on, or one could fold a posting behind a twin that another is deleting.
 */
export class TwinFolder {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Sets `foldedAt` on rows that are about to be written. Folds the stored twins that they outrank, and returns those. */
  async admit(tx: Transaction, rows: readonly PostingRow[]): Promise<JobPosting[]> {
    for (const row of rows) if (row.twinKey === null) row.foldedAt = null;
    const keyed = rows.filter(({ twinKey }) => twinKey !== null);
    if (keyed.length === 0) return [];
    await this.lock(tx, keyed);
    const groups = groupBy(keyed, ({ twinKey }) => twinKey as string);
    const ids = new Set(rows.map(({ id }) => id));
    const shown = await this.select(tx, sql`${this.db.isOneOf('twinKey', [...groups.keys()])} AND "foldedAt" IS NULL`);
    const rivals = groupBy(
      shown.filter(({ id }) => !ids.has(id)),
      ({ twinKey }) => twinKey,
    );
    const now = this.clock.now();
    const outranked: string[] = [];
    for (const [key, group] of groups) {
      const stored = rivals.get(key) ?? [];
      const best = stored.length + group.length === 1 ? group[0] : bestOf([...stored, ...group]);
      const isFolded = (twin: Ranked): boolean => twin !== best && isFoldable(twin);
      for (const row of group) row.foldedAt = isFolded(row) ? (row.foldedAt ?? now) : null;
      outranked.push(...stored.filter(isFolded).map(({ id }) => id));
    }
    return this.setFolded(tx, outranked, now);
  }

  /** Call this after postings have been deleted or given another key. Shows a twin in their place, and returns those. */
  async replace(tx: Transaction, gone: readonly PostingRow[]): Promise<JobPosting[]> {
    const wereShown = gone.filter(({ twinKey, foldedAt }) => twinKey !== null && foldedAt === null);
    if (wereShown.length === 0) return [];
    await this.lock(tx, wereShown);
    const keys = new Set(wereShown.map(({ twinKey }) => twinKey as string));
    const successors: JobPosting[] = [];
    // A chosen twin can be deleted before it is shown, and one large set can fill a whole reply.
    while (keys.size > 0) {
      // Without the order, PostgreSQL would scan the table in the hope of reaching the limit early.
      const twins = await this.select(
        tx,
        sql`${this.db.isOneOf('twinKey', [...keys])} AND "foldedAt" IS NOT NULL
          ORDER BY "twinKey", "foldedAt" LIMIT ${CANDIDATES_AT_ONCE}`,
      );
      if (twins.length === 0) break;
      const sets = groupBy(twins, ({ twinKey }) => twinKey as string);
      const shown = await this.select(tx, sql`${this.db.isOneOf('twinKey', [...sets.keys()])} AND "foldedAt" IS NULL`);
      for (const { twinKey } of shown) sets.delete(twinKey as string);
      const chosen = await this.setFolded(
        tx,
        [...sets.values()].map((set) => bestOf(set).id),
        null,
      );
      for (const { twinKey } of [...shown, ...chosen]) keys.delete(twinKey as string);
      successors.push(...chosen);
    }
    return successors;
  }

  private async lock(tx: Transaction, rows: readonly PostingRow[]): Promise<void> {
    for (const accountId of [...new Set(rows.map((row) => row.accountId))].sort())
      await this.db.lock(tx, `twins:${accountId}`, 'exclusive');
  }

  private async select(tx: Transaction, clauses: Sql): Promise<Ranked[]> {
    return (await tx.$queryRaw<Row[]>`SELECT ${RANKED} FROM "JobPosting" WHERE ${clauses}`).map(decodePosting);
  }

  private async setFolded(tx: Transaction, ids: readonly string[], foldedAt: Date | null): Promise<JobPosting[]> {
    if (ids.length === 0) return [];
    const rows = await tx.$queryRaw<
      Row[]
    >`UPDATE "JobPosting" SET "foldedAt" = ${foldedAt} WHERE ${this.db.isOneOf('id', ids)} RETURNING *`;
    return rows.map(decodePosting);
  }
}
