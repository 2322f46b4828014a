import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SUSPENSION } from '../access/gates.ts';
import type { Lane } from '../accounts/lanes.ts';
import { SECOND } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { PostingRemover } from '../postings/remover.ts';
import type { SiteHolds } from '../postings/validity/site-holds.ts';
import type { SourceExaminer } from '../postings/validity/source-examiner.ts';
import type { Scheduler } from '../scheduler/scheduler.ts';

interface Observed {
  db: Database;
  lanes: { queues: Record<string, Lane> };
  scheduler: Scheduler;
  examiner: SourceExaminer;
  siteHolds: SiteHolds;
  remover: PostingRemover;
}

const SECONDS_BUCKETS = [0.01, 0.1, 1, 10, 60, 600];

/** Counters count this server's own work, and gauges show the whole install. No label holds an id or a URL. */
export function createMetrics({ db, lanes, scheduler, examiner, siteHolds, remover }: Observed): Registry {
  const registry = new Registry();
  const named = <Label extends string>(
    name: string,
    help: string,
    ...labelNames: Label[]
  ): { name: string; help: string; labelNames: Label[]; registers: Registry[] } => ({
    name: `stillopen_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  /** A gauge that cannot be read is left out, so that the rest is still there during an outage. */
  const gauge = (options: ReturnType<typeof named<string>>, read: (gauge: Gauge) => Promise<void>): Gauge =>
    new Gauge({
      ...options,
      collect() {
        return read(this).catch(() => (options.labelNames.length > 0 ? this.reset() : this.set(Number.NaN)));
      },
    });

  gauge(named('queue_jobs', 'Live queue jobs.', 'lane', 'state'), async (jobs) => {
    for (const [lane, queue] of Object.entries(lanes.queues)) {
      const live = await queue.liveJobs();
      for (const state of ['QUEUED', 'RUNNING'])
        jobs.set({ lane, state }, live.filter((job) => job.state === state).length);
    }
  });
  const jobSeconds = new Histogram({
    ...named('queue_job_seconds', 'How long queue jobs ran.', 'lane', 'state'),
    buckets: SECONDS_BUCKETS,
  });
  for (const [lane, queue] of Object.entries(lanes.queues)) {
    // A series that first appears at 1 shows no increase, so an alert would miss the first failure.
    for (const state of ['DONE', 'FAILED']) jobSeconds.zero({ lane, state });
    queue.onSettled(({ state, startedAt, finishedAt }) =>
      jobSeconds.observe({ lane, state }, startedAt && finishedAt ? (finishedAt - startedAt) / SECOND : 0),
    );
  }

  const tickSeconds = new Histogram({
    ...named('scheduler_tick_seconds', 'How long ticks ran.', 'scheduled_job', 'outcome'),
    buckets: SECONDS_BUCKETS,
  });
  scheduler.onTick(({ name, durationMs, error }) =>
    tickSeconds.observe({ scheduled_job: name, outcome: error === null ? 'SUCCEEDED' : 'FAILED' }, durationMs / SECOND),
  );

  const checks = new Counter(named('source_checks_total', "Checks of postings' sources.", 'answer'));
  examiner.onCheck(({ answer }) => checks.inc({ answer }));
  gauge(named('held_sites', 'Sites whose removals are braked or paused.'), async (held) =>
    held.set((await siteHolds.heldKeys()).size),
  );

  const removals = new Counter(named('removals_total', 'Postings removed.', 'reason'));
  remover.registerChangeHandler({ jobDeleted: (_posting, { reason }) => removals.inc({ reason }) });

  gauge(named('gates', 'Gates that stand.', 'holder'), async (gates) => {
    gates.set({ holder: 'suspension' }, await db.read.gate.count({ where: { heldBy: SUSPENSION } }));
    gates.set({ holder: 'purge' }, await db.read.gate.count({ where: { deadline: { gt: await db.now() } } }));
  });
  return registry;
}

let processRegistry: Registry | undefined;

/** Memory, CPU and event-loop figures. Their monitors cost a little all the time, so they start at the first scrape. */
export function processMetrics(): Registry {
  if (!processRegistry) {
    processRegistry = new Registry();
    collectDefaultMetrics({ register: processRegistry });
  }
  return processRegistry;
}
