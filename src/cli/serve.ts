import type { Command } from 'commander';
import { SECOND } from '../clock.ts';

const EXIT_DEADLINE_MS = 9 * SECOND;

export function addServeCommand(program: Command): void {
  program.command('serve').description('start the server').action(serve);
}

async function serve(): Promise<void> {
  // Listening from the first moment, a signal during start-up still ends in a clean stop.
  const signalled = new Promise<string>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(signal));
  });
  // Work cut off here is what a crash would leave, which the next start mends.
  void signalled.then(() => setTimeout(() => process.exit(1), EXIT_DEADLINE_MS));

  const { createApp } = await import('../app.ts');
  const { adminTokenPath } = await import('../access/admin-token.ts');
  const { likelyTypos, needsDataDir } = await import('../config.ts');
  const app = await createApp();
  const { config, logger } = app.services;
  for (const hint of likelyTypos(process.env)) logger.warn(hint);
  if (!config.ADMIN_TOKEN && !needsDataDir(config))
    logger.warn(
      'The admin token is all that this server keeps in DATA_DIR. Set ADMIN_TOKEN if that disk does not last',
    );

  const { url } = await app.start();
  const adminToken = config.ADMIN_TOKEN ? 'the ADMIN_TOKEN setting' : adminTokenPath(config.DATA_DIR);
  logger.info(
    { url, adminToken },
    `StillOpen is ready at ${url}/graphql, with its console at ${url}/console. The admin token is in ${adminToken}`,
  );

  logger.info({ signal: await signalled }, 'Shutting down');
  await app.stop();
  logger.info('Stopped');
  process.exit(0);
}
