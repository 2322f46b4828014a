import { sqltag as sql } from '@prisma/client/runtime/client';
import { DAY, MINUTE } from '../../clock.ts';
import { inBatches, untilDone } from '../../db/batches.ts';
import type { Transaction } from '../../db/database.ts';
import type { FeedDetail } from '../../db/models.ts';
import { lockImports } from '../../postings/import-lock.ts';
import type { Lead } from '../../sources/careers/discovery.ts';
import { onThread } from '../../sources/careers/on-thread.ts';
import { SITEMAP } from '../../sources/careers/sitemap.ts';
import type { BoardRequest } from '../../sources/hosts/board.ts';
import type { ImportParts } from '../importing/order.ts';
import type { BoardJob } from './board-list.ts';
import type { Fetching, ReadOutcome } from './feed-source.ts';
import { BadReply, isSitesFailure, MB } from './site-requests.ts';

const DETAILS_PER_SYNC = 500;
const LONGEST_FETCH_MS = 5 * MINUTE;
/** A list does not show that a description was edited. */
const REFRESH_MS = 7 * DAY;
const MAX_BYTES = 4 * MB;
const MAX_FAILURES_IN_A_ROW = 5;
/** A site whose first pages have no job is not read further. */
const PAGES_TO_FIND_A_JOB = 25;
const NOTHING = '{}';

type Known = Pick<FeedDetail, 'version' | 'askedAt'>;

export function forgetDetails({ db, gates }: ImportParts, accountId: string, feedId: string): Promise<number> {
  const ofFeed = sql`"feedId" = ${feedId}`;
  return untilDone(() => gates.writeLocked(accountId, 'shared', (tx) => db.deleteSome(tx, 'FeedDetail', ofFeed)));
}

/** Fetches and keeps what a board's list leaves out, so that each job is asked for only when it is new or changed. */
export class JobDetails {
  private known = new Map<string, Known>();

  constructor(
    private readonly fetching: Fetching,
    private readonly lead: Lead,
    private readonly outcome: ReadOutcome,
  ) {}

  async load(): Promise<void> {
    const { parts, feed } = this.fetching;
    const select = { jobKey: true, version: true, askedAt: true };
    const rows = await parts.db.read.feedDetail.findMany({ where: { feedId: feed.id }, select });
    this.known = new Map(rows.map(({ jobKey, ...known }) => [jobKey, known]));
  }

  async hasAny(): Promise<boolean> {
    const { parts, feed } = this.fetching;
    const where = { feedId: feed.id, posting: { not: null } };
    return (await parts.db.read.feedDetail.findFirst({ where, select: { jobKey: true } })) !== null;
  }

  /** Fetches as many of those that are due as one sync may. */
  async update(jobs: readonly BoardJob[]): Promise<void> {
    const { clock } = this.fetching.parts;
    const due = this.dueAmong(jobs);
    const deadline = clock.elapsedMs() + LONGEST_FETCH_MS;
    let [asked, failed, failedInARow] = [0, 0, 0];
    let cause: Error | undefined;
    for (const job of due) {
      this.outcome.hasMoreToFetch = asked === DETAILS_PER_SYNC || clock.elapsedMs() > deadline;
      if (this.outcome.hasMoreToFetch || (asked === PAGES_TO_FIND_A_JOB && !failed && !(await this.hasAny()))) break;
      const failure = await this.fetchOne(job);
      asked++;
      failedInARow = failure ? failedInARow + 1 : 0;
      if (!failure) continue;
      failed++;
      cause = failure;
      const isToldToStop =
        this.fetching.requests.retryAfterMs > 0 || (failure instanceof BadReply && failure.status === 429);
      if (isToldToStop || failedInARow === MAX_FAILURES_IN_A_ROW) break;
    }
    const missing = due.length - asked + failed;
    const why = cause ? ` The last request failed: ${cause.message.replace(/\.?$/, '.')}` : '';
    if (missing > 0)
      this.outcome.remarks.push(`The details of ${missing} of ${jobs.length} jobs are left for a later sync.${why}`);
  }

