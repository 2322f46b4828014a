import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { BLACKOUT_SITES } from '../../src/sources/blackout.ts';
import { html, redirect, type SiteReply, startSite, stoppedSite } from '../support/sites.ts';
import { movableClock, startVerifier } from './harness.ts';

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
    [[200], 'open', 'HEAD'],
    [[404, 404], 'gone', 'HEAD GET'],
    [[405, 410], 'gone', 'HEAD GET'],
    [[404, 200], 'open', 'HEAD GET'],
    [[500, 200], 'open', 'HEAD GET'],
    [[403, 403], 'turnedAway', 'HEAD GET'],
    [[999, 999], 'turnedAway', 'HEAD GET'],
    [[challenge, challenge], 'turnedAway', 'HEAD GET'],
    [[503, html('<title>Just a moment...</title>', 503)], 'turnedAway', 'HEAD GET'],
    [[{ status: 503, headers: { 'retry-after': '5' } }], 'turnedAway', 'HEAD'],
    [[503, 503], 'silent', 'HEAD GET'],
    [[405, 502, 200], 'open', 'HEAD GET GET'],
    [[404, 502, 502], 'silent', 'HEAD GET GET'],
  ])('takes the replies %j as %s', async (replies, answer, methods) => {
    const site = await startSite(() => replies.shift());
    expect(await startVerifier().verifier.verify(site.url)).toMatchObject({ ok: answer === 'open', answer });
    expect(site.requests.map((request) => request.split(' ')[0]).join(' ')).toBe(methods);
  });

  test("lets the last reply decide, and reports the source URL's own status", async () => {
    const site = await startSite(({ url = '' }) =>
      url.startsWith('/to') ? redirect(url.slice(3), 301) : Number(url.slice(1)),
    );
    const { verifier } = startVerifier();
    expect(await verifier.verify(`${site.url}/to/200`)).toMatchObject({ answer: 'open', statusCode: 301 });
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
    expect((await verifier.verify(`${site.url}/3`)).answer).toBe('open');
    expect(site.requests).toEqual(['HEAD /1', 'HEAD /3']);
  });
});
