import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { sqlitePath } from '../src/db/sqlite/sqlite-database.ts';
import { runSql } from '../test/support/postgres.ts';
import { pick, seedBoard, withServices } from './board.ts';
import { type Bench, msOf, PROVIDERS, type Provider, percentile, report, type Settings } from './harness.ts';
import { seedStores } from './stores.ts';

const READ_GAP_MS = 10;
const DELETE_ROWS = 'DELETE FROM "File"';

export async function purge(bench: Bench): Promise<void> {
  for (const provider of PROVIDERS) {
    const details: Record<string, number[]> = {};
    const note = (name: string, value: number): void => {
      details[name] = [...(details[name] ?? []), value];
    };
    const medians = await bench.alternate({
      'purge, to the last unlink': () => purgeOnce(bench, provider, note),
      'rm -rf and one DELETE': () => removeByHand(bench, provider),
    });
    const rest = Object.fromEntries(Object.entries(details).map(([name, values]) => [name, percentile(values, 50)]));
    report(`Purge on ${provider}, ms`, { ...medians, ...rest }, [
      ['rm -rf and one DELETE', 'purge, to the last unlink'],
    ]);
  }
}

async function stocked(
  bench: Bench,
  provider: Provider,
): Promise<{ settings: Settings; accountId: string; otherIds: string[] }> {
  const settings = await bench.install(provider);
  const { postings } = bench.options;
  return withServices(settings, async (services) => {
    const board = (count: number) => seedBoard(services, { postings: count, accounts: 1, sourceUrlOf: () => null });
    const [{ accountIds }, other] = [await board(postings / 10), await board(1000)];
    await seedStores(services, accountIds[0], postings);
    return { settings, accountId: accountIds[0], otherIds: other.ids };
  });
}

async function purgeOnce(bench: Bench, provider: Provider, note: (name: string, ms: number) => void): Promise<number> {
  const { settings, accountId, otherIds } = await stocked(bench, provider);
  const server = await bench.stillOpen(settings);
  const read = async (): Promise<void> =>
    assert((await server.graphql('query ($id: ID!) { job(id: $id) { title } }', { id: pick(otherIds) })).job);
  for (let warm = 0; warm < 20; warm++) await read();
  await server.follow(await server.startJob('purgeAccount', await server.createAccount()));

  const start = performance.now();
  const id = await server.startJob('purgeAccount', accountId);
  note('purgeAccount answers', performance.now() - start);
  let lastUnlinkMs = 0;
  const ended = server
    .follow(id, ({ progress }) => {
      if (progress.phase === 'rows' || progress.done === bench.options.postings)
        lastUnlinkMs ||= performance.now() - start;
    })
    .then(() => performance.now() - start);
  // Reads are sent on a schedule, not one after another, so that a stall counts for every read that it delays.
  const reads: Promise<number>[] = [];
  while (!(await Promise.race([ended, sleep(READ_GAP_MS)]))) reads.push(msOf(read));
  note('purge, to DONE', await ended);
  note('reads meanwhile, p99', percentile(await Promise.all(reads), 99));
  assert.deepEqual(readdirSync(join(settings.DATA_DIR, 'accounts', accountId)), []);
  await server.stop();
  return lastUnlinkMs;
}

async function removeByHand(bench: Bench, provider: Provider): Promise<number> {
  const { settings, accountId } = await stocked(bench, provider);
  return msOf(async () => {
    await promisify(execFile)('rm', ['-rf', join(settings.DATA_DIR, 'accounts', accountId)]);
    if (settings.DATABASE_URL) await runSql(settings.DATABASE_URL, DELETE_ROWS);
    else new Sqlite(sqlitePath(settings.DATA_DIR)).exec(DELETE_ROWS).close();
  });
}
