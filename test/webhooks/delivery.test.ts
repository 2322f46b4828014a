import { createHmac } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/clock.ts';
import { REQUESTS_PER_ENDPOINT } from '../../src/webhooks/endpoint-worker.ts';
import { filesHolding, isPostgres, newInstall, type Settings, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { spawnServer } from '../support/process.ts';
import { latch } from '../support/signals.ts';
import { redirect, stoppedSite } from '../support/sites.ts';
import { addEndpoint, addReceiver, type Received, seedPostings, tick } from './harness.ts';

async function setUp(settings: Settings = {}) {
  const server = await startApp(settings);
  const { admin, clock, services } = server;
  return {
    ...server,
    accountId: await admin.createAccount(),
    rename: (id: string, title: string) => admin.run(ops.UpdateJobDocument, { id, input: { title } }),
    async pass(ms: number) {
      clock.advance(ms);
      await tick(services, 'deliver-webhooks');
    },
  };
}

const typesOf = (received: Received[], id?: string) =>
  received.filter(({ data }) => !id || data.id === id).map(({ type }) => type);

describe('a webhook', () => {
  it("verifies with the standardwebhooks package, and carries the closing date and the board's page", async () => {
    const { admin, accountId, rename } = await setUp({ JOB_PAGE_URL: 'https://board.example/jobs/{id}' });
    const { received, secret, drained, log } = await addReceiver(admin);
    const { id } = await admin.createJob(accountId, { title: 'Bäcker 🥨', expiresAt: '2099-01-31' });
    await rename(id, 'Baker');
    await admin.run(ops.DeleteJobDocument, { id });
    await drained();

    const common = { id, accountId, expiresAt: '2099-01-31T23:59:59.999Z', url: `https://board.example/jobs/${id}` };
    expect(received.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toMatchObject([
      { type: 'job.created', timestamp: expect.stringMatching(/Z$/), data: { ...common, title: 'Bäcker 🥨' } },
      { type: 'job.updated', data: { ...common, title: 'Baker' } },
      { type: 'job.deleted', data: { ...common, reason: 'DELETED' } },
    ]);
    expect((await log()).reverse()).toMatchObject(
      received.map(({ headers, data }) => ({
        state: 'DELIVERED',
        event: { id: headers['webhook-id'], data },
        attempts: [{ status: 204, error: null }],
      })),
    );
  });

  it('is sent only for the types that the endpoint takes, and only for events since it was added', async () => {
    const { admin, accountId, services } = await setUp();
    await admin.gc(accountId);
    const { received, drained } = await addReceiver(admin, undefined, { eventTypes: ['gc.finished'] });
    await seedPostings(services, accountId, 5100);
    const { id } = await admin.gc(accountId);
    await drained();
    expect(received).toMatchObject([{ type: 'gc.finished', data: { id, state: 'DONE' } }]);
  });

  it('is signed with both secrets for a day after a rotation', async () => {
    const { admin, accountId, clock } = await setUp();
    const { id, received, secret: old, drained } = await addReceiver(admin);
    const { secret } = (await admin.run(ops.RotateEndpointSecretDocument, { id })).rotateWebhookSecret;
    const signatures = async (...secrets: string[]) => {
      await admin.createJob(accountId);
      await drained();
      const { headers, body } = received.at(-1) as Received;
      const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
      const keys = secrets.map((text) => Buffer.from(text.replace('whsec_', ''), 'base64'));
      const expected = keys.map((key) => `v1,${createHmac('sha256', key).update(signed).digest('base64')}`);
      expect(headers['webhook-signature']).toBe(expected.join(' '));
    };
    await signatures(secret, old);
    clock.advance(DAY + MINUTE);
    await signatures(secret);
  });
});

describe('order', () => {
  it("holds a posting's later events behind one that failed, and lets other postings pass", async () => {
    const { admin, accountId, rename, pass } = await setUp();
    let isBroken = true;
    const { received, drained, log } = await addReceiver(admin, ({ data }) =>
      isBroken && data.title === 'A' ? 500 : 200,
    );
    const { id } = await admin.createJob(accountId, { title: 'A' });
    await rename(id, 'A, edited');
    await admin.createJob(accountId, { title: 'B' });
    await expect.poll(async () => (await log({ state: 'DELIVERED' })).length).toBe(1);
    await expect
      .poll(() => log({ subjectId: id }))
      .toMatchObject([{ nextAttemptAt: null }, { attempts: [{ status: 500 }] }]);
    expect(typesOf(received, id)).toEqual(['job.created']);

    isBroken = false;
    await pass(MINUTE);
    await drained();
    expect(typesOf(received, id)).toEqual(['job.created', 'job.created', 'job.updated']);
  });

  it('sends about many postings at once, up to a limit, and about each one at a time', async () => {
    const { admin, accountId, services } = await setUp();
    const full = latch();
    const open = new Set<string>();
    let [most, overlaps] = [0, 0];
    const { received, drained } = await addReceiver(admin, async ({ data: { id = '' } }) => {
      if (open.has(id)) overlaps++;
      most = Math.max(most, open.add(id).size);
      if (most === REQUESTS_PER_ENDPOINT) full.open();
      await full.opened;
      open.delete(id);
      return 200;
    });
    const ids = await seedPostings(services, accountId, 600);
    await admin.purge(accountId);
    await drained();
    expect({ most, overlaps }).toEqual({ most: REQUESTS_PER_ENDPOINT, overlaps: 0 });
    for (const id of ids) expect(typesOf(received, id)).toEqual(['job.created', 'job.deleted']);
  });

  it('is kept by a replay, which sends what followed again', async () => {
    const { admin, accountId } = await setUp();
    const [arrived, mayAnswer] = [latch(), latch()];
    const { received, drained, log } = await addReceiver(admin, async ({ type }) => {
      if (type !== 'job.deleted') return 200;
      arrived.open();
      return mayAnswer.opened.then(() => 200);
    });
    const { id } = await admin.createJob(accountId);
    await admin.run(ops.DeleteJobDocument, { id });
    await arrived.opened;
    await admin.run(ops.ReplayDeliveryDocument, { id: (await log()).at(-1)?.id ?? '' });
    mayAnswer.open();
    await drained();
    expect(typesOf(received)).toEqual(['job.created', 'job.deleted', 'job.created', 'job.deleted']);
  });
});

describe('a failing endpoint', () => {
  it('is tried again over three days under the same id, and then on replay', async () => {
    const { admin, accountId, pass, logs } = await setUp();
    let status = 500;
    const { id, received, log, health, drained } = await addReceiver(admin, () => status);
    await admin.createJob(accountId);
    const gaps = [1, 5, 30, 120, 300, 600, 840, 1200, 1440].map((minutes) => minutes * MINUTE);
    const shares = [];
    for (const [index, gap] of gaps.entries()) {
      await expect.poll(async () => (await log())[0]?.attempts.length).toBe(index + 1);
      const [delivery] = await log();
      const { at = '', durationMs = 0 } = delivery?.attempts.at(-1) ?? {};
      shares.push((Date.parse(delivery?.nextAttemptAt ?? '') - Date.parse(at) - durationMs) / gap);
      await pass(gap);
    }
    expect(shares.filter((share) => !(share >= 0.9 && share <= 1))).toEqual([]);
    expect(new Set(shares).size).toBeGreaterThan(1);
    await expect.poll(health).toMatchObject({ failedCount: 1, pendingCount: 0, lastError: 'answered 500' });
    expect(new Set(received.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
    expect(new Set(received.map(({ headers }) => headers['webhook-timestamp'])).size).toBe(10);
    expect(logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg)).toEqual([
      'A webhook endpoint is failing',
      'Webhook deliveries have run out of attempts',
    ]);

    status = 200;
    expect(await admin.run(ops.ReplayFailedDeliveriesDocument, { endpointId: id })).toEqual({
      replayFailedWebhookDeliveries: 1,
    });
    await drained();
    expect(await health()).toMatchObject({ failedCount: 0, failingSince: null, lastError: null });
    expect((await log())[0]?.attempts.map(({ status }) => status)).toEqual([...Array(10).fill(500), 200]);
  });

  it('delays no other endpoint and no tick while it hangs', async () => {
    const { admin, accountId, services, pass } = await setUp();
    const hanging = await addReceiver(admin, () => undefined);
    const healthy = await addReceiver(admin);
    await seedPostings(services, accountId, 100);
    await expect.poll(() => hanging.received.length).toBe(REQUESTS_PER_ENDPOINT);
    await pass(0);
    await admin.createJob(accountId);
    await healthy.drained();
    expect(healthy.received).toHaveLength(101);
    expect(hanging.received).toHaveLength(REQUESTS_PER_ENDPOINT);
    expect(await hanging.health()).toMatchObject({ pendingCount: 101, lastError: null });
  });

  it('is paused while it is down, so that its backlog keeps its attempts, and gets it all once mended', async () => {
    const { admin, accountId, services, db, pass } = await setUp();
    const dead = await addEndpoint(admin, { url: await stoppedSite() });
    await seedPostings(services, accountId, 1000);
    await expect.poll(dead.health).toMatchObject({ pausedUntil: expect.any(String), pendingCount: 1000 });
    expect((await dead.health())?.lastError).toMatch(/connection refused/);
    expect(await db.read.webhookDelivery.count({ where: { failures: { gt: 0 } } })).toBeLessThan(
      5 * REQUESTS_PER_ENDPOINT,
    );

    const { site, received } = await addReceiver(admin);
    await admin.run(ops.ChangeEndpointDocument, { id: dead.id, input: { url: site.url } });
    await pass(MINUTE);
    await dead.drained();
    expect(received).toHaveLength(1000);
  });

  it('is left alone for as long as Retry-After asks', async () => {
    const { admin, accountId, pass } = await setUp();
    const answers = [{ status: 429, headers: { 'retry-after': '600' } }];
    const { received, health, drained } = await addReceiver(admin, () => answers.pop() ?? 200);
    const witness = await addReceiver(admin);
    await admin.createJob(accountId);
    await expect.poll(health).toMatchObject({ pausedUntil: expect.any(String) });
    await pass(8 * MINUTE);
    await admin.createJob(accountId);
    await witness.drained();
    expect(received).toHaveLength(1);
    await pass(2 * MINUTE);
    await drained();
    expect(received).toHaveLength(3);
  });

  it('is disabled by a 410, and misses nothing when it is enabled again', async () => {
    const { admin, accountId, pass } = await setUp();
    const answers = [410];
    const { id, received, health, drained } = await addReceiver(admin, () => answers.pop() ?? 200);
    await admin.createJob(accountId, { title: 'A' });
    await expect.poll(health).toMatchObject({ enabled: false, disabledReason: 'It answered 410 Gone.' });
    await admin.createJob(accountId, { title: 'B' });
    await pass(HOUR);
    expect(await health()).toMatchObject({ pendingCount: 2 });
    await admin.run(ops.ChangeEndpointDocument, { id, input: { enabled: true } });
    await drained();
    expect(received.map(({ data }) => data.title).sort()).toEqual(['A', 'A', 'B']);
  });

  it('is not followed through a redirect', async () => {
    const { admin, accountId } = await setUp();
    const { site, health } = await addReceiver(admin, () => redirect('/elsewhere', 307));
    await admin.createJob(accountId);
    await expect.poll(health).toMatchObject({ lastError: 'answered 307, and redirects are not followed' });
    expect(site.requests).toEqual(['POST /hook']);
  });
});

describe('the dispatcher', () => {
  it("still sends each event of a purged account, with none of the account's text", async () => {
    const { admin, accountId, env, logs, pass } = await setUp({ JOB_PAGE_URL: 'https://board.example/{id}' });
    let isBroken = true;
    const { received, drained, log } = await addReceiver(admin, ({ body }) => ({ status: isBroken ? 500 : 200, body }));
    const { id } = await admin.createJob(accountId, { title: 'Zymurgist', externalId: 'Zymurgist-1' });
    await expect.poll(log).toMatchObject([{ attempts: [{ status: 500 }] }]);
    await admin.purge(accountId);
    expect(received.shift()?.body).toContain('Zymurgist');

    isBroken = false;
    await pass(MINUTE);
    await drained();
    expect(received.filter(({ data }) => data.id === id)).toMatchObject([
      { type: 'job.created' },
      { type: 'job.deleted', data: { reason: 'PURGED', url: `https://board.example/${id}` } },
    ]);
    expect(typesOf(received)).toContain('purge.finished');
    expect(JSON.stringify([received, logs, await log()])).not.toContain('Zymurgist');
    expect(filesHolding(env.DATA_DIR, 'Zymurgist')).toEqual([]);
  });

  it.each(['SIGKILL', 'SIGTERM'] as const)('sends again what %s cut off, and counts no failure', async (signal) => {
    const env = await newInstall();
    const first = await spawnServer(env);
    const { received, drained, health } = await addReceiver(first.admin, () => (received.length > 1 ? 200 : undefined));
    await first.admin.createJob(await first.admin.createAccount());
    await expect.poll(() => received.length).toBe(1);
    await first.kill(signal);
    const { admin } = await spawnServer(env);
    await drained(admin);
    expect(received.map(({ body }) => body)).toEqual([received[0]?.body, received[0]?.body]);
    expect(await health(admin)).toMatchObject({ failedCount: 0, lastError: null });
  });

  it('writes nothing while there is nothing to send', async () => {
    const { admin, accountId, db, services } = await setUp();
    const { drained } = await addReceiver(admin);
    await admin.createJob(accountId);
    await drained();
    const write = vi.spyOn(db, 'write');
    await tick(services, 'deliver-webhooks');
    await tick(services, 'announce-expiring-postings');
    await drained();
    expect(write).not.toHaveBeenCalled();
  });

  it('clears deliveries with their events, and goes on with those that waited behind them', async () => {
    const { admin, accountId, services, clock, rename } = await setUp();
    const { id, received, log, drained } = await addReceiver(admin, ({ type }) => (type === 'job.created' ? 410 : 200));
    const job = await admin.createJob(accountId);
    await expect.poll(log).toMatchObject([{ attempts: [{ status: 410 }] }]);
    clock.advance(31 * DAY);
    await rename(job.id, 'Baker');
    await tick(services, 'clear-old-events');
    await tick(services, 'clear-old-deliveries');
    expect(await log()).toEqual([]);
    await admin.run(ops.ChangeEndpointDocument, { id, input: { enabled: true } });
    await drained();
    expect(typesOf(received)).toEqual(['job.created', 'job.updated']);
  });
});

describe.runIf(isPostgres)('several servers', () => {
  it('send each event once and in order', async () => {
    const { admin, accountId, services, env } = await setUp({ QUEUE_DRIVER: 'bullmq' });
    const other = await startApp(env);
    const { received, drained } = await addReceiver(admin);
    const ids = (await Promise.all([services, other.services].map((of) => seedPostings(of, accountId, 400)))).flat();
    await other.admin.purge(accountId);
    await drained();
    for (const id of ids) expect(typesOf(received, id)).toEqual(['job.created', 'job.deleted']);
  });

  it('take over from one that was killed in mid-request', async () => {
    const env = await newInstall({ QUEUE_DRIVER: 'bullmq' });
    const first = await spawnServer(env);
    const { received, drained } = await addReceiver(first.admin, () => (received.length > 1 ? 200 : undefined));
    await first.admin.createJob(await first.admin.createAccount());
    await expect.poll(() => received.length).toBe(1);
    const { admin, db, services } = await startApp(env);
    await tick(services, 'deliver-webhooks');
    await first.kill('SIGKILL');
    expect(received).toHaveLength(1);
    // A lease runs on the database's clock, which a test cannot move.
    await db.write((tx) => tx.webhookEndpoint.updateMany({ data: { leaseUntil: new Date(0) } }));
    await tick(services, 'deliver-webhooks');
    await drained(admin);
    expect(received).toHaveLength(2);
  });
});
