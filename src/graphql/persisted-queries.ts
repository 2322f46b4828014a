import { createHash } from 'node:crypto';
import { GraphQLError } from 'graphql';
import type { GraphQLParams, Plugin } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';

export const PERSISTED_LIMITS = { queries: 2000, characters: 4_000_000, charactersEach: 50_000 };

/**
 * Automatic persisted queries, as Apollo and urql send them: a hash in place of the text, and both if the hash is not
 * known. Yoga's plugin for them would not serve the fast path. A query that is dropped is simply sent again.
 */
export class PersistedQueries {
  private readonly texts = new LRUCache<string, string>({
    max: PERSISTED_LIMITS.queries,
    maxSize: PERSISTED_LIMITS.characters,
    maxEntrySize: PERSISTED_LIMITS.charactersEach,
    sizeCalculation: (text) => text.length + 1,
  });

  /** The text of a request's query, which is remembered if it comes with its hash. */
  textOf({ query, extensions }: GraphQLParams): string | undefined {
    if (!extensions?.persistedQuery) return query;
    const { version, sha256Hash: hash } = extensions.persistedQuery as Record<string, unknown>;
    if (version !== 1 || typeof hash !== 'string')
      throw refusal('extensions.persistedQuery: must have version 1 and a sha256Hash.');
    if (query == null) {
      const text = this.texts.get(hash);
      // Clients look for this very message.
      if (text === undefined) throw refusal('PersistedQueryNotFound', 'PERSISTED_QUERY_NOT_FOUND', 200);
      return text;
    }
    if (typeof query !== 'string' || createHash('sha256').update(query).digest('hex') !== hash)
      throw refusal('extensions.persistedQuery: sha256Hash is not the hash of the query.');
    this.texts.set(hash, query);
    return query;
  }

  plugin(): Plugin {
    return {
      onParams: ({ params, setParams }) => {
        // Yoga has not yet checked that the body is an object.
        if (params?.extensions?.persistedQuery) setParams({ ...params, query: this.textOf(params) });
      },
    };
  }
}

function refusal(message: string, code = 'BAD_USER_INPUT', status = 400): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status } } });
}
