import type { Readable } from 'node:stream';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { type Actor, reaches, requireAccess, requireUnlocked } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { enforce, needs } from '../access/rules.ts';
import type { Clock } from '../clock.ts';
import type { Database, GuardedWrite, Transaction } from '../db/database.ts';
import type { File, Repository } from '../db/models.ts';
import { notFound } from '../errors.ts';
import { parseFilePath } from './file-path.ts';
import type { FileRows } from './file-rows.ts';
import { type ByteRange, type FileStore, type StoreAddress, StoreGone } from './file-store.ts';
import { contentMissing, type Mount } from './mount.ts';
import { lockRepository } from './repository-lock.ts';
import type { StoreCollector } from './store-collector.ts';
import type { Received, UploadBody, Uploads } from './uploads.ts';

export interface Download {
  file: File;
  accountId: string;
  isPublic: boolean;
  range: ByteRange | undefined;
  /** The caller reads it to its end or destroys it. */
  bytes: Readable;
}

export type Upload = UploadBody & { contentType: string };

export interface Stored {
  file: File;
  isNew: boolean;
}

export interface WriteRules {
  /** Sees the file that the path has now, under the repository's lock, and refuses the write by throwing. */
  guard?(current: File | undefined, tx: Transaction): Promise<void> | void;
}

export interface PutRules extends WriteRules {
  /** Without one, the file keeps the subject of the one that it replaces. */
  subjectHash?: string | null;
}

interface FileParts {
  db: Database;
  gates: AccountGates;
  audit: AuditLog;
  rows: FileRows;
  files: FileStore;
  mount: Mount;
  uploads: Uploads;
  collector: StoreCollector;
  clock: Clock;
}

export class FileService {
  constructor(private readonly parts: FileParts) {}

  async put(actor: Actor, repositoryId: string, rawPath: string, body: Upload, rules: PutRules = {}): Promise<Stored> {
    const { gates, mount } = this.parts;
    const path = parseFilePath(rawPath);
    const repository = await this.writable(actor, repositoryId);
    const ticket = await gates.admit(repository.accountId);
    await mount.requireInPlace();
    const place = { repositoryId, path, contentType: body.contentType };
    const write: GuardedWrite = (work) => gates.write(ticket, work);
    return this.store(repository, body, write, (tx, received, lostName) =>
      this.link(tx, place, rules, received, lostName),
    );
  }

  /** `rangeOf` chooses the bytes to read, once the file's size is known. */
  async open(
    actor: Actor,
    repositoryId: string,
    rawPath: string,
    rangeOf?: (file: File) => ByteRange | undefined,
  ): Promise<Download> {
    const { db, files, mount, collector } = this.parts;
    const path = parseFilePath(rawPath);
    // Between reading the row and opening its content, an overwrite and a gc can take that content away.
    for (let attempt = 1; attempt <= 3; attempt++) {
      const repository = await db.read.repository.findUnique({ where: { id: repositoryId, deletedAt: null } });
      if (!repository) throw notFound('repository', repositoryId);
      if (!repository.isPublic) {
        enforce(actor, needs('FILES'));
        requireAccess(actor, repository.accountId);
      }
      const file = await db.read.file.findUnique({ where: { repositoryId_path: { repositoryId, path } } });
      if (!file) throw notFound('file', path);
      const range = rangeOf?.(file);
      const bytes = await this.readContent(repository, file.sha256, range);
      if (bytes) return { file, accountId: repository.accountId, isPublic: repository.isPublic, range, bytes };
      // The content may also have been set aside by a gc that crashed before it could put it back.
      if (attempt > 1) await collector.resolveSetAside(repository);
    }
    await mount.require();
    throw contentMissing(files, repositoryId);
  }

  /** A file that was listed a moment ago, or its next version, with no check of access. Undefined if it is gone. */
  async readLatest(store: StoreAddress, listed: File): Promise<{ file: File; bytes: Readable } | undefined> {
    const { db, files, collector } = this.parts;
    const { repositoryId, path, subjectHash } = listed;
    let file: File | null = listed;
    for (let attempt = 1; attempt <= 3; attempt++) {
      const bytes = await this.readContent(store, file.sha256);
      if (bytes) return { file, bytes };
      file = await db.read.file.findFirst({ where: { repositoryId, path, subjectHash: subjectHash ?? undefined } });
      if (!file || !(await db.read.repository.count({ where: { id: repositoryId } }))) return undefined;
      await collector.resolveSetAside(store);
    }
    throw contentMissing(files, repositoryId);
  }

  /** A content's bytes, from a tombstone too and with no check of access. Undefined if it is gone. */
  async readContent(store: StoreAddress, sha256: string, range?: ByteRange): Promise<Readable | undefined> {
    const name = await this.contentName(store, sha256);
    return name === undefined ? undefined : this.parts.files.read(store, name, range);
  }

