import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { OutboundClient, type OutboundConfig } from '../../src/outbound/client.ts';
import { CONTROL_NAME, type Lookup } from '../../src/outbound/resolver.ts';
import { redirect, startSite, startTunnelProxy, stoppedSite } from '../support/sites.ts';

const LOOPBACK = [{ address: '127.0.0.1', family: 4 }];
const failWith = (code: string) => Promise.reject(Object.assign(new Error(code), { code }));

function client(config: Partial<OutboundConfig> = {}, lookup: Lookup = async () => LOOPBACK) {
  const outbound = new OutboundClient({ OUTBOUND_ALLOW: ['127.0.0.1'], SOURCE_TIMEOUT_MS: 20_000, ...config }, lookup);
  onTestFinished(() => outbound.close());
  return outbound;
}

describe('the address guard', () => {
  test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'inside.example'])(
    'sends nothing to our loopback listener written as %s',
    async (host) => {
      const site = await startSite();
      const request = client({ OUTBOUND_ALLOW: [] }).request(`http://${host}:${site.port}/`);
      await expect(request).rejects.toMatchObject({
        fault: 'guard',
        message: expect.stringContaining('OUTBOUND_ALLOW'),
      });
      expect(site.requests).toEqual([]);
    },
  );

  test('lets a name through to a listed address', async () => {
    const site = await startSite();
    expect((await client().request(`http://inside.example:${site.port}/`)).status).toBe(200);
  });

  test('stops a redirect to a private address, also behind a proxy', async () => {
    const inside = await startSite();
    const proxy = await startSite(() => redirect(inside.url));
    const request = client({ OUTBOUND_ALLOW: [], OUTBOUND_PROXY: proxy.url }).request('http://jobs.example/1');
    await expect(request).rejects.toMatchObject({ fault: 'guard', firstStatus: 302 });
    expect([...proxy.requests, ...inside.requests]).toEqual(['GET http://jobs.example/1']);
  });
});

describe('redirects', () => {
  test('five are followed and the sixth is the reply', async () => {
    const site = await startSite(({ url }) => redirect(`${url}x`, url === '/' ? 301 : 302));
    expect(await client().request(site.url)).toMatchObject({ status: 302, firstStatus: 301 });
    expect(site.requests).toHaveLength(6);
  });

  test('a POST follows none', async () => {
    const bodies: string[] = [];
    const site = await startSite(async (request) => {
      bodies.push(await text(request));
      return redirect('/next', 307);
    });
    expect((await client().request(site.url, { method: 'POST', body: 'hello' })).status).toBe(307);
    expect(bodies).toEqual(['hello']);
  });

  test('credentials do not follow to another site', async () => {
    const other = await startSite(({ headers }) => (headers.authorization ? 400 : 200));
    const site = await startSite(({ headers }) => (headers.authorization ? redirect(other.url) : 401));
    expect((await client().request(site.url, { headers: { authorization: 'Bearer x' } })).status).toBe(200);
  });

  test('a location in raw UTF-8 is followed as a browser would', async () => {
    const location = Buffer.from('/köln').toString('latin1');
    const site = await startSite(({ url }, response) => {
      if (url !== '/') return 200;
      response.socket?.end(
        Buffer.from(`HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: ${location}\r\n\r\n`, 'latin1'),
      );
      return undefined;
    });
    await client().request(site.url);
    expect(site.requests).toEqual(['GET /', 'GET /k%C3%B6ln']);
  });

  test.each(['mailto:jobs@example.org', 'http://['])('one to %s is the reply', async (location) => {
    const site = await startSite(() => redirect(location));
    expect((await client().request(site.url)).status).toBe(302);
  });
});

describe('bodies', () => {
  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])('%s is undone', async (encoding, compress) => {
    const site = await startSite(() => ({
      status: 200,
      headers: { 'content-encoding': encoding },
      body: compress('jobs'),
    }));
    expect(await text((await client().request(site.url)).stream())).toBe('jobs');
  });

  test('a limit counts decoded bytes', async () => {
    const body = gzipSync(Buffer.alloc(20_000_000));
    const site = await startSite(() => ({ status: 200, headers: { 'content-encoding': 'gzip' }, body }));
    expect(await (await client().request(site.url)).bytes(1000)).toHaveLength(1000);
  });

  test('a body that breaks off is an error, not a short body', async () => {
    const site = await startSite((_, response) => void response.write('half', () => response.socket?.end()));
    await expect((await client().request(site.url)).bytes(1000)).rejects.toMatchObject({ fault: 'theirs' });
  });

  test('the timeout covers a body that never ends', async () => {
    const site = await startSite((_, response) => void response.write('half'));
    const reading = client()
      .request(site.url, { timeoutMs: 300 })
      .then((reply) => reply.bytes(1000));
    await expect(reading).rejects.toThrow('timed out after 300 ms');
  });

  test('headers as large as browsers take are read', async () => {
    const site = await startSite(() => ({ status: 200, headers: { 'content-security-policy': 'x'.repeat(60_000) } }));
    expect((await client().request(site.url)).status).toBe(200);
  });
});

