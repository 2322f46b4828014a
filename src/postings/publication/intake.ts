import { DbNull, sqltag as sql } from '@prisma/client/runtime/client';
import { type Actor, hasScope, isStaff } from '../../access/actor.ts';
import type { Clock } from '../../clock.ts';
import type { Config } from '../../config.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { JobPosting, PostingRow } from '../../db/models.ts';
import { ClientError } from '../../errors.ts';
import { lockImports } from '../import-lock.ts';
import { listedBy } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import { type Ad, latestOf, type ShownPosting, shownAs } from './ad.ts';
import { Room } from './room.ts';
import type { RuleBook } from './rule-book.ts';
import { noRoom, type Rules } from './rules.ts';
import {
  type Author,
  fitted,
  needsApproval,
  type Proposal,
  placeOf,
  type Ruling,
  ruleOn,
  type Terms,
} from './ruling.ts';
import type { Submissions } from './submissions.ts';

export interface IntakeParts {
  config: Pick<Config, 'TIME_ZONE' | 'DEFAULT_COUNTRY'>;
  db: Database;
  clock: Clock;
  store: PostingStore;
  submissions: Submissions;
  ruleBook: RuleBook;
}

/** The ad as it was stored, or why it was refused. A refusal has changed nothing. */
export type Outcome = ShownPosting | ClientError;

/** The server itself, publishing what has been let through before. */
export const BOARD: Author = { isStaff: true, waits: 'never' };
/** Staff add a feed, but they do not read what it brings. */
export const FEED: Author = { isStaff: true, waits: 'byRule' };

export function authorOf(actor: Actor): Author {
  const waits = hasScope(actor, 'MODERATE') ? 'never' : hasScope(actor, 'POSTINGS') ? 'byRule' : 'always';
  // A public site's token passes on what an employer typed, and gets no more room than the employer has.
  return { isStaff: isStaff(actor) && waits !== 'always', waits };
}

export function isAccepted(outcome: Outcome): outcome is ShownPosting {
  return !(outcome instanceof ClientError);
}

export function accepted(outcome: Outcome | undefined): ShownPosting {
  if (outcome instanceof ClientError) throw outcome;
  return outcome as ShownPosting;
}

/**
 * The one way in for an ad's content, whether it is created, edited, relisted, imported or approved. It holds each write
 * to the account's rules, and either publishes it or keeps it as a submission. It serves one transaction.
 */
export class Intake {
  private isLocked = false;

  private constructor(
    private readonly parts: IntakeParts,
    readonly tx: Transaction,
    readonly accountId: string,
    readonly author: Author,
    readonly rules: Rules,
  ) {}

  /** For a transaction that has taken the account's lock. */
  static async open(parts: IntakeParts, tx: Transaction, accountId: string, author: Author): Promise<Intake> {
    const intake = new Intake(parts, tx, accountId, author, await parts.ruleBook.inForce(accountId));
    if (intake.rules.maxLivePostings !== null) await intake.lock();
    return intake;
  }

  /** Those of the account's ads that are stored, published or not. They stay as they are until the commit. */
  async find(ids: readonly string[]): Promise<Map<string, Ad>> {
    const { db, store, submissions } = this.parts;
    const ads = new Map<string, Ad>();
    if (ids.length === 0) return ads;
    await this.lock();
    const isAsked = db.isOneOf('id', ids);
    for (const live of await store.lock(this.tx, isAsked)) ads.set(live.id, { live });
    for (const submission of await submissions.select(sql`WHERE ${isAsked}`, this.tx))
      ads.set(submission.id, { ...ads.get(submission.id), submission });
    return ads;
  }

  /** Until the commit, no other transaction can give the id to an ad of the account. */
  async byExternalId(externalId: string | null): Promise<ShownPosting | undefined> {
    if (externalId === null) return undefined;
    const { accountId, tx } = this;
    const live = await this.parts.store.byExternalId(tx, { accountId, externalId });
    if (live) return live;
    const where = sql`WHERE "externalId" = ${externalId} AND "accountId" || '' = ${accountId}`;
    const [submission] = await this.parts.submissions.select(where, tx);
    return submission && shownAs(submission.posting, submission.state);
  }