  /** The content stays until a gc, unlike with an erasure. */
  async delete(actor: Actor, repositoryId: string, rawPath: string, { guard }: WriteRules = {}): Promise<void> {
    const path = parseFilePath(rawPath);
    const { accountId } = await this.writable(actor, repositoryId);
    await this.parts.gates.writeAsActor(actor, accountId, async (tx) => {
      const [removed] = await this.parts.rows.unlink(tx, await this.lockLive(tx, repositoryId), { path });
      if (!removed) throw notFound('file', path);
      await guard?.(removed, tx);
      await this.parts.audit.record(tx, actor, { action: 'files.deleted', accountId, subjectId: repositoryId });
    });
  }

  /** Streams `body` into the repository's store, and runs `commit` in a transaction that `write` opens. */
  private async store<T>(
    repository: Repository,
    body: UploadBody,
    write: GuardedWrite,
    commit: (tx: Transaction, received: Received, lostName: string | undefined) => Promise<T>,
  ): Promise<T> {
    const { files, mount, uploads } = this.parts;
    // An empty directory can be left behind by a copy or a redeploy with nothing lost, so it is simply made again.
    if (files.setting === 'DATA_DIR' && !(await files.hasStore(repository))) {
      await write(async (tx) => {
        const { fileCount, storedBytes } = await this.lockLive(tx, repository.id);
        if (fileCount === 0 && storedBytes === 0n) await files.createStore(repository);
      });
    }
    const whileLive: GuardedWrite = (work) => write((tx) => this.lockLive(tx, repository.id).then(() => work(tx)));
    try {
      return await uploads.receive(repository, body, whileLive, async (received) => {
        mount.found(repository);
        // Sending a content again mends one that the store has lost.
        const known = await this.contentName(repository, received.sha256);
        const isLost = known !== undefined && known !== received.name && !(await files.has(repository, known));
        return write((tx) => commit(tx, received, isLost ? known : undefined));
      });
    } catch (error) {
      if (!(error instanceof StoreGone)) throw error;
      // A gate or a deletion is the better answer, if one explains that.
      await write((tx) => this.lockLive(tx, repository.id));
      throw contentMissing(files, repository.id);
    }
  }

  private async contentName({ id }: StoreAddress, sha256: string): Promise<string | undefined> {
    const [row] = await this.parts.db.select(
      sql`SELECT "name" FROM "Content" WHERE "repositoryId" = ${id} AND "sha256" = ${sha256}`,
    );
    return row && String(row.name ?? sha256);
  }

  private async link(
    tx: Transaction,
    place: Pick<File, 'repositoryId' | 'path' | 'contentType'>,
    rules: PutRules,
    received: Received,
    lostName: string | undefined,
  ): Promise<Stored> {
    const { repositoryId, path } = place;
    const { sha256 } = received;
    const size = BigInt(received.size);
    const [replaced] = await this.parts.rows.unlink(tx, await this.lockLive(tx, repositoryId), { path });
    await rules.guard?.(replaced, tx);
    const subjectHash = rules.subjectHash ?? replaced?.subjectHash ?? null;
    const content = { repositoryId, sha256 };
    const known = await tx.content.findFirst({ where: content, select: { name: true } });
    const name = received.name === sha256 ? null : received.name;
    // A content is stored once. Of two copies the older stays, because a backup of the rows may refer to it.
    const isKept = !known || known.name === name || (known.name ?? sha256) === lostName;
    if (known) await tx.content.updateMany({ where: content, data: { releasedAt: null, ...(isKept && { name }) } });
    else await tx.content.createMany({ data: { ...content, size, name } });
    const file = { ...place, sha256, size, subjectHash, updatedAt: this.parts.clock.now() };
    await tx.file.createMany({ data: file });
    const growth = { fileCount: { increment: 1 }, storedBytes: { increment: known ? 0 : size } };
    await tx.repository.updateMany({ where: { id: repositoryId }, data: growth });
    if (isKept) await received.keep(tx);
    return { file, isNew: !replaced };
  }

  private async writable(actor: Actor, id: string): Promise<Repository> {
    requireUnlocked(actor);
    const { db, gates } = this.parts;
    const repository = await db.read.repository.findUnique({ where: { id, deletedAt: null } });
    if (repository) {
      requireAccess(actor, repository.accountId);
      return repository;
    }
    // A purge may be removing it at this moment, and then the gate is the better answer.
    const doomed = await db.read.doomedStore.findFirst({ where: { name: id } });
    if (doomed && reaches(actor, doomed.accountId)) await gates.admit(doomed.accountId);
    throw notFound('repository', id);
  }

  private async lockLive(tx: Transaction, id: string): Promise<Repository> {
    const repository = await lockRepository(this.parts.db, tx, id);
    if (!repository || repository.deletedAt) throw notFound('repository', id);
    return repository;
  }
}
