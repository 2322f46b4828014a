import type { Command } from 'commander';
import type { SourceAnswer } from '../postings/sources/verification.ts';

const CHECKS_AT_ONCE = 16;

const WORDS: Record<SourceAnswer, string> = {
  open: 'open',
  gone: 'gone',
  turnedAway: 'turned away',
  silent: 'silent',
  ourFault: 'our fault',
};

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say whether each job is still open, and why; needs no server and changes nothing')
    .argument('<url...>', 'the source URLs of jobs')
    .option('--json', 'print one JSON object per URL')
    .action(check);
}

async function check(given: string[], options: { json?: boolean }): Promise<void> {
  const { default: pLimit } = await import('p-limit');
  const { systemClock: clock } = await import('../clock.ts');
  const { loadConfig } = await import('../config.ts');
  const { parseInput } = await import('../errors.ts');
  const { createLogger } = await import('../logger.ts');
  const { OutboundClient } = await import('../outbound/client.ts');
  const { createSourceVerifier } = await import('../postings/sources/verifier.ts');
  const { httpUrl } = await import('../text.ts');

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
    // The evidence can quote a page, which must not be able to steer the terminal.
    const text = `${WORDS[answer].padEnd(12)}${url}\n${' '.repeat(12)}${evidence.replace(/\p{Cc}/gu, ' ')}`;
    process.stdout.write(`${options.json ? JSON.stringify({ url, answer, statusCode, evidence }) : text}\n`);
  }
  await outbound.close();
}
