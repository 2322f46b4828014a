import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { json as readJson } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { json, startSite, stoppedSite } from '../support/sites.ts';
import { addEndpoint } from './harness.ts';

it('keeps a search index in step with the receiver that the docs show', async () => {
  const { admin, url } = await startApp();
  const titles = new Map<string, string>();
  const index = await startSite(async (request) => {
    const body = await readJson(request);
    if (request.url === '/indexes/jobs/documents/delete-batch') for (const id of body as string[]) titles.delete(id);
    else for (const { id, title } of body as { id: string; title: string }[]) titles.set(id, title);
    return json({}, 202);
  });
  const { id, secret, drained } = await addEndpoint(admin, { url: await stoppedSite() });

  const [, source = ''] = /```js\n(.*?)```/s.exec(readFileSync('docs/webhooks.md', 'utf8')) ?? [];
  const env = { WEBHOOK_SECRET: secret, STILLOPEN_URL: url, MEILI_URL: index.url, MEILI_KEY: 'key', PORT: '0' };
  const receiver = spawn(process.execPath, ['--input-type=module', '--eval', source], { env });
  onTestFinished(() => void receiver.kill());
  const [receiverUrl] = await once(createInterface(receiver.stdout), 'line');
  await admin.run(ops.ChangeEndpointDocument, { id, input: { url: receiverUrl } });

  const accountId = await admin.createAccount();
  const [kept, deleted] = [await admin.createJob(accountId), await admin.createJob(accountId)];
  await drained();
  expect(titles.size).toBe(2);
  await admin.run(ops.UpdateJobDocument, { id: kept.id, input: { title: 'Baker' } });
  await admin.run(ops.DeleteJobDocument, { id: deleted.id });
  await admin.createAggregated(accountId, (await startSite(() => 404)).url);
  await drained();
  expect([...titles]).toEqual([[kept.id, 'Baker']]);

  const unsigned = await fetch(receiverUrl, {
    method: 'POST',
    body: JSON.stringify({ type: 'job.deleted', data: kept }),
  });
  expect(unsigned.status).toBe(500);
});
