import { join, sqltag as sql } from '@prisma/client/runtime/client';
import { type Actor, listScope, requireAccess } from '../access/actor.ts';
import { addMs, type Clock, DAY } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { JobPosting } from '../db/models.ts';
import { type Page, type PageRequest, pageByNumber, pageSize } from '../db/paging.ts';
import type { RunningClock } from '../db/running-clock.ts';
import { affordable, LONG_ROWS_AT_ONCE, type ReadBudget } from './reader.ts';
import { DIRECT, type ProofState } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';
import type { SiteIndex } from './store/site-index.ts';
import { parseSite } from './validity/site.ts';
import type { Vouching } from './validity/vouching.ts';

export interface Proof {
  accountId: string;
  state: ProofState;
  since: Date;
  endsAt: Date | null;
  evidence: string | null;
  isInDoubt: boolean;
}

export interface ProofFilter {
  state: ProofState;
  accountId?: string | null;
  site?: string | null;
}

export interface ProofFigures {
  postings: number;
  provenInLastDay: number;
  removals: number;
  reversed: number;
}

interface ProofParts {
  db: Database;
  store: PostingStore;
  siteIndex: SiteIndex;
  clock: Clock;
  running: RunningClock;
  vouching: Vouching;
  /** False under the strict policy, which ends no posting for want of proof and serves none on its feed's word. */
  isCareful: boolean;
}

/** Tells operators how well postings are proven. It asks no source and removes nothing. */
export class ProofService {
  constructor(private readonly parts: ProofParts) {}

  /** Null for a posting that needs no proof. */
  of(posting: JobPosting): Proof | null {
    const { clock, running, vouching, isCareful } = this.parts;
    const { accountId, proofSince, proofEvidence, feedDroppedAtMs } = posting;
    const after = (ms: number | undefined): Date | null => (ms === undefined ? null : addMs(clock.now(), ms));
    if (posting.originType === DIRECT && feedDroppedAtMs !== null) {
      const since = addMs(clock.now(), feedDroppedAtMs - running.nowMs());
      const endsAt = after(vouching.feedDeadlineOf(posting)?.inMs);
      return { accountId, state: 'UNPROVEN', since, endsAt, evidence: 'Its feed no longer lists it', isInDoubt: false };
    }
    if (!posting.proofState || !proofSince) return null;
    const state = posting.proofState as ProofState;
    const endsAt = isCareful && state === 'UNPROVEN' ? after(vouching.deadlineOf(posting).inMs) : null;
    return {
      accountId,
      state,
      since: proofSince,
      endsAt,
      evidence: proofEvidence,
      isInDoubt: posting.sourceSilentMs !== null,
    };
  }

  /** A posting as it is stored, for its owner or the admin. */
  async stored(actor: Actor, id: string): Promise<JobPosting | null> {
    const posting = await this.parts.store.byId(id);
    if (posting) requireAccess(actor, posting.accountId);
    return posting;
  }

  /** The postings in one state as they are stored, the last stored first. */
  async list(
    actor: Actor,
    { state, site, ...filter }: ProofFilter,
    request: PageRequest,
    budget: ReadBudget,
  ): Promise<Page<JobPosting>> {
    const accountId = listScope(actor, filter.accountId);
    const scope = [
      ...(accountId === undefined ? [] : [sql`"accountId" = ${accountId}`]),
      ...(site ? [sql`"sourceSite" = ${parseSite(site)}`] : []),
    ];
    // Asked apart, so that each can use its own index.
    const kinds = [
      sql`"proofState" = ${state}`,
      ...(state === 'UNPROVEN' ? [sql`"feedDroppedAtMs" >= 0 AND "originType" = ${DIRECT}`] : []),
    ];
    const first = Math.min(pageSize(request), LONG_ROWS_AT_ONCE);
    const page = await pageByNumber<JobPosting>(
      { ...request, first },
      {
        name: 'proof',
        keyOf: (posting) => posting.seq,
        fetch: async (after, take) => {
          const bounds = after === undefined ? scope : [...scope, sql`"seq" < ${after}`];
          const found = await Promise.all(
            kinds.map((kind) =>
              this.parts.store.select(sql`WHERE ${join([kind, ...bounds], ' AND ')} ORDER BY "seq" DESC LIMIT ${take}`),
            ),
          );
          return found.flat().sort((a, b) => b.seq - a.seq);
        },
      },
    );
    const nodes = affordable(page.nodes, budget, true);
    const last = nodes.at(-1);
    return last && nodes.length < page.nodes.length
      ? { ...page, nodes, endCursor: page.cursorOf(last), hasNextPage: true }
      : page;
  }

  count(state: ProofState): Promise<number> {
    return this.parts.store.count(sql`"proofState" = ${state}`);
  }

  /** For one site's aggregated postings, or for all. */
  async figures(site?: string): Promise<ProofFigures> {
    const { db, store, siteIndex, clock } = this.parts;
    const isOnSite = site === undefined ? sql`"sourceSite" > ''` : sql`"sourceSite" = ${site}`;
    const removalsThat = (lookResult: string): Promise<number> =>
      db.read.jobRemoval.count({ where: { lookResult, sourceSite: site } });
    const [postings, provenInLastDay, standing, reversed] = await Promise.all([
      site === undefined ? store.count(sql`"proofState" > ''`) : siteIndex.count(site),
      store.count(sql`${isOnSite} AND "lastProvenOpenAt" > ${addMs(clock.now(), -DAY)}`),
      removalsThat('STANDS'),
      removalsThat('REVERSED'),
    ]);
    return { postings, provenInLastDay, removals: standing + reversed, reversed };
  }
}
