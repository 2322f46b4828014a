import { GraphQLError } from 'graphql';
import { explainFailure } from '../db/failures.ts';
import type { Logger } from '../logger.ts';

export const MAX_ERRORS = 100;
const MAX_MESSAGE_LENGTH = 2000;

/** A message can quote the caller's input in its middle, and give the cause at its end. */
function shortened(message: string): string {
  const half = MAX_MESSAGE_LENGTH / 2 - 1;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)}…${message.slice(-half)}` : message;
}

/** Gives each error its code, and replaces one that is not meant for callers with a plain one, having logged it. */
export function presentError(error: unknown, logger: Logger): GraphQLError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  const located = error instanceof GraphQLError ? error : undefined;

  // GraphQL's own complaints about a request. One with a path is about a result, and so is a fault of ours.
  if (located && cause instanceof GraphQLError && (!located.path || located.extensions?.code)) {
    if (located.extensions?.code && located.message.length <= MAX_MESSAGE_LENGTH) return located;
    const extensions = { code: 'BAD_USER_INPUT', http: { status: 400, spec: true }, ...located.extensions };
    return new GraphQLError(shortened(located.message), { nodes: located.nodes, extensions });
  }

  const explained = explainFailure(cause);
  if (!explained) logger.error({ err: cause, path: located?.path }, 'A GraphQL operation failed');
  const extensions = { code: explained?.code ?? 'INTERNAL_SERVER_ERROR', ...explained?.details };
  // Without a path the operation never ran, and the HTTP status can say why.
  const http = located?.path ? {} : { http: { status: explained?.httpStatus ?? 500 } };
  return new GraphQLError(shortened(explained?.message ?? 'Unexpected error.'), {
    nodes: located?.nodes,
    path: located?.path,
    extensions: { ...extensions, ...http },
  });
}
