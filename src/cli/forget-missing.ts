import { createApp } from '../app.ts';
import { SetupError } from '../errors.ts';
import { MissingFiles } from '../maintenance/missing-files.ts';
import { strandedOnDisk } from '../repositories/move-marks.ts';

export async function forgetMissing({ yes = false }: { yes?: boolean }): Promise<void> {
  const app = await createApp({ env: { ...process.env, LOG_LEVEL: 'error' } });
  try {
    const { disk, config } = app.services;
    // Files that are still on the disk, or in a bucket that does not answer, are not lost.
    await disk.files.ping();
    const problem = config.STORAGE_URL && (await strandedOnDisk(config.DATA_DIR));
    if (problem) throw new SetupError(problem);
    let count = 0;
    for await (const { repositoryId, path } of new MissingFiles(disk).walk(yes)) {
      process.stdout.write(`${repositoryId} ${path}\n`);
      count++;
    }
    const outcome = yes ? 'They are forgotten.' : 'If they are gone for good, run this again with --yes.';
    process.stderr.write(`Files missing from ${config.STORAGE_URL ?? config.DATA_DIR}: ${count}. ${outcome}\n`);
  } finally {
    await app.stop();
  }
}
