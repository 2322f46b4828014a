import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { freePort } from '../../test/support/postgres.ts';
import { type Bench, msOf, type Reply } from '../harness.ts';

/** `meilisearch` from the PATH, with one index and default settings. */
export class Meilisearch {
  private constructor(private readonly url: string) {}

  static async start(bench: Bench): Promise<Meilisearch> {
    const address = `127.0.0.1:${await freePort()}`;
    const args = ['--http-addr', address, '--no-analytics', '--http-payload-size-limit', '2GB', '--log-level', 'ERROR'];
    const server = spawn('meilisearch', args, { cwd: bench.directory(), stdio: 'ignore' });
    await once(server, 'spawn');
    bench.defer(() => server.kill() && once(server, 'exit'));
    const peer = new Meilisearch(`http://${address}`);
    while (!(await peer.send('GET', '/health').catch(() => false))) await sleep(50);
    return peer;
  }

  async send(method: 'GET' | 'POST' | 'PUT', path: string, body?: Reply, type = 'application/json'): Promise<Reply> {
    // A compressed reply waits 40 ms.
    const headers = { 'content-type': type, 'accept-encoding': 'identity' };
    return (await request(`${this.url}${path}`, { method, headers, body })).body.json();
  }

  /** Waits for the task that a request has started. */
  async finish({ taskUid }: Reply): Promise<Reply> {
    let task: Reply;
    do task = await sleep(100).then(() => this.send('GET', `/tasks/${taskUid}`));
    while (!task.finishedAt);
    if (task.status !== 'succeeded') throw new Error(`Meilisearch failed: ${JSON.stringify(task)}`);
    return task;
  }

  async add(body: Reply, type: string, count: number): Promise<void> {
    const task = await this.finish(await this.send('POST', '/indexes/jobs/documents?primaryKey=id', body, type));
    if (task.details.indexedDocuments !== count) throw new Error(`Meilisearch left some out: ${JSON.stringify(task)}`);
  }
}

export async function meilisearchImportMs(bench: Bench, file: string, rows: number): Promise<number> {
  const peer = await Meilisearch.start(bench);
  return msOf(() => peer.add(createReadStream(file), 'text/csv', rows));
}
