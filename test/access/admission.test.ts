import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Admission, CONNECTIONS_IN_A_ROW, LONGEST_WAIT_MS } from '../../src/access/admission.ts';
import { startApp } from '../support/app.ts';
import { VirtualClock } from '../support/clocks.ts';
import { latch } from '../support/signals.ts';
import { startSite } from '../support/sites.ts';

/** Requests of `ms` each, on a server that works on four at a time. */
function startServer() {
  const clock = new VirtualClock();
  const admission = new Admission(clock);
  const freeAt = [0, 0, 0, 0];
  const work = (ms: number) => {
    const worker = freeAt.indexOf(Math.min(...freeAt));
    freeAt[worker] = Math.max(freeAt[worker], clock.elapsedMs()) + ms;
    return new Promise((resolve) => clock.after(freeAt[worker] - clock.elapsedMs(), resolve));
  };
  const results: Record<string, string[]> = { greedy: [], modest: [] };
  const send = (key: string, ms: number) =>
    void admission
      .run({ key, hasToken: false }, () => work(ms))
      .then(
        () => 'served',
        ({ code }) => code,
      )
      .then((result) => results[key].push(result));
  const shareServed = (key: string) =>
    results[key].filter((result) => result === 'served').length / results[key].length;
  return { clock, send, shareServed };
}

test.each([
  ['refuses nobody while the server keeps up, however much one client takes', 3, [1, 1]],
  ['refuses only the costliest client at five times what the server can do', 20, [0.2, 1]],
])('it %s', async (_, perStep, [greedy, modest]) => {
  const { clock, send, shareServed } = startServer();
  for (let step = 0; step < 150; step++) {
    for (let request = 0; request < perStep; request++) send('greedy', 100);
    send('modest', 5);
    await clock.advance(100);
  }
  await clock.advance(10_000);
  expect(shareServed('greedy')).toBeCloseTo(greedy, 1);
  expect(shareServed('modest')).toBe(modest);
});

test('requests on new connections all join the line before the first one starts', async () => {
  const { url, services } = await startApp();
  const run = vi.spyOn(Admission.prototype, 'run');
  onTestFinished(() => run.mockRestore());
  let seenAtFirstStart: number | undefined;
  vi.spyOn(services.reader, 'getPart').mockImplementation(async () => {
    seenAtFirstStart ??= run.mock.calls.length;
    return null;
  });
  const request = 'GET /graphql?query={job(id:"1"){id}} HTTP/1.1\r\nHost: board\r\nConnection: close\r\n\r\n';
  const sockets = Array.from({ length: 100 }, () => connect(Number(new URL(url).port), '127.0.0.1'));
  for (const socket of sockets) socket.write(request);
  for (const reply of await Promise.all(sockets.map((socket) => text(socket)))) expect(reply).toMatch(/^HTTP\/1.1 200/);
  expect(seenAtFirstStart).toBe(sockets.length);
});

test('connections that never stop coming do not keep a request from starting', async () => {
  const admission = new Admission(new VirtualClock());
  let hasStarted = false;
  admission.noteConnection();
  void admission.run({ key: 'visitor', hasToken: false }, async () => (hasStarted = true));
  let connections = 1;
  for (; !hasStarted && connections < 10 * CONNECTIONS_IN_A_ROW; connections++) {
    await setImmediate();
    admission.noteConnection();
  }
  expect(connections).toBeCloseTo(CONNECTIONS_IN_A_ROW, -1);
});

test('under overload a visitor gets 503 with Retry-After, while the admin and the probes are answered', async () => {
  const clock = new VirtualClock();
  const { admin, visitor, services } = await startApp({}, { clock });
  const stuck = latch();
  const reads = vi.spyOn(services.reader, 'getPart').mockImplementation(() => stuck.opened.then(() => null));
  const run = vi.spyOn(Admission.prototype, 'run');
  const flood = Array.from({ length: 40 }, () => visitor.fetch('/graphql?query={job(id:"1"){id}}'));
  await expect.poll(() => run).toHaveBeenCalledTimes(flood.length);
  run.mockRestore();
  await clock.advance(LONGEST_WAIT_MS);
  expect([await admin.createAccount(), (await visitor.fetch('/readyz')).status]).toEqual([expect.any(String), 200]);
  stuck.open();
  const refused = (await Promise.all(flood)).filter(({ status }) => status === 503);
  expect(refused).toHaveLength(flood.length - reads.mock.calls.length);
  expect([refused[0].headers.get('retry-after'), await refused[0].json()]).toMatchObject([
    '2',
    { errors: [{ extensions: { code: 'OVERLOADED' } }] },
  ]);
});

test('readers who wait for a slow source take no place from others', async () => {
  const { admin, visitor } = await startApp();
  const answered = latch();
  const site = await startSite(() => answered.opened.then(() => 200));
  const { id } = await admin.createAggregated(await admin.createAccount(), `${site.url}/1`);
  const waiting = Array.from({ length: 150 }, (_, n) =>
    n % 2 ? visitor.job(id) : visitor.send('{ jobs { nodes { id } } }'),
  );
  await expect.poll(() => site.requests).toHaveLength(1);
  expect((await visitor.send('{ __typename }')).status).toBe(200);
  answered.open();
  expect((await Promise.all(waiting)).filter(({ errors }) => errors)).toEqual([]);
});
