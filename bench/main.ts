// docs/performance.md has the method. Usage: npm run bench -- [PART…] [--rounds 3] [--seconds 5] [--postings 100000] [--small]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { startPostgres } from '../test/support/postgres.ts';
import { formats } from './formats.ts';
import { Bench } from './harness.ts';
import { purge } from './purge.ts';
import { fanOut, queueLatency } from './queues.ts';
import { s3Purge } from './s3-purge.ts';
import { search } from './search.ts';
import { serving } from './serving.ts';
import { sourceSweep } from './source-sweep.ts';
import { startUp } from './start-up.ts';
import { gc, imports, uploads } from './writes.ts';

const PARTS: Record<string, (bench: Bench) => Promise<void>> = {
  start: startUp,
  serving,
  search,
  queue: queueLatency,
  subscribers: fanOut,
  purge,
  's3-purge': s3Purge,
  sweep: sourceSweep,
  import: imports,
  formats,
  gc,
  upload: uploads,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '5' },
    postings: { type: 'string', default: '100000' },
    small: { type: 'boolean', default: false },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (names.some((name) => !PARTS[name])) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
const options = {
  rounds: Number(values.rounds),
  seconds: Number(values.seconds),
  postings: Number(values.postings),
  large: !values.small,
};

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}, with ${JSON.stringify(options)}`);
for (const name of names) {
  // PostgreSQL's manual advises a quarter of the memory. Only a million postings need more than a gigabyte of it.
  const postgres = await startPostgres({
    shared_buffers: ['serving', 'search'].includes(name) ? '4GB' : '1GB',
    max_wal_size: '4GB',
  });
  const bench = new Bench(options, postgres.url);
  await PARTS[name](bench)
    .finally(() => bench.cleanUp())
    .finally(() => postgres.destroy());
}
