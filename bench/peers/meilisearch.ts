import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { freePort } from '../../test/support/postgres.ts';
import { type Bench, msOf, type Reply } from '../harness.ts';

/** How long `meilisearch`, from the PATH and with its default settings, takes to index a CSV file of `rows` rows. */
export async function meilisearchImportMs(bench: Bench, file: string, rows: number): Promise<number> {
  const address = `127.0.0.1:${await freePort()}`;
  const args = ['--http-addr', address, '--no-analytics', '--http-payload-size-limit', '2GB'];
  const server = spawn('meilisearch', args, { cwd: bench.directory(), stdio: 'ignore' });
  await once(server, 'spawn');
  bench.defer(() => server.kill() && once(server, 'exit'));
  const send = async (path: string, options = {}): Promise<Reply> =>
    (await request(`http://${address}${path}`, options)).body.json();
  while (!(await send('/health').catch(() => false))) await sleep(50);

  return msOf(async () => {
    const upload = { method: 'POST', headers: { 'content-type': 'text/csv' }, body: createReadStream(file) };
    const { taskUid } = await send('/indexes/jobs/documents?primaryKey=id', upload);
    let task: Reply;
    do task = await sleep(100).then(() => send(`/tasks/${taskUid}`));
    while (!task.finishedAt);
    if (task.details.indexedDocuments !== rows) throw new Error(`Meilisearch failed: ${JSON.stringify(task)}`);
  });
}
