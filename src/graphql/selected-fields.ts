import { type GraphQLResolveInfo, Kind, type SelectionNode } from 'graphql';

/** The names of all fields below the one being resolved, at any depth, whether or not a directive skips them. */
export function fieldsBelow({ fieldNodes, fragments }: GraphQLResolveInfo): Set<string> {
  const names = new Set<string>();
  const selections = new Set<SelectionNode>(fieldNodes.flatMap(({ selectionSet }) => selectionSet?.selections ?? []));
  for (const selection of selections) {
    if (selection.kind === Kind.FIELD) names.add(selection.name.value);
    const holder = selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value] : selection;
    for (const inner of holder?.selectionSet?.selections ?? []) selections.add(inner);
  }
  return names;
}
