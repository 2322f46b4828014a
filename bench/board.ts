import { ADMIN } from '../src/access/actor.ts';
import type { Services } from '../src/app/services.ts';
import { createApp } from '../src/app.ts';
import { addMs, DAY } from '../src/clock.ts';
import { EMPLOYMENT_TYPES, WORKPLACE_TYPES } from '../src/db/enums.ts';
import type { PostingRow } from '../src/db/models.ts';
import { type PostingContent, postingContent } from '../src/postings/content.ts';
import { AGGREGATED, DIRECT, newPosting } from '../src/postings/row.ts';
import { StoredPlaces } from '../src/postings/stored-places.ts';
import { runSql } from '../test/support/postgres.ts';
import { type Settings, seededRandom } from './harness.ts';

const random = seededRandom(7);
const SYLLABLES = 'ba be co da de fi ga ho ji ka le mi no pa qui ra se ti vo wa zu ter ion men'.split(' ');
const CITIES = ['Leeds', 'Berlin', 'Zürich', 'São Paulo', 'Austin', 'Lyon', 'Madrid', 'Osaka', 'Lagos', 'Toronto'];

export function pick<T>(items: readonly T[]): T {
  return items[Math.floor(random() * items.length)];
}

const VOCABULARY = Array.from({ length: 30_000 }, (_, rank) =>
  Array.from({ length: 2 + (rank % 3) }, () => pick(SYLLABLES)).join(''),
);

/** Made-up words with the frequencies of real ones: the nth most common comes about 1/n as often as the first. */
export function words(count: number): string {
  return Array.from({ length: count }, () => VOCABULARY[Math.floor(VOCABULARY.length ** random()) - 1]).join(' ');
}

/** A few have many postings, and most have few. */
const COMPANIES = Array.from({ length: 50_000 }, () => words(2));
const PARAGRAPHS = Array.from({ length: 10_000 }, () => `<p>${words(68)}</p>`);

export function description(kilobytes: number): string {
  return Array.from({ length: 2 * kilobytes }, () => pick(PARAGRAPHS)).join('');
}

/** Opens an install without serving it, to fill it faster than its API could. */
export async function withServices<T>(settings: Settings, work: (services: Services) => Promise<T>): Promise<T> {
  const app = await createApp({ env: { ...settings, LOG_LEVEL: 'error' } });
  try {
    // A server's first start does this on an empty board. Left for later, it would read every posting while being timed.
    const { db, store } = app.services;
    await new StoredPlaces(db, store, undefined).run(new AbortController().signal);
    const result = await work(app.services);
    if (settings.DATABASE_URL) await runSql(settings.DATABASE_URL, 'VACUUM ANALYZE');
    if (settings.DATABASE_URL) await runSql(settings.DATABASE_URL, 'CHECKPOINT');
    return result;
  } finally {
    await app.stop();
  }
}

export interface Board {
  accountIds: string[];
  ids: string[];
}

export interface BoardShape {
  postings: number;
  accounts: number;
  /** The source of each posting, by its number. Those that have one are aggregated. */
  sourceUrlOf(index: number): string | null;
  /** Whether the sweep is to check them at once. Otherwise each has just passed a check. */
  isDue?: boolean;
  /** Whether that check is to read the page. */
  isPageDue?: boolean;
  title?: string;
}

export async function seedBoard({ accounts, db, store }: Services, shape: BoardShape): Promise<Board> {
  const board: Board = { accountIds: [], ids: [] };
  await store.copies.index.open();
  for (let index = 0; index < shape.accounts; index++)
    board.accountIds.push((await accounts.create(ADMIN, { name: `Employer ${index}` })).id);
  const blank = postingContent.parse({ title: 'Job' });
  for (let start = 0; start < shape.postings; start += 2000) {
    const now = new Date();
    const rows = Array.from({ length: Math.min(2000, shape.postings - start) }, (_, offset): PostingRow => {
      const sourceUrl = shape.sourceUrlOf(start + offset);
      const content: PostingContent = {
        ...blank,
        title: shape.title ?? words(3),
        company: COMPANIES[Math.floor(COMPANIES.length ** random()) - 1],
        location: pick(CITIES),
        workplaceType: pick(WORKPLACE_TYPES),
        employmentType: pick(EMPLOYMENT_TYPES.slice(0, 4)),
        description: description(1),
        sourceUrl,
        postedAt: addMs(now, -Math.floor(random() * 30 * DAY)),
        expiresAt: addMs(now, 30 * DAY),
      };
      const row = newPosting(
        content,
        { accountId: pick(board.accountIds), originType: sourceUrl ? AGGREGATED : DIRECT },
        now,
      );
      const passed = {
        sourceLastCheckedAt: now,
        sourceClearedAt: now,
        sourcePageReadAt: shape.isPageDue ? null : now,
        lastProvenOpenAt: now,
        sourceLastStatus: 200,
        proofState: 'SHOWN',
      };
      return sourceUrl ? { ...row, ...passed, sourceCheckDueAt: addMs(now, shape.isDue ? 0 : DAY) } : row;
    });
    await db.write((tx) => store.insert(tx, rows));
    board.ids.push(...rows.map(({ id }) => id));
  }
  await store.copies.index.tidy(new AbortController().signal);
  return board;
}
