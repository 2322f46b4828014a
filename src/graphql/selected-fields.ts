import { type GraphQLObjectType, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** Cached by field node, because a compiled query passes the same nodes on every run. */
const known = new WeakMap<GraphQLResolveInfo['fieldNodes'], ReadonlyMap<string, number>>();

/**
 * How often each field of a posting is named below the field that is being resolved, at any depth, whether or not a
 * directive skips it.
 */
export function postingFieldsBelow({ fieldNodes, fragments, schema }: GraphQLResolveInfo): ReadonlyMap<string, number> {
  const cached = known.get(fieldNodes);
  if (cached) return cached;
  const fields = (schema.getType('JobPosting') as GraphQLObjectType).getFields();
  const counts = new Map<string, number>();
  const count = (set: SelectionSetNode | undefined): void => {
    for (const selection of set?.selections ?? []) {
      const name = selection.kind === Kind.FIELD ? selection.name.value : '';
      if (name in fields) counts.set(name, (counts.get(name) ?? 0) + 1);
      count((selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value] : selection)?.selectionSet);
    }
  };
  for (const { selectionSet } of fieldNodes) count(selectionSet);
  known.set(fieldNodes, counts);
  return counts;
}
