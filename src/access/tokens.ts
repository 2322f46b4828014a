import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Clock } from '../clock.ts';
import { rowDecoder } from '../db/columns.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { AccountToken } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { ClientError, hasErrorCode, notFound, parseInput } from '../errors.ts';
import { newId } from '../ids.ts';
import { requiredText } from '../text.ts';
import { type Actor, ADMIN, ANONYMOUS, requireAccess } from './actor.ts';
import type { AuditLog } from './audit-log.ts';
import type { AccountGates } from './gates.ts';
import { excessOf, type Grant, type GrantRequest, grantOf, requestedGrant, requireCovered } from './grants.ts';
import { enforce, needsStaff } from './rules.ts';
import { storedScopes } from './scopes.ts';
import { TokenUse } from './token-use.ts';

export interface IssuedToken {
  token: AccountToken;
  secret: string;
}

export interface TokenRequest extends GrantRequest {
  name: string;
}

type Presented = Pick<AccountToken, 'id' | 'accountId' | 'name' | 'scopes' | 'expiresAt'> & { heldBy: string | null };

/** What `accessChanged` carries in place of an account's id when a staff token is revoked. */
export const STAFF = 'staff';
export const MANAGE_STAFF = needsStaff('TOKENS');

const tokenInput = z.object({ name: requiredText(200) });
const decodePresented = rowDecoder<Presented>({
  id: 'text',
  accountId: 'text',
  name: 'text',
  scopes: 'text',
  expiresAt: 'date',
  heldBy: 'text',
});

export function newSecret(kind: 'admin' | 'staff' | 'account'): string {
  return `so_${kind}_${randomBytes(32).toString('base64url')}`;
}

/** Secrets are 256 random bits, so a plain hash is as hard to reverse as a slow one. */
function digest(secret: string): string {
  return hash('sha256', secret);
}

function storedGrant({ scopes, expiresAt }: Pick<AccountToken, 'scopes' | 'expiresAt'>): Grant {
  return { scopes: storedScopes(scopes), expiresAt };
}

