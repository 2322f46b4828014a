import type { Command } from 'commander';
import type { Config } from '../config.ts';
import { messageOf, SetupError } from '../errors.ts';

async function settings(): Promise<Config> {
  return (await import('../config.ts')).loadConfig(process.env);
}

export function addMaintenanceCommands(program: Command): void {
  program
    .command('backup')
    .description('copy a SQLite install, running or not, as it is at one moment')
    .argument('<directory>', 'a new directory, which becomes a DATA_DIR of its own')
    .action(async (directory: string) => {
      const { backUp } = await import('../maintenance/backup.ts');
      const { path, repositories, contents } = await backUp(await settings(), directory).catch((error: unknown) => {
        throw error instanceof SetupError ? error : new SetupError(`The backup failed: ${messageOf(error)}`);
      });
      process.stdout.write(
        `Backed up the database and ${contents} contents of ${repositories} repositories to ${path}\n`,
      );
    });

  program
    .command('migrate-to-postgres')
    .description('copy the stopped SQLite install in DATA_DIR to the empty database at DATABASE_URL')
    .action(async () => {
      const [{ moveToPostgres }, { createLogger }] = await Promise.all([
        import('../maintenance/move-to-postgres.ts'),
        import('../logger.ts'),
      ]);
      const copied = await moveToPostgres(await settings(), createLogger('warn'));
      for (const { table, rows } of copied) process.stdout.write(`${String(rows).padStart(10)}  ${table}\n`);
      process.stdout.write(
        'The row counts match. Start the server with this DATABASE_URL and the same DATA_DIR.\n' +
          'Once it runs well, delete stillopen.db* from DATA_DIR. No erasure reaches that copy, so each fails until then.\n',
      );
    });

  program
    .command('migrate-to-s3')
    .description('move the files of the stopped install in DATA_DIR to the bucket at STORAGE_URL, and check them')
    .action(async () => (await import('./migrate-to-s3.ts')).migrateToS3());

  program
    .command('files')
    .description('mend the file store')
    .command('forget-missing')
    .description('list the files whose content is not in DATA_DIR or the bucket, with the server stopped')
    .option('--yes', 'and take them out of the database, for good')
    .action(async (flags: { yes?: boolean }) => (await import('./forget-missing.ts')).forgetMissing(flags));

  const purges = program.command('purges').description('carry erasures over to a restored backup');
  purges
    .command('export')
    .description('print a line for each erasure, of accounts and of files, with no name in it')
    .action(async () => {
      const { formatErasures, readErasures } = await import('../maintenance/erasure-list.ts');
      process.stdout.write(formatErasures(await readErasures(await settings())));
    });
  purges
    .command('apply')
    .description('repeat each listed erasure that this database has not seen')
    .argument('<file>', 'a list from "purges export"')
    .option('--url <url>', 'the server to use (default: the one at HOST and PORT, or else the database itself)')
    .action(async (file: string, flags: { url?: string }) =>
      (await import('./apply-purges.ts')).applyPurges(file, flags),
    );
}
