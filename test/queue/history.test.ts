import { expect, test } from 'vitest';
import { FINISHED_KEPT } from '../../src/queue/job-states.ts';
import { isPostgres, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';

async function finished(client: Client) {
  const { lanes } = await client.run('{ lanes { name finished { id } } }');
  return Object.fromEntries(
    lanes.map((lane: { name: string; finished: { id: string }[] }) => [lane.name, lane.finished.map(({ id }) => id)]),
  );
}

async function collect(admin: Client, accountId: string) {
  const { id } = (await admin.run(`mutation { runGc(accountId: "${accountId}") { id } }`)).runGc;
  await admin.finished(id);
  return id;
}

test.for(isPostgres ? ['memory', 'bullmq'] : ['memory'])(
  'the lanes show what ran before a restart, and an account its own however busy the others were: %s',
  async (QUEUE_DRIVER) => {
    const before = await startApp({ QUEUE_DRIVER });
    const [quiet, busy] = [await before.admin.createAccount(), await before.admin.createAccount()];
    const { token } = await before.admin.asAccount(quiet);
    const purge = await before.admin.purge(busy);
    const quietGc = await collect(before.admin, quiet);
    const gcs: string[] = [];
    while (gcs.length < FINISHED_KEPT) gcs.unshift(await collect(before.admin, busy));
    await before.app.stop();

    const { admin } = await startApp(before.env);
    expect(await finished(admin)).toEqual({ PURGE: [purge.id], GC: gcs });
    expect(await finished(admin.as(token))).toEqual({ PURGE: [], GC: [quietGc] });
    const latest = await collect(admin, busy);
    expect((await finished(admin)).GC).toEqual([latest, ...gcs.slice(0, -1)]);
  },
);
