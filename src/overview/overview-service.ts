import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../db/database.ts';
import { GOOGLE_GAPS, type GoogleGap, gapBit } from '../db/enums.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import type { FileStore } from '../repositories/file-store.ts';

export interface StorageUse {
  usedBytes: number;
  tombstoneBytes: number;
  files: number;
  /** Null in a bucket. */
  freeBytes: number | null;
  isLow: boolean;
}

export interface GoogleGaps {
  postingCount: number;
  byGap: { gap: GoogleGap; count: number }[];
}

const MAX_FAILED_PURGES = 100;

/** The figures for a whole install. None of them reads a posting's or a file's row. */
export class OverviewService {
  constructor(
    private readonly db: Database,
    private readonly postings: PostingStore,
    private readonly files: FileStore,
    private readonly minFreeBytes: number,
  ) {}

  accountCount(): Promise<number> {
    return this.db.read.account.count();
  }

  async lockedAccountCount(): Promise<number> {
    const inForce = { OR: [{ deadline: null }, { deadline: { gt: await this.db.now() } }] };
    return (await this.db.read.gate.groupBy({ by: ['accountId'], where: inForce })).length;
  }

  openReportCount(): Promise<number> {
    return this.db.read.jobReport.count({ where: { handledAt: null } });
  }

  async googleGaps(): Promise<GoogleGaps> {
    const groups = await this.postings.countByGaps();
    const having = (bits: number): number =>
      groups.reduce((sum, { gapBits, count }) => sum + (gapBits & bits ? count : 0), 0);
    return { postingCount: having(~0), byGap: GOOGLE_GAPS.map((gap) => ({ gap, count: having(gapBit(gap)) })) };
  }

  async storage(): Promise<StorageUse> {
    const [row] = await this.db.select(sql`
      SELECT sum("storedBytes") AS "used", sum("fileCount") AS "files",
        sum(CASE WHEN "deletedAt" IS NOT NULL THEN "storedBytes" END) AS "tombstones"
      FROM "Repository"`);
    const freeBytes = (await this.files.freeBytes()) ?? null;
    return {
      usedBytes: Number(row?.used),
      tombstoneBytes: Number(row?.tombstones),
      files: Number(row?.files),
      freeBytes,
      isLow: freeBytes !== null && freeBytes < this.minFreeBytes,
    };
  }

  /** Failed purges that were neither dismissed nor followed by another, of accounts that still exist. Newest first. */
  async failedPurgeIds(): Promise<string[]> {
    const rows = await this.db.select(sql`
      SELECT "id" FROM "PurgeRecord" AS purge
      WHERE "state" = 'FAILED' AND "dismissedAt" IS NULL
        AND EXISTS (SELECT 1 FROM "Account" WHERE "Account"."id" = purge."accountId")
        AND NOT EXISTS (
          SELECT 1 FROM "PurgeRecord" AS later WHERE later."accountId" = purge."accountId" AND later."id" > purge."id")
      ORDER BY "id" DESC LIMIT ${MAX_FAILED_PURGES}`);
    return rows.map(({ id }) => String(id));
  }
}
