import { ClientError } from '../errors.ts';
import { type Actor, hasScope, isStaff, reaches, requireSignedIn, requireUnlocked } from './actor.ts';
import { isAccountScope, SCOPES, type Scope } from './scopes.ts';

export interface Rule {
  /** A token needs one of these. */
  anyOf: readonly Scope[];
  isForStaff: boolean;
  /** Whether an account's token passes while a gate stands on its account. */
  passesGates: boolean;
}

/**
 * Who may call a field or a route at all: it is a field's `authScopes` and a route's `access`. Which accounts' rows
 * the caller then reaches is for the service to say.
 */
export type Access = { rule: Rule };

/** A token with one of these scopes. */
export function needs(...anyOf: Scope[]): Access {
  return { rule: { anyOf, isForStaff: !anyOf.some(isAccountScope), passesGates: false } };
}

/** A staff token with one of these scopes, where an account's token could hold one too. */
export function needsStaff(...anyOf: Scope[]): Access {
  return { rule: { anyOf, isForStaff: true, passesGates: false } };
}

export function evenLocked({ rule }: Access): Access {
  return { rule: { ...rule, passesGates: true } };
}

export const ANY_TOKEN = evenLocked(needs(...SCOPES));
/** To see what is not public about postings: unpublished and removed ones, and their owner's fields. */
export const SEE_POSTINGS = needs('READ', 'POSTINGS', 'MODERATE', 'SOURCES');
export const SEE_SOURCES = needsStaff('READ', 'SOURCES');
/** To see repositories and their sizes. The names and bytes of their files need `FILES`. */
export const SEE_REPOSITORIES = needs('READ', 'FILES', 'ERASE', 'ACCOUNTS');
export const SEE_QUEUES = evenLocked(needs('READ', 'FILES', 'ERASE', 'SYSTEM'));

export function describeRule({ anyOf, isForStaff }: Rule): string {
  if (anyOf.length === SCOPES.length) return 'a token';
  const scopes = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(anyOf);
  return `a ${isForStaff ? 'staff ' : ''}token with the scope ${scopes}`;
}

function holds(actor: Actor, { anyOf, isForStaff }: Rule): boolean {
  return actor.kind !== 'anonymous' && (!isForStaff || isStaff(actor)) && anyOf.some((scope) => hasScope(actor, scope));
}

export function enforce(actor: Actor, { rule }: Access): void {
  requireSignedIn(actor);
  if (!holds(actor, rule))
    throw new ClientError('FORBIDDEN', `This needs ${describeRule(rule)}.`, { scopes: rule.anyOf });
  if (!rule.passesGates) requireUnlocked(actor);
}

/** Whether `enforce` would let the caller through. */
export function passes(actor: Actor, { rule }: Access): boolean {
  return holds(actor, rule) && (rule.passesGates || actor.kind !== 'account' || !actor.isLocked);
}

/** Whether the caller has the scope for this account's rows, for a field that is null to others. It ignores gates. */
export function may(actor: Actor, { rule }: Access, accountId: string): boolean {
  return holds(actor, rule) && reaches(actor, accountId);
}
