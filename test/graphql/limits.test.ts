import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { MAX_BODY_BYTES } from '../../src/graphql/http-handler.ts';
import { MAX_SUBSCRIPTIONS } from '../../src/graphql/streams.ts';
import { ADMIN_TOKEN, newInstall, startApp } from '../support/app.ts';
import { spawnServer } from '../support/process.ts';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=192' };

/** A graphql-ws connection by hand, so that a test can stop reading from it. */
async function rawSocket(url: string, token: string | undefined) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  onTestFinished(() => socket.terminate());
  const send = (message: object) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await once(socket, 'message');
  // biome-ignore lint/suspicious/noExplicitAny: any message of the protocol
  const messages: any[] = [];
  socket.on('message', (text) => messages.push(JSON.parse(String(text))));
  const subscribe = (id: number, query: string) => send({ id: `${id}`, type: 'subscribe', payload: { query } });
  return { socket, send, subscribe, messages };
}

test('under a small heap, a stream of large, deep and distinct requests is refused or served, and the server lives', async () => {
  const { visitor, url } = await spawnServer(await newInstall(SMALL_HEAP));
  for (let round = 0; round < 110; round++) {
    const padding = `# ${round} ${'x'.repeat(MAX_BODY_BYTES - 1000)}\n`;
    expect((await visitor.send(`${padding}${round % 2 ? '{ __typename }' : '{ nonsense'}`)).code).toBe(
      round % 2 ? undefined : 'GRAPHQL_PARSE_FAILED',
    );
  }
  const deepVariables = `{"query":"query($f: JobFilter) { jobs(filter: $f) { nodes { id } } }","variables":{"f":{"ids":${'['.repeat(500_000)}${']'.repeat(500_000)}}}}`;
  expect(
    (
      await visitor.fetch('/graphql', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: deepVariables,
      })
    ).status,
  ).toBeLessThan(500);
  const { socket } = await rawSocket(url, ADMIN_TOKEN);
  socket.send('x'.repeat(MAX_BODY_BYTES + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect((await visitor.fetch('/readyz')).status).toBe(200);
});

test('an account can hold only so many subscriptions, and gets a place back when one ends', async () => {
  const { admin, url } = await startApp();
  const { token } = await admin.asAccount(await admin.createAccount());
  const { subscribe, send, messages } = await rawSocket(url, token);
  const query = 'subscription { activity }';
  const opened = () => new Set(messages.filter(({ type }) => type === 'next').map(({ id }) => id)).size;
  // A hundred at a time: on a slow machine, the last of a thousand would wait too long and be refused as overload.
  for (let id = 1; id <= MAX_SUBSCRIPTIONS.account; id++) {
    subscribe(id, query);
    if (id % 100 === 0) await expect.poll(opened).toBe(id);
  }
  const replyTo = async (id: number) => {
    subscribe(id, query);
    await expect.poll(() => messages.some((message) => message.id === `${id}`)).toBe(true);
    return JSON.stringify(messages.find((message) => message.id === `${id}`));
  };
  expect(await replyTo(-1)).toContain('RATE_LIMITED');
  send({ id: '1', type: 'complete' });
  expect(await replyTo(-2)).toContain('"data":{"activity"');
});

test('a subscriber that stops reading is sent only the latest progress, and still gets the final state', async () => {
  const { admin, services, url } = await startApp();
  const { socket, subscribe, messages } = await rawSocket(url, ADMIN_TOKEN);
  const job = {
    id: 'slow',
    subject: await admin.createAccount(),
    kind: 'gc',
    queuedAt: 0,
    updatedAt: 0,
    startedAt: 0,
    finishedAt: null,
    error: null,
  };
  const lane = services.bus.topic('lane:gc');
  // Each update is large, so that the socket's buffers fill after a few.
  const publish = (state: string, done: number) =>
    lane.publish({ job: { ...job, state, progress: { phase: 'x'.repeat(100_000), done, total: 0 } } });
  publish('RUNNING', 0);
  subscribe(1, 'subscription { jobProgress(id: "slow") { state progress { phase done } } }');
  await expect.poll(() => messages).toHaveLength(1);

  socket.pause();
  for (let done = 1; done <= 2000; done++) {
    publish('RUNNING', done);
    await new Promise(setImmediate);
  }
  publish('DONE', 2000);
  socket.resume();
  await expect.poll(() => messages.at(-1).type).toBe('complete');
  expect(messages.at(-2).payload.data.jobProgress.state).toBe('DONE');
  expect(messages.length).toBeLessThan(500);
});

test('an anonymous client that sends queries and reads no replies is cut off, not buffered for', async () => {
  const { admin, visitor, url } = await spawnServer(await newInstall(SMALL_HEAP));
  const account = await admin.createAccount();
  for (let index = 0; index < 10; index++) await admin.createJob(account, { description: 'x'.repeat(100_000) });
  const { socket, subscribe } = await rawSocket(url, '');
  socket.on('error', () => {}).pause();
  for (let id = 0; id < 3000; id++) subscribe(id, '{ jobs { nodes { description } } }');
  await expect.poll(() => socket.readyState === WebSocket.OPEN && socket.ping() === undefined).toBe(false);
  expect((await visitor.fetch('/readyz')).status).toBe(200);
});

test('a query that would repeat long texts into a huge reply is refused', async () => {
  const { admin, visitor } = await spawnServer(await newInstall(SMALL_HEAP));
  const account = await admin.createAccount();
  for (let index = 0; index < 20; index++) await admin.createJob(account, { description: 'x'.repeat(200_000) });
  const copies = Array.from({ length: 190 }, (_, index) => `a${index}: description`).join(' ');
  expect((await visitor.send(`{ jobs(first: 100) { nodes { ${copies} } } }`)).message).toContain('cost');
  expect(
    (await visitor.send('{ jobs(first: 100) { nodes { title description jsonLd metadata } } }')).errors,
  ).toBeUndefined();
});
