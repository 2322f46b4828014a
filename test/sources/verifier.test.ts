import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { BLACKOUT_SITES } from '../../src/sources/blackout.ts';
import { html, redirect, type SiteReply, startSite, stoppedSite } from '../support/sites.ts';
import { JOB, JOB_PAGE, movableClock, SHELL, startVerifier, verifyScripted } from './harness.ts';

describe('the strict policy', () => {
  const strict = (settings = {}) => startVerifier({ SOURCE_POLICY: 'strict', ...settings }).verifier;

  test.each([
    [200, 'open'],
    [302, 'open'],
    [404, 'gone'],
    [410, 'gone'],
    [403, 'silent'],
    [500, 'silent'],
  ])('takes one HEAD that answers %i as %s', async (status, answer) => {
    const site = await startSite(() => ({ status, headers: { location: '/next' } }));
    const check = await strict().verify(site.url, { readPage: true });
    expect(check).toMatchObject({ ok: answer === 'open', answer, statusCode: status });
    expect(site.requests).toEqual(['HEAD /']);
  });

  test('fails on a thrown error, unless we refused or cut off the request ourselves', async () => {
    const url = await stoppedSite();
    expect(await strict().verify(url)).toMatchObject({ ok: false, answer: 'silent' });
    expect((await strict({ OUTBOUND_ALLOW: '' }).verify(url)).answer).toBe('ourFault');
    const { outbound, verifier } = startVerifier({ SOURCE_POLICY: 'strict' });
    await outbound.close();
    expect((await verifier.verify(url)).answer).toBe('ourFault');
  });
});

describe('the careful policy', () => {
  const challenge = { status: 404, headers: { 'cf-mitigated': 'challenge' } };

  test.each<[(number | SiteReply)[], string, string]>([
    [[200], 'inconclusive', 'HEAD'],
    [[404, 404], 'gone', 'HEAD GET'],
    [[405, 410], 'gone', 'HEAD GET'],
    [[404, 200], 'inconclusive', 'HEAD GET'],
    [[500, 200], 'inconclusive', 'HEAD GET'],
    [[403, 403], 'turnedAway', 'HEAD GET'],
    [[999, 999], 'turnedAway', 'HEAD GET'],
    [[challenge, challenge], 'turnedAway', 'HEAD GET'],
    [[503, html('<title>Just a moment...</title>', 503)], 'turnedAway', 'HEAD GET'],
    [[{ status: 503, headers: { 'retry-after': '5' } }], 'turnedAway', 'HEAD'],
    [[503, 503], 'silent', 'HEAD GET'],
    [[405, 502, 200], 'inconclusive', 'HEAD GET GET'],
    [[404, 502, 502], 'silent', 'HEAD GET GET'],
  ])('takes the replies %j as %s', async (replies, answer, methods) => {
    const site = await startSite(() => replies.shift());
    expect(await startVerifier().verifier.verify(site.url)).toMatchObject({ ok: answer === 'inconclusive', answer });
    expect(site.requests.map((request) => request.split(' ')[0]).join(' ')).toBe(methods);
  });

  test("lets the last reply decide, and reports the source URL's own status", async () => {
    const site = await startSite(({ url = '' }) =>
      url.startsWith('/to') ? redirect(url.slice(3), 301) : Number(url.slice(1)),
    );
    const { verifier } = startVerifier();
    expect(await verifier.verify(`${site.url}/to/200`)).toMatchObject({ answer: 'inconclusive', statusCode: 301 });
    expect(await verifier.verify(`${site.url}/to/404`)).toMatchObject({
      answer: 'gone',
      statusCode: 301,
      evidence: `HEAD 301 to ${site.url}/404 404, then GET 301 to ${site.url}/404 404`,
    });
  });

  test('keeps a job whose page redirects for ever', async () => {
    const site = await startSite(() => redirect('/'));
    expect((await startVerifier().verifier.verify(site.url)).answer).toBe('turnedAway');
  });

  test('says that a site answered, even if only to the first request', async () => {
    const site = await startSite(({ method }) => (method === 'HEAD' ? 405 : 500));
    const { verifier } = startVerifier();
    expect(await verifier.verify(site.url)).toMatchObject({ answer: 'silent', statusCode: 500, siteAnswered: true });
    expect(await verifier.verify(await stoppedSite())).toMatchObject({ answer: 'silent', siteAnswered: false });
  });

  test('takes two timeouts as silence', async () => {
    const site = await startSite(() => undefined);
    const check = await startVerifier({ SOURCE_TIMEOUT_MS: '100' }).verifier.verify(site.url);
    expect(check).toMatchObject({
      answer: 'silent',
      evidence: expect.stringMatching(/HEAD.*timed out.*GET.*timed out/),
    });
  });

  test('blames itself for the guard, the resolver, the proxy and a URL that it cannot read', async () => {
    const stopped = await stoppedSite();
    const checks = await Promise.all([
      startVerifier({ OUTBOUND_ALLOW: '' }).verifier.verify(stopped),
      startVerifier().verifier.verify('http://jobs.example/1'),
      startVerifier({ OUTBOUND_PROXY: stopped }).verifier.verify('http://jobs.example/1'),
      startVerifier().verifier.verify('nonsense'),
    ]);
    expect(checks.map(({ answer }) => answer)).toEqual(Array(4).fill('ourFault'));
  });

  test('blames itself while every site is silent, until one answers', async () => {
    const proxy = await startSite(({ url }) => (url?.includes('healthy') ? 200 : 502));
    const { verifier } = startVerifier({ OUTBOUND_PROXY: proxy.url });
    const answers = [];
    for (let site = 0; site <= BLACKOUT_SITES; site++)
      answers.push((await verifier.verify(`http://s${site}.example/`)).answer);
    expect(answers).toEqual([...Array(BLACKOUT_SITES - 1).fill('silent'), 'ourFault', 'ourFault']);
    await verifier.verify('http://healthy.example/');
    expect((await verifier.verify('http://s0.example/')).answer).toBe('silent');
  });

  test.each(['30', 'Mon, 01 Mar 2027 12:00:30 GMT'])('leaves a whole site alone for Retry-After: %s', async (value) => {
    const clock = movableClock();
    const site = await startSite(({ url }) =>
      url === '/1' ? { status: 429, headers: { 'retry-after': value } } : 200,
    );
    const { verifier } = startVerifier({}, clock);
    await verifier.verify(`${site.url}/1`);
    clock.advance(29 * SECOND);
    expect(await verifier.verify(`${site.url}/2`)).toMatchObject({ answer: 'turnedAway', statusCode: 429 });
    clock.advance(SECOND);
    expect((await verifier.verify(`${site.url}/3`)).answer).toBe('inconclusive');
    expect(site.requests).toEqual(['HEAD /1', 'HEAD /3']);
  });
});

