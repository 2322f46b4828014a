import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Findings } from './findings.ts';
import { MODES, type Mode } from './install.ts';
import { Random } from './random.ts';
import { soak } from './run.ts';
import { COMMAND } from './server.ts';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const program = new Command('npm run soak --')
  .description('Runs the built server under load and faults, and checks that it keeps its promises.')
  .option('--seed <text>', 'decides the faults and each client’s choices', String(randomInt(1e9)))
  .option('--kills <count>', 'SIGKILLs in each mode', count, 200)
  .addOption(
    new Option('--modes <modes...>', 'the modes to run; s3 needs minio on the PATH')
      .choices(MODES)
      .default(MODES.filter((mode) => mode !== 's3')),
  )
  .option('--minutes <count>', 'after this long a mode gets no more faults, and fails', count, 120)
  .option('--parallel', 'run the modes at the same time')
  .parse();
const { seed, kills, modes, minutes, parallel } = program.opts<{
  seed: string;
  kills: number;
  modes: Mode[];
  minutes: number;
  parallel?: true;
}>();
if (!existsSync(COMMAND)) program.error('There is no build to run. Run `npm run build` first.');

const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => stopping.abort(new Error(`It was sent ${signal}.`)));

console.log(`Seed ${seed}, ${kills} kills in each of: ${modes.join(', ')}`);
const runs: Promise<Findings>[] = [];
for (const mode of modes) {
  const bounds = { kills, deadline: Date.now() + minutes * 60_000 };
  runs.push(soak(mode, new Random(`${seed}/${mode}`), bounds, stopping.signal));
  if (!parallel) await runs.at(-1);
}
const results = await Promise.all(runs);
for (const findings of results) console.log(findings.report());
process.exitCode = results.every(({ hasPassed }) => hasPassed) ? 0 : 1;
