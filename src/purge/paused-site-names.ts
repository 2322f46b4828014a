import { sqltag as sql } from '@prisma/client/runtime/client';
import type { ErasureStep } from '../accounts/erasure-step.ts';
import type { Transaction } from '../db/database.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';

/** A site's name can tell who an account was, so a pause on a site that it used loses the name. The pause stays. */
export function pausedSiteNames(store: PostingStore): ErasureStep {
  const namesUsedBy = async (reader: Transaction, accountId: string): Promise<string[]> => {
    const holds = await reader.siteHold.findMany({ where: { site: { not: null } } });
    if (holds.length === 0) return [];
    const feeds = await reader.feed.findMany({ where: { accountId }, select: { url: true } });
    const feedSites = new Set(feeds.map(({ url }) => new URL(url).origin));
    const isUsed = async (sourceSite: string): Promise<boolean> =>
      feedSites.has(sourceSite) ||
      (await store.count(sql`"sourceSite" = ${sourceSite} AND "accountId" = ${accountId}`, reader)) > 0 ||
      (await reader.jobRemoval.count({ where: { sourceSite, accountId }, take: 1 })) > 0;
    const names: string[] = [];
    for (const { site } of holds) if (site && (await isUsed(site))) names.push(site);
    return names;
  };
  return {
    name: 'names of paused sites',
    model: 'SiteHold',
    blocksDeletion: false,
    count: async (reader, accountId) => (await namesUsedBy(reader, accountId)).length,
    eraser: (accountId, write) => () =>
      write(async (tx) => {
        const where = { site: { in: await namesUsedBy(tx, accountId) } };
        return (await tx.siteHold.updateMany({ where, data: { site: null } })).count;
      }),
  };
}
