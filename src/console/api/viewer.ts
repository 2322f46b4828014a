import { type DocumentNode, Kind } from 'graphql';
import { createContext, use } from 'react';
import type { ViewerQuery } from '../generated/graphql.ts';

export type Viewer = ViewerQuery['viewer'];
/** An operation, or a field below the root such as `Account.tokens`. */
export type Need = DocumentNode | `${string}.${string}`;

const ROOTS = { query: 'Query', mutation: 'Mutation', subscription: 'Subscription' };

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('Nobody is signed in.');
  return viewer;
}

/** An account's token behind a gate can read only its gates and its queue jobs. */
export function isLockedOut({ account }: Viewer): boolean {
  return !!account?.gates.length;
}

/** The root fields that an operation always asks for. */
function rootFieldsOf({ definitions }: DocumentNode): string[] {
  return definitions.flatMap((definition) =>
    definition.kind === Kind.OPERATION_DEFINITION
      ? definition.selectionSet.selections.flatMap((field) =>
          field.kind === Kind.FIELD && !field.directives?.length
            ? `${ROOTS[definition.operation]}.${field.name.value}`
            : [],
        )
      : [],
  );
}

/** Asks whether the server would let this token do something. The rules are the server's: the console has no copy. */
export function useMay(): (need: Need) => boolean {
  const { refusedFields } = useViewer();
  return (need) =>
    (typeof need === 'string' ? [need] : rootFieldsOf(need)).every((field) => !refusedFields.includes(field));
}
