import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { ClientError } from '../../errors.ts';
import { urlKeysOf } from '../../postings/job-urls.ts';
import { AGGREGATED, DIRECT } from '../../postings/row.ts';
import type { FeedFile, JobRow } from '../reading/read.ts';
import { BatchStore, type Step } from './batch-store.ts';
import type { Incoming } from './matcher.ts';
import { type ImportOrder, type ImportParts, importKeyOf } from './order.ts';
import { emptyReport, type ImportReport, LISTED_REJECTIONS, PREVIEW_ROWS, type RowResult } from './report.ts';
import { type Action, hasExpired } from './rules.ts';

const ROWS_PER_TURN = 25;

const ROW_RESULTS: Record<Exclude<Action, 'forbid'>, RowResult> = {
  create: 'created',
  update: 'updated',
  adopt: 'unchanged',
  keep: 'unchanged',
  holdBack: 'heldBack',
  check: 'heldBack',
  expire: 'expired',
};
const ONLY_DIRECT = "An account's token can only import direct postings";
const ANOTHER_FILE =
  'Most of the ids that are already stored belong to other jobs there, so this counts as another file and replaces none of them. To replace them, set the trustIds option.';

/** Stores one file's rows, a batch at a time. */
export class ImportRun {
  readonly report: ImportReport;
  private readonly batchStore: BatchStore;
  private readonly rejectedKeys: string[] = [];

  constructor(
    private readonly parts: ImportParts,
    private readonly order: ImportOrder,
    private readonly file: FeedFile,
  ) {
    this.report = emptyReport(file.format, file.warnings);
    this.batchStore = new BatchStore(parts, order, file.format);
  }

  /** The postings that the rows so far stand for. */
  get listed(): ReadonlySet<string> {
    return this.batchStore.listed;
  }

  async run(): Promise<ImportReport> {
    try {
      for await (const batch of this.batches()) {
        for (const step of await this.batchStore.store(batch)) this.count(step);
      }
      await this.batchStore.listRejected(this.rejectedKeys);
    } catch (error) {
      throw this.withProgress(error);
    } finally {
      // The rows are stored whether or not this fails, and the index tries again by itself.
      await this.parts.store.copies.index.caughtUp().catch(() => {});
    }
    if (this.batchStore.isAnotherFile) this.report.warnings = [ANOTHER_FILE, ...this.report.warnings];
    this.report.rejected.sort((a, b) => a.row - b.row);
    return this.report;
  }

  private withProgress(error: unknown): unknown {
    const { created, updated } = this.report;
    if (!(error instanceof ClientError) || this.order.dryRun || created + updated === 0) return error;
    const progress = `Before that, ${created} postings were created and ${updated} updated. Importing again is safe.`;
    return new ClientError(error.code, `${error.message} ${progress}`, { ...error.details, created, updated });
  }

  private async *batches(): AsyncGenerator<Incoming[]> {
    const limits = this.parts.db.bulkLimits;
    let batch: Incoming[] = [];
    let characters = 0;
    let count = 0;
    for await (const row of this.file.rows) {
      if (++count % ROWS_PER_TURN === 0) await yieldToEventLoop();
      this.order.signal?.throwIfAborted();
      if (row.kind === 'rejected') {
        this.reject(row.row, row.reason);
        if (row.key && this.order.feedId) this.rejectedKeys.push(importKeyOf(this.order, row.key));
      } else if (row.kind !== 'posting') this.report[row.kind]++;
      else {
        batch.push(...this.admit(row));
        characters += row.content.description?.length ?? 0;
      }
      if (batch.length < limits.rows && characters < limits.characters) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
    yield batch;
  }

  private admit({ row, key, id, placeName, content, originType: exported, fingerprint }: JobRow): Incoming[] {
    const { origin, isAdmin } = this.order;
    const { sourceUrl } = content;
    const originType = origin ?? exported ?? (sourceUrl ? AGGREGATED : DIRECT);
    if (originType === AGGREGATED && !sourceUrl) return this.reject(row, 'sourceUrl: an aggregated posting needs one');
    if (originType !== DIRECT && !isAdmin) {
      return this.reject(row, `${ONLY_DIRECT}, and this row has a source URL. Set the origin option to direct`);
    }
    return [
      {
        row,
        id,
        placeName,
        content,
        originType,
        importKey: importKeyOf(this.order, key),
        ...urlKeysOf(content),
        contentHash: `${fingerprint}:${originType}`,
      },
    ];
  }

  private reject(row: number, reason: string): [] {
    if (++this.report.rejectedCount <= LISTED_REJECTIONS) this.report.rejected.push({ row, reason });
    return [];
  }

  private count({ incoming, action, refusal, isWaiting }: Step): void {
    const { row, originType } = incoming;
    if (refusal) return void this.reject(row, refusal.message);
    if (isWaiting) this.report.waiting++;
    if (action === 'forbid') return void this.reject(row, `${ONLY_DIRECT}, and this job is stored with another origin`);
    const outcome =
      action === 'update' && hasExpired(incoming, this.parts.clock.now()) ? 'expired' : ROW_RESULTS[action];
    this.report[outcome]++;
    if (this.report.preview.length === PREVIEW_ROWS) return;
    const { description: _description, metadata, ...summary } = incoming.content;
    this.report.preview.push({ row, originType, outcome, ...summary, salaryText: metadata?.salaryText });
  }
}
