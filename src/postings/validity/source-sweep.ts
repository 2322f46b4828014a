import PQueue from 'p-queue';
import { addMs, type Clock, SECOND, within } from '../../clock.ts';
import type { Config } from '../../config.ts';
import type { ScheduledJob } from '../../scheduler/scheduler.ts';
import type { PostingStore } from '../store/posting-store.ts';
import type { SiteIndex } from '../store/site-index.ts';
import { PostingChangedError } from './errors.ts';
import type { SiteHealth } from './site-health.ts';
import type { SourceExaminer } from './source-examiner.ts';

export const SWEEP_TICK_MS = 5 * SECOND;
export const SWEEP_CHECKS_PER_SITE = 2;
/** The sweep leaves readers the rest of a site's checks a second. */
const SWEEP_SHARE = 5 / 6;
const SITES_AT_ONCE = 200;
const SITES_WAITING = 2000;
/** A site's turn ends after this many postings or this long, and the site goes to the back of the line. */
const TURN_POSTINGS = 100;
const TURN_MS = 5 * SECOND;

type Site = string | null;

interface SweepParts {
  index: SiteIndex;
  store: PostingStore;
  examiner: SourceExaminer;
  health: SiteHealth;
  clock: Clock;
  config: Pick<Config, 'SOURCE_CHECKS_PER_SECOND'>;
  /** False once a program has replaced the validator of aggregated postings. */
  isJudgedBySource(): boolean;
}

/** Checks the aggregated postings that are due and that nobody reads. A tick lasts until none is left. */
export class SourceSweep implements ScheduledJob {
  readonly name = 'check-sources';

  constructor(private readonly parts: SweepParts) {}

  async run(signal: AbortSignal): Promise<void> {
    if (!this.parts.isJudgedBySource()) return;
    return new SweepRun(this.parts, signal).toTheEnd();
  }
}

/** Sites take turns, so a large or slow one holds up no other. Only the ids of the current turns are in memory. */
class SweepRun {
  private readonly turns = new PQueue({ concurrency: SITES_AT_ONCE });
  /** The sites that are waiting or taking their turn. */
  private readonly inLine = new Set<Site>();
  private failure?: { error: unknown };

  constructor(
    private readonly parts: SweepParts,
    private readonly signal: AbortSignal,
  ) {}

  async toTheEnd(): Promise<void> {
    const isDone = (): Promise<boolean | undefined> =>
      within(
        this.parts.clock,
        SWEEP_TICK_MS,
        this.turns.onIdle().then(() => true),
      );
    do {
      await this.admitDueSites().catch((error: unknown) => this.fail(error));
    } while (!(await isDone()));
    if (this.failure) throw this.failure.error;
  }

  private get isStopping(): boolean {
    return this.signal.aborted || this.failure !== undefined;
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
  }

  private async admitDueSites(): Promise<void> {
    const { index, clock } = this.parts;
    this.admit(null);
    for await (const sites of index.sites()) {
      if (this.isStopping) return;
      const now = clock.now();
      for (const { site, dueAt } of sites) if (dueAt <= now) this.admit(site);
      await this.turns.onSizeLessThan(SITES_WAITING);
    }
  }

  private admit(site: Site): void {
    if (this.inLine.has(site) || !this.mayAsk(site)) return;
    this.inLine.add(site);
    void this.turns.add(async () => {
      const hasMore = await this.takeTurn(site).catch((error: unknown) => this.fail(error));
      this.inLine.delete(site);
      // With the line full, the sites that have had no turn yet come first.
      if (hasMore && this.turns.size < SITES_WAITING - 1) this.admit(site);
    });
  }

  private mayAsk(site: Site): boolean {
    return !this.isStopping && (site === null || !this.parts.health.restsUntil(site));
  }

  /** Returns whether the site may have more that is due. */
  private async takeTurn(site: Site): Promise<boolean> {
    const { index, clock, config } = this.parts;
    const paceMs = (SWEEP_CHECKS_PER_SITE * SECOND) / (config.SOURCE_CHECKS_PER_SECOND * SWEEP_SHARE);
    if (!this.mayAsk(site)) return false;
    const end = addMs(clock.now(), TURN_MS);
    const ids = await index.dueIds(site, clock.now(), TURN_POSTINGS);
    const wasFull = ids.length === TURN_POSTINGS;
    const checks: Promise<void>[] = [];
    const checker = async (): Promise<void> => {
      while (clock.now() < end && this.mayAsk(site)) {
        const id = ids.shift();
        if (!id) return;
        // The site is asked again while its last answer is being stored.
        const answered = new Promise<void>((resolve) => checks.push(this.check(id, resolve).then(resolve)));
        const paced = new Promise<void>((resolve) => (site === null ? resolve() : clock.after(paceMs, resolve)));
        await Promise.all([answered, paced]);
      }
    };
    await Promise.all(Array.from({ length: SWEEP_CHECKS_PER_SITE }, checker));
    await Promise.all(checks);
    return wasFull || ids.length > 0;
  }

  private async check(id: string, onAnswer: () => void): Promise<void> {
    const { store, examiner, clock } = this.parts;
    try {
      // Read only now, because a reader may have checked it while it waited.
      const posting = await store.checkableById(id);
      if (posting?.sourceCheckDueAt && posting.sourceCheckDueAt <= clock.now()) {
        await examiner.examine(posting, { isBackground: true, onAnswer });
      }
    } catch (error) {
      if (!(error instanceof PostingChangedError)) this.fail(error);
    }
  }
}
