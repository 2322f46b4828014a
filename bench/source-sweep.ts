import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SWEEP_CHECKS_PER_SITE } from '../src/postings/validity/source-sweep.ts';
import { seedBoard, withServices } from './board.ts';
import { type Bench, PROVIDERS, type Provider, report } from './harness.ts';

const SITES = 200;

/** Checks a second, as the sites see them: from their first request to their last answer. */
export async function sourceSweep(bench: Bench): Promise<void> {
  const count = bench.options.postings / 5;
  const sites = await bench.serve(['bench/sites.ts'], { SITES: `${SITES}`, LATENCY_MS: '50' });
  const urls: string[] = await sites.send('GET', '/sites');
  const sourceUrlOf = (index: number): string => `${urls[index % SITES]}/jobs/${index}`;
  const rateOf = async (start: () => Promise<unknown>, checksWanted = count): Promise<number> => {
    await sites.send('GET', '/reset');
    await start();
    for (let waited = 0; waited < 1200; waited++) {
      const { checks, mostAtOnce, firstAt, lastAt } = await sites.send('GET', '/tally');
      assert(mostAtOnce <= SITES * SWEEP_CHECKS_PER_SITE);
      if (checks >= checksWanted) return (1000 * checks) / (lastAt - firstAt);
      await sleep(250);
    }
    throw new Error('Not every posting was checked');
  };

  const ours =
    (provider: Provider, isPageDue = false) =>
    async (): Promise<number> => {
      const postings = isPageDue ? count / 5 : count;
      const settings = await bench.install(provider);
      await withServices(settings, (services) =>
        seedBoard(services, { postings, accounts: 1, sourceUrlOf, isDue: true, isPageDue, title: 'Pastry cook' }),
      );
      const starting = bench.stillOpen(settings);
      const rate = await rateOf(() => starting, postings);
      const server = await starting;
      assert.deepEqual((await server.graphql('{ removalLog { nodes { id } } }')).removalLog.nodes, []);
      await server.stop();
      return rate;
    };
  const directory = bench.directory();
  writeFileSync(
    join(directory, 'index.html'),
    Array.from({ length: count }, (_, index) => `<a href="${sourceUrlOf(index)}">Job</a>`).join(''),
  );
  const args = [join(process.cwd(), 'bench/peers/linkinator.ts'), '.', `${SITES * SWEEP_CHECKS_PER_SITE}`];
  const linkinator = (): Promise<number> =>
    rateOf(() => promisify(execFile)(process.execPath, args, { cwd: directory }));

  const rates = await bench.alternate({
    ...Object.fromEntries(PROVIDERS.map((provider) => [provider, ours(provider)])),
    linkinator,
  });
  report(
    'Source sweep with HEAD, checks a second',
    rates,
    PROVIDERS.map((provider) => [provider, 'linkinator']),
  );
  report(
    'Source sweep that reads each page, checks a second',
    await bench.alternate(Object.fromEntries(PROVIDERS.map((provider) => [provider, ours(provider, true)]))),
  );
}
