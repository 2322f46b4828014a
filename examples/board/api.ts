import type { TypedDocumentString } from './generated/graphql.ts';

/** An answer other than the page that was asked for, with a message that is fit for the visitor. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const GONE = new Refusal(410, 'This job has closed');
export const NOT_FOUND = new Refusal(404, 'There is no such page');

interface Reply<Data> {
  data: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
}

/** Sends one operation on behalf of a visitor, whose address StillOpen needs for its limits. */
export function connect(apiUrl: string, visitor: string, token?: string) {
  return async <Data, Variables>(
    query: TypedDocumentString<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> => {
    const response = await fetch(`${apiUrl}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'x-forwarded-for': visitor,
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ query: query.toString(), variables }),
      signal: AbortSignal.timeout(20_000),
    });
    const { data, errors: [error] = [] } = (await response.json()) as Reply<Data>;
    if (!error) return data;
    const code = error.extensions?.code ?? '';
    // This very read found the job dead, and removed it.
    if (code.startsWith('JOB_')) throw GONE;
    if (code === 'BAD_USER_INPUT') throw new Refusal(400, error.message);
    if (code === 'RATE_LIMITED') throw new Refusal(429, 'That was too many at once. Try again in a minute');
    throw new Error(`${code}: ${error.message}`);
  };
}

export type Api = ReturnType<typeof connect>;
