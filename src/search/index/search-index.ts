import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';
import { inBatches } from '../../db/batches.ts';
import type { Bus, Topic } from '../../db/bus.ts';
import type { Database, GuardedWrite } from '../../db/database.ts';
import type { Logger } from '../../logger.ts';
import { Backlog } from './backlog.ts';
import type { Dictionaries } from './dictionaries.ts';
import { ListReader } from './list-reader.ts';
import { type IndexSource, LiveShards, POSTINGS_AT_ONCE } from './live-shards.ts';
import type { Shard } from './shard.ts';
import { ShardTable } from './shard-table.ts';

/** With more than this of unsaved words in memory, a shard is saved without waiting for the schedule. */
const MAX_FRESH_BYTES = 32 * 2 ** 20;
/** Fewer changes than this are quicker to read again at a start than to save. */
const WORTH_SAVING = 200;

interface IndexParts {
  db: Database;
  bus: Bus;
  logger: Logger;
}

/**
 * The search index, which is derived data. No write waits for it to be stored: a server loads the stored shards,
 * compares them with the postings table, and from then on looks again at each posting that it hears was written.
 */
export class SearchIndex {
  readonly lists: ListReader;
  private readonly table: ShardTable;
  private readonly live: LiveShards;
  private readonly saved: Topic<number>;
  private readonly inTurn = pLimit(1);
  /** Searches wait for these. */
  private readonly written = new Backlog((seqs) => this.refresh(seqs));
  /** The batches of imports, which only the import waits for. Other writes get their turns in between. */
  private readonly imported = new Backlog(async (seqs) => {
    for (const some of inBatches(seqs, POSTINGS_AT_ONCE)) await this.refresh(some).then(() => yieldToEventLoop());
  });
  private opening: Promise<void> | undefined;
  private saving: Promise<void> | undefined;
  private hasMissedWrites = false;
  private isClosed = false;
  private ticks = 0;

  constructor(
    private readonly parts: IndexParts,
    source: IndexSource,
  ) {
    this.table = new ShardTable(parts.db);
    this.live = new LiveShards(source, this.table);
    this.lists = new ListReader(this.table, ({ number }) => this.reconcile(number));
    this.saved = parts.bus.topic('search-shards');
    // If this fails, the search that next misses one of the old pages tries again.
    this.saved.subscribe((number) => void (this.opening && this.reconcile(number).catch(() => {})));
    parts.bus.onGap(() => this.reloadInBackground());
  }

  get dictionaries(): Dictionaries {
    return this.live.dictionaries;
  }

  /** Loads the index, and makes whatever part of it is missing. */
  open(): Promise<void> {
    this.opening ??= this.load().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  async close(): Promise<void> {
    await this.saving;
    this.isClosed = true;
    await this.inTurn(() => {});
  }

  /** The shards, with every write that this server has heard of, but for those of a running import. */
  async shards(): Promise<readonly Shard[]> {
    await this.open();
    if (this.hasMissedWrites) this.reloadInBackground();
    this.imported.resume();
    await this.written.cleared();
    return this.live.all;
  }

  /** Call it once these postings may have been written, on any server. */
  follow(seqs: readonly number[], isImport: boolean): void {
    if (this.opening) (isImport ? this.imported : this.written).add(seqs);
  }

  /** Resolves when all that has been heard of so far is in the index. */
  async caughtUp(): Promise<void> {
    await Promise.all([this.written.cleared(), this.imported.cleared()]);
  }

  /** Upkeep: saves the shards that have changed enough, and checks one more against the table. */
  async tidy(signal: AbortSignal): Promise<void> {
    const shards = await this.shards();
    for (const { number, untidyCount, size, removedCount, edition } of shards) {
      signal.throwIfAborted();
      if (untidyCount >= WORTH_SAVING || (edition && removedCount === size)) await this.save(number);
    }
    const next = shards[this.ticks++ % shards.length];
    if (next) await this.reconcile(next.number);
    await this.inTurn(() => this.live.forgetUnused());
  }

  /** Saves anew each shard that still has words of an account whose postings have been deleted. */
  async eraseStored(accountId: string, write: GuardedWrite, onStep: () => void): Promise<void> {
    // A saving that began before the postings went has ended by the time that the lock is free.
    await write((tx) => this.table.lock(tx));
    for (const number of await this.table.numbersWith(accountId)) {
      await this.save(number, write);
      onStep();
    }
  }

  /** Drops from this server's memory what is left of such an account. */
  async forget(accountId: string): Promise<void> {
    await this.caughtUp();
    const code = this.dictionaries.account.find(accountId);
    const holders = this.live.all.filter(({ columns }) => code !== undefined && columns.account.includes(code));
    await this.reload(holders.map(({ number }) => number));
  }

  private async load(): Promise<void> {
    const numbers = await this.live.numbers();
    for (const [index, number] of numbers.entries()) {
      const { size, storedCount } = await this.reconcile(number);
      if (size - storedCount < WORTH_SAVING) continue;
      await this.saveOrWarn(number);
      this.parts.logger.info({ done: index + 1, total: numbers.length }, 'Building the search index');
    }
  }

  /** One shard a turn, so that writes are followed and searches answered meanwhile. */
  private async reload(numbers: readonly number[]): Promise<void> {
    for (const number of numbers) await this.reconcile(number, true);
    this.lists.clear();
    await this.inTurn(() => this.live.forgetUnused());
  }

  private reloadInBackground(): void {
    this.hasMissedWrites = false;
    this.opening
      ?.then(async () => this.reload(await this.live.numbers()))
      .catch(() => {
        this.hasMissedWrites = true;
      });
  }

  private reconcile(number: number, isAfresh = false): Promise<Shard> {
    return this.inTurn(() => {
      if (this.isClosed) throw new Error('The search index is closed.');
      return this.live.reconcile(number, isAfresh);
    });
  }

  private async refresh(seqs: readonly number[]): Promise<void> {
    await this.inTurn(() => (this.isClosed ? undefined : this.live.refresh(seqs)));
    const { all } = this.live;
    if (this.saving || this.isClosed || all.reduce((sum, { fresh }) => sum + fresh.bytes, 0) <= MAX_FRESH_BYTES) return;
    const largest = all.reduce((a, b) => (a.fresh.bytes >= b.fresh.bytes ? a : b));
    this.saving = this.saveOrWarn(largest.number).finally(() => {
      this.saving = undefined;
    });
  }

  /** A shard that cannot be saved, as on a full disk, works on from memory. */
  private saveOrWarn(number: number): Promise<void> {
    return this.save(number).catch((error: unknown) =>
      this.parts.logger.warn({ err: error }, 'A part of the search index could not be saved'),
    );
  }

  private async save(number: number, write: GuardedWrite = (work) => this.parts.db.write(work)): Promise<void> {
    await write(async (tx) => {
      await this.table.lock(tx);
      // Compared with the table under the lock, so that nothing which a purge has deleted is stored again.
      const shard = await this.reconcile(number);
      if (shard.edition && shard.untidyCount === 0) return;
      await this.table.save(tx, shard);
      this.saved.publishOnCommit(tx, number);
    });
    // The commit has queued the loading of the new shard.
    await this.inTurn(() => {});
  }
}
