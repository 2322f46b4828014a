import { type Command, InvalidArgumentError } from 'commander';
import type { FeedFlags } from './add-feeds.ts';
import type { ImportFlags } from './import-file.ts';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeMinutes(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number of minutes.');
  return Number(value);
}

function withSharedOptions(command: Command): Command {
  return command
    .option('--account <id or name>', 'whose postings they become (default: an account named Imports)')
    .option('--origin <origin>', 'direct or aggregated, for every row (default: aggregated if it has a source URL)')
    .option('--company <name>', 'for rows that name no company')
    .option('--default-country <code>', 'for rows whose location leaves the country open')
    .option('--keywords <list>', 'keep only titles with one of these comma-separated words or phrases')
    .option(
      '--format <format>',
      'greenhouse, lever, ashby, xml, rss, atom, jsonld, json, csv, xlsx or stillopen (default: recognised)',
    )
    .option('--encoding <name>', 'such as windows-1252 (default: what the file declares, or UTF-8)')
    .option('--date-order <order>', 'DMY or MDY, for dates such as 03/04/2027')
    .option('--decimal-mark <mark>', 'point or comma, for amounts such as 17.125')
    .option('--column <field=header>', 'the header or path of a field, such as title=Stelle; can be repeated', collect)
    .option('--ignore <header>', 'a header or path that is not to be read; can be repeated', collect)
    .option('--records <path>', "the jobs' list, element or sheet (default: recognised)")
    .option('--url <url>', 'the server to use (default: the one at HOST and PORT, or else the database itself)');
}

export function addFeedCommands(program: Command): void {
  withSharedOptions(program.command('import'))
    .description('import the postings in a file')
    .argument('<file>', 'a JSON, XML, HTML, CSV or xlsx file, or - for standard input')
    .option('--dry-run', 'show what would be imported, and store no posting')
    .option('--source <name>', "keep this file's ids apart from those of files from other sources")
    .option('--trust-ids', 'replace the jobs that have its ids, even if it looks like another file')
    .option('--restore-deleted', 'also bring back jobs that were deleted or taken down')
    .option('--json', 'print the report as JSON')
    .action(async (file: string, flags: ImportFlags) => (await import('./import-file.ts')).importFile(file, flags));

  withSharedOptions(program.command('feeds').description('manage feeds').command('add'))
    .description('add feeds, which the server then syncs')
    .argument('[urls...]', 'URLs of careers pages, hosted boards or feed files')
    .option('--from <file>', "a list with a URL on each line and, beside it, the company's name")
    .option('--interval-minutes <minutes>', 'the time between syncs', wholeMinutes)
    .action(async (urls: string[], flags: FeedFlags) => (await import('./add-feeds.ts')).addFeeds(urls, flags));
}
