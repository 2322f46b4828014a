import type { Transaction } from '../../db/database.ts';
import { suppliedOf } from '../../postings/edits.ts';
import { digest } from '../reading/identity.ts';
import { areTitlesAlike, traitsOf } from './likeness.ts';
import type { Incoming, Match } from './matcher.ts';
import type { ImportParts } from './order.ts';

/** How a row compares with what is known under its id. Undefined if nothing is, or too little to tell. */
type Likeness = 'same' | 'alike' | 'unlike' | undefined;

interface Tally {
  alike: number;
  unlike: number;
}

interface Verdict {
  tallies: Tally[];
  /** Where the file's new rows go. */
  home: number;
  /** The highest space that the account has. */
  last: number;
}

function keyIn(space: number, { importKey }: Incoming): string {
  return space === 0 ? importKey : digest(importKey, space);
}

function isAnotherFiles({ alike, unlike }: Tally): boolean {
  return unlike > alike;
}

/**
 * Keeps apart uploads that number different jobs alike. An account's ids live in numbered spaces, and a file belongs to
 * the one whose postings its rows resemble. If most of its matches share nothing but the id, it gets a new space.
 */
export class IdSpaces {
  /** Whether the file has been given a new space. */
  get isAnotherFile(): boolean {
    return this.opened !== undefined;
  }

  private opened: number | undefined;
  private tallies: Tally[] = [];
  /** On the batch in hand, which may be placed more than once before it is stored. */
  private verdict: Verdict = { tallies: [], home: 0, last: 0 };

  constructor(
    private readonly parts: Pick<ImportParts, 'db' | 'store' | 'matcher'>,
    private readonly accountId: string,
    /** The operator's word that a stored id is the same job. */
    private readonly trustsIds: boolean,
  ) {}

  /** Each row under the key that it has in its space, with what is known under that key. */
  async place(rows: readonly Incoming[]): Promise<Match[]> {
    const { db, matcher } = this.parts;
    const { accountId } = this;
    const numbered = rows.filter(({ id }) => id !== undefined);
    const account = await db.read.account.findUnique({ where: { id: accountId }, select: { lastIdSpace: true } });
    const last = account?.lastIdSpace ?? 0;
    const spaces: { matches: Match[]; likenesses: Likeness[]; tally: Tally }[] = [];
    for (let space = 0; space <= last; space++) {
      const matches = await matcher.byKey(accountId, numbered, (row) => keyIn(space, row));
      const likenesses = await this.compare(matches);
      const { alike, unlike } = this.tallies[space] ?? { alike: 0, unlike: 0 };
      const count = (...wanted: Likeness[]): number => likenesses.filter((one) => wanted.includes(one)).length;
      const tally = { alike: alike + count('same', 'alike'), unlike: this.trustsIds ? 0 : unlike + count('unlike') };
      spaces.push({ matches, likenesses, tally });
    }
    const tallies = spaces.map(({ tally }) => tally);
    const home = this.homeBy(tallies);
    this.verdict = { tallies, home, last };

    const homeFirst = [...spaces.slice(home, home + 1), ...spaces];
    const placed = numbered.map((incoming, index): Match => {
      const holder = homeFirst.find(
        ({ likenesses, tally }) =>
          likenesses[index] === 'same' || (likenesses[index] === 'alike' && !isAnotherFiles(tally)),
      );
      return (holder ?? spaces[home])?.matches[index] ?? { incoming, importKey: keyIn(home, incoming) };
    });
    const others = await matcher.byKey(
      accountId,
      rows.filter(({ id }) => id === undefined),
    );
    return [...placed, ...others].sort((a, b) => a.incoming.row - b.incoming.row);
  }

  /** Call this in the transaction that stores the batch. */
  async save(tx: Transaction): Promise<void> {
    const { home, last } = this.verdict;
    if (home > last) await tx.account.update({ where: { id: this.accountId }, data: { lastIdSpace: home } });
  }

  /** Call this once the batch is done with, so that it counts towards the verdicts on the next. */
  advance(): void {
    const { tallies, home, last } = this.verdict;
    this.tallies = tallies;
    if (home > last) this.opened = home;
  }

  private homeBy(tallies: readonly Tally[]): number {
    const claims = tallies.map((tally) => (isAnotherFiles(tally) ? 0 : tally.alike));
    const best = Math.max(...claims);
    if (best > 0) return claims.indexOf(best);
    if (!tallies.some(isAnotherFiles)) return 0;
    const opened = this.opened === undefined ? undefined : tallies[this.opened];
    return opened && !isAnotherFiles(opened) ? (this.opened as number) : tallies.length;
  }

  private async compare(matches: readonly Match[]): Promise<Likeness[]> {
    const likenesses = matches.map(({ incoming, stored, departure }): Likeness => {
      if ((stored ?? departure)?.contentHash === incoming.contentHash) return 'same';
      if (stored) return areTitlesAlike(stored.title, incoming.content.title, incoming.id) ? 'alike' : 'unlike';
      return departure?.sourceKey && departure.sourceKey === incoming.sourceKey ? 'alike' : undefined;
    });
    const doubted = matches.flatMap(({ stored }, index) => (stored && likenesses[index] === 'unlike' ? stored.id : []));
    if (doubted.length === 0) return likenesses;

    const postings = new Map((await this.parts.store.byIds(doubted)).map((posting) => [posting.id, posting]));
    const traits = matches.map(({ incoming }) => traitsOf(incoming.content, incoming.id));
    const rowsWith = new Map<string, number>();
    for (const trait of traits.flat()) rowsWith.set(trait, (rowsWith.get(trait) ?? 0) + 1);
    return matches.map(({ stored }, index) => {
      const posting = stored && postings.get(stored.id);
      if (!posting) return likenesses[index];
      // What several rows have, such as one town or one careers page, does not tell their jobs apart.
      const telling = traits[index]?.filter((trait) => rowsWith.get(trait) === 1);
      return traitsOf(suppliedOf(posting)).some((trait) => telling?.includes(trait)) ? 'alike' : 'unlike';
    });
  }
}
