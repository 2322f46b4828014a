import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_UNREAD_BYTES } from '../../src/app/unread-replies.ts';
import { MAX_REPLY_BYTES } from '../../src/graphql/reply-budget.ts';
import { postingContent } from '../../src/postings/content.ts';
import { newPosting } from '../../src/postings/row.ts';
import { startApp } from '../support/app.ts';

const FILTERED = 'query ($f: JobFilter) { jobs(filter: $f) { nodes { id } } }';

async function startWithLongPostings(count: number, fields: object = { description: 'x'.repeat(199_000) }) {
  const server = await startApp();
  const accountId = await server.admin.createAccount();
  const content = postingContent.parse({ title: 'Cook', ...fields });
  const rows = Array.from({ length: count }, () =>
    newPosting(content, { accountId, originType: 'direct' }, new Date()),
  );
  await server.db.write((tx) => server.services.store.insert(tx, rows));
  return { ...server, ids: rows.map(({ id }) => id) };
}

test.each([
  ['too many values', { tags: Array(100_000).fill(1) }, /over the limit of 20000 values/],
  ['thousands of bad values', { tags: Array(15_000).fill(1) }, /f\.tags\[0\]/],
  [
    'thousands of unknown keys',
    Object.fromEntries(Array.from({ length: 15_000 }, (_, n) => [`key${n}`, 1])),
    /"key0" is not defined/,
  ],
  ['a very long key', { ['k'.repeat(1_000_000)]: 1 }, /is not defined/],
])('variables with %s get a short refusal, on every path', async (_, f, cause) => {
  const { visitor } = await startApp();
  const replies = [await visitor.send(FILTERED, { f })];
  for (let run = 0; run < 2; run++) await visitor.run(FILTERED, { f: {} });
  replies.push(await visitor.send(FILTERED, { f }));
  const overSocket = await visitor.subscribe(FILTERED, { f }).ended;
  for (const errors of [...replies.map((reply) => reply.errors), overSocket]) {
    expect(errors[0]).toMatchObject({ message: expect.stringMatching(cause), extensions: { code: 'BAD_USER_INPUT' } });
    expect(JSON.stringify(errors).length).toBeLessThan(15_000);
  }
});

test('errors about a long query are few and short', async () => {
  const { visitor } = await startApp();
  const fields = Array.from({ length: 150 }, (_, n) => `a${n}: jobs(first: "${'x'.repeat(10_000)}") { nodes { id } }`);
  const { errors } = await visitor.send(`{ ${fields.slice(0, 110).join('\n'.repeat(5000))} }`);
  expect(errors.length).toBeLessThanOrEqual(101);
  expect(Math.max(...errors.map((error) => JSON.stringify(error).length))).toBeLessThan(2200);
});

describe('a page of very large postings', () => {
  test.each([
    ['descriptions', { description: 'x'.repeat(199_000) }, 'description jsonLd'],
    ['characters that JSON escapes', { description: '\u0001'.repeat(60_000) }, 'description'],
    [
      'metadata under aliases',
      { metadata: { text: 'x'.repeat(30_000) } },
      [...'abcdefghij'].map((name) => `${name}: metadata`).join(' '),
    ],
  ])('with %s comes back shorter, and its cursor leads to the rest', async (_, fields, selection) => {
    const { visitor, ids } = await startWithLongPostings(40, fields);
    const query = `query ($after: String) { jobs(first: 100, after: $after) { nodes { id ${selection} } pageInfo { hasNextPage endCursor } } }`;
    const seen = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
      const data = await visitor.run(query, { after: page.endCursor });
      expect(JSON.stringify(data).length).toBeLessThanOrEqual(MAX_REPLY_BYTES);
      expect(data.jobs.nodes.length).toBeLessThan(ids.length);
      seen.push(...data.jobs.nodes.map(({ id }) => id));
      page = data.jobs.pageInfo;
    }
    expect(seen.toSorted()).toEqual(ids.toSorted());
  });

  test('cannot be made up of single postings either', async () => {
    const { visitor, ids } = await startWithLongPostings(1);
    const fields = Array.from({ length: 60 }, (_, n) => `a${n}: job(id: "${ids[0]}") { description }`);
    const { data, code } = await visitor.send(`{ ${fields.join(' ')} }`);
    expect([code, JSON.stringify(data).length <= MAX_REPLY_BYTES]).toEqual(['PAYLOAD_TOO_LARGE', true]);
  });
});

test('clients that do not read are cut off once their replies add up, and one that reads is served', async () => {
  const { visitor, url } = await startWithLongPostings(45);
  const query = '{ jobs(first: 100) { nodes { description } } }';
  const sockets = [];
  for (let client = 0; client < (3 * MAX_UNREAD_BYTES) / MAX_REPLY_BYTES; client++) {
    const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    socket.write(`GET /graphql?${new URLSearchParams({ query })} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
    await once(socket, 'readable');
    sockets.push(socket);
  }
  expect((await visitor.run('{ jobs(first: 5) { nodes { description } } }')).jobs.nodes).toHaveLength(5);
  const replies = await Promise.all(sockets.map((socket) => text(socket).catch(() => '')));
  expect(replies.filter((reply) => !reply.endsWith('}')).length).toBeGreaterThan(sockets.length / 3);
});

test.each([
  ['POST /graphql', '{"query":"{ __typename }"}', '{"data":{"__typename":"Query"}}'],
  ['GET /healthz', '', '{"status":"ok"}'],
])("%s is answered when it offers h2c as Java's client does, twice on one connection", async (target, body, answer) => {
  const { url } = await startApp();
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  const offer = 'Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA';
  let received = '';
  socket.on('data', (chunk) => {
    received += chunk;
  });
  for (const count of [1, 2]) {
    socket.write(
      `${target} HTTP/1.1\r\nHost: x\r\n${offer}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    socket.write(body);
    await expect.poll(() => received.split(answer).length - 1).toBe(count);
  }
});

test('a browser on any site may send a token', async () => {
  const { visitor } = await startApp();
  const headers = {
    origin: 'https://board.example',
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization',
  };
  const response = await visitor.fetch('/graphql', { method: 'OPTIONS', headers });
  expect([response.status, Object.fromEntries(response.headers)]).toMatchObject([
    204,
    { 'access-control-allow-origin': headers.origin, 'access-control-allow-headers': 'authorization' },
  ]);
});
