import {
  type DocumentNode,
  type FieldNode,
  GraphQLError,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  type Source,
} from 'graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../db/paging.ts';

export const QUERY_LIMITS = {
  tokens: 20_000,
  /** GraphiQL's introspection needs 15. */
  depth: 16,
  /** With fragments written out. */
  fields: 2000,
  aliases: 200,
  /** Validation compares each repeat of a field with every other. */
  repeats: 40,
  /** The most values that a reply could hold. */
  cost: 25_000,
};

/** The documents whose cost is past the limit for some values of their variables, and not for others. */
const costlyByVariables = new WeakSet<DocumentNode>();

/** Parses a document and refuses it if it is past a limit. This comes before validation, which can itself be slow. */
export function parseWithinLimits(source: string | Source): DocumentNode {
  let document: DocumentNode;
  try {
    document = parse(source, { maxTokens: QUERY_LIMITS.tokens, noLocation: isTooLongToLocate(source) });
  } catch (error) {
    throw error instanceof RangeError ? tooMuch('depth', 'is nested too deeply') : error;
  }
  // A document is parsed once and then cached, so here a page size in a variable is tried at both of its extremes.
  if (!breachOf(document, document.definitions, () => MAX_PAGE_SIZE)) return document;
  const breach = breachOf(document, document.definitions, () => 1);
  if (breach) throw breach;
  costlyByVariables.add(document);
  return document;
}

/** The refusal of an operation that costs too much with these variables, or undefined. */
export function costError(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Readonly<Record<string, unknown>>,
): GraphQLError | undefined {
  return costlyByVariables.has(document) ? breachOf(document, [operation], (name) => variables[name]) : undefined;
}

type VariableValue = (name: string) => unknown;

function breachOf(
  document: DocumentNode,
  definitions: DocumentNode['definitions'],
  variable: VariableValue,
): GraphQLError | undefined {
  const fragments = new Map(
    document.definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node.selectionSet] as const] : [],
    ),
  );
  const survey = new Survey(fragments, variable);
  const roots = definitions.flatMap((node) => ('selectionSet' in node ? [node] : []));
  try {
    // Operations go first, so that only the fragments that nothing uses are left to walk on their own.
    for (const root of roots.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION))
      survey.walkRoot(root.selectionSet);
    for (const { selectionSet } of roots) if (!survey.walked.has(selectionSet)) survey.walkRoot(selectionSet);
    return undefined;
  } catch (error) {
    if (error instanceof GraphQLError) return error;
    throw error;
  }
}

/** Each error finds its line by reading the text from the start, so the errors of a long text go without a line. */
function isTooLongToLocate(source: string | Source): boolean {
  const text = typeof source === 'string' ? source : source.body;
  return text.length > 20_000 || text.split(/[\r\n]/).length > 1000;
}

interface QueryLevel {
  path: string;
  depth: number;
  /** How many times the selections here can occur in a reply. */
  copies: number;
  /** The page size that the nearest field above asked for. */
  pageSize: number;
  isIntrospection: boolean;
}

class Survey {
  readonly walked = new Set<SelectionSetNode>();
  private readonly open = new Set<SelectionSetNode>();
  private readonly repeats = new Map<string, number>();
  private fields = 0;
  private aliases = 0;
  private cost = 0;

  constructor(
    private readonly fragments: ReadonlyMap<string, SelectionSetNode>,
    private readonly variable: VariableValue,
  ) {}

  walkRoot(selections: SelectionSetNode): void {
    this.repeats.clear();
    this.cost = 0;
    this.walk(selections, { path: '', depth: 1, copies: 1, pageSize: DEFAULT_PAGE_SIZE, isIntrospection: false });
  }

  private walk(set: SelectionSetNode | undefined, level: QueryLevel): void {
    // Validation reports unknown fragments and cycles.
    if (!set || this.open.has(set)) return;
    this.walked.add(set);
    this.open.add(set);
    for (const selection of set.selections) {
      if (++this.fields > QUERY_LIMITS.fields) throw tooMuch('fields', 'has too many fields');
      if (selection.kind === Kind.FIELD) this.visit(selection, level);
      else
        this.walk(
          selection.kind === Kind.INLINE_FRAGMENT ? selection.selectionSet : this.fragments.get(selection.name.value),
          level,
        );
    }
    this.open.delete(set);
  }

  private visit(field: FieldNode, { path: parentPath, depth, copies, pageSize, isIntrospection }: QueryLevel): void {
    const path = `${parentPath}.${(field.alias ?? field.name).value}`;
    const repeats = (this.repeats.get(path) ?? 0) + 1;
    this.repeats.set(path, repeats);
    this.cost += copies * ((!isIntrospection && FIELD_COSTS.get(field.name.value)) || 1);
    if (depth > QUERY_LIMITS.depth) throw tooMuch('depth', 'is nested too deeply');
    if (field.alias && ++this.aliases > QUERY_LIMITS.aliases) throw tooMuch('aliases', 'has too many aliases');
    if (repeats > QUERY_LIMITS.repeats) throw tooMuch('repeats', 'repeats a field too often');
    if (this.cost > QUERY_LIMITS.cost) throw tooMuch('cost', 'could return too many values');
    const name = field.name.value;
    const items =
      name === 'nodes' || name === 'edges'
        ? pageSize
        : SIZED_LISTS.has(name)
          ? pageSizeOf(field, this.variable)
          : (UNPAGED_LISTS[name] ?? 1);
    this.walk(field.selectionSet, {
      path,
      depth: depth + 1,
      copies: copies * items,
      pageSize: pageSizeOf(field, this.variable),
      isIntrospection: isIntrospection || name.startsWith('__'),
    });
  }
}

const LONG_TEXT_COST = 50;
const SEARCH_COST = 250;
/** Fields that can hold hundreds of kilobytes, and those that can look at every posting of the board. */
const FIELD_COSTS = new Map([
  ...['description', 'jsonLd'].map((name) => [name, LONG_TEXT_COST] as const),
  ...['facet', 'companies', 'suggest', 'similar'].map((name) => [name, SEARCH_COST] as const),
]);

/** Lists that take `first` and are no connections. */
const SIZED_LISTS = new Set(['facet', 'suggest', 'similar']);

/** Lists without pages: introspection can be nested in a circle, and a posting can have many places. */
const UNPAGED_LISTS: Readonly<Record<string, number>> = Object.assign(Object.create(null), {
  types: 20,
  fields: 10,
  places: 10,
});

function pageSizeOf(field: FieldNode, variable: VariableValue): number {
  const first = field.arguments?.find(({ name }) => name.value === 'first')?.value;
  const size =
    first?.kind === Kind.VARIABLE ? variable(first.name.value) : first?.kind === Kind.INT && Number(first.value);
  return typeof size === 'number' ? Math.min(Math.max(size, 1), MAX_PAGE_SIZE) : DEFAULT_PAGE_SIZE;
}

function tooMuch(limit: keyof typeof QUERY_LIMITS, what: string): GraphQLError {
  return new GraphQLError(`The query ${what}: the limit on ${limit} is ${QUERY_LIMITS[limit]}.`, {
    extensions: { code: 'BAD_USER_INPUT' },
  });
}
