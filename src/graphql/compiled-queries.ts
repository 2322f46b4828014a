import {
  createSourceEventStream,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  Kind,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { isAsyncIterable, mapAsyncIterator, type Plugin } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';

const CACHED_QUERY_CHARACTERS = 500_000;

/** Yoga's own caches count entries, of which each can be as large as a request. */
export function cacheByQuery<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({
    max: 1000,
    maxSize: CACHED_QUERY_CHARACTERS,
    sizeCalculation: (_value, query) => query.length + 1,
  });
}

function ifNamed(compiled: CompiledQuery | undefined, operationName: unknown): CompiledQuery | undefined {
  return operationName == null || operationName === compiled?.operationName ? compiled : undefined;
}

/** graphql-jit loses a fragment's fields if one spread of it is skipped, so a document that can skip anything is left alone. */
function isSafeToCompile(document: DocumentNode): boolean {
  const [operation, ...others] = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  let hasDirective = false;
  visit(document, {
    Directive() {
      hasDirective = true;
    },
  });
  return operation?.operation !== 'mutation' && others.length === 0 && !hasDirective;
}

export interface KnownQuery {
  document: DocumentNode;
  compiled: CompiledQuery;
}

/**
 * Compiles queries and subscriptions to JavaScript, once they have been validated and have come twice: one with its
 * values written in is seen only once, and compiling it costs more than running it.
 *
 * This stands in for `@envelop/graphql-jit`, which runs the wrong operation of a document that has several, and
 * through which a subscription gets its variables in place of its arguments.
 */
export class CompiledQueries {
  private readonly seen = new WeakSet<DocumentNode>();
  private readonly byDocument = new WeakMap<DocumentNode, CompiledQuery | undefined>();
  private readonly queriesByText = cacheByQuery<KnownQuery>();

  /** A read-only query that has passed the limits and validation before, or undefined. */
  known(text: string, operationName: unknown): KnownQuery | undefined {
    const query = this.queriesByText.get(text);
    return ifNamed(query?.compiled, operationName) && query;
  }

  plugin(): Plugin {
    return {
      onExecute: ({ args, setExecuteFn }) => {
        const compiled = this.compiledFor(args);
        if (!compiled) return;
        const { document } = args;
        if (document.loc) this.queriesByText.set(document.loc.source.body, { document, compiled });
        setExecuteFn(({ contextValue, variableValues }) => compiled.query(undefined, contextValue, variableValues));
      },
      onSubscribe: ({ args, setSubscribeFn }) => {
        const compiled = this.compiledFor(args);
        if (compiled) setSubscribeFn((args) => subscribe(compiled, args));
      },
    };
  }

  private compiledFor({ schema, document, operationName }: ExecutionArgs): CompiledQuery | undefined {
    if (this.seen.has(document) && !this.byDocument.has(document)) {
      const compiled = isSafeToCompile(document) && compileQuery(schema, document);
      this.byDocument.set(document, compiled && isCompiledQuery(compiled) ? compiled : undefined);
    }
    this.seen.add(document);
    return ifNamed(this.byDocument.get(document), operationName);
  }
}

async function subscribe(
  compiled: CompiledQuery,
  args: ExecutionArgs,
): Promise<ExecutionResult | AsyncIterable<ExecutionResult>> {
  const events = await createSourceEventStream(args);
  return isAsyncIterable(events)
    ? mapAsyncIterator(events, (event) => compiled.query(event, args.contextValue, args.variableValues))
    : events;
}
