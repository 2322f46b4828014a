import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import type { Services } from '../../src/app/services.ts';
import { postingContent } from '../../src/postings/content.ts';
import { newPosting } from '../../src/postings/row.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { type SiteHandler, startSite } from '../support/sites.ts';

export interface Received {
  headers: Record<string, string>;
  body: string;
  type: string;
  sequence: number;
  data: Record<string, string>;
}

/** A loopback receiver, added as an endpoint. */
export async function addReceiver(
  admin: Client,
  answer: (received: Received) => ReturnType<SiteHandler> = () => 204,
  input: Partial<ops.CreateWebhookEndpointInput> = {},
) {
  const received: Received[] = [];
  const site = await startSite(async (request) => {
    const body = await text(request);
    const message = { ...JSON.parse(body), headers: request.headers, body };
    received.push(message);
    return answer(message);
  });
  return { ...(await addEndpoint(admin, { url: `${site.url}/hook`, ...input })), site, received };
}

export async function addEndpoint(admin: Client, input: ops.CreateWebhookEndpointInput) {
  const { secret, endpoint } = (await admin.run(ops.AddEndpointDocument, { input })).createWebhookEndpoint;
  const { id } = endpoint;
  const health = async (client = admin) => (await client.run(ops.EndpointHealthDocument, { id })).webhookEndpoint;
  const log = async (filter: Partial<ops.EndpointLogQueryVariables> = {}) =>
    (await admin.run(ops.EndpointLogDocument, { endpointId: id, ...filter })).webhookDeliveries.nodes;
  const drained = (client = admin) => expect.poll(async () => (await health(client))?.pendingCount).toBe(0);
  return { id, secret, health, log, drained };
}

/** Stores many direct postings at once, as an import would. */
export async function seedPostings({ db, store, clock }: Services, accountId: string, count: number, content = {}) {
  const parsed = postingContent.parse({ title: 'Baker', ...content });
  const rows = Array.from({ length: count }, () =>
    newPosting(parsed, { accountId, originType: 'direct' }, clock.now()),
  );
  for (let start = 0; start < count; start += 1000)
    await db.write((tx) => store.insert(tx, rows.slice(start, start + 1000)));
  return rows.map(({ id }) => id);
}

/** Runs a scheduled job once more, and waits for a tick that began after this call. */
export async function tick({ scheduler }: Services, name: string) {
  for (let ticks = 0; ticks < 2; ticks++) {
    await new Promise<void>((resolve, reject) => {
      scheduler.onTick((done) => done.name === name && (done.error ? reject(new Error(done.error)) : resolve()));
      void scheduler.runNow(name);
    });
  }
}
