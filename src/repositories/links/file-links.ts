import { hash, randomBytes } from 'node:crypto';
import { type Actor, hasScope, requireAccess } from '../../access/actor.ts';
import type { AuditLog } from '../../access/audit-log.ts';
import type { AccountGates } from '../../access/gates.ts';
import type { TokenService } from '../../access/tokens.ts';
import { AtOnce } from '../../at-once.ts';
import { addMs, type Clock, SECOND } from '../../clock.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { FileLink, Prisma, Repository } from '../../db/models.ts';
import { ClientError, notFound, parseInput } from '../../errors.ts';
import { auditedFile } from '../file-audit.ts';
import { parseFilePath } from '../file-path.ts';
import type { FileService, Stored, Upload, WriteRules } from '../file-service.ts';
import { lockRepository } from '../repository-lock.ts';
import type { SubjectReach, Subjects } from '../subjects.ts';
import { limitedTo, linkLife, requireAllowedType, uploadTerms } from './link-terms.ts';

export type LinkKind = 'UPLOAD' | 'DOWNLOAD' | 'ACCOUNT_EXPORT' | 'SUBJECT_EXPORT';

export interface IssuedLink {
  /** The last part of its URL. It is shown only this once. */
  secret: string;
  expiresAt: Date;
}

/** A link that is in force. Whoever holds it acts as `issuer`, for the one thing that it names. */
export interface OpenLink extends Omit<FileLink, 'issuer'> {
  kind: LinkKind;
  secret: string;
  issuer: Actor;
}

interface FileRequest {
  path: string;
  expiresInSeconds: number;
}

interface UploadRequest extends FileRequest {
  subject?: string | null;
  maxBytes: number;
  contentTypes?: readonly string[] | null;
  redirectUrl?: string | null;
}

interface LinkParts {
  db: Database;
  gates: AccountGates;
  audit: AuditLog;
  tokens: TokenService;
  files: FileService;
  subjects: Subjects;
  clock: Clock;
}

type Terms = Omit<Prisma.FileLinkCreateInput, 'id' | 'issuer' | 'createdAt' | 'expiresAt'> & { kind: LinkKind };

/** Enough for a retry beside a stalled upload, and too few to fill the disk with one link. */
const UPLOADS_AT_ONCE = 4;

export function linkInvalid(): ClientError {
  return new ClientError('LINK_INVALID', 'This link has expired, been used or been withdrawn. Ask for a new one.');
}

/**
 * Links let someone without a token send or fetch one thing. Each is a row, found by the hash of a random secret, so it
 * needs no key, works on every server, and can be used up or withdrawn. Its URL names nobody.
 */
export class FileLinks {
  /** The link of each upload that this server is receiving. */
  private readonly receiving = new AtOnce('uploads to this link', { each: UPLOADS_AT_ONCE });

  constructor(private readonly parts: LinkParts) {}

  async forUpload(actor: Actor, repository: Repository, request: UploadRequest): Promise<IssuedLink> {
    const { maxBytes, contentTypes, redirectUrl } = parseInput(uploadTerms, request);
    const subjectHash = request.subject == null ? null : await this.parts.subjects.hash(request.subject);
    const terms = {
      kind: 'UPLOAD',
      subjectHash,
      maxBytes,
      contentTypes: contentTypes ?? undefined,
      redirectUrl,
    } as const;
    const entry = { action: 'files.uploadLinked', accountId: repository.accountId, subjectId: repository.id };
    return this.forFile(actor, repository, request, terms, (tx) => this.parts.audit.record(tx, actor, entry));
  }

  forDownload(actor: Actor, repository: Repository, request: FileRequest): Promise<IssuedLink> {
    const { id: repositoryId, accountId } = repository;
    return this.forFile(actor, repository, request, { kind: 'DOWNLOAD' }, async (tx, path) => {
      const file = await tx.file.findFirst({ where: { repositoryId, path } });
      if (!file) throw notFound('file', path);
      await this.parts.audit.record(tx, actor, auditedFile('files.linked', accountId, file));
    });
  }

