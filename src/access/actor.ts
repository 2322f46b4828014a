import { ClientError } from '../errors.ts';
import { SCOPES, type Scope } from './scopes.ts';

export interface TokenHolder {
  tokenId: string;
  name: string;
  scopes: readonly Scope[];
  expiresAt: Date | null;
}

/** Who is asking. `isLocked` is whether a gate stood on the account when the request began. */
export type Actor =
  | { kind: 'anonymous' }
  | { kind: 'admin' }
  | ({ kind: 'staff' } & TokenHolder)
  | ({ kind: 'account'; accountId: string; isLocked: boolean } & TokenHolder);

export const ANONYMOUS: Actor = { kind: 'anonymous' };
export const ADMIN: Actor = { kind: 'admin' };

export function scopesOf(actor: Actor): readonly Scope[] {
  if (actor.kind === 'anonymous') return [];
  return actor.kind === 'admin' ? SCOPES : actor.scopes;
}

export function hasScope(actor: Actor, scope: Scope): boolean {
  return scopesOf(actor).includes(scope);
}

/** The admin or a staff token, however narrow. To ask what a caller may do, use `hasScope` or `may`. */
export function isStaff(actor: Actor): boolean {
  return actor.kind === 'admin' || actor.kind === 'staff';
}

export function accountLocked(cause: string): ClientError {
  return new ClientError('ACCOUNT_LOCKED', `The account is locked: ${cause}`);
}

export function requireSignedIn(actor: Actor): void {
  if (actor.kind === 'anonymous') {
    throw new ClientError('UNAUTHENTICATED', 'This needs a token. Send it as "Authorization: Bearer <token>".');
  }
}

export function requireUnlocked(actor: Actor): void {
  requireSignedIn(actor);
  if (actor.kind === 'account' && actor.isLocked)
    throw accountLocked('its tokens can only read its gates and follow its queue jobs.');
}

// The functions below say which accounts a caller reaches, and look at no scope. They are for use behind a field or
// route that has stated its rule. Behind a public one, use `may` or `enforce`.

export function reaches(actor: Actor, accountId: string): boolean {
  return isStaff(actor) || (actor.kind === 'account' && actor.accountId === accountId);
}

/** Staff, or the account's own token even behind a gate. Only for gates and queue jobs. */
export function requireOwner(actor: Actor, accountId: string): void {
  requireSignedIn(actor);
  if (!reaches(actor, accountId)) throw new ClientError('FORBIDDEN', 'This belongs to another account.');
}

/** Staff, or the account's own token while no gate stands. */
export function requireAccess(actor: Actor, accountId: string): void {
  requireOwner(actor, accountId);
  requireUnlocked(actor);
}

/** The account that a list is limited to. Undefined, for staff alone, means all of them. */
export function listScope(actor: Actor, requested: string | null | undefined): string | undefined {
  requireSignedIn(actor);
  if (requested != null) requireOwner(actor, requested);
  return actor.kind === 'account' ? actor.accountId : (requested ?? undefined);
}
