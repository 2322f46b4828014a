import { createHmac, randomBytes } from 'node:crypto';
import { empty, sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Actor } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { BATCH_SIZE } from '../db/batches.ts';
import type { Database } from '../db/database.ts';
import type { File, Repository } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { notFound, parseInput } from '../errors.ts';
import { requiredText } from '../text.ts';
import { type FileSelection, parseSelection } from './file-path.ts';
import { lockRepository } from './repository-lock.ts';

/** A person's files in one account, or with null in all. */
export interface SubjectReach {
  subjectHash: string;
  accountId: string | null;
}

const subjectInput = z.object({ subject: requiredText(500) });

/** A subject is the board's own name for a person. Only a keyed hash of it is ever stored. */
export class Subjects {
  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly audit: AuditLog,
  ) {}

  async hash(given: string): Promise<string> {
    const { subject } = parseInput(subjectInput, { subject: given });
    return createHmac('sha256', await this.key())
      .update(subject.normalize('NFC'))
      .digest('hex');
  }

  /** Gives stored files a subject, and returns how many there were. */
  async assign(
    actor: Actor,
    { id, accountId }: Repository,
    selection: FileSelection,
    subject: string,
  ): Promise<number> {
    const { where } = parseSelection(selection);
    const subjectHash = await this.hash(subject);
    const ticket = await this.gates.admit(accountId);
    const entry = { action: 'files.assigned', accountId, subjectId: id };
    await this.gates.write(ticket, (tx) => this.audit.record(tx, actor, entry));
    for (let count = 0, after = ''; ; ) {
      const paths = await this.gates.write(ticket, async (tx) => {
        await lockRepository(this.db, tx, id);
        const next = { repositoryId: id, path: { ...where.path, gt: after } };
        const files = await tx.file.findMany({ where: next, orderBy: { path: 'asc' }, take: BATCH_SIZE });
        const found = files.map(({ path }) => path);
        await tx.file.updateMany({ where: { repositoryId: id, path: { in: found } }, data: { subjectHash } });
        return found;
      });
      count += paths.length;
      if (paths.length < BATCH_SIZE) return count;
      after = paths.at(-1) ?? '';
    }
  }

  /** A mistyped account would have nothing of the person, and that would pass for the answer. */
  async requireReach({ accountId }: SubjectReach): Promise<void> {
    if (accountId !== null && !(await this.db.read.account.count({ where: { id: accountId } })))
      throw notFound('account', accountId);
  }

  /** The ids of the repositories, tombstones too, that have a file of the person or the content of a former one. */
  async repositoryIds({ subjectHash, accountId }: SubjectReach): Promise<string[]> {
    const rows = await this.db.read.$queryRaw<{ id: string; accountId: string | null }[]>`
      SELECT held."id", coalesce(live."accountId", doomed."accountId") AS "accountId" FROM (
        SELECT "repositoryId" AS "id" FROM "File" WHERE "subjectHash" = ${subjectHash}
        UNION SELECT "repositoryId" FROM "FormerFile" WHERE "subjectHash" = ${subjectHash}) AS held
      LEFT JOIN "Repository" AS live ON live."id" = held."id"
      LEFT JOIN "DoomedStore" AS doomed ON live."id" IS NULL AND doomed."name" = held."id"
      ORDER BY 1`;
    return rows.filter((row) => accountId === null || row.accountId === accountId).map(({ id }) => id);
  }

  files({ subjectHash, accountId }: SubjectReach, request: PageRequest): Promise<Page<File>> {
    const inReach = accountId === null ? empty : sql`AND "accountId" = ${accountId}`;
    return pageByKey(request, {
      name: 'subject',
      keyOf: ({ repositoryId, path }) => `${repositoryId}/${path}`,
      fetch: async (after = '/', take) => {
        const [repositoryId = '', path = ''] = after.split(/\/(.*)/s);
        const rows = await this.db.select(sql`
          SELECT "File".* FROM "File" JOIN "Repository" ON "id" = "repositoryId"
          WHERE "subjectHash" = ${subjectHash} AND ("repositoryId", "path") > (${repositoryId}, ${path}) ${inReach}
          ORDER BY "repositoryId", "path" LIMIT ${take}`);
        return rows.map(
          (row) => ({ ...row, size: BigInt(row.size as number), updatedAt: new Date(row.updatedAt as number) }) as File,
        );
      },
    });
  }

  /** The first server to need it makes it. A backup from before that has no hashes to go with it. */
  private async key(): Promise<string> {
    const stored = await this.db.read.subjectKey.findFirst();
    if (stored) return stored.secret;
    const secret = randomBytes(32).toString('hex');
    return this.db.write(async (tx) => {
      await tx.$executeRaw`INSERT INTO "SubjectKey" ("id", "secret") VALUES (1, ${secret}) ON CONFLICT DO NOTHING`;
      return (await tx.subjectKey.findFirstOrThrow()).secret;
    });
  }
}
