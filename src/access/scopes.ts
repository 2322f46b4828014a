/** What an account's token can hold. A staff token that holds one has it in every account. */
export const ACCOUNT_SCOPES = ['READ', 'SUBMIT', 'POSTINGS', 'UPLOAD', 'FILES', 'ERASE', 'TOKENS'] as const;
/** What only staff can hold. */
const BOARD_SCOPES = ['MODERATE', 'SIGN_UP', 'ACCOUNTS', 'SOURCES', 'SYSTEM', 'METRICS'] as const;

export const SCOPES = [...ACCOUNT_SCOPES, ...BOARD_SCOPES] as const;
export type Scope = (typeof SCOPES)[number];

/** The narrower scope that comes with a wider one. */
const INCLUDED: Partial<Record<Scope, Scope>> = {
  POSTINGS: 'SUBMIT',
  FILES: 'UPLOAD',
  ACCOUNTS: 'SIGN_UP',
  SYSTEM: 'METRICS',
};

export function isAccountScope(scope: Scope): boolean {
  return (ACCOUNT_SCOPES as readonly Scope[]).includes(scope);
}

/** The given scopes and those that they include, once each and in the order of `SCOPES`. */
export function withIncluded(given: readonly Scope[]): Scope[] {
  return SCOPES.filter((scope) => given.some((held) => held === scope || INCLUDED[held] === scope));
}

/** Reads a token's `scopes` column, which is null for a token that is older than scopes. */
export function storedScopes(column: string | null): readonly Scope[] {
  return column === null ? ACCOUNT_SCOPES : (column.split(' ') as Scope[]);
}
