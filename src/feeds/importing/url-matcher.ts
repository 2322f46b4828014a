import type { Departure } from '../../db/models.ts';
import { groupBy } from '../../group-by.ts';
import { isHomePage, namesOneJob, siteNameOf, spellingKeyOf } from '../../postings/job-urls.ts';
import { isParted } from '../../postings/twins.ts';
import { boardAt } from '../../sources/hosts/known-hosts.ts';
import { areTitlesAlike } from './likeness.ts';
import type { Claims, Match, Stored } from './matcher.ts';
import type { ImportOrder, ImportParts } from './order.ts';
import type { ReadAddresses } from './report.ts';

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
  private readonly feedUrls = new Map<string | null, string>();

  constructor(
    private readonly parts: Pick<ImportParts, 'db' | 'matcher' | 'departures'>,
    private readonly order: ImportOrder,
  ) {}

  async match(claims: Claims): Promise<void> {
    const { matcher } = this.parts;
    const { accountId } = this.order.ticket;
    const open = claims.open().filter(({ incoming }) => incoming.sourceKey ?? incoming.applyKey);
    if (open.length === 0) return;
    const sourceKeys = open.flatMap(({ incoming }) => incoming.sourceKey ?? []);
    const applyKeys = open.flatMap(({ incoming }) => incoming.applyKey ?? []);
    const stored = await matcher.find(accountId, 'sourceKey', [...sourceKeys, ...applyKeys]);
    const pointing = await matcher.find(accountId, 'applyKey', sourceKeys);
    await this.learnFeedsOf([...stored, ...pointing]);
    const storedAt = groupBy(stored, ({ sourceKey }) => sourceKey);
    const copiesOf = groupBy(pointing, ({ applyKey }) => applyKey);
    const rowsAt = groupBy(claims.matches, ({ incoming }) => incoming.sourceKey);

    for (const match of open) {
      const { sourceKey, applyKey } = match.incoming;
      const found =
        this.atSameUrl(match, storedAt.get(sourceKey), rowsAt.get(sourceKey), claims) ??
        this.behindApplyUrl(match, storedAt.get(applyKey), claims) ??
        this.behindRow(match, rowsAt.get(applyKey)) ??
        this.amongCopies(match, copiesOf.get(sourceKey), claims);
      if (found) claims.give(match, found);
    }
    const isUnheard = ({ incoming }: Match): boolean =>
      !storedAt.has(incoming.sourceKey) && !isHomePage(incoming.content.sourceUrl);
    await this.amongDeparted(claims.open().filter(isUnheard), claims);
  }

  private atSameUrl(
    match: Match,
    atUrl: Stored[] | undefined,
    rows: Match[] | undefined,
    claims: Claims,
  ): Partial<Match> | undefined {
    if (!atUrl) return undefined;
    const { content } = match.incoming;
    const { feedId } = this.order;
    // A shared URL alone makes two rows one job, unless several jobs have it or the same feed gave it a new id.
    const isOneJob =
      new Set(atUrl.map(({ id, twinKey }) => twinKey ?? id)).size === 1 &&
      (rows?.length === 1 || atUrl.some(({ title }) => areTitlesAlike(title, content.title)));
    const isTelling =
      isOneJob && !isHomePage(content.sourceUrl) && !(feedId && atUrl.some((one) => one.feedId === feedId));
    const stored = atUrl.find(
      ({ id, title, location }) =>
        claims.isFree(id) &&
        (isTelling || (title === content.title && (location ?? content.location) === content.location)),
    );
    return stored && { stored, role: this.leadOver(match, stored) > 0 ? 'original' : undefined };
  }

  /** The row is a copy of the posting to which it sends applicants, unless it is on the employer's own board. */
  private behindApplyUrl(match: Match, atUrl: Stored[] | undefined, claims: Claims): Partial<Match> | undefined {
    const { applyUrl, title } = match.incoming.content;
    const stored = atUrl && applyUrl ? linkedJobs(atUrl, applyUrl, title)[0] : undefined;
    if (!stored) return undefined;
    const isOwnBoard = this.nearness(match) === OWN_BOARD && this.leadOver(match, stored) > 0;
    return { stored, role: isOwnBoard && claims.isFree(stored.id) ? 'original' : 'copy' };
  }

  /** The same, where that posting is about to be made of another row of the batch. */
  private behindRow({ incoming }: Match, atUrl: Match[] | undefined): Partial<Match> | undefined {
    const { applyUrl, title } = incoming.content;
    if (!atUrl || !applyUrl || !incoming.applyKey) return undefined;
    const originals = atUrl.flatMap((other) => (other.role === 'copy' ? [] : other.incoming.content));
    return linkedJobs(originals, applyUrl, title).length > 0 ? { role: 'copy' } : undefined;
  }

  /** The row is the job to which stored copies send their applicants, and takes the place of the first. */
  private amongCopies(match: Match, pointing: Stored[] | undefined, claims: Claims): Partial<Match> | undefined {
    const { sourceUrl, title } = match.incoming.content;
    if (!pointing || !sourceUrl) return undefined;
    const [stored, ...copies] = linkedJobs(pointing, sourceUrl, title).filter((one) => !isParted(one));
    if (!stored) return undefined;
    // The row that brought the copy may be in this very batch.
    const rivals = claims.matches.filter((other) => other.stored?.id === stored.id);
    if (rivals.some(({ role }) => role === 'original')) return undefined;
    if (this.leadOver(match, stored) < 0) return { stored, role: 'copy' };
    for (const rival of rivals) rival.role = 'copy';
    return { stored, copies, role: 'original' };
  }

  private async amongDeparted(open: readonly Match[], claims: Claims): Promise<void> {
    const { departures } = this.parts;
    const { accountId } = this.order.ticket;
    if (!(await departures.hasAny(accountId))) return;
    const keysOfRows = open.map(({ incoming: { sourceKey, applyKey, content } }) => ({
      // Earlier versions left departures under the key of a URL as it was spelt.
      own: sourceKey ? [sourceKey, spellingKeyOf(new URL(content.sourceUrl as string))] : [],
      linked: applyKey && namesOneJob(content.applyUrl as string) ? [applyKey] : [],
    }));
    const allKeys = new Set(keysOfRows.flatMap(({ own, linked }) => [...own, ...linked]));
    const departedAt = groupBy(
      await departures.find(accountId, 'sourceKey', [...allKeys]),
      ({ sourceKey }) => sourceKey,
    );
    const lastAt = (keys: string[] = []): Departure | undefined =>
      keys.flatMap((key) => departedAt.get(key) ?? []).findLast(({ postingId }) => claims.isFree(postingId));
    for (const [index, match] of open.entries()) {
      const own = lastAt(keysOfRows[index]?.own);
      const departure = own ?? lastAt(keysOfRows[index]?.linked);
      if (departure) claims.give(match, { departure, isBehindApplyUrl: !own });
    }
  }

  private async learnFeedsOf(postings: readonly Stored[]): Promise<void> {
    const ids = postings.flatMap(({ feedId }) => (feedId && !this.feedUrls.has(feedId) ? feedId : []));
    if (ids.length === 0) return;
    const feeds = await this.parts.db.read.feed.findMany({
      where: { id: { in: [...new Set(ids)] } },
      select: { id: true, url: true, lastReport: true },
    });
    for (const { id, url, lastReport } of feeds)
      this.feedUrls.set(id, (lastReport as ReadAddresses | null)?.foundUrl ?? url);
  }

  private nearness({ incoming }: Match): number {
    return nearnessOf(this.order.feedUrl, incoming.content.sourceUrl, incoming.applyKey);
  }

  /** Above 0 if the row comes from nearer to the employer than the posting did. */
  private leadOver(match: Match, { feedId, sourceUrl, applyKey }: Stored): number {
    return this.nearness(match) - nearnessOf(this.feedUrls.get(feedId), sourceUrl, applyKey);
  }
}