  /** The stored details of each of these jobs, as JSON text. */
  async of(jobs: readonly BoardJob[]): Promise<(string | undefined)[]> {
    const { parts, feed } = this.fetching;
    const keys = jobs.map(({ key }) => key);
    if (!jobs.some(({ details }) => details)) return [];
    const rows = await parts.db.read.feedDetail.findMany({ where: { feedId: feed.id, jobKey: { in: keys } } });
    return keys.map((key) => rows.find(({ jobKey }) => jobKey === key)?.posting ?? undefined);
  }

  /** Forgets the jobs that have left the list. After a partial read, only those that have long been unseen. */
  async keepOnly(jobs: readonly BoardJob[]): Promise<void> {
    const { parts, feed } = this.fetching;
    const listed = new Set(jobs.map(({ key }) => key));
    const unseenSince = this.outcome.isPartial ? parts.clock.now().getTime() - 2 * REFRESH_MS : Infinity;
    const left = [...this.known].flatMap(([key, { askedAt }]) =>
      !listed.has(key) && +askedAt < unseenSince ? key : [],
    );
    for (const keys of inBatches(left))
      await this.write((tx) => tx.feedDetail.deleteMany({ where: { feedId: feed.id, jobKey: { in: keys } } }));
  }

  /** New jobs come first, and then changed ones. One that has failed goes behind the others, so it holds up none. */
  private dueAmong(jobs: readonly BoardJob[]): BoardJob[] {
    const staleBefore = this.fetching.parts.clock.now().getTime() - REFRESH_MS;
    return jobs
      .flatMap((job) => {
        const known = this.known.get(job.key);
        const [isSame, askedAt] = [known?.version === job.version, known?.askedAt.getTime() ?? 0];
        return job.details && (!isSame || askedAt < staleBefore) ? { job, isSame, askedAt } : [];
      })
      .sort((a, b) => Number(a.isSame) - Number(b.isSame) || a.askedAt - b.askedAt)
      .map(({ job }) => job);
  }

  /** Returns why it failed, if it did. What was stored of the job is only ever replaced by other details. */
  private async fetchOne({ key: jobKey, details, version }: BoardJob): Promise<Error | undefined> {
    const { parts, feed, signal } = this.fetching;
    const result = await this.request(details as BoardRequest).catch((error: unknown) => {
      if (signal.aborted || !isSitesFailure(error)) throw error;
      return error;
    });
    const fetched = typeof result === 'string' && { version, ...(result !== NOTHING && { posting: result }) };
    const key = { feedId: feed.id, jobKey };
    const update = { askedAt: parts.clock.now(), ...fetched };
    const create = { ...key, accountId: feed.accountId, ...update };
    await this.write((tx) =>
      tx.feedDetail.upsert({ where: { feedId_jobKey: key }, create, update, select: { jobKey: true } }),
    );
    return typeof result === 'string' ? undefined : result;
  }

  private async request(request: BoardRequest): Promise<string> {
    const { requests } = this.fetching;
    const reply = await requests.ask(request);
    if (reply.status !== 200) {
      const refusal = requests.refusal(reply);
      // A sitemap keeps closed jobs' pages for long, where a host's list and its API soon agree.
      if (this.lead.host === SITEMAP && [404, 410].includes(reply.status)) return NOTHING;
      throw refusal;
    }
    const details = await onThread('readDetails', {
      lead: this.lead,
      request,
      reply: await requests.whole(reply, MAX_BYTES),
    });
    if (details === undefined) throw new BadReply(`${reply.url.host} did not answer with a job.`, reply.status);
    return details;
  }

  private write(work: (tx: Transaction) => Promise<unknown>): Promise<unknown> {
    const { parts, ticket, guard } = this.fetching;
    return parts.gates.write(ticket, async (tx) => {
      await lockImports(parts.db, tx, ticket.accountId);
      await guard(tx);
      return work(tx);
    });
  }
}
