import { Piscina } from 'piscina';
import { MINUTE } from '../../clock.ts';
import { ClientError } from '../../errors.ts';
import type * as work from './board-thread.ts';

// A thread cannot load TypeScript, so the built file is used also when this one runs from its source.
const THREAD_SCRIPT = new URL('../../../dist/sources/careers/board-thread.js', import.meta.url);

// One pool serves the whole process. Its threads start when they are needed, and an idle one keeps nothing alive.
let pool: Piscina | undefined;

/** Reads a site's reply on a thread, within that thread's time and memory. */
export async function onThread<Name extends keyof typeof work>(
  name: Name,
  task: Parameters<(typeof work)[Name]>[0],
): Promise<ReturnType<(typeof work)[Name]>> {
  pool ??= new Piscina({
    filename: THREAD_SCRIPT.href,
    name,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: MINUTE,
    execArgv: [],
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 768 },
  }).on('error', () => {});
  try {
    return await pool.run(task, { name });
  } catch {
    throw new ClientError('PAYLOAD_TOO_LARGE', "The site's reply is too large or too tangled to be read.");
  }
}
