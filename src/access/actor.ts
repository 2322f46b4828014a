import { ClientError } from '../errors.ts';

/** Who is asking. `isLocked` is whether a gate stood on the account when the request began. */
export type Actor =
  | { kind: 'anonymous' }
  | { kind: 'admin' }
  | { kind: 'account'; accountId: string; tokenId: string; isLocked: boolean };

export const ANONYMOUS: Actor = { kind: 'anonymous' };
export const ADMIN: Actor = { kind: 'admin' };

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

export function requireAdmin(actor: Actor): void {
  requireSignedIn(actor);
  if (actor.kind !== 'admin') throw new ClientError('FORBIDDEN', 'This needs the admin token.');
}

export function isOwner(actor: Actor, accountId: string): boolean {
  return actor.kind === 'admin' || (actor.kind === 'account' && actor.accountId === accountId);
}

/** The admin, or the account's own token even behind a gate. Only for gates and queue jobs. */
export function requireOwner(actor: Actor, accountId: string): void {
  requireSignedIn(actor);
  if (!isOwner(actor, accountId)) throw new ClientError('FORBIDDEN', 'This belongs to another account.');
}

/** The admin, or the account's own token while no gate stands. */
export function requireAccess(actor: Actor, accountId: string): void {
  requireOwner(actor, accountId);
  requireUnlocked(actor);
}

/** The account that a list is limited to. Undefined, for the admin alone, means all of them. */
export function listScope(actor: Actor, requested: string | null | undefined): string | undefined {
  requireSignedIn(actor);
  if (requested != null) requireOwner(actor, requested);
  return actor.kind === 'account' ? actor.accountId : (requested ?? undefined);
}
