import { SECOND, within } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { DiskStore } from '../repositories/disk-store.ts';
import type { FileStore } from '../repositories/file-store.ts';
import { Mount } from '../repositories/mount.ts';
import { strandedInBucket, strandedOnDisk } from '../repositories/move-marks.ts';
import { Bucket } from '../repositories/s3/bucket.ts';
import { type BucketLocation, bucketLocation } from '../repositories/s3/location.ts';
import { BucketError } from '../repositories/s3/s3-client.ts';
import { S3Store } from '../repositories/s3/s3-store.ts';
import { exists } from '../repositories/tree.ts';
import type { Core } from './core.ts';

export interface StorageHealth {
  /** What is wrong with `DATA_DIR`, or with where the files are, if anything is. */
  storageProblem(): Promise<string | undefined>;
  /** Why the bucket cannot be used at the moment, if there is one and it cannot. */
  bucketProblem(): Promise<string | undefined>;
}

interface MountedStore {
  files: FileStore;
  mount: Mount;
  health: StorageHealth;
}

/** Less than the second that probes commonly get. */
const PROBE_MS = 0.8 * SECOND;
const NO_DATA_DIR = 'DATA_DIR was removed under the running server. Put it back, or restart the server.';

export function buildFileStore(core: Core): MountedStore {
  const location = bucketLocation(core.config);
  const store = location ? inBucket(core, location) : onDisk(core);
  // Asking puts a problem in the log at once. The server still starts, because postings do not need the files.
  core.lifecycle.onStart(() => Promise.all([store.health.storageProblem(), store.health.bucketProblem()]));
  return store;
}

function onDisk({ config: { DATA_DIR }, db, heldFiles, logger }: Core): MountedStore {
  const files = new DiskStore(DATA_DIR);
  const dataDirProblem = async (): Promise<string | undefined> =>
    heldFiles.problem() ?? ((await exists(DATA_DIR)) ? strandedInBucket(DATA_DIR) : NO_DATA_DIR);
  const mount = new Mount({ db, files, logger, dataDirProblem });
  return { files, mount, health: { storageProblem: () => mount.problem(), bucketProblem: async () => undefined } };
}

function inBucket({ config, db, heldFiles, clock, logger }: Core, location: BucketLocation): MountedStore {
  const bucket = new Bucket(location, logger);
  const files = new S3Store({ bucket, db, clock, logger, maxUploadBytes: config.UPLOAD_MAX_MB * 2 ** 20 });
  // Only a move changes this, and that needs the server stopped.
  const stranded = strandedOnDisk(config.DATA_DIR).catch(
    ({ code }: NodeJS.ErrnoException) =>
      `DATA_DIR/accounts gives ${code}, and may hold files that no erasure would reach.`,
  );
  const dataDirProblem = async (): Promise<string | undefined> => heldFiles.problem() ?? stranded;
  const mount = new Mount({ db, files, logger, dataDirProblem });
  const unlessBucketAway = (error: unknown): undefined => {
    if (!(error instanceof BucketError)) throw error;
  };
  // Probes need no token, so those that come together share one request to the bucket.
  const problem = shared(() => mount.problem().catch(unlessBucketAway));
  const ping = shared(() => files.ping().then(() => null, messageOf));
  const health: StorageHealth = {
    storageProblem: () => within(clock, PROBE_MS, problem()),
    async bucketProblem() {
      const answer = await within(clock, PROBE_MS, ping());
      return answer === null ? undefined : (answer ?? 'The bucket in STORAGE_URL is slow to answer.');
    },
  };
  return { files, mount, health };
}

/** Calls that are made while one is under way get its result. */
function shared<T>(call: () => Promise<T>): () => Promise<T> {
  let underWay: Promise<T> | undefined;
  return () => {
    underWay ??= call().finally(() => {
      underWay = undefined;
    });
    return underWay;
  };
}
