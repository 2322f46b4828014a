import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { DELIVERIES_AT_ONCE } from '../../src/webhooks/delivery-store.ts';
import { isPostgres, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { addReceiver, seedPostings } from './harness.ts';

const sendTest = async (admin: Client, id: string) =>
  (await admin.run(`mutation { testWebhookEndpoint(id: "${id}") { status error } }`)).testWebhookEndpoint;
const retry = (admin: Client, id: string) =>
  admin.send(`mutation { count: retryPendingWebhookDeliveries(endpointId: "${id}") }`);
const audited = async (admin: Client, action: string) =>
  (await admin.run(`{ auditLog(action: "${action}") { nodes { subjectId } } }`)).auditLog.nodes;

test('a test event is signed, reaches only its endpoint, even a disabled one, and leaves only an audit entry', async () => {
  const { admin } = await startApp();
  let status = 204;
  const { id, secret, received, health, log } = await addReceiver(admin, () => status, { eventTypes: ['job.deleted'] });
  const other = await addReceiver(admin);
  await admin.run(ops.ChangeEndpointDocument, { id, input: { enabled: false } });
  expect(await sendTest(admin, id)).toEqual({ status: 204, error: null });
  const [{ body, headers }] = received;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test', sequence: 0, data: { id } });

  status = 500;
  expect(await sendTest(admin, id)).toEqual({ status: 500, error: 'answered 500' });
  expect(await health()).toMatchObject({ lastError: null, pendingCount: 0 });
  expect([await log(), other.received, (await admin.run(ops.EventsAfterDocument, {})).events.nodes]).toEqual([
    [],
    [],
    [],
  ]);
  expect(await audited(admin, 'webhook.tested')).toHaveLength(2);
  expect((await admin.send('mutation { testWebhookEndpoint(id: "none") { status } }')).code).toBe('NOT_FOUND');
});

test("retrying sends every pending event at once, in each posting's order", async () => {
  const { admin, services, db } = await startApp();
  let status = 500;
  const { id, received, drained } = await addReceiver(admin, () => status);
  const total = DELIVERIES_AT_ONCE + 10;
  const [first] = await seedPostings(services, await admin.createAccount(), total);
  await admin.run(ops.DeleteJobDocument, { id: first });
  await expect.poll(() => db.read.webhookDelivery.count({ where: { failures: 1 } })).toBe(total);

  status = 204;
  received.length = 0;
  expect((await retry(admin, id)).data).toEqual({ count: total + 1 });
  await drained();
  expect(received).toHaveLength(total + 1);
  expect(received.filter(({ data }) => data.id === first).map(({ type }) => type)).toEqual([
    'job.created',
    'job.deleted',
  ]);
  expect(await audited(admin, 'webhook.retried')).toEqual([{ subjectId: id }]);
});

test('retries use up no attempts, and are refused while the endpoint is disabled', async () => {
  const { admin } = await startApp();
  const { id, log } = await addReceiver(admin, () => 500);
  await admin.createJob(await admin.createAccount());
  for (let attempts = 1; attempts <= 12; attempts++) {
    await expect.poll(async () => (await log())[0]?.attempts.length).toBe(attempts);
    await retry(admin, id);
  }
  expect(await log()).toMatchObject([{ state: 'PENDING' }]);
  await admin.run(ops.ChangeEndpointDocument, { id, input: { enabled: false } });
  expect((await retry(admin, id)).code).toBe('CONFLICT');
});

test('an endpoint that answered 410 is failing until an operator disables it or gives it another URL', async () => {
  const { admin } = await startApp();
  const { id, site, health } = await addReceiver(admin, () => 410);
  const isFailing = async () => (await admin.run(`{ it: webhookEndpoint(id: "${id}") { isFailing } }`)).it.isFailing;
  await admin.createJob(await admin.createAccount());
  await expect.poll(isFailing).toBe(true);
  await admin.run(ops.ChangeEndpointDocument, { id, input: { enabled: false } });
  expect(await isFailing()).toBe(false);
  await admin.run(ops.ChangeEndpointDocument, { id, input: { url: `${site.url}/moved` } });
  expect(await health()).toMatchObject({ lastError: null, failingSince: null });
});

test.runIf(isPostgres)(
  'either of two servers tests an endpoint and retries what the other failed to send',
  async () => {
    const a = await startApp({ QUEUE_DRIVER: 'bullmq' });
    let status = 500;
    const { id, received, log, drained } = await addReceiver(a.admin, () => status);
    await a.admin.createJob(await a.admin.createAccount());
    await expect.poll(async () => (await log())[0]?.attempts.length).toBe(1);

    const b = await startApp(a.env);
    status = 204;
    expect(await sendTest(b.admin, id)).toEqual({ status: 204, error: null });
    await retry(b.admin, id);
    await drained();
    expect(received.map(({ type }) => type)).toEqual(['job.created', 'webhook.test', 'job.created']);
  },
);