  /** An author builds on their own waiting edit. A trusted one edits what is live, and that edit goes on waiting. */
  editing(ad: Ad, change: (posting: PostingRow) => PostingRow): Proposal {
    const was = ad.live && this.author.waits === 'never' ? { live: ad.live } : ad;
    return { was, posting: change(latestOf(was)) };
  }

  /** Changes those of these ads that are stored, and returns the outcome for each by its id. */
  async edit(ids: readonly string[], change: (posting: PostingRow) => PostingRow): Promise<Map<string, Outcome>> {
    if (ids.length === 0) return new Map();
    if (await this.isPlainEdit(ids)) {
      const terms = this.terms();
      const edited = await this.parts.store.edit(this.tx, ids, (live) => fitted(change(live), terms.now, live, terms));
      return new Map(edited.map((posting) => [posting.id, posting]));
    }
    const ads = await this.find(ids);
    const outcomes = await this.take([...ads.values()].map((ad) => this.editing(ad, change)));
    return new Map([...ads.keys()].map((id, index) => [id, outcomes[index] as Outcome]));
  }

  /** Throws if it is refused. */
  async takeOne(proposal: Proposal): Promise<ShownPosting> {
    return accepted((await this.take([proposal]))[0]);
  }

  /** Returns the outcome of each proposal, in their order. One that is a refusal already is passed on as it is. */
  async take(proposals: readonly (Proposal | ClientError)[]): Promise<Outcome[]> {
    if (proposals.length === 0) return [];
    const terms = this.terms();
    const { now } = terms;
    const limit = this.rules.maxLivePostings;
    const room = await Room.of(this.parts, { accountId: this.accountId, limit, now }, this.tx);
    const claimedKeys = await this.importKeysOf(proposals.flatMap((one) => (one instanceof ClientError ? [] : one)));
    const verdicts: (Ruling | ClientError)[] = [];
    for (const proposal of proposals) {
      const ruling = proposal instanceof ClientError ? proposal : ruleOn(proposal, terms);
      if (ruling instanceof ClientError) {
        verdicts.push(ruling);
        continue;
      }
      const { was, posting, submission } = ruling;
      const wanted = placeOf(submission ? { live: was?.live, submission } : { live: posting }, now);
      const conflict = was && (await this.conflictOf(posting, was, claimedKeys));
      verdicts.push(conflict ?? (room.claim(placeOf(was ?? {}, now), wanted) ? ruling : noRoom(limit)));
    }
    const stored = await this.write(verdicts.filter((verdict): verdict is Ruling => !(verdict instanceof ClientError)));
    return verdicts.map((verdict) =>
      verdict instanceof ClientError ? verdict : (stored.get(verdict.posting.id) as ShownPosting),
    );
  }

  private terms(): Terms {
    const { config, clock } = this.parts;
    const { rules, author } = this;
    return { rules, author, now: clock.now(), zone: config.TIME_ZONE, defaultCountry: config.DEFAULT_COUNTRY };
  }

  /** Writes that count an account's ads, or move one between tables, take turns with each other and with imports. */
  async lock(): Promise<void> {
    if (!this.isLocked) await lockImports(this.parts.db, this.tx, this.accountId);
    this.isLocked = true;
  }

  /** Whether nothing can hold up or refuse an edit of these ads, which spares a large import a second read of each. */
  private async isPlainEdit(ids: readonly string[]): Promise<boolean> {
    if (needsApproval(this) || this.rules.maxLivePostings !== null) return false;
    await this.lock();
    return (await this.parts.submissions.count(this.parts.db.isOneOf('id', ids), this.tx)) === 0;
  }

