import type { Clock } from '../../clock.ts';
import { inBatches } from '../../db/batches.ts';
import type { Bus, Topic } from '../../db/bus.ts';
import type { Database, GuardedWrite, Transaction } from '../../db/database.ts';
import type { JobPosting } from '../../db/models.ts';
import type { Logger } from '../../logger.ts';
import { forgetTexts } from '../../memos.ts';
import { SearchIndex } from '../../search/index/search-index.ts';
import { ListedRows } from './listed-rows.ts';
import type { PostingSource } from './posting-source.ts';
import { PostingTable } from './posting-table.ts';

interface CopiesParts {
  db: Database;
  bus: Bus;
  clock: Clock;
  logger: Logger;
}

/** What each server keeps of postings outside their table: the search index, and the rows of recent lists. */
export class PostingCopies {
  readonly index: SearchIndex;
  readonly rows: ListedRows;
  private readonly written: Topic<{ seqs: number[]; isImport: boolean }>;
  private readonly imports = new WeakSet<Transaction>();
  private readonly erased: Topic<string>;

  constructor(
    private readonly parts: CopiesParts,
    readonly source: PostingSource,
  ) {
    const { db, bus, clock, logger } = parts;
    this.index = new SearchIndex(parts, source);
    this.rows = new ListedRows(db, new PostingTable(db), clock);
    this.written = bus.topic('postings');
    this.written.subscribe(({ seqs, isImport }) => {
      this.rows.drop(seqs);
      this.index.follow(seqs, isImport);
    });
    this.erased = bus.topic('erased-accounts');
    this.erased.subscribe((accountId) => {
      this.forget(accountId).catch((error: unknown) =>
        logger.warn({ err: error }, 'An erased account is still in memory'),
      );
    });
    bus.onGap(() => {
      this.rows.clear();
      forgetTexts();
    });
  }

  /** Has every server read these postings again, once the transaction has committed. */
  announce(tx: Transaction, postings: readonly Pick<JobPosting, 'seq'>[]): void {
    const isImport = this.imports.has(tx);
    // A message to other servers must stay short.
    for (const seqs of inBatches(postings.map(({ seq }) => seq))) {
      this.written.publishOnCommit(tx, { seqs, isImport });
      this.parts.db.afterDoubtfulCommit(tx, () => this.written.publish({ seqs, isImport }));
    }
  }

  /** Lists do not wait for what this transaction writes. Its import must wait for `index.caughtUp` before it reports. */
  markAsImport(tx: Transaction): void {
    this.imports.add(tx);
  }

  /** For a purge that has deleted the account's postings: removes their words from the disk and from memory. */
  async erase(accountId: string, write: GuardedWrite, onStep: () => void): Promise<void> {
    await this.index.eraseStored(accountId, write, onStep);
    await this.forget(accountId);
    this.erased.publish(accountId);
  }

  private forget(accountId: string): Promise<void> {
    forgetTexts();
    return this.index.forget(accountId);
  }
}
