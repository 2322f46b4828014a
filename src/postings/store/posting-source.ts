import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';
import type { JobFilter } from '../../search/filter.ts';
import { FLAGS, INDEXED_COLUMNS, type IndexedPosting, type Standing } from '../../search/index/entry.ts';
import type { IndexSource } from '../../search/index/live-shards.ts';
import { AGGREGATED, DIRECT, decodePosting } from '../row.ts';
import { placesOf } from '../whereabouts.ts';

const VERSION = raw('coalesce("rewrites", 0)');
const COLUMNS = raw(`"seq", "places", "${INDEXED_COLUMNS.join('", "')}"`);

export interface SourceSettings {
  defaultCountry?: string;
  /** Whether a posting that its feed lists is served before its first check. */
  trustsFeeds: boolean;
}

/** The postings table, as the search index reads it. */
export class PostingSource implements IndexSource {
  private readonly flags: Sql;

  constructor(
    private readonly db: Database,
    private readonly settings: SourceSettings,
  ) {
    const isUnlisted = settings.trustsFeeds ? '("feedId" IS NULL OR "feedMissedReads" IS NOT NULL)' : 'TRUE';
    this.flags = raw(`(CASE WHEN "foldedAt" IS NULL THEN 0 ELSE ${FLAGS.folded} END +
      CASE WHEN "originType" = '${AGGREGATED}' AND "sourceClearedAt" IS NULL AND ${isUnlisted} THEN ${FLAGS.waiting} ELSE 0 END)`);
  }

  async nextSeq(from: number): Promise<number | undefined> {
    const [row] = await this.db.select(sql`SELECT min("seq") AS "seq" FROM "JobPosting" WHERE "seq" >= ${from}`);
    return row?.seq == null ? undefined : Number(row.seq);
  }

  async standings(which: readonly number[] | { from: number; before: number }): Promise<Standing[]> {
    const rows = await this.listOf<[number, number, number]>(
      sql`'[' || "seq" || ',' || ${VERSION} || ',' || ${this.flags} || ']'`,
      'from' in which ? sql`"seq" >= ${which.from} AND "seq" < ${which.before}` : this.db.isOneOf('seq', which),
    );
    return rows.map(([seq, version, flags]) => ({ seq, version, flags }));
  }

  async postings(seqs: readonly number[]): Promise<IndexedPosting[]> {
    const rows = await this.db.select(sql`SELECT ${COLUMNS}, ${VERSION} AS "version", ${this.flags} AS "flags"
      FROM "JobPosting" WHERE ${this.db.isOneOf('seq', seqs)}`);
    return rows.map((row) => {
      const posting = decodePosting(row);
      return Object.assign(posting, {
        version: Number(row.version),
        flags: Number(row.flags),
        places: placesOf(posting, this.settings.defaultCountry),
        // An aggregated posting's own closing date is often invented, and ends nothing by itself.
        expiresAt: posting.originType === DIRECT ? posting.expiresAt : null,
      });
    });
  }

  /** The postings that pass the parts of a filter which the index does not hold. */
  named({ ids, feedId, importId }: JobFilter): Promise<number[]> {
    const any = sql`TRUE`;
    return this.listOf(
      sql`CAST("seq" AS TEXT)`,
      sql`${ids ? this.db.isOneOf('id', ids) : any} AND ${feedId == null ? any : sql`"feedId" = ${feedId}`} AND ${
        importId == null ? any : sql`"id" IN (SELECT "postingId" FROM "ImportChange" WHERE "importId" = ${importId})`
      }`,
    );
  }

  /** As one text, since a driver takes several times as long over thousands of rows. */
  private async listOf<Item>(json: Sql, where: Sql): Promise<Item[]> {
    const [row] = await this.db.select(
      sql`SELECT string_agg(${json}, ',') AS "items" FROM "JobPosting" WHERE ${where}`,
    );
    return JSON.parse(`[${row?.items ?? ''}]`);
  }
}
