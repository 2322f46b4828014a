import pLimit from 'p-limit';
import { systemClock as clock } from '../clock.ts';
import { loadConfig } from '../config.ts';
import { parseInput } from '../errors.ts';
import { createLogger } from '../logger.ts';
import { OutboundClient } from '../outbound/client.ts';
import type { SourceAnswer } from '../sources/verification.ts';
import { createSourceVerifier } from '../sources/verifier.ts';
import { httpUrl } from '../text.ts';
import { printable } from './printable.ts';

const CHECKS_AT_ONCE = 16;

const WORDS: Record<SourceAnswer, string> = {
  open: 'open',
  inconclusive: 'unproven',
  gone: 'gone',
  turnedAway: 'turned away',
  silent: 'silent',
  ourFault: 'our fault',
};

export async function checkUrls(given: string[], { json }: { json?: boolean }): Promise<void> {
  const urls = given.map((url) => parseInput(httpUrl, url));
  const config = loadConfig(process.env);
  const outbound = new OutboundClient(config);
  const verifier = createSourceVerifier({ config, outbound, clock, logger: createLogger('error', process.stderr) });
  const limit = pLimit(CHECKS_AT_ONCE);
  // A time before the first request lets one list of a board answer for all of that board's URLs.
  const storedAt = new Date(0);
  const checks = urls.map((url) => ({ url, result: limit(() => verifier.verify(url, { readPage: true, storedAt })) }));

  for (const { url, result } of checks) {
    const { answer, statusCode = null, evidence } = await result;
    const text = `${WORDS[answer].padEnd(12)}${url}\n${' '.repeat(12)}${printable(evidence)}`;
    process.stdout.write(`${json ? JSON.stringify({ url, answer, statusCode, evidence }) : text}\n`);
  }
  await outbound.close();
}
