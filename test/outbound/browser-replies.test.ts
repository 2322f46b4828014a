import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HeadTidier } from '../../src/outbound/head-tidier.ts';
import { startVerifier } from '../sources/harness.ts';
import { startTunnelProxy } from '../support/sites.ts';

/** A loopback server that answers the first bytes of each connection by hand. */
async function startRawSite(answer: (socket: Socket, request: string) => void) {
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket);
    socket.on('error', () => {}).once('data', (request) => answer(socket, request.toString('latin1')));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, port, sockets };
}

const replying = (reply: string) => startRawSite((socket) => socket.end(reply, 'latin1'));

const OK = 'HTTP/1.1 200 OK\r\n';
const BODY = 'Content-Length: 4\r\n\r\njobs';

describe.each([
  ['a control character in a cookie', `${OK}Set-Cookie: a=\x01b\r\n${BODY}`],
  ['a space in a header name', `${OK}Powered By: hand\r\n${BODY}`],
  ['a space before a colon', `${OK}Server : old\r\n${BODY}`],
  ['bare LF line ends', 'HTTP/1.1 200 OK\nContent-Length: 4\n\njobs'],
  ['a header line with no colon', `${OK}nonsense\r\n${BODY}`],
  ['a repeated Content-Length', `${OK}Content-Length: 4\r\n${BODY}`],
  ['a list of lengths', `${OK}Content-Length: 4, 4\r\n\r\njobs`],
  ['a length beside chunks', `${OK}Content-Length: 9\r\nTransfer-Encoding: chunked\r\n\r\n4\r\njobs\r\n0\r\n\r\n`],
  ['a folded header', `${OK}Link: a,\r\n b\r\n${BODY}`],
  ['an odd status line', `http/1.2  200\r\n${BODY}`],
  ['a 100 Continue that nobody asked for', `HTTP/1.1 100 Continue\r\n\r\n${OK}${BODY}`],
])('a reply with %s', (_, reply) => {
  test('is read on a second try, directly and through a proxy', async () => {
    const { url } = await replying(reply);
    const direct = await startVerifier().outbound.request(url, { lenient: true });
    expect(await text(direct.stream())).toBe('jobs');
    const { outbound } = startVerifier({ OUTBOUND_PROXY: url });
    const proxied = await outbound.request('http://jobs.example/', { lenient: true });
    expect(await text(proxied.stream())).toBe('jobs');
  });

  test('is our own fault without one', async () => {
    const { url, sockets } = await replying(reply);
    await expect(startVerifier().outbound.request(url)).rejects.toMatchObject({ fault: 'ours' });
    expect(sockets).toHaveLength(1);
  });

  test('keeps its job under the careful policy, and fails under the strict one', async () => {
    const { url } = await replying(reply);
    expect(await startVerifier().verifier.verify(url)).toMatchObject({ ok: true, statusCode: 200 });
    expect((await startVerifier({ SOURCE_POLICY: 'strict' }).verifier.verify(url)).answer).toBe('silent');
  });
});

test.each([
  ['is not HTTP at all', 'nonsense\r\n\r\n', 'ourFault'],
  ['is shorter than it says', `${OK}Content-Length: 400\r\n\r\njobs`, 'inconclusive'],
  ['has a broken chunk', `${OK}Transfer-Encoding: chunked\r\n\r\n4 \r\njobs\r\n0\r\n\r\n`, 'inconclusive'],
  ['is not the gzip that it claims to be', `${OK}Content-Encoding: gzip\r\n${BODY}`, 'inconclusive'],
  ['is a badly written 404', 'HTTP/1.1 404 Not Found\nContent-Length: 0\n\n', 'gone'],
  ['is empty', '', 'silent'],
])('a page whose reply %s', async (_, reply, answer) => {
  const { url } = await replying(reply);
  expect((await startVerifier().verifier.verify(url, { readPage: true })).answer).toBe(answer);
});

test('a badly written redirect keeps its cookie, and still meets the address guard', async () => {
  const inside = await replying(`${OK}${BODY}`);
  const proxy = await startRawSite((socket, request) => {
    const location = request.includes('cookie: seen=1') ? inside.url : '/again';
    socket.end(`HTTP/1.1 302 Found\nSet-Cookie : seen=1\nLocation: ${location}\nContent-Length: 0\n\n`);
  });
  const { verifier } = startVerifier({ OUTBOUND_ALLOW: '', OUTBOUND_PROXY: proxy.url });
  expect((await verifier.verify('http://jobs.example/')).evidence).toContain('OUTBOUND_ALLOW');
  expect(inside.sockets).toEqual([]);
});

test('a second try closes its connection, even if the site does not', async () => {
  const { url, sockets } = await startRawSite((socket) => socket.write(`${OK}nonsense\r\n${BODY}`));
  expect(await text((await startVerifier().outbound.request(url, { lenient: true })).stream())).toBe('jobs');
  await expect.poll(() => sockets.map(({ closed }) => closed)).toEqual([true, true]);
});

test('a head is tidied however it is cut up, and one that never ends is refused', async () => {
  const tidier = new HeadTidier();
  for (const character of 'HTTP/1.0 200 Fine\nServer : old\n\none\n\ntwo') tidier.write(character);
  expect(await text(tidier.end())).toBe('HTTP/1.1 200 \r\nserver: old\r\n\r\none\n\ntwo');
  await expect(text(new HeadTidier().end('x'.repeat(300_000)))).rejects.toThrow('too long');
});

describe('a TLS server without secure renegotiation', () => {
  // A TLS 1.2 ServerHello with no extensions, then a message that is out of place there.
  const HANDSHAKE = Buffer.from(`160303002a020000260303${'ab'.repeat(32)}00c02f0016030300040e000000`, 'hex');
  const ALERTS = { refusedHello: 40, unexpectedMessage: 10 };

  test.each(['directly', 'through a proxy'])(
    'is our own fault, and its hello is taken on a second try %s',
    async (way) => {
      const alerts: unknown[] = [];
      const site = await startRawSite((socket) =>
        socket.once('data', (alert) => alerts.push(alert.at(-1))).write(HANDSHAKE),
      );
      const settings = way === 'directly' ? {} : { OUTBOUND_PROXY: (await startTunnelProxy(200, site.port)).url };
      const check = await startVerifier(settings).verifier.verify(`https://127.0.0.1:${site.port}/`);
      expect(check).toMatchObject({ answer: 'ourFault', evidence: expect.stringContaining('TLS') });
      await expect.poll(() => alerts).toEqual([ALERTS.refusedHello, ALERTS.unexpectedMessage]);
    },
  );
});