describe('a page that was read before', () => {
  /** `/job` redirects to `state.page`. Every page has one ETag, and only `/a` shows the job. */
  async function readOnce() {
    const state = { page: '/a', etag: '"1"' };
    const site = await startSite(({ url, headers }) => {
      if (url === '/job') return redirect(state.page);
      if (headers['if-none-match'] === state.etag) return 304;
      const page = url === '/a' ? JOB_PAGE : SHELL;
      return { ...page, headers: { ...page.headers, etag: state.etag } };
    });
    const { verifier } = startVerifier();
    const { answer, version, fingerprint } = await verifier.verify(`${site.url}/job`, { readPage: true, job: JOB });
    expect({ answer, version }).toMatchObject({ answer: 'open', version: { etag: '"1"' } });
    const again = async (readPage: boolean) => {
      site.requests.length = 0;
      const check = await verifier.verify(`${site.url}/job`, { readPage, job: JOB, version, before: fingerprint });
      return { ...check, requests: site.requests.filter((request) => !request.endsWith('/job')) };
    };
    return { state, version, fingerprint, again };
  }

  test('is proven by a 304, and read again once it has changed', async () => {
    const { state, version, fingerprint, again } = await readOnce();
    expect(await again(true)).toMatchObject({
      answer: 'open',
      evidence: expect.stringContaining('304'),
      version,
      fingerprint,
    });
    state.etag = '"2"';
    expect(await again(true)).toMatchObject({ answer: 'open', version: { etag: '"2"' } });
  });

  test("is not proven by another page's 304", async () => {
    const { state, again } = await readOnce();
    state.page = '/b';
    const check = await again(true);
    expect(check).toMatchObject({ answer: 'inconclusive', requests: ['GET /b', 'GET /b'] });
    expect(check.version?.etag).toBeUndefined();
  });

  test('gets only a HEAD until that lands elsewhere', async () => {
    const { state, again } = await readOnce();
    expect(await again(false)).toMatchObject({ ok: true, answer: 'inconclusive', requests: ['HEAD /a'] });
    Object.assign(state, { page: '/b', etag: '"2"' });
    expect(await again(false)).toMatchObject({ pageRead: true, requests: ['HEAD /b', 'GET /b'] });
  });
});

test('a 304 to a request with no condition proves nothing', async () => {
  const site = await startSite(() => 304);
  expect((await startVerifier().verifier.verify(site.url, { readPage: true })).answer).toBe('inconclusive');
});

describe('a meta refresh', () => {
  const [url, next] = ['http://acme.example/old', 'http://acme.example/new'];
  const refreshTo = (target: string) => html(`<meta http-equiv="refresh" content="0; url=${target}">`);

  test.each<[SiteReply, string]>([
    [JOB_PAGE, 'open'],
    [{ status: 404 }, 'gone'],
  ])('is followed, and the page behind it decides', async (page, answer) => {
    const replies = [
      { url, ...refreshTo('/new') },
      { url: next, ...page },
    ];
    const check = await verifyScripted(url, replies, true, { job: JOB });
    expect(check).toMatchObject({ answer, statusCode: 200, requests: [`GET ${url}`, `GET ${next}`] });
    const { version } = check;
    expect((await verifyScripted(url, replies, false, { version })).requests).toEqual([`HEAD ${url}`]);
  });

  test('that goes round in circles proves nothing', async () => {
    const check = await verifyScripted(url, [
      { url, ...refreshTo(next) },
      { url: next, ...refreshTo(url) },
    ]);
    expect(check).toMatchObject({ answer: 'inconclusive', requests: [`GET ${url}`, `GET ${next}`, `GET ${url}`] });
  });
});

test("cookies follow one check's redirects, to the sites that they belong to", async () => {
  const seen: string[] = [];
  const route = [
    'http://www.acme.example/',
    'http://jobs.acme.example/',
    'http://other.example/',
    'http://www.acme.example/end',
  ];
  const proxy = await startSite(({ url = '', headers }, response) => {
    seen.push(headers.cookie ?? '');
    if (url === route[0])
      response.setHeader('set-cookie', ['own=1', 'wide=2; Domain=acme.example', 'foreign=3; Domain=other.example']);
    const next = route[route.indexOf(url) + 1];
    return next ? redirect(next) : 200;
  });
  const { verifier } = startVerifier({ OUTBOUND_PROXY: proxy.url });
  await verifier.verify('http://www.acme.example/');
  await verifier.verify('http://www.acme.example/end');
  expect(seen).toEqual(['', 'wide=2', '', 'own=1; wide=2', '']);
});
