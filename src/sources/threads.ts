import { Piscina } from 'piscina';

interface ThreadLimits {
  threads: number;
  heapMb: number;
  idleMs: number;
}

/** A pool for `script`, a path from this folder. Its threads start when needed, and an idle one keeps nothing alive. */
export function threadsFor<Task, Result>(
  script: string,
  { threads, heapMb, idleMs }: ThreadLimits,
): Piscina<Task, Result> {
  const pool = new Piscina<Task, Result>({
    // A thread cannot load TypeScript, so the built file is used also when this one runs from its source.
    filename: new URL(`../../dist/sources/${script}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    execArgv: [],
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: heapMb },
  });
  // A thread that fails between two tasks is replaced, and no task is affected.
  return pool.on('error', () => {});
}
