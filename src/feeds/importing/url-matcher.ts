import type { Departure } from '../../db/models.ts';
import { groupBy } from '../../group-by.ts';
import { isHomePage, namesOneJob, siteNameOf, spellingKeyOf } from '../../postings/job-urls.ts';
import { isParted } from '../../postings/twins.ts';
import { boardAt } from '../syncing/boards.ts';
import { areTitlesAlike } from './likeness.ts';
import type { Claims, Match, Stored } from './matcher.ts';
import type { ImportOrder, ImportParts } from './order.ts';

/** How near to the employer a feed is: a hosted board is nearest, and then a site that lists its own pages. */
const [ELSEWHERE, OWN_SITE, OWN_BOARD] = [0, 1, 2];

function nearnessOf(feedUrl: string | undefined, sourceUrl: string | null, applyKey: string | null): number {
  if (!feedUrl) return ELSEWHERE;
  const feed = new URL(feedUrl);
  if (boardAt(feed)) return OWN_BOARD;
  // An aggregator lists its own pages too, but they send applicants on.
  return sourceUrl && !applyKey && siteNameOf(feed) === siteNameOf(new URL(sourceUrl)) ? OWN_SITE : ELSEWHERE;
}

/** The postings at the other end of an apply link that are the job called `title`. Many jobs link to one careers page. */
function linkedJobs<Job extends { title: string }>(jobs: readonly Job[], url: string, title: string): Job[] {
  if (jobs.length === 0 || isHomePage(url)) return [];
  if (!namesOneJob(url)) return jobs.filter((job) => job.title === title);
  return jobs.length === 1 ? [...jobs] : jobs.filter((job) => areTitlesAlike(job.title, title));
}

/** Finds the postings of rows that are new by their own keys, through their source and apply URLs. */
export class UrlMatcher {
  private readonly feedUrls = new Map<string, string | undefined>();

  constructor(
    private readonly parts: Pick<ImportParts, 'db' | 'matcher' | 'departures'>,
    private readonly order: ImportOrder,
  ) {}

  async match(claims: Claims): Promise<void> {
    const { matcher, departures } = this.parts;
    const { accountId } = this.order.ticket;
    const open = claims.open();
    // Earlier versions stored, and left departures under, the key of a URL as it was spelt.
    const spellings = open.map(
      ({ incoming: { content } }) => content.sourceUrl && spellingKeyOf(new URL(content.sourceUrl)),
    );
    const sourceKeys = open.flatMap(({ incoming }) => incoming.sourceKey ?? []);
    const others = [...spellings, ...open.map(({ incoming }) => incoming.applyKey)];
    const keys = [...new Set([...sourceKeys, ...others])].filter((key) => key !== null);
    const storedAt = groupBy(await matcher.find(accountId, 'sourceKey', keys), ({ sourceKey }) => sourceKey);
    const departedAt = groupBy(await departures.find(accountId, 'sourceKey', keys), ({ sourceKey }) => sourceKey);
    const copiesOf = groupBy(await matcher.find(accountId, 'applyKey', sourceKeys), ({ applyKey }) => applyKey);
    const rowsAt = groupBy(claims.matches, ({ incoming }) => incoming.sourceKey);

    for (const [index, match] of open.entries()) {
      const { sourceKey, applyKey, content } = match.incoming;
      const at = <T>(found: Map<string | null, T[]>): T[] =>
        found.get(sourceKey) ?? found.get(spellings[index] ?? null) ?? [];
      const rows = applyKey
        ? (rowsAt.get(applyKey) ?? []).filter(({ incoming }) => incoming.applyKey !== sourceKey)
        : [];
      const found =
        (await this.atSameUrl(match, at(storedAt), claims)) ??
        (await this.behindApplyUrl(match, storedAt.get(applyKey) ?? [], rows, claims)) ??
        (await this.amongCopies(match, copiesOf.get(sourceKey) ?? [], claims)) ??
        (at(storedAt).length > 0 || isHomePage(content.sourceUrl)
          ? undefined
          : this.departed(match, at(departedAt), departedAt.get(applyKey) ?? [], claims));
      if (found) claims.give(match, found);
    }
  }

