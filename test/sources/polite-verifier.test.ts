import type { ServerResponse } from 'node:http';
import { describe, expect, test } from 'vitest';
import { CHECKS_PER_SITE, LONGEST_READER_WAIT_MS, MAX_WAITING_PER_SITE } from '../../src/sources/polite-verifier.ts';
import { VirtualClock } from '../support/clocks.ts';
import { html, startSite } from '../support/sites.ts';
import { startVerifier } from './harness.ts';

describe('politeness', () => {
  test('concurrent callers share one request, and a later caller gets a new one', async () => {
    const site = await startSite();
    const { verifier } = startVerifier();
    await Promise.all(Array.from({ length: 50 }, () => verifier.verify(site.url)));
    expect(site.requests).toHaveLength(1);
    await verifier.verify(site.url);
    expect(site.requests).toHaveLength(2);
  });

  test('a caller who wants the page read does not make do with a HEAD in flight', async () => {
    const site = await startSite(() => html('<h1>This job has expired</h1>'));
    const { verifier } = startVerifier();
    const checks = await Promise.all([verifier.verify(site.url), verifier.verify(site.url, { readPage: true })]);
    expect(checks.map(({ answer }) => answer)).toEqual(['inconclusive', 'gone']);
  });

  test("a busy site's line serves readers first, and holds up no other site", async () => {
    const held: ServerResponse[] = [];
    const site = await startSite(({ url }, response) => (url?.startsWith('/held') ? void held.push(response) : 200));
    const { verifier } = startVerifier({ SOURCE_TIMEOUT_MS: '60000' });
    for (let index = 0; index < CHECKS_PER_SITE; index++) void verifier.verify(`${site.url}/held${index}`);
    const waiting = [
      verifier.verify(`${site.url}/background`, { background: true }),
      verifier.verify(`${site.url}/wanted`, { background: true }),
      verifier.verify(`${site.url}/reader`),
      verifier.verify(`${site.url}/wanted`),
    ];
    await expect.poll(() => held).toHaveLength(CHECKS_PER_SITE);
    expect((await verifier.verify((await startSite()).url)).ok).toBe(true);
    expect(site.requests).toHaveLength(CHECKS_PER_SITE);

    held[0]?.end();
    await Promise.all(waiting);
    expect(site.requests.slice(CHECKS_PER_SITE)).toEqual(['HEAD /reader', 'HEAD /wanted', 'HEAD /background']);
  });

  test("every reader's first check goes ahead of anyone's second, and later ones give up their place in time", async () => {
    const held: ServerResponse[] = [];
    const site = await startSite((_request, response) => void held.push(response));
    const clock = new VirtualClock();
    const { verifier } = startVerifier({ SOURCE_TIMEOUT_MS: '60000' }, clock);
    for (let index = 0; index < CHECKS_PER_SITE; index++) void verifier.verify(`${site.url}/held${index}`);
    const ask = (reader: string, rank: number) => verifier.verify(`${site.url}/${reader}${rank}`, { rank });
    const [, , third] = [ask('a', 0), ask('a', 1), ask('a', 2), ask('b', 0)];
    for (let turn = 0; turn < 3; turn++) {
      await expect.poll(() => held).toHaveLength(CHECKS_PER_SITE + turn);
      held[turn].end();
    }
    await expect.poll(() => site.requests.slice(CHECKS_PER_SITE)).toEqual(['HEAD /a0', 'HEAD /b0', 'HEAD /a1']);
    await clock.advance(LONGEST_READER_WAIT_MS);
    expect(await third).toMatchObject({ wasNotAsked: true });
  });

  test("readers' checks keep to the site's pace, one after another too", async () => {
    const times: number[] = [];
    const site = await startSite(() => times.push(performance.now()) && 200);
    const { verifier } = startVerifier({ SOURCE_CHECKS_PER_SECOND: '5' });
    const start = performance.now();
    for (let index = 0; index < 6; index++) await verifier.verify(`${site.url}/${index}`);
    expect(times[5] - start).toBeGreaterThan(950);
  });

  test('a line that is full gives no verdict instead of growing', async () => {
    const site = await startSite(() => undefined);
    const { verifier } = startVerifier({ SOURCE_CHECKS_PER_SECOND: '100000' });
    for (let index = 0; index < CHECKS_PER_SITE + MAX_WAITING_PER_SITE; index++)
      void verifier.verify(`${site.url}/${index}`);
    expect(await verifier.verify(`${site.url}/one-more`)).toMatchObject({ answer: 'ourFault' });
  });
});
