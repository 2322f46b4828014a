import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import type { Readable } from 'node:stream';
import pLimit from 'p-limit';
import { messageOf } from '../errors.ts';
import { nameOf } from '../repositories/file-store.ts';
import type { GcParts } from '../repositories/gc.ts';
import { accountDirectories, moveMarkPath } from '../repositories/move-marks.ts';
import type { Bucket } from '../repositories/s3/bucket.ts';
import { accountPrefix, keyOf } from '../repositories/s3/keys.ts';
import { PartWriter } from '../repositories/s3/part-writer.ts';
import { BucketError } from '../repositories/s3/s3-client.ts';
import { syncDirectory } from '../repositories/tree.ts';

export interface MoveSummary {
  copied: number;
  copiedBytes: number;
  /** Files that an earlier run had copied. */
  alreadyThere: number;
  /** The contents that files refer to, all of which the bucket was found to have. */
  contents: number;
  /** If there is one, nothing was removed from the disk. */
  problems: string[];
}

const FILES_AT_ONCE = 8;
const SINGLE_REQUEST_BYTES = 5 * 2 ** 20;

/** Moves a stopped install's stores, orphans too, to a bucket. No row changes, because each file keeps its name. */
export class MoveToS3 {
  private readonly summary: MoveSummary = { copied: 0, copiedBytes: 0, alreadyThere: 0, contents: 0, problems: [] };

  constructor(
    /** The install's parts as they are without `STORAGE_URL`. */
    private readonly disk: GcParts,
    private readonly dataDir: string,
    private readonly bucket: Bucket,
  ) {}

  async run(onAccount: (done: number, total: number) => void): Promise<MoveSummary> {
    const { dataDir, summary } = this;
    await this.bucket.ping();
    const directories = await accountDirectories(dataDir);
    if (directories.length > 0) {
      await writeFile(moveMarkPath(dataDir), '', { flush: true });
      await syncDirectory(dataDir);
    }
    for (const [index, directory] of directories.entries()) {
      await this.copyAccount(directory);
      onAccount(index + 1, directories.length);
    }
    await this.checkRows();
    if (summary.problems.length > 0) return summary;
    for (const directory of directories) await rm(directory, { recursive: true });
    await rm(moveMarkPath(dataDir), { force: true });
    return summary;
  }

  private async copyAccount(directory: string): Promise<void> {
    const { db, collector } = this.disk;
    const accountId = basename(directory);
    // A run that was killed leaves these behind.
    for (const multipart of await this.bucket.listMultiparts(accountPrefix(accountId)))
      await this.bucket.abortMultipart(multipart);
    if (!(await lstat(directory)).isDirectory()) return this.complain(directory, 'is not a directory');
    for (const name of await readdir(directory)) {
      const store = { accountId, id: name };
      const path = join(directory, name);
      const isOwned = (await db.read.repository.count({ where: store })) > 0;
      if (!isOwned || !(await lstat(path)).isDirectory()) {
        await this.copyAll(await this.filesAt(path), new Map());
        continue;
      }
      await collector.resolveSetAside(store);
      const contents = await db.read.content.findMany({ where: { repositoryId: name } });
      const hashes = new Map(contents.map((content) => [join(path, nameOf(content)), content.sha256]));
      const unfinished = new Set((await this.disk.files.list(store)).uploads.map((upload) => join(path, upload)));
      const files = (await this.filesAt(path)).filter((file) => !unfinished.has(file));
      await this.copyAll(files, hashes);
    }
  }

  private async filesAt(path: string): Promise<string[]> {
    if (!(await lstat(path)).isDirectory()) return [path];
    const files: string[][] = [];
    for (const entry of await readdir(path, { withFileTypes: true }))
      files.push(entry.isDirectory() ? await this.filesAt(join(path, entry.name)) : [join(path, entry.name)]);
    return files.flat();
  }

  /** Carries on past a file that cannot be read, and stops at the bucket's first failure. */
  private async copyAll(paths: string[], hashes: ReadonlyMap<string, string>): Promise<void> {
    let failure: BucketError | undefined;
    await pLimit(FILES_AT_ONCE).map(paths, async (path) => {
      if (failure) return;
      await this.copy(path, hashes.get(path)).catch((error: unknown) => {
        if (error instanceof BucketError) failure = error;
        else this.complain(path, `could not be copied: ${messageOf(error)}`);
      });
    });
    if (failure) throw failure;
  }

  private async copy(path: string, recordedSha256: string | undefined): Promise<void> {
    const stats = await lstat(path);
    if (!stats.isFile()) return this.complain(path, 'is not a plain file, and symlinks are never followed');
    const sha256 = await hashOf(createReadStream(path));
    if (recordedSha256 && sha256 !== recordedSha256)
      return this.complain(path, 'is damaged: its SHA-256 is not the one that the database has');
    const key = this.keyFor(path);
    const isThere = async (): Promise<boolean> => {
      const bytes = await this.bucket.read(key);
      return bytes !== undefined && (await hashOf(bytes)) === sha256;
    };
    if (await isThere()) return void this.summary.alreadyThere++;
    await this.send(path, key, stats.size);
    if (!(await isThere())) return this.complain(path, 'came back from the bucket changed');
    this.summary.copied++;
    this.summary.copiedBytes += stats.size;
  }

  private async send(path: string, key: string, size: number): Promise<void> {
    if (size <= SINGLE_REQUEST_BYTES) return this.bucket.put(key, await readFile(path));
    const writer = new PartWriter(this.bucket, await this.bucket.createMultipart(key), size);
    for await (const chunk of createReadStream(path)) await writer.write(chunk);
    await writer.complete();
  }

  /** This alone is left to do when a finished move is run again. */
  private async checkRows(): Promise<void> {
    const { db } = this.disk;
    for (const repository of await db.read.repository.findMany()) {
      const sizes = new Map<string, number>();
      for await (const { versions } of this.bucket.list(keyOf(repository, '')))
        for (const { key, size, isReadable } of versions) if (isReadable) sizes.set(key, size);
      for (const content of await db.read.content.findMany({
        where: { repositoryId: repository.id, releasedAt: null },
      })) {
        const key = keyOf(repository, nameOf(content));
        if (sizes.get(key) === Number(content.size)) this.summary.contents++;
        else
          this.summary.problems.push(
            `${key} ${sizes.has(key) ? 'has the wrong size in' : 'is missing from'} the bucket`,
          );
      }
    }
  }

  private complain(path: string, problem: string): void {
    this.summary.problems.push(`${this.keyFor(path)} ${problem}`);
  }

  private keyFor(path: string): string {
    return relative(this.dataDir, path).replaceAll(sep, '/');
  }
}

async function hashOf(bytes: Readable): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of bytes) hash.update(chunk);
  return hash.digest('hex');
}