  private async atSameUrl(match: Match, atUrl: Stored[], claims: Claims): Promise<Partial<Match> | undefined> {
    const { content } = match.incoming;
    const { feedId } = this.order;
    // A shared URL alone makes two rows one job, unless several jobs have it or the same feed gave it a new id.
    const isOneJob = new Set(atUrl.map(({ id, twinKey }) => twinKey ?? id)).size === 1;
    const isTelling =
      isOneJob && !isHomePage(content.sourceUrl) && !(feedId && atUrl.some((one) => one.feedId === feedId));
    const stored = atUrl.find(
      ({ id, title, location }) =>
        claims.isFree(id) &&
        (isTelling || (title === content.title && (location ?? content.location) === content.location)),
    );
    return stored && { stored, role: (await this.leadOver(match, stored)) > 0 ? 'original' : undefined };
  }

  /** The job that the row's apply URL leads to, which is stored or is another of the batch's `rows`. */
  private async behindApplyUrl(
    match: Match,
    atUrl: Stored[],
    rows: Match[],
    claims: Claims,
  ): Promise<Partial<Match> | undefined> {
    const { applyUrl, title } = match.incoming.content;
    if (!applyUrl) return undefined;
    const [stored] = linkedJobs(atUrl, applyUrl, title);
    if (!stored) {
      const contents = rows.map(({ incoming }) => incoming.content);
      return linkedJobs(contents, applyUrl, title).length > 0 ? { role: 'copy' } : undefined;
    }
    const isOwnBoard = this.nearness(match) === OWN_BOARD && (await this.leadOver(match, stored)) > 0;
    return { stored, role: isOwnBoard && claims.isFree(stored.id) ? 'original' : 'copy' };
  }

  /** The row is the job to which stored copies send their applicants, and takes the place of the first. */
  private async amongCopies(match: Match, pointing: Stored[], claims: Claims): Promise<Partial<Match> | undefined> {
    const { sourceUrl, title } = match.incoming.content;
    const takenHere = new Set(
      pointing.length > 0 ? claims.matches.flatMap(({ role, stored }) => (role === 'original' ? stored?.id : [])) : [],
    );
    const [stored, ...copies] = linkedJobs(pointing, sourceUrl ?? '', title).filter(
      (one) => !takenHere.has(one.id) && !isParted(one),
    );
    if (!stored) return undefined;
    if ((await this.leadOver(match, stored)) < 0) return { stored, role: 'copy' };
    // The row that brought the copy may be in this very batch.
    for (const other of claims.matches) if (other.stored?.id === stored.id) other.role = 'copy';
    return { stored, copies, role: 'original' };
  }

  private departed(
    match: Match,
    atUrl: Departure[],
    atApplyUrl: Departure[],
    claims: Claims,
  ): Partial<Match> | undefined {
    const isFree = ({ postingId }: Departure): boolean => claims.isFree(postingId);
    const own = atUrl.findLast(isFree);
    if (own) return { departure: own };
    const original = atApplyUrl.findLast(isFree);
    return original && namesOneJob(match.incoming.content.applyUrl as string)
      ? { departure: original, isBehindApplyUrl: true }
      : undefined;
  }

  private nearness({ incoming }: Match): number {
    return nearnessOf(this.order.feedUrl, incoming.content.sourceUrl, incoming.applyKey);
  }

  /** Above 0 if the row comes from nearer to the employer than the posting did. */
  private async leadOver(match: Match, { feedId, sourceUrl, applyKey }: Stored): Promise<number> {
    if (feedId && !this.feedUrls.has(feedId)) {
      const feed = await this.parts.db.read.feed.findUnique({ where: { id: feedId }, select: { url: true } });
      this.feedUrls.set(feedId, feed?.url);
    }
    return this.nearness(match) - nearnessOf(this.feedUrls.get(feedId ?? ''), sourceUrl, applyKey);
  }
}