  /** For a person's files, or with no `subjectHash` for all that the account holds. Staff need no open gate for it. */
  async forExport(
    actor: Actor,
    of: SubjectReach | { accountId: string },
    expiresInSeconds: number,
  ): Promise<IssuedLink> {
    const { db, gates, audit } = this.parts;
    const terms = { kind: 'subjectHash' in of ? 'SUBJECT_EXPORT' : 'ACCOUNT_EXPORT', ...of } as const;
    const { accountId } = of;
    const issue = async (tx: Transaction, epoch?: number): Promise<IssuedLink> => {
      const action = 'subjectHash' in of ? 'subject.exportLinked' : 'account.exportLinked';
      await audit.record(tx, actor, { action, accountId });
      return this.store(tx, actor, { ...terms, epoch }, expiresInSeconds);
    };
    if (accountId === null) return db.write(issue);
    requireAccess(actor, accountId);
    return gates.writeAsActor(actor, accountId, async (tx) => {
      const account = await tx.account.findUnique({ where: { id: accountId } });
      if (!account) throw notFound('account', accountId);
      return issue(tx, account.epoch);
    });
  }

  /** Nothing is cached, so a link stops on every server from the next request on. */
  async open(secret: string): Promise<OpenLink> {
    const { db, gates, tokens, clock } = this.parts;
    const link = await db.read.fileLink.findUnique({ where: { id: hash('sha256', secret) } });
    const issuer = link && link.expiresAt > clock.now() && (await tokens.behind(link.issuer, secret));
    if (!link || !issuer) throw linkInvalid();
    if (link.accountId !== null) {
      // A file's link stops at a gate even if staff made it.
      if (link.repositoryId !== null) await gates.admit(link.accountId);
      requireAccess(issuer, link.accountId);
      if (!(await db.read.account.count({ where: { id: link.accountId, epoch: link.epoch ?? undefined } })))
        throw linkInvalid();
    }
    return { ...link, kind: link.kind as LinkKind, secret, issuer };
  }

  /** Uses the link up in the transaction that stores the file, so a refused or broken upload can be tried again. */
  async receive(link: OpenLink, upload: Upload, { guard }: WriteRules): Promise<Stored> {
    const { files, tokens } = this.parts;
    const { id, issuer, secret, subjectHash } = link;
    requireAllowedType(upload.contentType, link.contentTypes as string[] | null);
    const body = limitedTo(upload, Number(link.maxBytes));
    return this.receiving.run(id, () =>
      files.put(issuer, link.repositoryId ?? '', link.path ?? '', body, {
        subjectHash,
        async guard(current, tx) {
          const isUnused = (await tx.fileLink.deleteMany({ where: { id } })).count > 0;
          if (!isUnused || !(await tokens.behind(tokens.traceOf(issuer, secret), secret))) throw linkInvalid();
          if (current && !hasScope(issuer, 'FILES'))
            throw new ClientError(
              'CONFLICT',
              'There is a file at this path, and only a link from a token with the scope FILES can replace it.',
            );
          await guard?.(current, tx);
        },
      }),
    );
  }

  private async forFile(
    actor: Actor,
    { id: repositoryId, accountId }: Repository,
    request: FileRequest,
    terms: Terms,
    check?: (tx: Transaction, path: string) => Promise<void>,
  ): Promise<IssuedLink> {
    const { db, gates } = this.parts;
    const path = parseFilePath(request.path);
    const ticket = await gates.admit(accountId);
    return gates.write(ticket, async (tx) => {
      const repository = await lockRepository(db, tx, repositoryId);
      if (!repository || repository.deletedAt) throw notFound('repository', repositoryId);
      await check?.(tx, path);
      return this.store(tx, actor, { ...terms, ...ticket, repositoryId, path }, request.expiresInSeconds);
    });
  }

  private async store(tx: Transaction, actor: Actor, terms: Terms, expiresInSeconds: number): Promise<IssuedLink> {
    const { tokens, clock } = this.parts;
    parseInput(linkLife, { expiresInSeconds });
    const secret = randomBytes(32).toString('base64url');
    const createdAt = clock.now();
    const tokenEnd = ('expiresAt' in actor && actor.expiresAt?.getTime()) || Infinity;
    const expiresAt = new Date(Math.min(addMs(createdAt, expiresInSeconds * SECOND).getTime(), tokenEnd));
    const issuer = tokens.traceOf(actor, secret);
    await tx.fileLink.createMany({ data: { ...terms, id: hash('sha256', secret), issuer, createdAt, expiresAt } });
    return { secret, expiresAt };
  }
}
