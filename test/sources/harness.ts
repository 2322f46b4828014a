import { onTestFinished } from 'vitest';
import { type Clock, systemClock } from '../../src/clock.ts';
import { type Environment, loadConfig } from '../../src/config.ts';
import { createLogger } from '../../src/logger.ts';
import { OutboundClient } from '../../src/outbound/client.ts';
import type { Lookup } from '../../src/outbound/resolver.ts';
import type { VerifyOptions } from '../../src/sources/verification.ts';
import { createSourceVerifier } from '../../src/sources/verifier.ts';
import { html, type ScriptedReply, startScriptedProxy } from '../support/sites.ts';

const noResolver: Lookup = () => Promise.reject(new Error('tests resolve no names'));

export function startVerifier(settings: Environment = {}, clock: Clock = systemClock, lookup = noResolver) {
  const config = loadConfig({ OUTBOUND_ALLOW: '127.0.0.1', ...settings });
  const outbound = new OutboundClient(config, lookup);
  onTestFinished(() => outbound.close());
  return { outbound, verifier: createSourceVerifier({ config, outbound, clock, logger: createLogger('silent') }) };
}

export async function verifyScripted(
  url: string,
  replies: ScriptedReply[],
  readPage = true,
  options: VerifyOptions = {},
) {
  const proxy = await startScriptedProxy(replies);
  const check = await startVerifier({ OUTBOUND_PROXY: proxy.url }).verifier.verify(url, { readPage, ...options });
  return { ...check, requests: proxy.requests };
}

export const JOB = { title: 'Pastry Cook' };

/** A page that only a script fills. */
export const SHELL = html('<div id="root"></div>');

/** A page that plainly shows `JOB`. */
export const JOB_PAGE = html(`<title>Pastry Cook</title>
  <script type="application/ld+json">{"@type": "JobPosting", "title": "Pastry Cook"}</script>
  <h1>Pastry Cook</h1><p>You will bake our bread and cakes, with three other cooks.</p><a href="/apply">Apply now</a>`);

/** Real timers under a date that the test moves. */
export function movableClock() {
  let time = Date.parse('2027-03-01T12:00:00Z');
  const advance = (ms: number) => {
    time += ms;
  };
  return { ...systemClock, now: () => new Date(time), advance };
}
