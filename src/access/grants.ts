import { badField, ClientError } from '../errors.ts';
import { type Actor, hasScope, scopesOf } from './actor.ts';
import { isAccountScope, type Scope, withIncluded } from './scopes.ts';

/** A token's rights: what it can do, and until when. */
export interface Grant {
  scopes: readonly Scope[];
  expiresAt: Date | null;
}

export interface GrantRequest {
  scopes?: readonly Scope[] | null;
  expiresAt?: Date | null;
}

export function grantOf(actor: Actor): Grant {
  return { scopes: scopesOf(actor), expiresAt: 'expiresAt' in actor ? actor.expiresAt : null };
}

/** The rights that were asked for. Whatever the request leaves out is taken from `defaults`. */
export function requestedGrant(request: GrantRequest, defaults: Grant, isForAccount: boolean, now: Date): Grant {
  const isAllowed = (scope: Scope): boolean => !isForAccount || isAccountScope(scope);
  const { scopes: asked, expiresAt } = request;
  const misplaced = asked?.find((scope) => !isAllowed(scope));
  if (misplaced) throw badField('scopes', `${misplaced} is for staff tokens only`);
  if (asked?.length === 0) throw badField('scopes', 'must name at least one scope');
  if (expiresAt && expiresAt <= now) throw badField('expiresAt', 'must be in the future');
  return {
    scopes: withIncluded(asked ?? defaults.scopes.filter(isAllowed)),
    expiresAt: expiresAt ?? defaults.expiresAt,
  };
}

/** How `grant` goes beyond the caller's own rights, if it does. Lasting longer counts. */
export function excessOf(grant: Grant, actor: Actor): string | undefined {
  const lacking = grant.scopes.filter((scope) => !hasScope(actor, scope));
  if (lacking.length > 0) return `it does not have ${lacking.join(', ')}`;
  const { expiresAt } = grantOf(actor);
  const lastsLonger = expiresAt && (grant.expiresAt === null || grant.expiresAt > expiresAt);
  return lastsLonger ? `it expires sooner, at ${expiresAt.toISOString()}` : undefined;
}

export function requireCovered(grant: Grant, actor: Actor, verb: 'make' | 'revoke'): void {
  const excess = excessOf(grant, actor);
  if (excess)
    throw new ClientError('FORBIDDEN', `A token cannot ${verb} one with more rights than its own: ${excess}.`);
}
