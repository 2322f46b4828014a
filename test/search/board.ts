import { postingContent } from '../../src/postings/content.ts';
import { newPosting } from '../../src/postings/row.ts';
import { isPostgres, type Settings, startApp } from '../support/app.ts';
import type { JobFilter } from '../support/generated/graphql.ts';

/** A server with one account, and short ways to fill and search it. */
export async function startBoard(settings: Settings = {}) {
  const server = await startApp(settings);
  const { admin, visitor, db, services, clock } = server;
  const accountId = await admin.createAccount();

  /** Stores postings in one transaction, as an import does. */
  async function add(contents: object[], owner = accountId) {
    const rows = contents.map((content) =>
      newPosting(
        postingContent.parse({ title: 'Vacancy', ...content }),
        { accountId: owner, originType: 'direct' },
        clock.now(),
      ),
    );
    await db.write((tx) => services.store.insert(tx, rows));
    return rows;
  }

  /** Every match, page after page. */
  async function all(filter: JobFilter, first = 100) {
    const nodes = [];
    for (let after: string | null | undefined; ; ) {
      const page = await visitor.jobs({ filter, first, after });
      nodes.push(...page.nodes);
      if (!page.pageInfo.hasNextPage) return nodes;
      after = page.pageInfo.endCursor;
    }
  }

  const titles = async (filter: string | JobFilter, first?: number) =>
    (await all(typeof filter === 'string' ? { text: filter } : filter, first)).map(({ title }) => title);

  /** Runs the upkeep that saves the index. */
  const tidy = () => services.store.copies.index.tidy(new AbortController().signal);

  /** Makes `seq` the number of the next posting. */
  const skipToSeq = (seq: number) =>
    db.write(async (tx) => {
      if (isPostgres) return tx.$executeRaw`SELECT setval('"JobPosting_seq_seq"', ${seq}, false)`;
      await tx.$executeRaw`DELETE FROM sqlite_sequence WHERE name = 'JobPosting'`;
      return tx.$executeRaw`INSERT INTO sqlite_sequence VALUES ('JobPosting', ${BigInt(seq - 1)})`;
    });

  return { ...server, accountId, tidy, skipToSeq, add, all, titles };
}

export const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));
