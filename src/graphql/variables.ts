import { type ExecutionArgs, GraphQLError, getOperationAST, getVariableValues } from 'graphql';
import { costError } from './query-limits.ts';

/** Enough for the largest `metadata`, or for 200 postings in one mutation. */
export const MAX_VARIABLE_VALUES = 20_000;
const MAX_VARIABLE_DEPTH = 32;
const MAX_ERRORS = 5;

/**
 * What is wrong with an operation's variables, or undefined. Every path asks this before it runs an operation, because
 * the executors make an error for each bad value, and each error can repeat the whole variable.
 */
export function variableErrors(
  args: Pick<ExecutionArgs, 'schema' | 'document' | 'operationName' | 'variableValues'>,
): readonly GraphQLError[] | undefined {
  const { schema, document, operationName, variableValues } = args;
  const excess = pathPastLimits(variableValues);
  if (excess) {
    const limits = `${MAX_VARIABLE_VALUES} values and ${MAX_VARIABLE_DEPTH} levels`;
    return [new GraphQLError(`${excess.slice(0, 3).join('.')}: the variables are over the limit of ${limits}.`)];
  }
  const operation = getOperationAST(document, operationName);
  const definitions = operation?.variableDefinitions ?? [];
  const { errors, coerced } = getVariableValues(schema, definitions, variableValues ?? {}, { maxErrors: MAX_ERRORS });
  const tooCostly = operation && coerced && costError(document, operation, coerced);
  return tooCostly ? [new GraphQLError(tooCostly.message)] : errors;
}

/** The keys that lead to the first value which is one too many or too deep. */
function pathPastLimits(variables: unknown): string[] | undefined {
  let count = 0;
  const search = (value: unknown, depth: number): string[] | undefined => {
    if (++count > MAX_VARIABLE_VALUES || depth > MAX_VARIABLE_DEPTH) return [];
    if (typeof value !== 'object' || value === null) return undefined;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const path = search(Reflect.get(value, key), depth + 1);
      if (path) return [String(key), ...path];
    }
    return undefined;
  };
  return search(variables, 0);
}