/** Account and staff tokens. A staff token is one with no account. */
export class TokenService {
  readonly use: TokenUse;
  private readonly adminDigest: Buffer;

  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
    adminToken: string,
  ) {
    this.adminDigest = Buffer.from(digest(adminToken));
    this.use = new TokenUse(db, clock);
  }

  /** Nothing is cached, so a revocation or a gate holds on every server from the next request on. */
  async authenticate(authorization: string | null | undefined): Promise<Actor> {
    const secret = authorization?.replace(/^\s*bearer(\s|$)/i, '').trim();
    if (!secret) return ANONYMOUS;
    const given = digest(secret);
    if (timingSafeEqual(Buffer.from(given), this.adminDigest)) return ADMIN;
    return this.holderOf(sql`token."hash" = ${given}`);
  }

  /** What a link keeps of its maker. For the admin token that depends on the link's secret, so it gives nothing away. */
  traceOf(actor: Actor, linkSecret: string): string {
    return 'tokenId' in actor ? actor.tokenId : digest(`${linkSecret}${this.adminDigest}`);
  }

  /** The maker of a link, as they are now. Undefined once their token is revoked, expired or replaced. */
  async behind(trace: string, linkSecret: string): Promise<Actor | undefined> {
    if (trace === this.traceOf(ADMIN, linkSecret)) return ADMIN;
    return this.holderOf(sql`token."id" = ${trace}`).catch((error: unknown) => {
      if (!hasErrorCode(error, 'UNAUTHENTICATED')) throw error;
      return undefined;
    });
  }

  private async holderOf(isToken: Sql): Promise<Actor> {
    const [row] = await this.db.select(sql`
      SELECT token."id", token."accountId", token."name", token."scopes", token."expiresAt", gate."heldBy"
      FROM "AccountToken" AS token LEFT JOIN "Gate" AS gate ON gate."accountId" = token."accountId"
      WHERE ${isToken} AND token."revokedAt" IS NULL`);
    if (!row) throw new ClientError('UNAUTHENTICATED', 'The token is unknown or has been revoked.');
    const token = decodePresented(row);
    const { id: tokenId, accountId, name, expiresAt, heldBy } = token;
    if (expiresAt && expiresAt <= this.clock.now())
      throw new ClientError('UNAUTHENTICATED', `The token expired at ${expiresAt.toISOString()}.`);
    this.use.note(tokenId);
    const holder = { tokenId, name, ...storedGrant(token) };
    if (accountId === null) return { kind: 'staff', ...holder };
    const isLocked = heldBy !== null && (await this.gates.standing(accountId)).length > 0;
    return { kind: 'account', accountId, isLocked, ...holder };
  }

  /** Makes a token for an account, or for staff if `accountId` is null. It gets no more rights than its maker has. */
  async create(actor: Actor, accountId: string | null, request: TokenRequest): Promise<IssuedToken> {
    requireManager(actor, accountId);
    const grant = requestedGrant(request, grantOf(actor), accountId !== null, this.clock.now());
    requireCovered(grant, actor, 'make');
    return this.write(actor, accountId, async (tx) => {
      if (accountId !== null && !(await tx.account.count({ where: { id: accountId } })))
        throw notFound('account', accountId);
      return this.store(tx, actor, accountId, request.name, grant);
    });
  }

  /** The token that comes with a new account. Its maker need not have its rights, as there is nothing yet to reach. */
  createFirst(tx: Transaction, actor: Actor, accountId: string, request: TokenRequest): Promise<IssuedToken> {
    const grant = requestedGrant(request, grantOf(ADMIN), true, this.clock.now());
    return this.store(tx, actor, accountId, request.name, grant);
  }

  async revoke(actor: Actor, id: string): Promise<AccountToken> {
    const token = await this.db.read.accountToken.findUnique({ where: { id } });
    if (!token) throw notFound('token', id);
    const { accountId, name: subjectName } = token;
    requireManager(actor, accountId);
    requireCovered(storedGrant(token), actor, 'revoke');
    if (token.revokedAt) return token;
    return this.write(actor, accountId, async (tx) => {
      await this.audit.record(tx, actor, { action: 'token.revoked', accountId, subjectId: id, subjectName });
      this.gates.accessChanged.publishOnCommit(tx, accountId ?? STAFF);
      return tx.accountToken.update({ where: { id }, data: { revokedAt: this.clock.now() } });
    });
  }

  /** Whether the token has no more rights than the caller. */
  isWithinRightsOf(actor: Actor, token: AccountToken): boolean {
    return excessOf(storedGrant(token), actor) === undefined;
  }

  list(accountId: string | null, request: PageRequest): Promise<Page<AccountToken>> {
    return pageByKey(request, {
      name: 'tokens',
      keyOf: (token) => token.id,
      fetch: (after, take) =>
        this.db.read.accountToken.findMany({ where: { accountId, id: { lt: after } }, orderBy: { id: 'desc' }, take }),
    });
  }

  /** A token is not content, so staff can issue one behind a gate. */
  private write<T>(actor: Actor, accountId: string | null, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return accountId === null ? this.db.write(work) : this.gates.writeAsActor(actor, accountId, work);
  }

  private async store(
    tx: Transaction,
    actor: Actor,
    accountId: string | null,
    givenName: string,
    grant: Grant,
  ): Promise<IssuedToken> {
    const { name } = parseInput(tokenInput, { name: givenName });
    const id = newId();
    const secret = newSecret(accountId === null ? 'staff' : 'account');
    const scopes = grant.scopes.join(' ');
    const entry = { action: 'token.created', accountId, subjectId: id, subjectName: name, detail: scopes };
    await this.audit.record(tx, actor, entry);
    const data = { id, accountId, name, scopes, expiresAt: grant.expiresAt, createdAt: this.clock.now() };
    return { token: await tx.accountToken.create({ data: { ...data, hash: digest(secret) } }), secret };
  }
}

function requireManager(actor: Actor, accountId: string | null): void {
  if (accountId === null) enforce(actor, MANAGE_STAFF);
  else requireAccess(actor, accountId);
}
