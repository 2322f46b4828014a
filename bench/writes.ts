import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { description, withServices, words } from './board.ts';
import { type Bench, msOf, PROVIDERS, type Provider, percentile, report } from './harness.ts';
import { meilisearchImportMs } from './peers/meilisearch.ts';
import { seedStores } from './stores.ts';

const READ_GAP_MS = 50;
const READS_PER_SEARCH = 20;
const RATE = 'rows a second';
const PEER_RATE = 'rows a second in Meilisearch';
const MEMORY = 'peak memory of any round, MB';

function sizesOf({ options }: Bench, larger: number): number[] {
  return options.large ? [larger / 10, larger] : [larger / 10];
}

async function importTwice(
  bench: Bench,
  provider: Provider,
  file: string,
  rows: number,
): Promise<Record<string, number>> {
  const server = await bench.stillOpen(await bench.install(provider));
  const path = `/accounts/${await server.createAccount()}/imports`;
  const rateOf = async (count: 'created' | 'unchanged'): Promise<number> =>
    (1000 * rows) /
    (await msOf(async () =>
      assert.equal((await server.send('POST', path, createReadStream(file), 'text/csv'))[count], rows),
    ));
  const importing = rateOf('created');
  const reads: Promise<number>[] = [];
  const searches: Promise<number>[] = [];
  const list = (text?: string): Promise<number> =>
    msOf(() => server.graphql('query ($text: String) { jobs(filter: { text: $text }) { nodes { title } } }', { text }));
  while (!(await Promise.race([importing, sleep(READ_GAP_MS)]))) {
    if (reads.push(list()) % READS_PER_SEARCH === 1) searches.push(list(words(1 + (searches.length % 3))));
  }
  const figures = {
    [RATE]: await importing,
    'rows a second, again and unchanged': await rateOf('unchanged'),
    'reads meanwhile, p99, ms': percentile(await Promise.all(reads), 99),
    'searches meanwhile, p95, ms': percentile(await Promise.all(searches), 95),
    [MEMORY]: server.memoryMb('VmHWM'),
  };
  await server.stop();
  return figures;
}

export async function imports(bench: Bench): Promise<void> {
  for (const kilobytes of [1, 6]) {
    for (const rows of sizesOf(bench, bench.options.postings)) {
      const file = join(bench.directory(), 'jobs.csv');
      await pipeline(function* () {
        yield 'id,title,company,location,description\n';
        for (let row = 0; row < rows; row++) yield `${row},${words(3)},${words(2)},Leeds,${description(kilobytes)}\n`;
      }, createWriteStream(file));
      // One round of the short rows only: it is by far the slowest contender.
      const peerMs = kilobytes === 1 && (await bench.apart((own) => meilisearchImportMs(own, file, rows)));
      for (const provider of PROVIDERS) {
        const runs: Record<string, number>[] = [];
        for (let round = 0; round < bench.options.rounds; round++)
          runs.push(await bench.apart((own) => importTwice(own, provider, file, rows)));
        const over = (name: string, percent: number): number =>
          percentile(
            runs.map((run) => run[name]),
            percent,
          );
        report(
          `Import of ${rows} CSV rows with ${kilobytes} KB descriptions on ${provider}`,
          {
            ...Object.fromEntries(Object.keys(runs[0]).map((name) => [name, over(name, name === MEMORY ? 100 : 50)])),
            'rows a second, slowest round': Math.min(...runs.map((run) => run[RATE])),
            ...(peerMs && { [PEER_RATE]: (1000 * rows) / peerMs }),
          },
          peerMs ? [[RATE, PEER_RATE]] : [],
        );
      }
    }
  }
}

export async function gc(bench: Bench): Promise<void> {
  const figures: Record<string, number> = {};
  for (const provider of PROVIDERS) {
    for (const files of sizesOf(bench, bench.options.postings)) {
      const settings = await bench.install(provider);
      const accountId = await withServices(settings, async (services) => {
        const { id } = await services.accounts.create({ kind: 'admin' }, { name: 'Board' });
        await seedStores(services, id, files, 0.1);
        return id;
      });
      const server = await bench.stillOpen(settings);
      let id = '';
      figures[`${files} contents on ${provider}`] = await msOf(async () => {
        id = await server.startJob('runGc', accountId);
        await server.follow(id);
      });
      const { gcStatus } = await server.graphql(
        'query ($id: ID!) { gcStatus(id: $id) { report { contentsRemoved } } }',
        { id },
      );
      assert.equal(gcStatus.report.contentsRemoved, files / 10);
      await server.stop();
    }
  }
  report('gc with a tenth of the contents unreferenced, ms', figures);
}

export async function uploads(bench: Bench): Promise<void> {
  const megabyte = randomBytes(2 ** 20);
  for (const provider of PROVIDERS) {
    const server = await bench.stillOpen(await bench.install(provider));
    const input = { accountId: await server.createAccount(), namespace: 'hiring', name: 'cvs' };
    const { repository } = await server.graphql(
      'mutation ($input: CreateRepositoryInput!) { repository: createRepository(input: $input) { id } }',
      { input },
    );
    const put = (name: string, body: Buffer | Readable): Promise<{ size: number }> =>
      server.send('PUT', `/repositories/${repository.id}/files/${name}`, body, 'application/pdf');
    const figures: Record<string, number> = {};
    const before = server.memoryMb('VmRSS');
    for (const size of sizesOf(bench, 1000)) {
      const ms = await msOf(async () =>
        assert.equal((await put(`${size}`, Readable.from(Array(size).fill(megabyte)))).size, size * 2 ** 20),
      );
      figures[`one file of ${size} MB, MB a second`] = (1000 * size) / ms;
      figures[`one file of ${size} MB, added memory, MB`] = server.memoryMb('VmHWM') - before;
    }
    const putMany = async (client: number): Promise<void> => {
      for (let file = 0; file < 125; file++) await put(`${client}/${file}`, randomBytes(50_000));
    };
    figures['files of 50 KB from 8 clients, a second'] =
      1e6 / (await msOf(() => Promise.all(Array.from({ length: 8 }, (_, client) => putMany(client)))));
    report(`Uploads on ${provider}`, figures);
    await server.stop();
  }
}
