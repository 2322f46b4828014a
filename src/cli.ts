#!/usr/bin/env node
import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import { Command } from 'commander';
import { addAccessCommands } from './cli/access.ts';
import { addCheckCommand } from './cli/check.ts';
import { addFeedCommands } from './cli/feeds.ts';
import { addMaintenanceCommands } from './cli/maintenance.ts';
import { addServeCommand } from './cli/serve.ts';
import { ClientError, SetupError } from './errors.ts';

const { version, description } = createRequire(import.meta.url)('../package.json') as {
  version: string;
  description: string;
};
const program = new Command('stillopen')
  .description(`${description}. Settings are environment variables.`)
  .version(version)
  .showHelpAfterError();

// Each command loads what it needs only when it runs, so that none slows the start of another.
for (const add of [addServeCommand, addAccessCommands, addCheckCommand, addFeedCommands, addMaintenanceCommands])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  // Left uncaught, an error would be printed with its line of source, which in Prisma is 16 KB long.
  const isExplained = error instanceof SetupError || error instanceof ClientError;
  process.stderr.write(`stillopen: ${isExplained ? error.message : inspect(error)}\n`);
  process.exit(1);
}
