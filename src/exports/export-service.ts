import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { type Actor, accountLocked, requireAccess } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import { enforce, SEE_POSTINGS } from '../access/rules.ts';
import { AtOnce } from '../at-once.ts';
import type { Clock } from '../clock.ts';
import { inBatches } from '../db/batches.ts';
import type { Database } from '../db/database.ts';
import type { Account, File, Namespace, PostingRow, Repository, Submission } from '../db/models.ts';
import { MAX_PAGE_SIZE, type Page, type PageRequest } from '../db/paging.ts';
import { notFound } from '../errors.ts';
import { EXPORT_MARK, exportedPosting, POSTINGS_ENTRY } from '../feeds/reading/formats/stillopen.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import type { FileLists } from '../repositories/file-lists.ts';
import type { FileService } from '../repositories/file-service.ts';
import type { Mount } from '../repositories/mount.ts';
import type { SubjectReach, Subjects } from '../repositories/subjects.ts';
import { fold } from '../text.ts';
import { EntryNames, folderName } from './entry-names.ts';
import type { ZipEntry } from './zip.ts';

export interface Archive {
  name: string;
  /** The account or the person that it is of. */
  owner: string;
  /** Nothing is read, or audited, before the first is asked for. */
  entries: AsyncIterable<ZipEntry>;
}

interface ExportParts {
  db: Database;
  audit: AuditLog;
  store: PostingStore;
  files: FileService;
  fileLists: FileLists;
  subjects: Subjects;
  mount: Mount;
  clock: Clock;
}

type Place = Repository & { namespace: Namespace; account: Account };

/** Few, because each posting can be very large. */
const ROWS_AT_ONCE = 100;
export const EXPORTS_AT_ONCE = { each: 4, inAll: 32 };

/** What an account holds, or what is held of a person, as the entries of an archive. */
export class ExportService {
  /** Each export holds some rows in memory for as long as its reader takes. */
  readonly open = new AtOnce('exports', EXPORTS_AT_ONCE);

  constructor(private readonly parts: ExportParts) {}

  async ofAccount(actor: Actor, accountId: string): Promise<Archive> {
    enforce(actor, SEE_POSTINGS);
    requireAccess(actor, accountId);
    const account = await this.parts.db.read.account.findUnique({ where: { id: accountId } });
    if (!account) throw notFound('account', accountId);
    await this.refuseIfPurged(account);
    await this.parts.mount.require();
    return { name: this.archiveName(account.name), owner: accountId, entries: this.accountEntries(actor, account) };
  }

  async ofSubject(actor: Actor, reach: SubjectReach): Promise<Archive> {
    const { subjects, mount } = this.parts;
    await subjects.requireReach(reach);
    await mount.require();
    return {
      name: this.archiveName('personal files'),
      owner: reach.accountId ?? reach.subjectHash,
      entries: this.subjectEntries(actor, reach),
    };
  }

  private async *accountEntries(actor: Actor, account: Account): AsyncGenerator<ZipEntry> {
    const { db, audit, store, fileLists, clock } = this.parts;
    const { id: accountId, name, createdAt } = account;
    await db.write((tx) => audit.record(tx, actor, { action: 'account.exported', accountId }), 'erase');

    const owned = { where: { accountId }, select: { id: true } } as const;
    const postings = rowsOf(await store.selectColumns(['id'], sql`WHERE "accountId" = ${accountId}`), (ids) =>
      store.byIds(ids),
    );
    yield this.list(POSTINGS_ENTRY, postings, exportedPosting, EXPORT_MARK);
    const unpublished = rowsOf(await db.read.submission.findMany(owned), (ids) =>
      db.read.submission.findMany({ where: { id: { in: ids } } }),
    );
    yield this.list('unpublished.json', unpublished, describeSubmission);
    const reports = rowsOf(await db.read.jobReport.findMany(owned), (ids) =>
      db.read.jobReport.findMany({ where: { id: { in: ids } } }),
    );
    yield this.list('reports.json', reports);

    const repositories = await db.read.repository.findMany({
      where: { accountId },
      orderBy: { id: 'asc' },
      include: { namespace: true },
    });
    async function* files(): AsyncGenerator<File> {
      for (const { id } of repositories) yield* allOf((page) => fileLists.list(id, null, page));
    }
    yield* this.fileEntries(files(), ({ namespace }) => namespace.name);

    const summary = {
      id: accountId,
      name,
      createdAt,
      exportedAt: clock.now(),
      repositories: repositories.map(describeRepository),
    };
    yield this.text('account.json', [JSON.stringify(summary, null, 2), '\n']);
    await this.refuseIfPurged(account);
  }

