import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { newInstall, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { spawnServer } from '../support/process.ts';
import { startSite } from '../support/sites.ts';

test('metrics count lanes, ticks, checks, removals and gates, and name no account', async () => {
  const { admin, visitor } = await startApp();
  const accountId = await admin.createAccount();
  const site = await startSite(() => 404);
  await visitor.job((await admin.createAggregated(accountId, `${site.url}/job`)).id);
  await admin.gc(accountId);
  await admin.run(ops.SuspendDocument, { accountId });
  const metrics = await (await admin.fetch('/metrics')).text();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'stillopen_queue_jobs{lane="purge",state="QUEUED"} 0',
      'stillopen_queue_job_seconds_count{lane="gc",state="DONE"} 1',
      'stillopen_queue_job_seconds_count{lane="purge",state="FAILED"} 0',
      'stillopen_scheduler_tick_seconds_count{scheduled_job="janitor",outcome="SUCCEEDED"} 1',
      'stillopen_source_checks_total{answer="gone"} 1',
      'stillopen_removals_total{reason="GONE"} 1',
      'stillopen_gates{holder="suspension"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect(metrics).not.toContain(accountId);
});

test('metrics can be opened to a scraper that has no token', async () => {
  const { visitor } = await startApp({ METRICS_ACCESS: 'public' });
  expect((await visitor.fetch('/metrics')).status).toBe(200);
});

test('with an endpoint set, spans of ticks, queue jobs and operations reach the collector', async () => {
  let exported = '';
  const collector = await startSite(async (request) => {
    exported += await text(request);
    return 200;
  });
  const { admin, kill } = await spawnServer(await newInstall({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url }));
  await admin.gc(await admin.createAccount());
  await kill('SIGTERM');
  expect(collector.requests[0]).toBe('POST /v1/traces');
  for (const name of ['scheduler_tick', 'janitor', 'queue_job', 'graphql_operation'])
    expect(exported).toContain(`"${name}"`);
});
