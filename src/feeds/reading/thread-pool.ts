import { Worker } from 'node:worker_threads';
import { MINUTE } from '../../clock.ts';
import { onForgetTexts } from '../../memos.ts';

// A thread cannot load TypeScript, so the built file is used also when this one runs from its source.
const THREAD_SCRIPT = new URL('../../../dist/feeds/reading/reader-thread.js', import.meta.url);
/** Room for the keys of a million rows beside the largest entry. Node's `--max-old-space-size` overrides it. */
const HEAP_MB = 384;
const IDLE_MS = MINUTE;

/**
 * Keeps reading threads between files, since starting one costs far more than reading a small file. Piscina, which
 * serves the other threads, cannot end its idle ones and leave the busy ones alone, as a purge needs.
 */
export class ThreadPool {
  /** Each with the timer that ends it. */
  private readonly idle = new Map<Worker, NodeJS.Timeout>();

  constructor(private readonly heapMb = HEAP_MB) {}

  take(): Worker {
    // The latest one, so that the others run out of time when there is little to do.
    const thread = [...this.idle.keys()].at(-1) ?? this.start();
    this.forget(thread);
    thread.ref();
    return thread;
  }

  /** Only for a thread that has finished its file. */
  giveBack(thread: Worker): void {
    thread.unref();
    this.idle.set(thread, setTimeout(() => this.end(thread), IDLE_MS).unref());
  }

  /** A thread remembers the places and companies of the files that it has read. */
  endIdle(): void {
    for (const thread of this.idle.keys()) this.end(thread);
  }

  private end(thread: Worker): void {
    this.forget(thread);
    void thread.terminate();
  }

  private forget(thread: Worker): void {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
  }

  private start(): Worker {
    // A small young generation is collected sooner.
    const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: this.heapMb };
    const thread = new Worker(THREAD_SCRIPT, { execArgv: [], resourceLimits });
    return thread.on('error', () => this.forget(thread));
  }
}

/** Nothing that a thread keeps changes how it reads the next file, so all servers in a process can share them. */
export const sharedThreads = new ThreadPool();
onForgetTexts(() => sharedThreads.endIdle());