describe('whose fault a failure is', () => {
  test("a refused connection or a port without TLS is the site's, and a reply that Node cannot read is ours", async () => {
    const garbled = await startSite((_, response) => void response.socket?.end('nonsense\r\n\r\n'));
    for (const url of [await stoppedSite(), garbled.url.replace('http', 'https')]) {
      await expect(client().request(url)).rejects.toMatchObject({ fault: 'theirs' });
    }
    await expect(client().request(garbled.url)).rejects.toMatchObject({ fault: 'ours' });
  });

  test.each<[string, Lookup, string]>([
    [
      'knows other names',
      (name) => (name === CONTROL_NAME ? Promise.resolve(LOOPBACK) : failWith('ENOTFOUND')),
      'theirs',
    ],
    ['knows no name at all', () => failWith('ENOTFOUND'), 'ours'],
    ['cannot be reached', () => failWith('EAI_AGAIN'), 'ours'],
    ['never answers', () => new Promise(() => {}), 'ours'],
  ])('a name fails with a resolver that %s', async (_, lookup, fault) => {
    await expect(client({}, lookup).request('http://jobs.example/', { timeoutMs: 200 })).rejects.toMatchObject({
      fault,
    });
  });

  test('cancelling and closing end a request as our own fault', async () => {
    const site = await startSite(() => undefined);
    const outbound = client();
    const controller = new AbortController();
    const cancelled = outbound.request(site.url, { signal: controller.signal }).catch((error) => error.fault);
    await once(site.server, 'request');
    controller.abort();
    expect(await cancelled).toBe('ours');

    const cutOff = outbound.request(site.url).catch((error) => error.fault);
    await once(site.server, 'request');
    await outbound.close();
    expect(await cutOff).toBe('ours');
  });
});

describe('a proxy', () => {
  const noLookup: Lookup = () => failWith('MUST_NOT_RESOLVE');

  test('gets http:// requests in absolute form, with its credentials, and resolves the name itself', async () => {
    const proxy = await startSite(({ headers }) => ({
      status: 200,
      body: `${headers.host} ${headers['proxy-authorization']}`,
    }));
    const outbound = client({ OUTBOUND_ALLOW: [], OUTBOUND_PROXY: proxy.url.replace('//', '//me:p%40ss@') }, noLookup);
    const reply = await outbound.request('http://jobs.example/1?a=b#c');
    expect(await text(reply.stream())).toBe(`jobs.example Basic ${btoa('me:p@ss')}`);
    expect(proxy.requests).toEqual(['GET http://jobs.example/1?a=b']);
  });

  test.each([
    [502, 'theirs'],
    [403, 'ours'],
    [407, 'ours'],
  ])('that answers CONNECT with %i is a fault of %s', async (status, fault) => {
    const proxy = await startTunnelProxy(status);
    const request = client({ OUTBOUND_PROXY: proxy.url }, noLookup).request('https://jobs.example/');
    await expect(request).rejects.toMatchObject({ fault });
    expect(proxy.requests).toEqual(['CONNECT jobs.example:443']);
  });

  test('tunnels to the site, and shakes hands with it', async () => {
    const proxy = await startTunnelProxy(200, (await startSite()).port);
    const request = client({ OUTBOUND_PROXY: proxy.url }, noLookup).request('https://jobs.example/');
    await expect(request).rejects.toMatchObject({ message: expect.stringContaining('TLS') });
  });

  test.each(['http', 'https'])('that is down is our own fault for %s', async (scheme) => {
    const request = client({ OUTBOUND_PROXY: await stoppedSite() }).request(`${scheme}://jobs.example/`);
    await expect(request).rejects.toMatchObject({ fault: 'ours' });
  });

  test('that wants other credentials is our own fault', async () => {
    const proxy = await startSite(() => 407);
    await expect(client({ OUTBOUND_PROXY: proxy.url }).request('http://jobs.example/')).rejects.toMatchObject({
      fault: 'ours',
    });
  });
});
