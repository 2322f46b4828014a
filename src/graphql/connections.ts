import type { ObjectRef, OutputRef } from '@pothos/core';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type Page } from '../db/paging.ts';
import { builder, type SchemaTypes } from './builder.ts';

export type Types = PothosSchemaTypes.ExtendDefaultTypes<SchemaTypes>;

export const pageArgs = builder.args((t) => ({
  first: t.int({ description: `How many to return: ${DEFAULT_PAGE_SIZE} unless given, and at most ${MAX_PAGE_SIZE}.` }),
  after: t.string({ description: 'The `endCursor` of the page before.' }),
}));

const PageInfo = builder.objectRef<Page<unknown>>('PageInfo').implement({
  description: 'Where a page begins and ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', {
      description: 'Whether there is more. A short page does not mean the end.',
    }),
    endCursor: t.exposeString('endCursor', { nullable: true, description: 'Pass it as `after` for the next page.' }),
    hasPreviousPage: t.boolean({
      description: "Always false, as Relay's specification allows for lists that are only paged forwards.",
      resolve: () => false,
    }),
    startCursor: t.string({
      nullable: true,
      description: 'The cursor of the first item.',
      resolve: (page) => (page.nodes.length > 0 ? page.cursorOf(page.nodes[0]) : null),
    }),
  }),
});

/** Defines `<name>Connection` and `<name>Edge`. */
export function connectionOf<Node, More = unknown>(
  nodeRef: OutputRef<Node>,
  name = nodeRef.name,
): ObjectRef<Types, Page<Node> & More> {
  // Pothos cannot resolve a field's shape through a type parameter.
  const node = nodeRef as ObjectRef<Types, unknown>;
  const Edge = builder.objectRef<{ node: unknown; page: Page<unknown> }>(`${name}Edge`).implement({
    description: `One \`${node.name}\` and its place in a list.`,
    fields: (t) => ({
      node: t.field({ type: node, description: 'The item.', resolve: (edge) => edge.node }),
      cursor: t.string({
        description: 'Pass it as `after` for what follows.',
        resolve: (edge) => edge.page.cursorOf(edge.node),
      }),
    }),
  });
  const Connection = builder.objectRef<Page<unknown>>(`${name}Connection`).implement({
    description: `A page of \`${node.name}\`.`,
    fields: (t) => ({
      nodes: t.field({ type: [node], description: 'The items.', resolve: (page) => page.nodes }),
      edges: t.field({
        type: [Edge],
        description: 'The items with their cursors.',
        resolve: (page) => page.nodes.map((node) => ({ node, page })),
      }),
      pageInfo: t.field({ type: PageInfo, description: 'Where this page ends.', resolve: (page) => page }),
    }),
  });
  return Connection as ObjectRef<Types, Page<Node> & More>;
}
