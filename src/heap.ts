import { setFlagsFromString } from 'node:v8';

// On a machine with much memory V8 keeps hundreds of megabytes of garbage, which a large import soon makes.

const YOUNG_HEAP = '--max-semi-space-size';
/** By how many percent the heap may outgrow what was live. Less costs time. */
const GROWTH_PERCENT = 60;

type Execve = (file: string, args: string[], env: NodeJS.ProcessEnv) => never;

/** Node.js 24 has four times the young heap of 20, and only a new start changes that. The process keeps its id. */
export function restartWithSmallYoungHeap(): void {
  const { execve, execPath, execArgv, argv, env } = process as typeof process & { execve?: Execve };
  const isChosen = [...execArgv, env.NODE_OPTIONS].join().includes(YOUNG_HEAP);
  // It would cut an IPC channel, and some platforms lack the call.
  if (!execve || isChosen || process.channel || !['linux', 'darwin'].includes(process.platform)) return;
  execve(execPath, [execPath, `${YOUNG_HEAP}=16`, ...execArgv, ...argv.slice(1)], env);
}

export function limitHeapGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
  // V8 takes a file's rows for long-lived and makes them in the old heap, where each keeps its text until a full pass.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
