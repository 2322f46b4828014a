import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import type { Piscina } from 'piscina';
import { MINUTE } from '../../clock.ts';
import { threadsFor } from '../threads.ts';
import type { Judgement } from './judge.ts';
import type { PageTask } from './page-thread.ts';

/** At least two, so that one slow page does not hold up all the others. */
const THREADS = availableParallelism() >= 8 ? 4 : 2;

// One pool serves the whole process. Pages wait in this queue, not in the pool's own, which has no priorities.
const waiting = new PQueue({ concurrency: THREADS });
let pool: Piscina<PageTask, Judgement> | undefined;

/** Judges a page on a worker thread, readers' pages first. Rejects if the page needs more memory than a thread has. */
export function judgeOnThread(task: PageTask): Promise<Judgement> {
  const threads = pool ?? threadsFor('pages/page-thread.js', { threads: THREADS, heapMb: 256, idleMs: 5 * MINUTE });
  pool = threads;
  return waiting.add(() => threads.run(task), { priority: task.question.background ? 0 : 1 });
}
