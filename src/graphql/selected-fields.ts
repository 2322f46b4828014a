import { type GraphQLObjectType, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';
import { POSTING_COLUMNS, type PostingColumn } from '../postings/row.ts';
import { ColumnSet } from '../postings/store/column-sets.ts';

/** Cached by field node, because a compiled query passes the same nodes on every run. */
const known = new WeakMap<GraphQLResolveInfo['fieldNodes'], ReadonlyMap<string, number>>();
const knownColumns = new WeakMap<GraphQLResolveInfo['fieldNodes'], ColumnSet | undefined>();

/** The fields that are worked out from other columns than their own. Places that are not stored yet are read from the location. */
const READS: Readonly<Record<string, PostingColumn[]>> = {
  places: ['places', 'location'],
  similar: ['title', 'places', 'location'],
  applyClicks: [],
  isFeatured: ['featuredUntil'],
  pageUrl: [],
};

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

/** The columns behind the fields that a query asks for. Undefined if some field is worked out from the whole row. */
export function columnsFor(info: GraphQLResolveInfo): ColumnSet | undefined {
  if (!knownColumns.has(info.fieldNodes)) {
    const asked = [...postingFieldsBelow(info).keys()].flatMap((name) => READS[name] ?? name);
    const areColumns = asked.every((name): name is PostingColumn => name in POSTING_COLUMNS);
    knownColumns.set(info.fieldNodes, areColumns ? ColumnSet.covering(asked) : undefined);
  }
  return knownColumns.get(info.fieldNodes);
}
