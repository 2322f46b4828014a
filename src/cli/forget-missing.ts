import { createApp } from '../app.ts';
import { MissingFiles } from '../maintenance/missing-files.ts';

export async function forgetMissing({ yes = false }: { yes?: boolean }): Promise<void> {
  const app = await createApp({ env: { ...process.env, LOG_LEVEL: 'error' } });
  try {
    const { disk, config } = app.services;
    let count = 0;
    for await (const { repositoryId, path } of new MissingFiles(disk).walk(yes)) {
      process.stdout.write(`${repositoryId} ${path}\n`);
      count++;
    }
    const outcome = yes ? 'They are forgotten.' : 'If they are gone for good, run this again with --yes.';
    process.stderr.write(`Files missing from ${config.DATA_DIR}: ${count}. ${outcome}\n`);
  } finally {
    await app.stop();
  }
}
