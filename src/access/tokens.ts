import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Clock } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { AccountToken } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { ClientError, notFound, parseInput } from '../errors.ts';
import { newId } from '../ids.ts';
import { requiredText } from '../text.ts';
import { type Actor, ADMIN, ANONYMOUS, requireAccess } from './actor.ts';
import type { AuditLog } from './audit-log.ts';
import type { AccountGates } from './gates.ts';

export interface IssuedToken {
  token: AccountToken;
  secret: string;
}

const tokenInput = z.object({ name: requiredText(200) });

export function newSecret(kind: 'admin' | 'account'): string {
  return `so_${kind}_${randomBytes(32).toString('base64url')}`;
}

/** Secrets are 256 random bits, so a plain hash is as hard to reverse as a slow one. */
function digest(secret: string): string {
  return hash('sha256', secret);
}

export class TokenService {
  private readonly adminDigest: Buffer;

  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
    adminToken: string,
  ) {
    this.adminDigest = Buffer.from(digest(adminToken));
  }

  /** Nothing is cached, so a revocation or a gate holds on every server from the next request on. */
  async authenticate(authorization: string | null | undefined): Promise<Actor> {
    const secret = authorization?.replace(/^\s*bearer(\s|$)/i, '').trim();
    if (!secret) return ANONYMOUS;
    const given = digest(secret);
    if (timingSafeEqual(Buffer.from(given), this.adminDigest)) return ADMIN;

    const [token] = await this.db.select(sql`
      SELECT token."id", token."accountId", gate."heldBy" FROM "AccountToken" AS token
      LEFT JOIN "Gate" AS gate ON gate."accountId" = token."accountId"
      WHERE token."hash" = ${given} AND token."revokedAt" IS NULL`);
    if (!token) throw new ClientError('UNAUTHENTICATED', 'The token is unknown or has been revoked.');
    const accountId = String(token.accountId);
    const isLocked = token.heldBy !== null && (await this.gates.standing(accountId)).length > 0;
    return { kind: 'account', accountId, tokenId: String(token.id), isLocked };
  }

  async create(actor: Actor, accountId: string, input: { name: string }): Promise<IssuedToken> {
    requireAccess(actor, accountId);
    const { name } = parseInput(tokenInput, input);
    const secret = newSecret('account');
    // A token is not content, so the admin can issue one behind a gate.
    const token = await this.gates.writeAsActor(actor, accountId, async (tx) => {
      if (!(await tx.account.count({ where: { id: accountId } }))) throw notFound('account', accountId);
      const id = newId();
      await this.audit.record(tx, actor, { action: 'token.created', accountId, subjectId: id });
      return tx.accountToken.create({
        data: { id, accountId, name, hash: digest(secret), createdAt: this.clock.now() },
      });
    });
    return { token, secret };
  }

  async revoke(actor: Actor, id: string): Promise<AccountToken> {
    const token = await this.db.read.accountToken.findUnique({ where: { id } });
    if (!token) throw notFound('token', id);
    const { accountId } = token;
    requireAccess(actor, accountId);
    if (token.revokedAt) return token;
    return this.gates.writeAsActor(actor, accountId, async (tx) => {
      await this.audit.record(tx, actor, { action: 'token.revoked', accountId, subjectId: id });
      this.gates.accessChanged.publishOnCommit(tx, accountId);
      return tx.accountToken.update({ where: { id }, data: { revokedAt: this.clock.now() } });
    });
  }

  list(accountId: string, request: PageRequest): Promise<Page<AccountToken>> {
    return pageByKey(request, {
      name: 'tokens',
      keyOf: (token) => token.id,
      fetch: (after, take) =>
        this.db.read.accountToken.findMany({ where: { accountId, id: { lt: after } }, orderBy: { id: 'desc' }, take }),
    });
  }
}
