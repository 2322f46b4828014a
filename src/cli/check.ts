import type { Command } from 'commander';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say whether each job is still open, and why; needs no server and changes nothing')
    .argument('<url...>', 'the source URLs of jobs')
    .option('--json', 'print one JSON object per URL')
    .action(async (urls: string[], flags: { json?: boolean }) =>
      (await import('./check-urls.ts')).checkUrls(urls, flags),
    );
}
