import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { Piscina } from 'piscina';
import { MINUTE } from '../../clock.ts';
import type { Judgement } from './judge.ts';
import type { PageTask } from './page-thread.ts';

// A thread cannot load TypeScript, so the built file is used also when this one runs from its source.
const THREAD_SCRIPT = new URL('../../../dist/sources/pages/page-thread.js', import.meta.url);
/** At least two, so that one slow page does not hold up all the others. */
const THREADS = availableParallelism() >= 8 ? 4 : 2;

// One pool serves the whole process. Pages wait in this queue, not in the pool's own, which has no priorities.
const waiting = new PQueue({ concurrency: THREADS });
let pool: Piscina<PageTask, Judgement> | undefined;

/** Judges a page on a worker thread, readers' pages first. Rejects if the page needs more memory than a thread has. */
export function judgeOnThread(task: PageTask): Promise<Judgement> {
  const threads = pool ?? startPool();
  pool = threads;
  return waiting.add(() => threads.run(task), { priority: task.question.background ? 0 : 1 });
}

/** Its threads start when they are needed, and an idle one does not keep the process alive. */
function startPool(): Piscina<PageTask, Judgement> {
  const started = new Piscina<PageTask, Judgement>({
    filename: THREAD_SCRIPT.href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 5 * MINUTE,
    execArgv: [],
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 256 },
  });
  // A thread that fails between two pages is replaced, and no page is affected.
  return started.on('error', () => {});
}
