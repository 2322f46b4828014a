import { createApp } from '../app.ts';
import { loadConfig } from '../config.ts';
import { SetupError } from '../errors.ts';
import { newId } from '../ids.ts';
import { MoveToS3 } from '../maintenance/move-to-s3.ts';
import { readingSqlite } from '../maintenance/stored-install.ts';
import { Bucket } from '../repositories/s3/bucket.ts';
import { bucketLocation } from '../repositories/s3/location.ts';
import { printable } from './printable.ts';

export async function migrateToS3(): Promise<void> {
  const config = loadConfig(process.env);
  const location = bucketLocation(config);
  if (!location) throw new SetupError('Set STORAGE_URL to the bucket to move to, such as s3://bucket/prefix.');
  // A mistyped DATA_DIR must not become a new install with nothing to move.
  if (!config.DATABASE_URL) await readingSqlite(config.DATA_DIR, () => {});
  // Opened as a lone server would, which keeps every server off the install until the move is over.
  const asOnDisk = { STORAGE_URL: undefined, QUEUE_DRIVER: 'memory', ADMIN_TOKEN: newId(), LOG_LEVEL: 'error' };
  const app = await createApp({ env: { ...process.env, ...asOnDisk } });
  const bucket = new Bucket(location);
  try {
    const { copied, copiedBytes, alreadyThere, contents, problems } = await new MoveToS3(
      app.services.disk,
      config.DATA_DIR,
      bucket,
    ).run((done, total) => process.stderr.isTTY && process.stderr.write(`Accounts copied: ${done} of ${total}\r`));
    process.stdout.write(
      `Files copied and read back: ${copied} (${copiedBytes} bytes). Already there: ${alreadyThere}.\n`,
    );
    for (const problem of problems) process.stderr.write(`${printable(problem)}\n`);
    if (problems.length > 0) {
      throw new SetupError(
        'The move is not finished, and nothing was removed from DATA_DIR. Mend what is listed above and run this again. For files that are gone for good, see "stillopen files forget-missing".',
      );
    }
    process.stdout.write(
      `The bucket has all ${contents} contents that files refer to, and DATA_DIR has none. Start the server with this STORAGE_URL.\n`,
    );
  } finally {
    await bucket.close();
    await app.stop();
  }
}