  /** Who has the import keys of the ads that are coming back or have been waiting. */
  private async importKeysOf(proposals: readonly Proposal[]): Promise<Map<string, string>> {
    const keys = proposals.flatMap(({ was, posting }) => (was && !was.live ? (posting.importKey ?? []) : []));
    if (keys.length === 0) return new Map();
    const { db, store, submissions } = this.parts;
    const where = sql`${db.isOneOf('importKey', keys)} AND "accountId" || '' = ${this.accountId}`;
    const holders = [
      ...(await submissions.select(sql`WHERE ${where}`, this.tx)),
      ...(await store.lock(this.tx, where)),
    ];
    return new Map(holders.map(({ importKey, id }) => [`import:${importKey}`, id]));
  }

  /** `claimed` has the ad that holds each key, and gains this one's. */
  private async conflictOf(
    { id, externalId, importKey }: PostingRow,
    { live }: Ad,
    claimed: Map<string, string>,
  ): Promise<ClientError | undefined> {
    if (externalId !== null && externalId !== live?.externalId) {
      const holder = claimed.get(`external:${externalId}`) ?? (await this.byExternalId(externalId))?.id ?? id;
      if (holder !== id)
        return new ClientError('CONFLICT', `Job ${holder} already has the externalId "${externalId}".`);
      claimed.set(`external:${externalId}`, id);
    }
    if (importKey === null || live) return undefined;
    const holder = claimed.get(`import:${importKey}`) ?? id;
    if (holder !== id) return new ClientError('CONFLICT', `The job has been imported again since, as ${holder}.`);
    claimed.set(`import:${importKey}`, id);
    return undefined;
  }

  private async write(rulings: readonly Ruling[]): Promise<Map<string, ShownPosting>> {
    const { store, submissions } = this.parts;
    const { tx } = this;
    const held = rulings.flatMap(({ submission }) => submission ?? []);
    const published = await this.withoutLostFeeds(rulings.filter(({ submission }) => !submission));
    const idsOf = (some: Ruling[]): string[] => some.map(({ posting }) => posting.id);
    submissions.tellOfApproval(
      tx,
      rulings.flatMap(({ approves }) => approves ?? []),
    );
    await submissions.put(tx, held);
    await submissions.delete(tx, idsOf(published.filter(({ was }) => was?.submission)));
    await this.closeRemovals(idsOf(published.filter(({ was }) => was && !was.live)));
    const edits = new Map(published.flatMap(({ was, posting }) => (was?.live ? [[posting.id, posting]] : [])));
    const stored: JobPosting[] = [
      ...(await store.edit(tx, [...edits.keys()], ({ id }) => edits.get(id) as PostingRow)),
      ...(await store.insert(
        tx,
        published.flatMap(({ was, posting }) => (was?.live ? [] : posting)),
      )),
    ];
    return new Map([...stored, ...held.map(({ posting, state }) => shownAs(posting, state))].map((ad) => [ad.id, ad]));
  }

  /** A feed may have been removed while its ad was waiting, or off the board. */
  private async withoutLostFeeds(rulings: Ruling[]): Promise<Ruling[]> {
    const named = rulings.flatMap(({ was, posting: { feedId } }) =>
      was && feedId && feedId !== was.live?.feedId ? feedId : [],
    );
    if (named.length === 0) return rulings;
    const lost = new Set<string | null>(named);
    for (const { id } of await this.tx.feed.findMany({ where: { id: { in: named } }, select: { id: true } }))
      lost.delete(id);
    return rulings.map((ruling) =>
      lost.has(ruling.posting.feedId) ? { ...ruling, posting: { ...ruling.posting, ...listedBy(null) } } : ruling,
    );
  }

  /** The postings are back under their ids, so the removal log must stop answering for them. */
  private async closeRemovals(postingIds: string[]): Promise<void> {
    if (postingIds.length === 0) return;
    await this.tx.jobRemoval.updateMany({
      where: { postingId: { in: postingIds }, relistedAt: null },
      data: { relistedAt: this.parts.clock.now(), copy: DbNull, nextLookAt: null },
    });
  }
}
