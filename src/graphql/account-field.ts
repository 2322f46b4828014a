import { reaches } from '../access/actor.ts';
import type { Account } from '../db/models.ts';
import type { Context } from './context.ts';

/** Resolves a row's `account`: null for anyone but its owner and staff, and for an account that has been deleted. */
export function accountOf({ services, actor }: Context, accountId: string | null): Promise<Account | null> | null {
  return accountId !== null && reaches(actor, accountId) ? services.accounts.get(actor, accountId) : null;
}
