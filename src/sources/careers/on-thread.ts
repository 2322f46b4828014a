import type { Piscina } from 'piscina';
import { MINUTE } from '../../clock.ts';
import { ClientError } from '../../errors.ts';
import { threadsFor } from '../threads.ts';
import type * as work from './board-thread.ts';

// One pool serves the whole process.
let pool: Piscina | undefined;

/** Reads a site's reply on a thread, within that thread's time and memory. */
export async function onThread<Name extends keyof typeof work>(
  name: Name,
  task: Parameters<(typeof work)[Name]>[0],
): Promise<ReturnType<(typeof work)[Name]>> {
  pool ??= threadsFor('careers/board-thread.js', { threads: 2, heapMb: 768, idleMs: MINUTE });
  try {
    return await pool.run(task, { name });
  } catch {
    throw new ClientError('PAYLOAD_TOO_LARGE', "The site's reply is too large or too tangled to be read.");
  }
}
