import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CREATE_JOB, CREATE_REPOSITORY } from './content.ts';
import { awaitPurge, requestPurge } from './purges.ts';
import type { Random } from './random.ts';
import { createAccount } from './tenant.ts';
import type { World } from './world.ts';

const FILE_BYTES = 2_000_000;
const MAX_WRITES_UNTIL_FULL = 200;

/** Fills the volume that holds DATA_DIR and the logs, restarts a server on it, and purges an account to make room. */
export async function fillDisk(world: World, random: Random): Promise<void> {
  const { api, install, findings } = world;
  const accountId = await createAccount(world, 'Hoarder');
  const { id } = await api.ask(CREATE_REPOSITORY, { input: { accountId, namespace: 'hoard', name: 'hoard' } });
  await api.insist(() => api.http('PUT', `/repositories/${id}/files/big`, 'x'.repeat(FILE_BYTES)));

  // The others' gcs and purges keep freeing a little, and SQLite can write on while its log has room.
  const filling = setInterval(() => install.volume.fill(), 100);
  try {
    install.volume.fill();
    const input = { accountId, title: 'Filler', description: 'Long text. '.repeat(4000) };
    const write = install.postgres
      ? () => api.http('PUT', `/repositories/${id}/files/more`, 'y'.repeat(10 * FILE_BYTES))
      : () => api.graphql(CREATE_JOB, { input });
    let isRefused = false;
    for (let tries = 0; tries < MAX_WRITES_UNTIL_FULL && !isRefused; tries++)
      isRefused = (await write()).code === 'STORAGE_FULL';
    findings.check('fullDisk', isRefused, 'no write was refused with STORAGE_FULL');

    const server = random.pick(install.servers);
    await server?.stop(random.oneIn(2) ? 'SIGKILL' : 'SIGTERM');
    install.volume.fill();
    await server?.start();
  } finally {
    clearInterval(filling);
  }

  install.volume.fill();
  const purge = await requestPurge(world, accountId);
  const isDone = await awaitPurge(world, accountId, purge.id);
  const left = readdirSync(join(install.dataDir, 'accounts', accountId));
  findings.check('fullDisk', isDone && left.length === 0, `purge ${purge.id} failed, or left [${left}]`);
  install.volume.makeRoom();
}
