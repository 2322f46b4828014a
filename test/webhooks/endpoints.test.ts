import { expect, it } from 'vitest';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';
import { addEndpoint, addReceiver, seedPostings } from './harness.ts';

it('lets only the admin see or change endpoints', async () => {
  const { admin, visitor } = await startApp();
  const { id, site } = await addReceiver(admin);
  const owner = await admin.asAccount(await admin.createAccount());
  for (const [client, code] of [
    [visitor, 'UNAUTHENTICATED'],
    [owner, 'FORBIDDEN'],
  ] as const) {
    const replies = await Promise.all([
      client.send(ops.AllEndpointsDocument),
      client.send(ops.EndpointHealthDocument, { id }),
      client.send(ops.EndpointLogDocument, { endpointId: id }),
      client.send(ops.AddEndpointDocument, { input: { url: site.url } }),
      client.send(ops.ChangeEndpointDocument, { id, input: { enabled: false } }),
      client.send(ops.RotateEndpointSecretDocument, { id }),
      client.send(ops.RemoveEndpointDocument, { id }),
      client.send(ops.ReplayDeliveryDocument, { id: `${id}_1` }),
      client.send(ops.ReplayFailedDeliveriesDocument, { endpointId: id }),
    ]);
    expect(new Set(replies.map((reply) => reply.code))).toEqual(new Set([code]));
  }
});

it('names what is wrong with a new endpoint', async () => {
  const { admin } = await startApp({ OUTBOUND_ALLOW: undefined });
  const site = await startSite();
  const refusal = async (input: ops.CreateWebhookEndpointInput) =>
    (await admin.send(ops.AddEndpointDocument, { input })).message;
  expect(await refusal({ url: 'hook' })).toBe('url: "hook" is not an http or https URL');
  expect(await refusal({ url: site.url })).toMatch(/^url: 127.0.0.1 is not a public address, and OUTBOUND_ALLOW/);
  expect(await refusal({ url: site.url, eventTypes: ['job.removed'] })).toMatch(
    /^eventTypes.0: must be one of job.created/,
  );
});

it('sends nothing to a name that resolves to a private address, and says why', async () => {
  const { admin } = await startApp({ OUTBOUND_ALLOW: undefined });
  const site = await startSite();
  const { health } = await addEndpoint(admin, { url: `http://localhost:${site.port}/` });
  await admin.createJob(await admin.createAccount());
  await expect.poll(health).toMatchObject({ lastError: expect.stringContaining('OUTBOUND_ALLOW') });
  expect(site.requests).toEqual([]);
});

it('changes only what is given', async () => {
  const { admin } = await startApp();
  const { id, site } = await addReceiver(admin, undefined, { description: 'Search', eventTypes: ['job.deleted'] });
  const change = async (input: ops.UpdateWebhookEndpointInput) =>
    (await admin.run(ops.ChangeEndpointDocument, { id, input })).updateWebhookEndpoint;
  const disabled = { url: `${site.url}/hook`, description: 'Search', eventTypes: ['job.deleted'], enabled: false };
  expect(await change({ enabled: false })).toEqual(disabled);
  expect(await change({ eventTypes: null })).toEqual({ ...disabled, eventTypes: [] });
});

it('deletes an endpoint with its log, sends it no more, and leaves an audit trail', async () => {
  const { admin, db, services } = await startApp();
  const accountId = await admin.createAccount();
  const [deleted, kept] = [await addReceiver(admin), await addReceiver(admin)];
  await seedPostings(services, accountId, 300);
  await deleted.drained();
  await admin.run(ops.RemoveEndpointDocument, { id: deleted.id });
  await admin.createJob(accountId);
  await kept.drained();

  expect(deleted.received).toHaveLength(300);
  expect(await db.read.webhookDelivery.count()).toBe(301);
  expect((await admin.run(ops.AllEndpointsDocument)).webhookEndpoints.nodes).toEqual([{ id: kept.id }]);
  const trail = await db.read.auditEntry.findMany({ where: { subjectId: deleted.id }, orderBy: { id: 'asc' } });
  expect(trail.map(({ action }) => action)).toEqual(['webhook.created', 'webhook.deleted']);
});

it('answers NOT_FOUND for an id that it does not hold', async () => {
  const { admin } = await startApp();
  const endpoint = await addReceiver(admin);
  for (const id of ['\0', crypto.randomUUID(), `${endpoint.id}_7`, `${endpoint.id}_99999999999`]) {
    expect((await admin.send(ops.RemoveEndpointDocument, { id })).code).toBe('NOT_FOUND');
    expect((await admin.send(ops.ReplayDeliveryDocument, { id })).code).toBe('NOT_FOUND');
    expect((await admin.send(ops.EndpointLogDocument, { endpointId: id })).code).toBe('NOT_FOUND');
  }
});
