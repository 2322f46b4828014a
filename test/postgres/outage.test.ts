import { expect, onTestFinished, test } from 'vitest';
import { newInstall } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startPostgres } from '../support/postgres.ts';
import { runCommand, spawnServer } from '../support/process.ts';
import { startSite } from '../support/sites.ts';
import { plantFiles } from '../support/stores.ts';

test.each(['memory', 'bullmq'])(
  'with the %s driver, a server says that PostgreSQL is gone, loses nothing and recovers',
  async (QUEUE_DRIVER) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.destroy());
    const env = await newInstall({ DATABASE_URL: postgres.url, QUEUE_DRIVER, SOURCE_RECHECK_MINUTES: '0' });
    const { admin, visitor, child } = await spawnServer(env);
    const [accountId, leaving] = [await admin.createAccount(), await admin.createAccount('Oakmere')];
    const owner = await admin.asAccount(accountId);
    const { id } = await admin.createAggregated(accountId, `${(await startSite()).url}/job`);
    const repository = await admin.createRepository(accountId);
    plantFiles(`${env.DATA_DIR}/accounts/${leaving}/${await admin.createRepository(leaving)}`, 40_000);
    const purge = await admin.startPurge(leaving);

    await postgres.stop();
    const replies = [
      await visitor.job(id),
      await visitor.send(ops.JobsDocument),
      await owner.send(ops.AccountGatesDocument, { id: accountId }),
      await admin.send(ops.AccountGatesDocument, { id: accountId }),
      await admin.send(ops.CreateAccountDocument, { name: 'New' }),
      await admin.send(ops.RunGcDocument, { accountId }),
    ];
    expect(replies.map(({ code }) => code)).toEqual(Array(replies.length).fill('DATABASE_UNAVAILABLE'));
    const statuses = [
      await admin.put(repository, 'a', 'a'),
      await visitor.fetch('/readyz'),
      await visitor.fetch('/healthz'),
      await admin.fetch('/metrics'),
    ];
    expect(statuses.map(({ status }) => status)).toEqual([503, 503, 200, 200]);
    expect(await runCommand(['serve'], await newInstall({ DATABASE_URL: postgres.url }))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Cannot reach the database'),
    });

    await postgres.start();
    await expect.poll(async () => (await visitor.fetch('/readyz')).status).toBe(200);
    expect((await visitor.job(id)).data.job?.id).toBe(id);
    expect(await admin.finished(purge)).toMatchObject({ state: 'DONE' });
    expect(await admin.gc(accountId)).toMatchObject({ state: 'DONE' });
    expect(child.exitCode).toBeNull();
  },
);