  private async *subjectEntries(actor: Actor, reach: SubjectReach): AsyncGenerator<ZipEntry> {
    const { db, audit, subjects } = this.parts;
    await db.write(
      (tx) => audit.record(tx, actor, { action: 'subject.exported', accountId: reach.accountId }),
      'erase',
    );
    yield* this.fileEntries(
      allOf((page) => subjects.files(reach, page)),
      ({ account }) => account.name,
    );
  }

  /** Each file under `files/<group>/<repository>/`, and then the list of them. One that goes meanwhile is left out. */
  private async *fileEntries(files: AsyncIterable<File>, groupOf: (place: Place) => string): AsyncGenerator<ZipEntry> {
    const { db } = this.parts;
    const names = new EntryNames();
    const listed: object[] = [];
    const places = new Map<string, Place | null>();
    for await (const file of files) {
      const id = file.repositoryId;
      if (!places.has(id))
        places.set(
          id,
          await db.read.repository.findUnique({ where: { id }, include: { namespace: true, account: true } }),
        );
      const place = places.get(id);
      const found = place && (await this.parts.files.readLatest(place, file));
      if (!place || !found) continue;
      const { path, size, sha256, contentType, updatedAt } = found.file;
      const folder = `${folderName(place.name)}${place.deletedAt ? ` (deleted ${id.slice(-8)})` : ''}`;
      const name = names.nameFor(`files/${folderName(groupOf(place))}/${folder}/${path}`);
      const where = {
        account: place.account.name,
        namespace: place.namespace.name,
        repository: place.name,
        repositoryId: id,
      };
      listed.push({ archivePath: name, ...where, path, size: Number(size), sha256, contentType, updatedAt });
      yield { name, lastModified: updatedAt, input: found.bytes };
    }
    yield this.list('files.json', listed);
  }

  /** An export that a purge has cut into would lack things without saying so. */
  private async refuseIfPurged({ id, epoch }: Account): Promise<void> {
    const { read } = this.parts.db;
    const isLive = await read.purgeRecord.count({ where: { accountId: id, finishedAt: null } });
    if (isLive || !(await read.account.count({ where: { id, epoch } }))) throw accountLocked('it is being purged.');
  }

  /** A JSON array with a row on each line, bare or as the value of `key`. */
  private list<Row>(
    name: string,
    rows: AsyncIterable<Row> | Iterable<Row>,
    describe: (row: Row) => unknown = (row) => row,
    key?: string,
  ): ZipEntry {
    async function* lines(): AsyncGenerator<string> {
      yield key ? `{"${key}": [` : '[';
      let separator = '';
      for await (const row of rows) {
        yield `${separator}\n${JSON.stringify(describe(row))}`;
        separator = ',';
      }
      yield key ? '\n]}\n' : '\n]\n';
    }
    return this.text(name, lines());
  }

  private text(name: string, pieces: AsyncIterable<string> | Iterable<string>): ZipEntry {
    return { name, lastModified: this.parts.clock.now(), input: Readable.from(pieces, { objectMode: false }) };
  }

  /** In ASCII, since some clients read no other name from a header. */
  private archiveName(of: string): string {
    const words = fold(of)
      .slice(0, 60)
      .match(/[a-z\d]+/g) ?? ['export'];
    return `${words.join('-')}-${this.parts.clock.now().toISOString().slice(0, 10)}.zip`;
  }
}

function describeSubmission({ state, publishAt, rejectionReason, changed, posting }: Submission): object {
  return { ...exportedPosting(posting as unknown as PostingRow), state, publishAt, rejectionReason, changed };
}

function describeRepository(repository: Repository & { namespace: Namespace }): object {
  const { id, namespace, name, isPublic, retentionDays, createdAt, deletedAt } = repository;
  return { id, namespace: namespace.name, name, isPublic, retentionDays, createdAt, deletedAt };
}

/** The ids are listed first, because no index has an account's rows in an order that an edit cannot change. */
async function* rowsOf<Row>(listed: { id: string }[], read: (ids: string[]) => Promise<Row[]>): AsyncGenerator<Row> {
  for (const ids of inBatches(listed.map(({ id }) => id).sort(), ROWS_AT_ONCE)) {
    yield* await read(ids);
    await nextTurn();
  }
}

async function* allOf<Node>(read: (request: PageRequest) => Promise<Page<Node>>): AsyncGenerator<Node> {
  for (let after: string | null | undefined; after !== null; ) {
    const page = await read({ first: MAX_PAGE_SIZE, after });
    yield* page.nodes;
    after = page.hasNextPage ? page.endCursor : null;
  }
}
