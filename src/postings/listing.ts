import { empty, join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Database } from '../db/database.ts';
import type { JobPosting } from '../db/generated/sqlite/client.ts';
import { decodeCursor, encodeCursor, MAX_PAGE_SIZE } from '../db/paging.ts';
import { fold, storableText } from '../text.ts';
import { EMPLOYMENT_TYPES, SALARY_PERIODS, WORKPLACE_TYPES } from './content.ts';
import type { PostingStore } from './store.ts';

export const jobFilter = z.object({
  accountId: storableText(200).nullish(),
  ids: z.array(storableText(200)).max(MAX_PAGE_SIZE).nullish(),
  text: storableText(500).nullish(),
  originType: storableText(100).toLowerCase().nullish(),
  location: storableText(200).nullish(),
  workplaceType: z.enum(WORKPLACE_TYPES).nullish(),
  employmentType: z.enum(EMPLOYMENT_TYPES).nullish(),
  tags: z.array(storableText(100).toLowerCase()).max(20).nullish(),
  salaryAtLeast: z.number().nullish(),
  salaryCurrency: storableText(3).toUpperCase().nullish(),
  salaryPeriod: z.enum(SALARY_PERIODS).nullish(),
  postedSince: z.date().nullish(),
});

export type JobFilter = z.output<typeof jobFilter>;

/** Stored postings in some order, not yet validated. */
export interface Listing {
  /** Up to `take` postings after the cursor. */
  fetch(after: string | undefined, take: number): Promise<JobPosting[]>;
  /** The cursor of a posting that `fetch` returned. */
  cursorOf(posting: JobPosting): string;
}

/** Every part of a filter but its text, as conditions on `JobPosting`. */
export function filterConditions(db: Database, filter: JobFilter): Sql[] {
  const { accountId, ids, originType, location, workplaceType, employmentType, tags } = filter;
  const { salaryAtLeast, salaryCurrency, salaryPeriod, postedSince } = filter;
  const conditions: Sql[] = [];
  if (accountId != null) conditions.push(sql`"accountId" = ${accountId}`);
  if (ids) conditions.push(db.isOneOf('id', ids));
  if (originType) conditions.push(sql`"originType" = ${originType}`);
  if (location) conditions.push(sql`"locationKey" LIKE ${`%${fold(location).replace(/[!%_]/g, '!$&')}%`} ESCAPE '!'`);
  if (workplaceType) conditions.push(sql`"workplaceType" = ${workplaceType}`);
  if (employmentType) conditions.push(sql`"employmentType" = ${employmentType}`);
  if (tags?.length) conditions.push(db.containsAll('tags', tags));
  if (salaryAtLeast != null) conditions.push(sql`coalesce("salaryMax", "salaryMin") >= ${salaryAtLeast}`);
  if (salaryCurrency) conditions.push(sql`"salaryCurrency" = ${salaryCurrency}`);
  if (salaryPeriod) conditions.push(sql`"salaryPeriod" = ${salaryPeriod}`);
  if (postedSince) conditions.push(sql`"postedAt" >= ${postedSince}`);
  return conditions;
}

export function newestFirst(db: Database, store: PostingStore, filter: JobFilter): Listing {
  return {
    fetch(after, take) {
      const conditions = filterConditions(db, filter);
      if (after) {
        const [postedAt = 0, seq] = decodeCursor('jobs', after, /^(-\d{1,14}|[12]?\d{1,14})_1?\d{1,9}$/)
          .split('_')
          .map(Number);
        conditions.push(sql`("postedAt", "seq") < (${new Date(postedAt)}, ${seq})`);
      }
      const where = conditions.length > 0 ? sql`WHERE ${join(conditions, ' AND ')}` : empty;
      return store.select(sql`${where} ORDER BY "postedAt" DESC, "seq" DESC LIMIT ${take}`);
    },
    cursorOf: ({ postedAt, seq }) => encodeCursor('jobs', `${postedAt.getTime()}_${seq}`),
  };
}
